// A figure's knobs, as ordinary HTML inputs. Each builder gives its row and a way to show a value.

import { element, setText } from "./dom.js";

const SIGNIFICANT_DIGITS = 4;

function row(knob, ...controls) {
  const label = element("span", {}, knob.label);
  return element("label", { class: `arcade-${knob.kind}` }, label, ...controls);
}

function slider(knob, pump) {
  const { low: min, high: max, step, label } = knob;
  const input = element("input", { type: "range", min, max, step, "aria-label": label });
  const readout = element("span", { class: "arcade-readout", "aria-hidden": true });
  const show = (value) => {
    input.value = value;
    const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
    setText(readout, [rounded, knob.unit].join(/^\p{L}/u.test(knob.unit) ? " " : ""));
  };
  input.addEventListener("input", () => {
    show(input.valueAsNumber);
    pump.set("knob", knob.name, input.valueAsNumber);
  });
  return { node: row(knob, input, readout), show };
}

function toggle(knob, pump) {
  const input = element("input", { type: "checkbox" });
  input.addEventListener("change", () => pump.set("knob", knob.name, input.checked));
  return { node: row(knob, input), show: (value) => (input.checked = value) };
}

function choice(knob, pump) {
  const options = knob.options.map((option) => element("option", { value: option }, option));
  const input = element("select", { "aria-label": knob.label }, ...options);
  input.addEventListener("change", () => pump.set("knob", knob.name, input.value));
  return { node: row(knob, input), show: (value) => (input.value = value) };
}

function button(knob, pump) {
  const node = element("button", { type: "button" }, knob.label);
  node.addEventListener("click", () => pump.command("knob", knob.name, null));
  return { node, show() {} };
}

const BUILDERS = { slider, toggle, choice, button };

/** Buttons that are side by side, such as Back and Forward, go onto a new line together. */
function withButtonsGrouped(nodes) {
  const items = [];
  for (const node of nodes) {
    if (!node.matches("button")) items.push(node);
    else if (items.at(-1)?.matches(".arcade-buttons")) items.at(-1).append(node);
    else items.push(element("span", { class: "arcade-buttons" }, node));
  }
  return items;
}

export class Knobs {
  constructor(knobs, pump) {
    this.controls = new Map(knobs.map((knob) => [knob.name, BUILDERS[knob.kind](knob, pump)]));
    const nodes = [...this.controls.values()].map((control) => control.node);
    this.node = element("div", { class: "arcade-knobs" }, ...withButtonsGrouped(nodes));
    for (const control of this.controls.values()) {
      control.node.addEventListener("input", () => (control.shown = undefined));
    }
  }

  show(values) {
    for (const [name, value] of Object.entries(values)) {
      const control = this.controls.get(name);
      // Setting an input, even to its own value, would disturb an open list of choices.
      if (control.shown !== value) control.show(value);
      control.shown = value;
    }
  }
}
