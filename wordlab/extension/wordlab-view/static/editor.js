// Jupyter's code editor, on a cell of the notebook, with keys that do only what they seem to.
import { element } from "./dom.js";
import { jupyter } from "./jupyter.js";
import { aboutOf, changeAbout, sourceOf } from "./parts.js";

const CONFIG = { lineNumbers: true, lineWrap: true, autoClosingBrackets: false, codeFolding: false };
const GAP = /\.\.\.(?![^\n]*""")/g;
const HELP = "Shift and Enter runs it. Escape leaves the editor.";

export class Editor {
  // `run` is what Shift+Enter does, and Escape goes to `exit`.
  constructor(parent, cell, { name, run, exit, changed = () => {} }) {
    this.cell = cell;
    this.changed = changed;
    this.node = parent.appendChild(element("div", { className: "wl-editor" }));
    const factory = jupyter.editors.factoryService.newInlineEditor;
    this.widget = new jupyter.CodeEditorWrapper({ model: cell, factory, editorOptions: { config: CONFIG } });
    jupyter.Widget.attach(this.widget, this.node);
    Object.assign(this.node.querySelector(".cm-content"), { ariaLabel: name, ariaDescription: HELP, tabIndex: 0 });
    this.node.addEventListener("keydown", (event) => this.#key(event, run, exit), true);
    this.node.addEventListener("click", (event) => this.#selectClickedGap(event));
    cell.sharedModel.changed.connect(this.#heard, this);
  }

  set readOnly(readOnly) {
    this.widget.editor.setOption("readOnly", readOnly);
  }

  // Nothing that a button replaces is lost: the cell keeps it, even until tomorrow.
  replace(source, notWorthKeeping = []) {
    const now = sourceOf(this.cell);
    changeAbout(this.cell, { earlier: notWorthKeeping.includes(now) ? this.#earlierThan(source) : now });
    this.widget.editor.model.sharedModel.undoManager?.stopCapturing();
    this.cell.sharedModel.setSource(source);
  }

  get earlier() {
    return this.#earlierThan(sourceOf(this.cell));
  }

  // With the first gap selected, typing fills it.
  focusOnGap() {
    this.widget.editor.focus();
    this.#select(this.#gaps[0]);
  }

  dispose() {
    this.cell.sharedModel?.changed.disconnect(this.#heard, this);
    this.widget.dispose();
  }

  get #gaps() {
    return [...sourceOf(this.cell).matchAll(GAP)].map(({ index }) => index);
  }

  #select(gap) {
    const { editor } = this.widget;
    if (gap !== undefined) editor.setSelection({ start: editor.getPositionAt(gap), end: editor.getPositionAt(gap + 3) });
  }

  // It goes by the pointer, since after a tap the editor has not yet moved its cursor.
  #selectClickedGap({ clientX, clientY }) {
    if (!getSelection().isCollapsed) return; // They have dragged over something of their own choice.
    const { editor } = this.widget;
    const clicked = editor.getPositionForCoordinate({ left: clientX, top: clientY });
    const place = clicked && editor.getOffsetAt(clicked);
    this.#select(this.#gaps.find((gap) => gap <= place && place <= gap + 3));
  }

  #earlierThan(source) {
    const { earlier } = aboutOf(this.cell);
    return typeof earlier === "string" && earlier !== source ? earlier : undefined;
  }

  #heard(_, { sourceChange }) {
    if (sourceChange) this.changed();
  }

  #key(event, run, exit) {
    const command = event.ctrlKey || event.metaKey, key = event.key.toLowerCase();
    const { editor } = this.widget;
    if (key === "enter" && (event.shiftKey || command)) run();
    else if (key === "escape") exit().focus();
    else if (command && key === "z" && !event.shiftKey) editor.undo();
    else if (command && (key === "z" || key === "y")) editor.redo();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
