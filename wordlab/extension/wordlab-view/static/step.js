// One piece of code that the view runs, and the place where its outputs are shown.
import { element } from "./dom.js";
import { jupyter } from "./jupyter.js";
import { WIDGET } from "./widgets.js";

const MOST_CHARACTERS = 50_000, MOST_OUTPUTS = 100; // An endless print would freeze the page.
const SETTLING = 1500; // Milliseconds. A board is drawn a little after its output arrives.
const TOO_MUCH = { output_type: "stream", name: "stderr", text: "\nThere is too much to show." };
// A progress bar that has wiped itself out would leave an empty pink strip.
const isBlank = ({ name, text }) => name === "stderr" && !String(text).trim();

/**
 * @typedef {object} StepOptions
 * @property {string} id
 * @property {() => string} code What to run.
 * @property {() => string} [key] A text that changes when the result may. By default, the code.
 * @property {() => boolean} [isReady] May it run unasked?
 * @property {() => boolean} [isWanted] Should it run even when its page is not on show?
 * @property {(asked: boolean) => void} [finished] Told of each run, and whether it was asked for.
 * @property {object} [metadata] Goes to the kernel with the code.
 * @property {boolean} [follows] Does it run again when its key changes?
 * @property {boolean} [mayHang] Does it run a learner's code?
 * @property {boolean} [isExample] Is it a code cell of the lesson's, or one that a learner added?
 * @property {boolean} [isAnswer] Is it a learner's answer to an exercise?
 * @property {boolean} [needsEveryAnswer] Must all the answers be loaded first?
 * @property {boolean} [soon] Should it run early, even when it is out of sight?
 */

// The outputs are the view's own, not the notebook's, so no dead board is ever saved.
export class Step {
  ranWith = null; // Its key when it last ran in this kernel.
  asked = false; // The learner is waiting for it.
  isRunning = false;
  isShown = false; // Its page is on show.
  mayBeReplaced = false; // Another cell may have defined the same names since.
  #isHeld = false;
  #areas = [];
  #settle;

  /**
   * @param {HTMLElement} parent
   * @param {any} rendermime
   * @param {StepOptions} options
   */
  constructor(parent, rendermime, options) {
    this.rendermime = rendermime;
    this.id = options.id;
    this.code = options.code;
    this.key = options.key ?? options.code;
    this.isReady = options.isReady ?? (() => true);
    this.isWanted = options.isWanted ?? (() => false);
    this.finished = options.finished ?? (() => {});
    this.metadata = options.metadata ?? {};
    this.follows = options.follows;
    this.mayHang = options.mayHang;
    this.isExample = options.isExample;
    this.isAnswer = options.isAnswer;
    this.needsEveryAnswer = options.needsEveryAnswer;
    this.soon = options.soon;
    this.note = element("p", { className: "wl-note", hidden: true });
    this.node = parent.appendChild(element("div", { className: "wl-output" }, this.note));
  }

  get isDue() {
    const outdated = this.ranWith === null || (this.follows && this.ranWith !== this.key());
    return this.asked || (outdated && this.isReady());
  }

  get hasFailed() {
    return this.#isHeld || (this.ranWith !== null && this.#endedInError);
  }

  get #endedInError() {
    const model = this.#areas.at(-1)?.model;
    return Array.from({ length: model?.length }, (_, place) => model.get(place).type).includes("error");
  }

  get outputs() {
    return this.#areas.at(-1)?.model.toJSON().filter((output) => !isBlank(output)) ?? [];
  }

  // What can be read with no kernel, and so is worth saving.
  get lastingOutputs() {
    return this.outputs.filter((output) => !output.data?.[WIDGET]);
  }

  // What the kernel is given to keep. A live board needs no still picture.
  get memory() {
    const short = (output) => output.data?.[WIDGET] ? { ...output, data: { [WIDGET]: output.data[WIDGET] } } : output;
    return { ranWith: this.ranWith, outputs: this.outputs.map(short) };
  }

  restore({ ranWith, outputs }) {
    this.ranWith = ranWith;
    this.#show(outputs, true);
  }

  // A file's outputs are never trusted, and are only there until the real ones come.
  showStored(cell) {
    const isStandIn = (output) => String(output.data?.["text/html"]).includes("wl-stand-in");
    const stored = cell?.outputs?.toJSON() ?? [];
    this.#show(stored.filter((output) => !isStandIn(output) && output.output_type !== "error"), false);
    this.fallAsleep();
  }

  fallAsleep() {
    this.ranWith = null;
    this.node.classList.toggle("wl-waiting", this.isReady()); // If not, it will not wake unasked.
  }

  showNote(text) {
    if (text && !this.note.hidden && this.note.textContent === text) return;
    this.#show([], true);
    Object.assign(this.note, { hidden: !text, textContent: text });
  }

  hold(text) {
    [this.#isHeld, this.asked, this.ranWith] = [true, false, null];
    this.showNote(text);
  }

  async run(python) {
    this.#isHeld = false;
    const key = this.key();
    const metadata = { ...this.metadata, cellId: `view:${this.id}`, wordlabView: true };
    const future = python.start(this.code(), metadata, this.asked && Boolean(this.isExample));
    // The earlier outputs stay until there are new ones, so that the page does not jump.
    clearTimeout(this.#settle);
    this.node.style.minHeight = `${this.node.offsetHeight}px`;
    const area = this.#addArea(true);
    area.future = future;
    area.model.changed.connect(() => this.#keepOnly(area));
    future.registerMessageHook(rationed(area));
    try {
      await future.done;
      this.ranWith = key;
      if (!area.isDisposed) area.model.toJSON().forEach((output, place) => isBlank(output) && area.widgets[place].hide());
    } finally {
      this.#keepOnly(area);
      this.#settle = setTimeout(() => { this.node.style.minHeight = ""; }, area.model.length && SETTLING);
    }
  }

  dispose() {
    for (const area of this.#areas.splice(0)) area.dispose();
  }

  #show(outputs, trusted) {
    const area = this.#addArea(trusted);
    area.model.fromJSON(outputs);
    this.#keepOnly(area);
  }

  #addArea(trusted) {
    const model = new jupyter.OutputAreaModel({ trusted });
    const area = new jupyter.OutputArea({ model, rendermime: this.rendermime });
    jupyter.Widget.attach(area, this.node);
    this.#areas.push(area);
    return area;
  }

  #keepOnly(area) {
    if (area.isDisposed) return;
    for (const earlier of this.#areas.splice(0, this.#areas.indexOf(area))) earlier.dispose();
    this.node.classList.remove("wl-waiting");
    this.note.hidden = true;
  }
}

function rationed(area) {
  let characters = 0, full = false;
  return ({ header, content }) => {
    if (!["stream", "display_data"].includes(header.msg_type)) return true;
    if (full) return false;
    characters += content.text?.length ?? 0;
    full = characters > MOST_CHARACTERS || area.model.length > MOST_OUTPUTS;
    if (full && content.text) content.text = content.text.slice(0, MOST_CHARACTERS / 10);
    if (full) setTimeout(() => area.isDisposed || area.model.add(TOO_MUCH));
    return true;
  };
}
