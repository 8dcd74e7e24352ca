// The buttons and the field that the server puts on a screen.

import { icon } from "./art.js";
import { button, element } from "./dom.js";
import { openInTelegram } from "./mini-app.js";
import { share } from "./share.js";
import { launchData } from "./telegram.js";
import { pieces } from "./text.js";

/** @import { Button, Screen, Send } from "./types.js" */

/**
 * @param {Button[][]} rows
 * @param {Send} send
 * @param {() => string} [currentRow]
 */
export function buttonRows(rows, send, currentRow = () => "") {
  const lines = rows
    .filter((row) => row.length > 0)
    .map((row) => element("div", {}, ...row.map((one) => control(one, send, currentRow))));
  return lines.length > 0 && element("div", { class: "buttons" }, ...lines);
}

/**
 * @param {Screen["field"]} field
 * @param {Send} send
 */
export function fieldForm(field, send) {
  if (!field) return null;
  const input = element("input", {
    id: "field",
    required: "",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    "data-focus": "field",
  });
  const label = element("label", { for: "field" }, field.label);
  const submit = element("button", { class: "button go" }, field.action);
  const form = element("form", { class: "field" }, label, input, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ button: field.press, text: input.value });
  });
  return form;
}

/**
 * @param {Button} one
 * @param {Send} send
 * @param {() => string} currentRow
 */
function control(one, send, currentRow) {
  const label = element("span", {}, ...pieces(one.label));
  const look = { class: `button ${one.tone}`, "data-focus": one.press };
  if (one.share) return button(look, () => share(one.share, one.press), icon("share"), label);
  if (one.url && launchData) return button(look, () => openInTelegram(one.url), label);
  if (one.url) {
    return element("a", { ...look, href: one.url, target: "_blank", rel: "noreferrer" }, label);
  }
  const press = () => send({ button: one.press, ...(one.with_row ? { text: currentRow() } : {}) });
  return button(look, press, label);
}
