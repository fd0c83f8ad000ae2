// Keeps a lesson live: runs each step that is due, one at a time, and begins again after a restart.
import { host } from "./host.js";
import { say, unsay } from "./notices.js";
import { neededOf, nextOf, staleName } from "./order.js";
import { classCodeFor } from "./link.js";
import { MissingPackage, Python } from "./python.js";
import { thisLearner } from "./storage.js";
import { widgetsFetched } from "./widgets.js";

const SUSPECT = 1500, PATIENCE = 6000; // Milliseconds in one step.
const STILL_RUNNING = "Python is still working. If your loop never ends, press Stop. Your code is kept.";
const STOPPED = "■ Stopped. Look for a loop that never ends, mend it, and try again.";

export class Runner {
  #working = false;
  #stopping = false;
  #current = null;
  #impatience;

  /**
   * @param {any} panel Jupyter's, for the notebook.
   * @param {import("./lesson.js").Lesson} lesson
   */
  constructor({ context }, lesson) {
    this.context = context;
    this.lesson = lesson;
    this.python = new Python(context.sessionContext, (event) => lesson.record.hear(event));
  }

  async begin() {
    const { sessionContext } = this.context;
    await sessionContext.ready;
    if (this.isDisposed) return;
    this.hasBegun = true;
    sessionContext.statusChanged.connect(this.#statusChanged, this);
    sessionContext.kernelChanged.connect(this.#statusChanged, this);
    this.#statusChanged();
  }

  dispose() {
    this.isDisposed = true;
    this.context.sessionContext.statusChanged.disconnect(this.#statusChanged, this);
    this.context.sessionContext.kernelChanged.disconnect(this.#statusChanged, this);
    clearTimeout(this.#impatience);
    unsay("running", "python");
  }

  ask(step) {
    step.asked = true;
    this.lesson.refresh();
    this.wake();
  }

  // Code that hung is not run again unasked, even after a reload, until it has been changed.
  hasHung(step) {
    return Boolean(step.mayHang) && thisLearner.get(this.#hungKey(step)) === step.key();
  }

  async stop() {
    if (this.#stopping) return;
    const isStarting = !host.interrupts && !this.python.isConnected;
    if (this.python.isReachable && (isStarting || !(this.#current || this.python.isBusy))) {
      clearTimeout(this.#impatience);
      this.#impatience = setTimeout(() => unsay("running"), PATIENCE / 2);
      return say("running", "None of your code is running.");
    }
    this.#stopping = true;
    say("running", "Stopping…");
    this.#giveUp();
    try {
      await (this.python.isReachable ? this.python.stop() : this.python.restart());
    } finally {
      this.#stopping = false;
      this.#statusChanged();
    }
  }

  async restart() {
    this.#giveUp();
    await this.python.restart();
    this.#statusChanged();
  }

  async wake() {
    if (this.#working || !this.hasBegun) return;
    this.#working = true;
    try {
      while (!this.isDisposed && !this.#stopping && this.python.isReachable && await this.#advance());
    } catch (error) {
      // Any other means that the kernel went away. Its return will wake this again.
      if (error instanceof MissingPackage) {
        this.hasBegun = false;
        say("python", `This notebook's Python cannot load wordlab. It said: ${error.message}`);
      }
    } finally {
      this.#working = false;
    }
  }

  // Does one thing. False if there was nothing to do.
  async #advance() {
    if (!this.python.isConnected) return this.#connect();
    const wanted = neededOf(this.lesson.steps).filter((step) => step.isDue && (step.asked || !this.hasHung(step)));
    const due = wanted.filter((step) => !this.#holdBack(step));
    this.lesson.node.dataset.state = due.length ? "working" : "live";
    if (due.length) await this.#run(nextOf(due, this.lesson.page));
    return due.length > 0;
  }

  // True if it must wait, because it would go on with a value from before a failure.
  #holdBack(step) {
    const name = staleName(step, this.lesson.steps, (above) => above.hasFailed || this.hasHung(above));
    if (!name) return false;
    const { asked } = step;
    step.hold(`This needs "${name}", from a cell above that did not finish. Get that cell to run first.`);
    if (asked) this.lesson.refresh();
    return true;
  }

  async #connect() {
    this.lesson.node.dataset.state = "starting";
    const shown = await this.python.connect();
    if (Object.keys(shown ?? {}).length) await widgetsFetched(this.lesson.rendermime);
    if (!shown || this.isDisposed) return false;
    this.python.tell({ ...this.lesson.record.forPython, classCode: classCodeFor(this.context) });
    for (const step of this.lesson.steps) {
      if (this.hasHung(step)) step.showNote(STOPPED);
      else if (shown[step.id]?.ranWith === step.key()) step.restore(shown[step.id]);
      else if (step.ranWith !== null) step.fallAsleep();
      if (step.ranWith !== null) step.finished(false);
    }
    this.lesson.refresh();
    return true;
  }

  async #run(step) {
    const key = step.key(), hungKey = this.#hungKey(step);
    const noteAsHung = () => step.mayHang && thisLearner.set(hungKey, key);
    const suspicion = setTimeout(noteAsHung, SUSPECT); // In case the page is closed on it.
    const current = this.#current = { noteAsHung, givenUp: false }, { asked } = step;
    step.isRunning = true;
    const run = step.run(this.python);
    step.asked = false;
    this.lesson.refresh();
    const ended = await run.then(() => !current.givenUp, () => false);
    clearTimeout(suspicion);
    [this.#current, step.isRunning] = [null, false];
    if (ended) thisLearner.remove(hungKey);
    if (this.isDisposed) return;
    if (ended) {
      this.python.tell({ shown: { [step.id]: step.memory } });
      step.finished(asked);
    } else {
      step.ranWith = null;
      this.python.tell({ shown: { [step.id]: null } });
      if (this.hasHung(step)) step.showNote(STOPPED);
    }
    this.lesson.refresh();
  }

  #giveUp() {
    for (const step of this.lesson.steps) step.asked = false;
    if (!this.#current) return;
    this.#current.givenUp = true;
    this.#current.noteAsHung();
  }

  #statusChanged() {
    const { kernel, isBusy, isConnected } = this.python;
    if (kernel?.status === "autorestarting") this.#giveUp(); // What was running killed it.
    if (!isConnected) for (const step of this.lesson.steps) if (step.ranWith !== null) step.fallAsleep();
    clearTimeout(this.#impatience);
    if (!this.#stopping) unsay("running");
    if (isBusy && (isConnected || host.interrupts)) {
      const offer = { label: "■ Stop", action: () => this.stop() };
      const text = host.interrupts ? STILL_RUNNING : `${STILL_RUNNING} Games and quizzes begin again.`;
      this.#impatience = setTimeout(() => say("running", text, { offer }), PATIENCE);
    }
    if (kernel && kernel.status !== "dead") unsay("python");
    else say("python", "Python has stopped.", { offer: { label: "Start it again", action: () => this.restart() } });
    this.wake();
  }

  #hungKey(step) {
    return `hung:${this.context.path}:${step.id}`;
  }
}
