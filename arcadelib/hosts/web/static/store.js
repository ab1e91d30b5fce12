// What the reader has written, kept in their browser and nowhere else.

const VERSION = 1;
const NOT_SAVED =
  "This browser is not saving your work. Download the notebook before you leave the page.";

export class Store {
  #prefix;
  #unsaved = new Map();

  /** `root` is the book's address, which keeps two books on one site apart. */
  constructor(root) {
    this.#prefix = `arcadelib book ${root.pathname} `;
  }

  /** A lesson's `edits`, as text by cell id, and the ids of its `solved` exercises. */
  read(lesson) {
    const empty = { version: VERSION, edits: {}, solved: [] };
    try {
      const saved = JSON.parse(localStorage.getItem(this.#prefix + lesson));
      return this.#unsaved.get(lesson) ?? { ...empty, ...saved };
    } catch {
      return this.#unsaved.get(lesson) ?? empty;
    }
  }

  /**
   * Apply `change(record)` to the latest record, so that another tab's other answers survive.
   * The result is a warning for the reader, or "" if all went well.
   */
  update(lesson, change) {
    const record = this.read(lesson);
    change(record);
    try {
      localStorage.setItem(this.#prefix + lesson, JSON.stringify(record));
      this.#unsaved.delete(lesson);
      return "";
    } catch {
      this.#unsaved.set(lesson, record);
      return NOT_SAVED;
    }
  }
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
