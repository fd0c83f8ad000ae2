// An exercise: the learner's code, its Check button, the verdict and the hints.
import { Block } from "./block.js";
import { button, element } from "./dom.js";
import { Editor } from "./editor.js";
import { aboutOf, mentions, sourceOf } from "./parts.js";

// The learner's own names cannot get in the way of these.
const call = (what, name) => `__import__("wordlab").exercises.${what}("${name}")`;
const HEAD = /^def [^\n]*\n(\s+"""[^]*?"""\n)?/m; // The def line and its docstring.

export class Exercise extends Block {
  judged = null; // The code that the verdict is about.
  #status = null;
  #needsChecking = false;

  constructor(lesson, part) {
    super(lesson, part);
    const { name, stretch, report } = part;
    this.name = name;
    this.stretch = stretch;
    this.report = report;
    this.#addEditor();
    this.answer = this.addStep({
      id: `${name}-answer`,
      code: () => this.source,
      metadata: { wordlabAnswer: name },
      isAnswer: true,
      mayHang: true,
      finished: () => this.#hideSyntaxError(),
    });
    this.outdated = this.node.appendChild(element("p", { className: "wl-outdated" },
      "✎ Your code has changed since this check. Press Check again."));
    this.check = this.addStep({
      id: `${name}-check`,
      code: () => call("check", name),
      key: () => this.#codeUsed((each) => each.answer.ranWith ?? each.source),
      isReady: () => this.#isStarted && !lesson.runner.hasHung(this.answer),
      isWanted: () => this.#needsChecking || !this.#status,
      needsEveryAnswer: true,
      mayHang: true,
      soon: true,
      finished: (asked) => this.#readVerdict(asked),
    });
    this.check.node.classList.add("wl-verdict");
    this.hints = this.addStep({ id: `${name}-hints`, code: () => call("hints", name) });
    this.hints.node.addEventListener("toggle", () => this.#countHints(), true);
    this.hints.node.addEventListener("wl-lines", (event) => this.#takeLines(event));
    // Until it is checked again, the file's word is the best there is.
    const passed = lesson.record.get("passed", name);
    if (passed !== undefined && this.#isStarted) [this.#status, this.judged] = [passed ? "passed" : "failed", undefined];
    const above = lesson.blocks.findLast(({ heading, name }) => heading || name);
    this.task = above?.heading ? above : undefined; // The text that sets it.
    this.node.ariaLabel = `Exercise: ${name}`;
    this.node.role = "group";
  }

  draw() {
    if (this.#status && this.check.ranWith === null && !this.check.isRunning) this.check.showStored(this.report);
  }

  get source() {
    return sourceOf(this.cell);
  }

  // Whether its latest check passed, even if it has been edited since.
  get hasPassed() {
    return this.#status === "passed";
  }

  // One of: not started, not checked, passed, failed.
  get verdict() {
    const { runner } = this.lesson;
    if (runner.hasHung(this.check) || runner.hasHung(this.answer)) return "failed";
    if (!this.#isStarted) return "not started";
    return !this.#status || this.#isOutdated ? "not checked" : this.#status;
  }

  get #isOutdated() {
    return Boolean(this.judged) && this.judged !== this.#codeUsed((each) => each.source);
  }

  get #stub() {
    return String(aboutOf(this.cell).stub ?? `${`${this.source}\n`.match(HEAD)?.[0] ?? ""}    ...`);
  }

  get #given() {
    return [this.#stub, aboutOf(this.cell).outline];
  }

  get #isStarted() {
    return !this.#given.includes(this.source);
  }

  refresh() {
    const { isTrusted } = this.lesson, { outline } = aboutOf(this.cell);
    if (this.judged === undefined) this.judged = this.#codeUsed((each) => each.source);
    // The site's front page shows what the notebook keeps, so that must be what the bar shows.
    if (isTrusted) this.lesson.record.set("passed", this.name, { passed: true, failed: false }[this.verdict]);
    const isChecking = this.check.asked || this.check.isRunning;
    this.editor.readOnly = this.checkButton.disabled = this.tryOut.disabled = !isTrusted;
    this.checkButton.ariaBusy = String(isChecking);
    this.startMeOff.hidden = !isTrusted || !outline || [this.#stub, this.source].includes(outline) || this.verdict === "passed";
    this.reset.hidden = !isTrusted || this.source === this.#stub;
    this.undo.hidden = !isTrusted || !this.editor.earlier;
    this.versions.hidden = !isTrusted || !this.editor.history.length;
    this.node.classList.toggle("wl-is-outdated", this.#isOutdated && !isChecking);
  }

  // After another exercise's Check, this one's verdict is renewed too if that could change it.
  recheckIfOutdated() {
    if (this.#isOutdated) [this.check.ranWith, this.#needsChecking] = [null, true];
  }

  #press() {
    const { lesson } = this;
    if (!lesson.isTrusted || this.check.asked) return;
    lesson.record.set("checks", this.name, lesson.record.count("checks", this.name) + 1);
    if (this.#isStarted) this.editor.remember();
    lesson.loadEditedAnswers();
    for (const exercise of lesson.exercises) exercise.recheckIfOutdated();
    this.answer.asked = true;
    lesson.runner.ask(this.check);
  }

  // Its own code, and that of every exercise which it calls.
  #codeUsed(codeOf) {
    const used = new Set(/** @type {Exercise[]} */ ([this]));
    for (const user of used) {
      for (const other of this.lesson.exercises) if (mentions(codeOf(user), other.name)) used.add(other);
    }
    return JSON.stringify([...used].map(codeOf));
  }

  #readVerdict(asked) {
    const { outputs, lastingOutputs, ranWith } = this.check;
    const status = outputs.find((output) => output.metadata?.wordlab)?.metadata.wordlab.status;
    [this.#status, this.judged, this.#needsChecking] = [status ?? "failed", ranWith, false];
    if (!asked) return this.#status === "not started" && this.check.showNote("");
    this.report?.outputs.fromJSON(lastingOutputs);
    // The report is drawn a moment after it arrives.
    setTimeout(() => {
      const shown = this.check.node.querySelector(".wl-report") ?? this.check.node;
      this.lesson.announce(/** @type {HTMLElement} */ (shown).innerText);
      this.lesson.reveal(this.check.node, this.checkButton);
    }, 150);
  }

  // The check explains it in plain words, so Python's own message would only be in the way.
  #hideSyntaxError() {
    const isSyntax = ({ ename }) => /^(Syntax|Indentation|Tab)Error$|^_IncompleteInput/.test(ename);
    if (this.answer.outputs.some(isSyntax)) this.answer.showNote("");
  }

  #countHints() {
    const opened = this.hints.node.querySelectorAll("details[open]:not(.wl-puzzle)").length;
    const { record } = this.lesson;
    if (opened > record.count("hints", this.name)) record.set("hints", this.name, opened);
  }

  #takeLines(event) {
    event.preventDefault();
    const [, ...body] = event.detail;
    const head = `${this.#stub}\n`.match(HEAD);
    this.#putIn(this.#stub.slice(0, head?.index) + (head?.[0] ?? `${event.detail[0]}\n`) + body.join("\n"));
    this.#press();
  }

  #putIn(source) {
    this.editor.replace(source, this.#given);
    this.editor.focusOnGap();
    this.lesson.refresh();
  }

  #addEditor() {
    const { lesson } = this;
    this.checkButton = button("Check", () => this.#press(), { className: "wl-check" });
    this.startMeOff = button("Start me off", () => this.#putIn(String(aboutOf(this.cell).outline)));
    this.reset = button("Reset", () => this.#putIn(this.#stub));
    this.undo = button("Bring back my code", () => this.#putIn(this.editor.earlier));
    this.versions = button("Earlier versions", async () => {
      const chosen = await this.editor.chooseVersion();
      if (chosen !== undefined) this.#putIn(chosen);
    });
    this.tryOut = button("+ A cell to try things in", () => lesson.addScratch(this));
    this.editor = new Editor(this.node, this.cell, {
      name: `Your code for ${this.name}`,
      run: () => this.#press(),
      exit: () => this.checkButton,
      changed: () => lesson.refresh(),
    });
    this.owned.push(this.editor);
    this.addTools(this.checkButton, element("span"), this.undo, this.versions, this.startMeOff, this.reset, this.tryOut);
  }
}
