// A chapter of the book: its cells, their editors, and the reader's copy of its notebook.

import { Editor } from "./editor.js";
import { Page } from "./page.js";
import { download } from "./store.js";

export class Chapter {
  #notebooks = new Map();

  /** `lessons` names every chapter, and `onProgress()` hears when an exercise is checked. */
  constructor({ lesson, lessons, root, store, onProgress }) {
    Object.assign(this, { lesson, lessons, root, store, onProgress });
    const { edits, solved } = store.read(lesson);
    this.page = new Page({ edits, prepare: (call) => this.#sendWork(call) });
    for (const [id, cell] of this.page.cells) {
      const editor = new Editor(cell, {
        save: (text) => this.#save(id, text),
        run: () => this.#run(id),
      });
      if (cell.node.dataset.exercise || id in edits) editor.open();
      cell.node.toggleAttribute("data-solved", solved.includes(id));
      const hint = cell.node.querySelector('[data-action="hint"]');
      hint?.addEventListener("click", () => showHint(cell.node.querySelector(".cell-hints")));
    }
    for (const link of document.querySelectorAll("a.notebook-download")) {
      link.addEventListener("click", async (event) => {
        event.preventDefault();
        download(`${lesson}.ipynb`, await this.#notebook(lesson));
      });
    }
  }

  #save(id, text) {
    const { node, original } = this.page.cells.get(id);
    node.removeAttribute("data-solved");
    return this.store.update(this.lesson, (record) => {
      record.solved = record.solved.filter((other) => other !== id);
      if (text === original) delete record.edits[id];
      else record.edits[id] = text;
    });
  }

  async #run(id) {
    const cell = this.page.cells.get(id);
    const { exercise } = cell.node.dataset;
    const { python } = this.page;
    const checked = cell.source;
    // If Python cannot start, running the cell says so.
    this.#notebook(this.lesson)
      .then((notebook) => python.call("save", this.lesson, notebook))
      .catch(() => {});
    if (!exercise) return this.page.run(cell);
    await this.page.run(cell, `from arcadelib import check\ncheck(${exercise})`);
    const passed = cell.source === checked && !!cell.output.querySelector('[data-status="passed"]');
    cell.node.toggleAttribute("data-solved", passed);
    this.store.update(this.lesson, (record) => {
      record.solved = record.solved.filter((other) => other !== id).concat(passed ? [id] : []);
    });
    this.onProgress();
  }

  /** Give Python every chapter that the reader has written in, for `my_work` and `progress`. */
  async #sendWork(call) {
    const written = this.lessons.filter((name) => Object.keys(this.store.read(name).edits).length);
    const send = async (name) => call("save", name, await this.#notebook(name));
    await Promise.allSettled(written.map(send));
  }

  /** The text of a lesson's notebook, with the reader's code in it. */
  async #notebook(lesson) {
    if (!this.#notebooks.has(lesson)) {
      const response = await fetch(new URL(`notebooks/${lesson}.ipynb`, this.root));
      this.#notebooks.set(lesson, await response.json());
    }
    const notebook = this.#notebooks.get(lesson);
    const { edits } = this.store.read(lesson);
    const cells = notebook.cells.map((cell) => ({ ...cell, source: edits[cell.id] ?? cell.source }));
    return JSON.stringify({ ...notebook, cells }, null, 1);
  }
}

function showHint(hints) {
  hints.querySelector("details:not([open])")?.setAttribute("open", "");
}
