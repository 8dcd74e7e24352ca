// The input of each shape of setting. It is made once and then changed in place, so that an answer
// from the server takes away neither the focus nor what is being typed.

import { choiceButtons } from "./account.js";
import { look } from "./actions.js";
import { element, fill } from "./dom.js";
import { say } from "./notices.js";
import { spokenForm } from "./text.js";
import { word } from "./words.js";

/** @import { Control } from "./types.js" */
/** @typedef {{node: HTMLElement, show: (control: Control) => void}} Input */
/** @typedef {(control: Control, choose: (press: string) => void) => Input} Maker */

const TYPING_PAUSE = 200; // milliseconds

/** @type {Maker} */
function toggle(control, choose) {
  const node = element("input", { ...labelled(control), type: "checkbox", role: "switch" });
  const [off = "", on = ""] = control.choices.map(({ press }) => press);
  node.addEventListener("change", () => choose(node.checked ? on : off));
  return { node, show: ({ chosen }) => (node.checked = chosen === on) };
}

/** @type {Maker} */
function menu(control, choose) {
  const node = element("select", labelled(control));
  const list = whenChanged((choices) =>
    fill(node, ...choices.map(({ label, press }) => element("option", { value: press }, label))),
  );
  node.addEventListener("change", () => choose(node.value));
  return {
    node,
    show({ choices, chosen }) {
      list(choices);
      if (node.value !== chosen) node.value = chosen;
    },
  };
}

/** @type {Maker} */
function radios({ name, choices }, choose) {
  const inputs = choices.map(({ press }) => {
    const input = element("input", { type: "radio", name, value: press, "data-focus": press });
    input.addEventListener("change", () => choose(press));
    return input;
  });
  const node = element(
    "div",
    { role: "radiogroup", "aria-labelledby": `${name}-label`, "aria-describedby": `${name}-about` },
    ...choices.map(({ label }, index) => element("label", {}, inputs[index], label)),
  );
  return {
    node,
    show: ({ chosen }) => inputs.forEach((one) => (one.checked = one.value === chosen)),
  };
}

/** Nothing that is typed is saved: the player taps one of the places found. @type {Maker} */
function search(control, choose) {
  const input = element("input", {
    ...labelled(control),
    type: "search",
    placeholder: word("find_place"),
    maxlength: "100",
    autocomplete: "off",
    spellcheck: "false",
  });
  const [found, offers] = [
    element("div", { class: "choices found" }),
    element("div", { class: "choices" }),
  ];
  let [searches, timer] = [0, 0];

  /** @param {string} press */
  function pick(press) {
    input.value = "";
    void find();
    // The pressed button goes. The input would bring up a phone's keyboard.
    node.focus({ preventScroll: true });
    choose(press);
  }

  async function find() {
    clearTimeout(timer);
    const [mine, text] = [++searches, input.value.trim()];
    if (!text) return fill(found);
    const answer = await look(control.chosen, text).catch(() => null);
    if (mine !== searches) return;
    const remark = answer ? spokenForm(answer.text) : word("unreachable");
    const places = (answer?.notice ? [] : (answer?.buttons.flat() ?? [])).map(
      ({ label, press }) => ({
        label: spokenForm([[label]]),
        press,
      }),
    );
    fill(found, element("p", {}, remark), ...choiceButtons(places, pick));
    say(remark);
  }

  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(find, TYPING_PAUSE);
  });
  input.addEventListener("keydown", async ({ key, isComposing }) => {
    if (key !== "Enter" || isComposing) return;
    await find();
    found.querySelector("button")?.focus();
  });
  const node = element("div", { class: "search", tabindex: "-1" }, input, found, offers);
  const offer = whenChanged((choices) => fill(offers, ...choiceButtons(choices, pick)));
  return { node, show: ({ choices }) => offer(choices) };
}

/** @param {Control} control */
function labelled({ name }) {
  return { id: `${name}-input`, "aria-describedby": `${name}-about`, "data-focus": name };
}

/** @param {(choices: Control["choices"]) => void} draw */
function whenChanged(draw) {
  let drawn = "";
  /** @param {Control["choices"]} choices */
  return (choices) => {
    if (drawn !== JSON.stringify(choices)) draw(choices);
    drawn = JSON.stringify(choices);
  };
}

export const INPUTS = { switch: toggle, menu, radios, search };
