// A page of cells that share one Python. Reading never waits for it: it starts in the background,
// and each cell that has something live to show is run as the reader draws near.

import { Cell } from "./cell.js";
import { Python } from "./python.js";

const NEAR = "600px 0px";

export class Page {
  cells = new Map();
  #near = new Set();
  #waking = false;
  #automatic = false;

  /**
   * `edits` holds the reader's text for any cells, by id, and `prepare` is Python's.
   * An `eager` page gets every cell ready, near or not.
   */
  constructor({ edits = {}, prepare, eager = false } = {}) {
    const { archives, ids, sources } = JSON.parse(document.querySelector("#arcade-page").text);
    this.python = new Python(archives, prepare);
    const sight = new IntersectionObserver((entries) => this.#see(entries), { rootMargin: NEAR });
    for (const [index, id] of ids.entries()) {
      const original = sources[index];
      const above = [...this.cells.values()];
      const earlier = () => above.map((cell) => cell.source);
      const node = document.getElementById(id);
      const source = edits[id] ?? original;
      this.cells.set(id, new Cell(node, { source, original, earlier, python: this.python }));
      if (eager) this.#near.add(this.cells.get(id));
      else if (node.hasAttribute("data-live")) sight.observe(node);
    }
    // After a hang, running the same code again unasked would only hang again.
    this.python.addEventListener("lost", () => (this.#automatic = false));
    if (navigator.connection?.saveData) return;
    if (document.readyState === "complete") this.#warmUp();
    else addEventListener("load", () => this.#warmUp());
  }

  /** Run a cell as the reader asked. Whatever lies below may depend on it, so follows suit. */
  async run(cell, ...further) {
    this.#automatic = true;
    await cell.run(...further);
    const cells = [...this.cells.values()];
    for (const below of cells.slice(cells.indexOf(cell) + 1)) below.stale = true;
    this.#wakeNearCells();
  }

  #warmUp() {
    this.#automatic = true;
    // A failure is reported by the first cell that needs Python.
    this.python.start().catch(() => {});
    this.#wakeNearCells();
  }

  #see(entries) {
    for (const { target, isIntersecting } of entries) {
      this.#near[isIntersecting ? "add" : "delete"](this.cells.get(target.id));
    }
    this.#wakeNearCells();
  }

  /** One at a time, so that a click never waits behind a queue. */
  async #wakeNearCells() {
    if (this.#waking) return;
    this.#waking = true;
    for (let cell; this.#automatic && (cell = [...this.#near].find((near) => near.stale)); ) {
      await cell.wake();
    }
    this.#waking = false;
  }
}
