// Playing by keys.

/** @import { Editor } from "./editor.js" */

/** @param {() => Editor | undefined} currentEditor */
export function listenToKeys(currentEditor) {
  // Enter presses a button that the focus was moved to. After typing or tapping pegs it means
  // Check, for as long as the focus stays where it was left.
  /** @type {Element | null} */
  let editingAt = null;
  document.addEventListener("pointerup", ({ target }) => {
    const onBoard = target instanceof Element && target.closest(".keypad, .rows");
    editingAt = onBoard ? document.activeElement : null;
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") editingAt = null;
    const editor = currentEditor();
    const target = event.target instanceof Element ? event.target : document.body;
    if (!editor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, textarea")) return;
    if (event.key === "Enter" && target !== editingAt && target.closest("button, a")) return;
    const command = commandFor(event, editor);
    if (!command) return;
    event.preventDefault();
    editingAt = target;
    command();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 */
function commandFor({ key, code, repeat }, editor) {
  if (key === "Enter" && editor.crossing) return () => repeat || editor.togglePencil();
  if (key === "Enter") return () => repeat || editor.check();
  if (key === "Backspace" || key === "Delete") return () => editor.delete();
  if (key === "ArrowLeft") return () => editor.move(-1);
  if (key === "ArrowRight") return () => editor.move(1);
  // The key's place counts too: French digits need Shift, and Russian has no X.
  if (key.toLowerCase() === "x" || code === "KeyX") return () => editor.togglePencil();
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? () => editor.press(digit) : undefined;
}
