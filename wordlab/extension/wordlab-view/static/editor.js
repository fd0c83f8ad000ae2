// Jupyter's code editor, on a cell of the notebook, with keys that do only what they seem to.
import { ask } from "./dialog.js";
import { element } from "./dom.js";
import { jupyter } from "./jupyter.js";
import { aboutOf, changeAbout, sourceOf } from "./parts.js";

const CONFIG = { lineNumbers: true, lineWrap: true, autoClosingBrackets: false, codeFolding: false };
const GAP = /\.\.\.(?![^\n]*""")/g;
const MOST_VERSIONS = 20, STRAY_KEYS = 6;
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
  // `given` are the lesson's own versions. A stray key in one does not make it an attempt.
  replace(source, given) {
    const now = sourceOf(this.cell), earlier = this.#earlierThan(source);
    const isAttempt = !given.includes(now) && !(earlier && given.some((each) => isNearly(now, each)));
    changeAbout(this.cell, { earlier: isAttempt ? now : earlier });
    if (!given.includes(now)) this.remember();
    this.widget.editor.model.sharedModel.undoManager?.stopCapturing();
    this.cell.sharedModel.setSource(source);
  }

  // Adds what is on the screen to the cell's history.
  remember() {
    const code = sourceOf(this.cell);
    changeAbout(this.cell, { history: [{ code, time: Date.now() }, ...this.history].slice(0, MOST_VERSIONS) });
  }

  // The other versions that were checked or replaced, from the latest.
  get history() {
    const { history } = aboutOf(this.cell);
    const isOther = (each) => typeof each?.code === "string" && each.code !== sourceOf(this.cell);
    return Array.isArray(history) ? history.filter(isOther) : [];
  }

  async chooseVersion() {
    const when = new Intl.DateTimeFormat("en-GB", { weekday: "long", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
    const choices = this.history.map(({ code, time }) =>
      ({ shows: element("pre", {}, code), label: `Use this one, from ${when.format(Number(time) || 0)}`, value: code }));
    return ask("Your earlier versions", ["The latest is first. What you have now is kept too."], choices);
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

// Do they differ only in one short stretch? A key that is typed over a gap takes its three dots away.
function isNearly(one, other = "") {
  let start = 0, end = 0;
  const shorter = Math.min(one.length, other.length);
  while (start < shorter && one[start] === other[start]) start += 1;
  while (start + end < shorter && one.at(-1 - end) === other.at(-1 - end)) end += 1;
  return Math.max(one.length, other.length) - start - end <= STRAY_KEYS;
}
