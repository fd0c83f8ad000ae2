// A lesson's own code cells, and those that a learner adds to try things in.
import { Block } from "./block.js";
import { button, element } from "./dom.js";
import { Editor } from "./editor.js";
import { aboutOf, changeAbout, sourceOf } from "./parts.js";

const names = new Intl.ListFormat("en-GB");
// A browser's Python cannot wait for a key, so a program that asks is played on a board.
const played = (source) => `__import__("wordlab.exercises.stepper.console", fromlist=["_"]).run_cell(${JSON.stringify(source)})`;

export class Code extends Block {
  constructor(lesson, part) {
    super(lesson, part);
    const { cell, hidden, needs, asks, waits } = part;
    this.needs = needs;
    this.given = sourceOf(cell);
    if (!hidden) this.#addEditor();
    // An edit here waits for Run, so it is no part of what makes the cell run again by itself.
    const answers = () => this.#exercises.map((each) => each.judged);
    this.step = this.addStep({
      id: cell.id,
      code: () => (asks ? played(sourceOf(cell)) : sourceOf(cell)),
      key: () => JSON.stringify([this.given, ...answers()]),
      isReady: () => !waits && this.#exercises.every((each) => each.verdict === "passed"),
      follows: true,
      mayHang: needs.length > 0 || !hidden,
      isExample: true,
      finished: (asked) => asked && lesson.distrustAnswers(),
    });
    if (waits) this.node.prepend(element("p", { className: "wl-caption" }, "Answer the program above, and then press Run here."));
  }

  draw() {
    if (!this.needs.length && this.step.ranWith === null && !this.step.isRunning) this.step.showStored(this.cell);
  }

  get #exercises() {
    return this.lesson.exercises.filter(({ name }) => this.needs.includes(name));
  }

  get #original() {
    return String(aboutOf(this.cell).stub ?? this.given);
  }

  refresh() {
    const missing = this.#exercises.filter((each) => !each.hasPassed).map(({ name }) => name);
    if (missing.length && !this.step.isRunning) {
      const note = `This comes to life when your ${names.format(missing)} ${missing[1] ? "pass their checks" : "passes its check"}.`;
      this.step.showNote(note);
      this.step.ranWith = null;
    }
    if (!this.editor) return;
    this.editor.readOnly = !this.lesson.isTrusted;
    this.run.disabled = !this.lesson.isTrusted || missing.length > 0;
    this.run.ariaBusy = String(this.step.asked || this.step.isRunning);
    this.reset.hidden = !this.lesson.isTrusted || sourceOf(this.cell) === this.#original;
    this.undo.hidden = !this.lesson.isTrusted || !this.editor.earlier;
  }

  #addEditor() {
    const run = () => {
      if (this.run.disabled) return;
      this.given = sourceOf(this.cell);
      this.lesson.runner.ask(this.step);
    };
    const putIn = (source) => {
      this.editor.replace(source, [this.#original]);
      run();
    };
    const changed = () => {
      if (!aboutOf(this.cell).stub) changeAbout(this.cell, { stub: this.given });
      this.refresh();
    };
    this.run = button("▶ Run", run);
    this.reset = button("Reset", () => putIn(this.#original));
    this.undo = button("Bring back my code", () => putIn(this.editor.earlier));
    const name = `Example that begins ${this.given.split("\n")[0]}`;
    this.editor = new Editor(this.node, this.cell, { name, run, exit: () => this.run, changed });
    this.owned.push(this.editor);
    this.addTools(this.run, this.reset, this.undo);
  }
}

export class Scratch extends Block {
  constructor(lesson, part, before) {
    super(lesson, part, before);
    const { cell } = part;
    const run = () => {
      if (!lesson.isTrusted) return;
      lesson.loadEditedAnswers();
      lesson.runner.ask(this.step);
    };
    this.node.append(element("p", { className: "wl-caption" }, "Your own cell. Try anything here: it is not marked."));
    this.run = button("▶ Run", run);
    this.remove = button("Remove", () => lesson.removeScratch(this));
    this.editor = new Editor(this.node, cell, { name: "Your own cell", run, exit: () => this.run });
    this.owned.push(this.editor);
    this.addTools(this.run, this.remove);
    this.step = this.addStep({
      id: cell.id,
      code: () => sourceOf(cell),
      isReady: () => false,
      mayHang: true,
      isExample: true,
      needsEveryAnswer: true,
      finished: (asked) => asked && lesson.distrustAnswers(),
    });
  }

  refresh() {
    this.editor.readOnly = this.run.disabled = this.remove.disabled = !this.lesson.isTrusted;
    this.run.ariaBusy = String(this.step.asked || this.step.isRunning);
  }
}
