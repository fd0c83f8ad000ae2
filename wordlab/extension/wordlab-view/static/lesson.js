// The page of a lesson: a block for each of its parts, and what those blocks share.
import { Code, Scratch } from "./code.js";
import { distanceFromSight, element } from "./dom.js";
import { Exercise } from "./exercise.js";
import { say } from "./notices.js";
import { partsOf, sourceOf } from "./parts.js";
import { Record } from "./record.js";
import { Runner } from "./runner.js";
import { Text } from "./text.js";
import { Writing } from "./writing.js";

const BLOCKS = { text: Text, writing: Writing, exercise: Exercise, code: Code, scratch: Scratch };

export class Lesson {
  isTrusted = false;
  blocks = [];
  changed = () => {};

  // `node` is already in the document, as Jupyter's widgets require.
  constructor(panel, node) {
    this.node = node;
    this.notebook = panel.model;
    this.rendermime = panel.content.rendermime;
    this.record = new Record(this.notebook);
    this.runner = new Runner(panel, this);
    this.column = element("div", { className: "wl-column" });
    this.page = element("main", { className: "wl-page", tabIndex: -1 }, this.column);
    this.spoken = element("div", { id: "wl-announcement", ariaLive: "assertive" });
    node.append(this.page, this.spoken);
    for (const part of partsOf(this.notebook)) this.blocks.push(new BLOCKS[part.kind](this, part));
  }

  get steps() {
    return this.blocks.flatMap((block) => block.steps);
  }

  get exercises() {
    return this.blocks.filter((block) => block instanceof Exercise);
  }

  get shown() {
    return this.blocks.filter(({ isShown }) => isShown);
  }

  get blockInSight() {
    return this.blocks.find(({ node }) => node.offsetHeight && distanceFromSight(node, this.page) === 0);
  }

  comeToLife() {
    this.isTrusted = true;
    this.refresh();
    this.runner.begin();
  }

  refresh() {
    for (const block of this.blocks) block.refresh();
    this.changed();
    queueMicrotask(() => this.runner.wake());
  }

  // What runs next must meet the code that is on the screen.
  loadEditedAnswers() {
    for (const { answer, source } of this.exercises) {
      if (answer.ranWith !== source || answer.mayBeReplaced) answer.ranWith = null;
      answer.mayBeReplaced = false;
    }
  }

  // A cell that the learner has run may have defined the same names.
  distrustAnswers() {
    for (const { answer } of this.exercises) answer.mayBeReplaced = true;
  }

  addScratch(after, source = "") {
    const place = this.blocks.indexOf(after) + 1, next = this.blocks[place];
    const { sitting } = after;
    const index = next ? [...this.notebook.cells].indexOf(next.cell) : this.notebook.cells.length;
    this.notebook.sharedModel.insertCell(index, { cell_type: "code", source, metadata: {} });
    const scratch = new Scratch(this, { kind: "scratch", cell: this.notebook.cells.get(index), sitting }, after.node.nextSibling);
    scratch.show(after.isShown);
    this.blocks.splice(place, 0, scratch);
    this.refresh();
    scratch.editor.focusOnGap();
    this.reveal(scratch.node);
  }

  removeScratch(scratch) {
    const place = this.blocks.indexOf(scratch), source = sourceOf(scratch.cell);
    const above = this.blocks.slice(0, place).findLast((block) => !(block instanceof Scratch));
    this.blocks.splice(place, 1);
    scratch.dispose();
    this.notebook.sharedModel.deleteCell([...this.notebook.cells].indexOf(scratch.cell));
    this.page.focus({ preventScroll: true });
    const offer = { label: "Undo", action: () => this.addScratch(above, source) };
    if (source.trim()) say("removed", "Your cell was removed.", { offer, closable: true });
  }

  // Scrolls as little as will show `node`, but never so far that `top` is lost.
  reveal(node, top = node) {
    if (distanceFromSight(top, this.page) > this.page.clientHeight) return; // They have moved on.
    node.scrollIntoView({ block: "nearest" });
    top.scrollIntoView({ block: "nearest" });
  }

  announce(text) {
    this.spoken.replaceChildren(element("p", {}, text));
  }

  dispose() {
    this.runner.dispose();
    for (const block of this.blocks) block.dispose();
  }
}
