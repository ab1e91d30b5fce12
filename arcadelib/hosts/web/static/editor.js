// A cell's code in an editor, with the buttons that run it, check it or put it back.

import { element, showText } from "../../static/dom.js";

const CODEMIRROR = new URL("../../codemirror/", import.meta.url);
const SCRIPTS = ["codemirror.js", "python.js", "matchbrackets.js", "comment.js"];
let loading = null;

function loadCodeMirror() {
  const scripts = SCRIPTS.map((name) => {
    const script = element("script", { src: new URL(name, CODEMIRROR) });
    script.async = false; // fetched together, but run in order
    return script;
  });
  const style = element("link", { rel: "stylesheet", href: new URL("codemirror.css", CODEMIRROR) });
  document.head.prepend(style, ...scripts);
  const loaded = (node) => new Promise((resolve) => node.addEventListener("load", resolve));
  return Promise.all([style, ...scripts].map(loaded));
}

export class Editor {
  #opening = null;

  /** `save(text)` keeps each change and gives a warning if it cannot. `run()` is Shift+Enter. */
  constructor(cell, { save, run }) {
    Object.assign(this, { cell, save, run });
    this.warning = cell.node.querySelector(".cell-warning");
    const on = (action, listener) =>
      cell.node.querySelector(`[data-action="${action}"]`)?.addEventListener("click", listener);
    const edit = async () => (await this.open()).focus();
    on("edit", edit);
    // A click on the code edits it, as in a notebook. A drag only selects it.
    const listing = cell.node.querySelector(".cell-source .highlight");
    listing.addEventListener("click", () => getSelection().isCollapsed && edit());
    on("run", run);
    on("reset", async () => this.#reset(await this.open()));
    for (const button of cell.node.querySelectorAll("[data-action]")) button.disabled = false;
  }

  open() {
    loading ??= loadCodeMirror();
    return (this.#opening ??= loading.then(() => this.#build()));
  }

  #build() {
    const listing = this.cell.node.querySelector(".cell-source .highlight");
    const leave = () => this.cell.node.querySelector('[data-action="run"]').focus();
    const editor = CodeMirror((node) => listing.replaceWith(node), {
      value: this.cell.source,
      mode: "python",
      theme: "book",
      indentUnit: 4,
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      viewportMargin: Infinity,
      screenReaderLabel: "Python code. Shift+Enter runs it, and Escape leaves the editor.",
      extraKeys: {
        "Shift-Enter": this.run,
        "Ctrl-Enter": this.run,
        "Cmd-Enter": this.run,
        "Ctrl-/": "toggleComment",
        "Cmd-/": "toggleComment",
        Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        Backspace: deleteIndent,
        Esc: leave,
      },
    });
    editor.on("change", () => {
      this.cell.source = editor.getValue();
      showText(this.warning, this.save(this.cell.source));
    });
    this.cell.node.classList.add("cell-editing");
    // It measures its text, which it cannot do while it is folded away or its font is on the way.
    new ResizeObserver(() => editor.refresh()).observe(this.cell.node);
    document.fonts.ready.then(() => editor.refresh());
    return editor;
  }

  #reset(editor) {
    if (editor.getValue() === this.cell.original) return;
    editor.setValue(this.cell.original);
    editor.focus();
    showText(this.warning, "This is the code as it was given. Undo (Ctrl+Z or ⌘Z) brings yours back.");
  }
}

/** In a line's indentation, Backspace goes back a whole level. */
function deleteIndent(editor) {
  const { line, ch } = editor.getCursor();
  const inIndent = /^ +$/.test(editor.getLine(line).slice(0, ch));
  if (!inIndent || editor.somethingSelected()) return CodeMirror.Pass;
  const width = ch % editor.getOption("indentUnit") || editor.getOption("indentUnit");
  editor.replaceRange("", { line, ch: ch - width }, { line, ch });
}
