// A cell's code in an editor, with the buttons that run it, check it or put it back.

import { showText } from "../../static/dom.js";

const CODEMIRROR = "../../codemirror/codemirror.js"; // bundled by arcadelib/site/editor.py
const INDENT = 4;
const LABEL = "Python code. Shift+Enter runs it, and Escape leaves the editor.";
let cm = null; // CodeMirror, once an editor has been opened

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
    return (this.#opening ??= this.#build());
  }

  async #build() {
    cm = await import(CODEMIRROR);
    const { node, source } = this.cell;
    const leave = () => node.querySelector('[data-action="run"]').focus();
    const editor = new cm.EditorView({
      doc: source,
      extensions: [
        python(),
        keys(this.run, leave),
        cm.history(),
        cm.lineNumbers(),
        cm.drawSelection(),
        cm.highlightSpecialChars(),
        cm.EditorState.allowMultipleSelections.of(true),
        cm.EditorView.lineWrapping,
        cm.EditorView.contentAttributes.of({ "aria-label": LABEL }),
        cm.EditorView.updateListener.of(({ docChanged, state }) => {
          if (!docChanged) return;
          this.cell.source = state.doc.toString();
          showText(this.warning, this.save(this.cell.source));
        }),
      ],
    });
    node.querySelector(".cell-source .highlight").replaceWith(editor.dom);
    node.classList.add("cell-editing");
    return editor;
  }

  #reset(editor) {
    if (this.cell.source === this.cell.original) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: this.cell.original },
      selection: { anchor: 0 },
      annotations: cm.isolateHistory.of("full"), // or Undo would take recent typing with it
    });
    editor.focus();
    showText(this.warning, "This is the code as it was given. Undo (Ctrl+Z or ⌘Z) brings yours back.");
  }
}

function python() {
  const { tags } = cm;
  // These are Pygments' class names, so that an editor has the colours of a listing.
  const colors = cm.HighlightStyle.define([
    { tag: tags.keyword, class: "k" },
    { tag: tags.string, class: "s" },
    { tag: tags.number, class: "m" },
    { tag: [tags.definition(tags.variableName), tags.meta], class: "nf" },
    { tag: [tags.standard(tags.variableName), tags.self], class: "nb" },
    { tag: tags.comment, class: "c" },
  ]);
  return [
    cm.StreamLanguage.define(cm.python),
    cm.syntaxHighlighting(colors),
    cm.indentUnit.of(" ".repeat(INDENT)),
    cm.indentOnInput(),
    cm.bracketMatching(),
  ];
}

function keys(run, leave) {
  // A command returns true to say that the key needs no more handling.
  const command = (action) => () => {
    action();
    return true;
  };
  return cm.keymap.of([
    ...["Shift-Enter", "Ctrl-Enter", "Cmd-Enter"].map((key) => ({ key, run: command(run) })),
    ...["Ctrl-/", "Cmd-/"].map((key) => ({ key, run: cm.toggleComment })),
    { key: "Tab", run: indent, shift: cm.indentLess },
    { key: "Escape", run: command(leave) },
    { win: "Ctrl-Shift-z", run: cm.redo }, // historyKeymap has this for other systems
    ...cm.defaultKeymap, // its Backspace goes back a whole level in a line's indentation
    ...cm.historyKeymap,
  ]);
}

/** Indent the selected lines, or else type spaces up to the next level. */
function indent(editor) {
  const { state } = editor;
  const { empty, head } = state.selection.main;
  if (!empty) return cm.indentMore(editor);
  const column = head - state.doc.lineAt(head).from;
  editor.dispatch(state.replaceSelection(" ".repeat(INDENT - (column % INDENT))));
  return true;
}
