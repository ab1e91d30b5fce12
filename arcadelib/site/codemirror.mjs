// The parts of CodeMirror that hosts/web/static/editor.js uses. editor.py bundles only these.

export {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
  redo,
  toggleComment,
} from "@codemirror/commands";
export {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
// Unlike @codemirror/lang-python, this marks built-ins and `self`, as Pygments does.
export { python } from "@codemirror/legacy-modes/mode/python";
export { EditorState } from "@codemirror/state";
export {
  EditorView,
  drawSelection,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
export { tags } from "@lezer/highlight";
