// The Settings page. A change is sent at once, and its control then says whether it was saved.

import { element, fill } from "./dom.js";
import { say, showNotice } from "./notices.js";
import { INPUTS } from "./setting-inputs.js";
import { pieces, plain } from "./text.js";
import { chooseTheme, chosenTheme } from "./theme.js";
import { word } from "./words.js";

/** @import { Control, Screen, Send, Settings } from "./types.js" */

/**
 * @typedef {object} Row
 * @property {HTMLElement} node
 * @property {HTMLElement} status
 * @property {string} label
 * @property {(control: Control) => void} show
 */

/** @type {{node: HTMLElement, rows: Map<string, Row>, scene: Settings, send: Send} | undefined} */
let page;
/**
 * The changes that have no answer yet. The first has been sent; a second action would cancel its
 * retries, so the others wait.
 * @type {{name: string, press: string}[]}
 */
let unsaved = [];
/** Whether the first of them is being tried again. */
let failing = false;

/**
 * @param {Settings} scene
 * @param {Send} send
 */
export function settingsView(scene, send) {
  const rows = new Map(scene.groups.flat().map((control) => [control.name, rowFor(control)]));
  const sheets = scene.groups.map((group) =>
    element("div", { class: "text" }, ...group.map(({ name }) => rows.get(name)?.node)),
  );
  page = { node: element("div", { class: "sheets" }, ...sheets), rows, scene, send };
  showValues();
  return page.node;
}

/**
 * @param {Screen["scene"]} scene
 * @returns {boolean} Whether Settings was showing, and has taken it in place.
 */
export function updateSettings(scene) {
  if (scene?.kind !== "settings" || !page?.node.isConnected) return false;
  page.scene = scene;
  showValues();
  return true;
}

/** For each answer to an action, once it is showing. @param {Screen} answer */
export function noteSaving({ scene, notice }) {
  if (!page?.node.isConnected) return noteLeaving();
  failing = false;
  const sent = unsaved.shift();
  if (scene?.kind === "settings" && (sent || scene.saved)) report(sent?.name ?? scene.saved, true);
  else if (sent && notice) mark(sent.name, "not_saved"); // the notice says why
  showValues();
  if (unsaved[0]) page.send({ button: unsaved[0].press });
}

/** For an action that got no answer, and is being tried again. */
export function noteNotSaving() {
  failing = unsaved.length > 0;
  for (const { name } of unsaved) mark(name, "not_saved");
}

/** Another screen has taken the place of the changes that were waiting. */
function noteLeaving() {
  const lost = unsaved.slice(failing ? 0 : 1).map(({ name }) => page?.rows.get(name)?.label);
  if (lost.length > 0) showNotice(plain(`${lost.join(", ")}: ${word("not_saved")}`));
  [unsaved, failing] = [[], false];
}

/**
 * @param {Control} control
 * @returns {Row}
 */
function rowFor(control) {
  const { name, label, shape } = control;
  const input = INPUTS[shape](control, (press) => choose(name, press));
  const heading =
    shape === "radios"
      ? element("span", { id: `${name}-label` }, label)
      : element("label", { for: `${name}-input` }, label);
  const [status, about] = [element("small"), element("p", { id: `${name}-about` })];
  const head = element("div", { class: "head" }, heading, status);
  const node = element("div", { class: "setting", "data-shape": shape }, head, input.node, about);
  return {
    node,
    status,
    label,
    show(latest) {
      node.hidden = shape === "switch" && !latest.chosen;
      fill(about, ...pieces(latest.about));
      if (!unsaved.some((change) => change.name === name)) input.show(latest);
    },
  };
}

/**
 * @param {string} name
 * @param {string} press
 */
function choose(name, press) {
  for (const other of page?.rows.keys() ?? []) {
    if (other === name || page?.rows.get(other)?.status.className === "saved") mark(other, "");
  }
  if (name === "theme") return report(name, chooseTheme(press));
  unsaved = unsaved.filter((change, index) => index === 0 || change.name !== name);
  if (unsaved.push({ name, press }) === 1) page?.send({ button: press });
  else if (failing) mark(name, "not_saved");
}

function showValues() {
  for (const control of page?.scene.groups.flat() ?? []) {
    const chosen = control.name === "theme" ? chosenTheme() : control.chosen;
    page?.rows.get(control.name)?.show({ ...control, chosen });
  }
}

/**
 * @param {string} name
 * @param {boolean} saved
 */
function report(name, saved) {
  const status = saved ? "saved" : "not_saved";
  mark(name, status);
  say(`${page?.rows.get(name)?.label}: ${word(status)}`);
}

/**
 * @param {string} name
 * @param {"saved" | "not_saved" | ""} status
 */
function mark(name, status) {
  const node = page?.rows.get(name)?.status;
  if (!node) return;
  node.className = status;
  fill(node, status && word(status));
}
