// Playing by keys.

/** @import { Editor } from "./editor.js" */

/** @param {() => Editor | undefined} currentEditor */
export function listenToKeys(currentEditor) {
  // Enter presses a button that was reached by Tab. After typing or tapping pegs it means Check,
  // whichever button was left with the focus.
  let editing = false;
  document.addEventListener("pointerdown", ({ target }) => {
    editing = target instanceof Element && Boolean(target.closest(".keypad, .rows"));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") editing = false;
    const editor = currentEditor();
    const target = event.target instanceof Element ? event.target : document.body;
    if (!editor || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, textarea")) return;
    if (event.key === "Enter" && !editing && target.closest("button, a")) return;
    const command = commandFor(event, editor);
    if (!command) return;
    event.preventDefault();
    editing = true;
    command();
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Editor} editor
 */
function commandFor({ key, code, repeat }, editor) {
  if (key === "Enter") return () => repeat || editor.check();
  if (key === "Backspace" || key === "Delete") return () => editor.delete();
  if (key === "ArrowLeft") return () => editor.move(-1);
  if (key === "ArrowRight") return () => editor.move(1);
  // The key's place counts too: French digits need Shift, and Russian has no X.
  if (key.toLowerCase() === "x" || code === "KeyX") return () => editor.togglePencil();
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? () => editor.press(digit) : undefined;
}
