// What every part of the page has: a node, the steps that it runs, and widgets to free.
import { element } from "./dom.js";
import { Step } from "./step.js";

export class Block {
  /** @type {Step[]} */
  steps = [];
  owned = [];
  #isDrawn = false;

  /**
   * @param {import("./lesson.js").Lesson} lesson
   * @param {import("./parts.js").Part} part
   * @param {Node} [before]
   */
  constructor(lesson, { kind, cell, sitting }, before = null) {
    this.lesson = lesson;
    this.cell = cell;
    this.sitting = sitting;
    this.node = lesson.column.insertBefore(element("div", { className: `wl-block wl-is-${kind} wl-elsewhere` }), before);
    this.node.dataset.cell = cell.id;
  }

  /** @param {import("./step.js").StepOptions} options */
  addStep(options) {
    this.steps.push(new Step(this.node, this.lesson.rendermime, options));
    return this.steps.at(-1);
  }

  addTools(...buttons) {
    return this.node.appendChild(element("div", { className: "wl-tools" }, ...buttons));
  }

  // Puts it on the page, or takes it off.
  show(isShown) {
    this.isShown = isShown;
    this.node.classList.toggle("wl-elsewhere", !isShown);
    for (const step of this.steps) step.isShown = isShown;
    if (!isShown || this.#isDrawn) return undefined;
    this.#isDrawn = true;
    return this.draw();
  }

  // What can wait until it is first shown.
  /** @returns {unknown} */
  draw() {
    return undefined;
  }

  // Brings what it shows up to date, after any run or edit.
  refresh() {}

  dispose() {
    for (const each of [...this.owned, ...this.steps]) each.dispose();
    this.node.remove();
  }
}
