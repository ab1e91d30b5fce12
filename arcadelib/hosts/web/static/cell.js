// One code cell of a page: running it, and showing what it gives back.

import { element } from "../../static/dom.js";
import { pictureAddress } from "./painter.js";
import { Slot } from "./slot.js";

export class Cell {
  /** True while its outputs are those of the build, or of code that has since been changed. */
  stale = true;
  #running = null;

  /** `earlier()` gives the source of each cell above this one. */
  constructor(node, { source, original, python, earlier }) {
    Object.assign(this, { node, source, original, python, earlier });
    this.output = node.querySelector(".cell-output");
    this.slots = [...this.output.querySelectorAll(".cell-stage")].map((slot) => this.#slot(slot));
    python.addEventListener("lost", () => {
      for (const slot of this.slots) slot.forget();
      this.stale = true;
    });
  }

  /** Bring the outputs up to date, unless they are, or are about to be. */
  wake() {
    return this.#running ?? (this.stale ? this.run() : undefined);
  }

  /** Run the cell, and then any further lines of Python. */
  run(...further) {
    this.stale = false;
    this.node.ariaBusy = "true";
    const running = this.python
      .call("run", this.earlier(), [this.source, ...further])
      .catch(({ message }) => ({ outputs: [], error: message }))
      .then((result) => {
        this.#show(result);
        if (this.#running === running) this.#running = this.node.ariaBusy = null;
      });
    return (this.#running = running);
  }

  #slot(node) {
    return new Slot(node, () => this.#running ?? this.run());
  }

  #show({ outputs, drawings, block, error }) {
    const spare = [...this.slots];
    const nodes = outputs.map((output) => {
      if (output.kind !== "stage") return SHOW[output.kind](output, block, drawings);
      if (!spare.length) {
        spare.push(this.#slot(element("div", { class: "cell-stage" })));
        this.slots.push(spare[0]);
      }
      const slot = spare.shift();
      // The poster is of the original code, so it must not cover the reader's.
      slot.fill(this.python, output, output.has_cover && this.source === this.original);
      return slot.node;
    });
    for (const slot of spare) slot.empty();
    // A game that could not be started keeps its poster, with the reason under it.
    const stranded = error && spare.find((slot) => slot.hasPoster);
    if (stranded) stranded.fail({ message: error });
    if (error) nodes.push(stranded?.node ?? words("cell-error", error, { role: "alert" }));
    arrange(this.output, nodes);
  }
}

/** Like `replaceChildren`, but a node that is already in place stays, and so keeps the focus. */
function arrange(parent, nodes) {
  for (const child of [...parent.children]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => {
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children[index] ?? null);
  });
}

function words(kind, text, attributes = {}) {
  return element("pre", { class: kind, ...attributes }, text);
}

const SHOW = {
  text: ({ text }) => words("cell-text", text),

  picture: ({ frame, description }, block) => {
    const src = pictureAddress(frame, block);
    return element("img", { class: "cell-picture", src, alt: description, width: frame.size[0] });
  },

  html: ({ html }, block, drawings) => {
    // Inside a template, a picture is not fetched before its real address is known.
    const template = element("template");
    template.innerHTML = html;
    for (const image of template.content.querySelectorAll("img[src^='#']")) {
      image.src = pictureAddress(drawings[image.getAttribute("src").slice(1)], block);
    }
    for (const link of template.content.querySelectorAll("a[href$='.ipynb']")) {
      link.setAttribute("href", link.getAttribute("href").replace(/ipynb$/, "html"));
    }
    return element("div", { class: "cell-html" }, template.content);
  },
};
