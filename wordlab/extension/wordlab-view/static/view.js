// The whole window while a lesson is shown: the bar along the top, and the page under it.
import { button, element, ignoreSecondClicks, menu } from "./dom.js";
import { host, savedLabel } from "./host.js";
import { download, Owner } from "./learner.js";
import { Lesson } from "./lesson.js";
import { showLink } from "./link.js";
import { unsay } from "./notices.js";
import { Pages } from "./pages.js";
import { aboutOf } from "./parts.js";
import { addProgress } from "./progress.js";
import { keepFocusOnTheBoard } from "./projector.js";
import { applyReading, chooseReading } from "./reading.js";
import { refuseUndoFromElsewhere, sendTypingToABoard } from "./typing.js";
import { Walkthrough } from "./walkthrough.js";

const STRANGER = "This notebook came from somewhere else, or was changed there, so none of its " +
  "code has been run, and you cannot type in it yet. Run it if it is yours, or if you trust the person it came from. " +
  "That goes for the rest of their work that came with it.";

export class View {
  #listening = new AbortController();

  constructor(panel, trust, showPlain) {
    this.panel = panel;
    this.node = document.body.appendChild(element("div", { id: "wl-view", className: "jp-ThemedContainer" }));
    // Jupyter's shortcuts and its right-click menu would act on the notebook behind.
    Object.assign(this.node.dataset, { lmSuppressShortcuts: true, jpSuppressContextMenu: true });
    this.lesson = new Lesson(panel, this.node);
    this.owner = new Owner(this.lesson);
    this.pages = new Pages(this.lesson, panel.context);
    this.pages.changed = () => this.#placeNameForm();
    this.walkthrough = new Walkthrough(this.lesson);
    this.#addBar(showPlain);
    this.#listen();
    if (this.#isProjector) {
      this.node.classList.add("wl-large", "wl-projector");
      keepFocusOnTheBoard(this.lesson.page, this.#listening.signal);
    }
    applyReading(this.node, panel.context);
    this.lesson.page.focus();
    this.#open(trust);
  }

  get #isProjector() {
    return aboutOf(this.panel.model).projector === true;
  }

  dispose() {
    this.#listening.abort();
    this.lesson.dispose();
    this.node.remove();
    unsay("removed");
  }

  async #open(trust) {
    const { lesson, pages } = this, route = await host.route(this.panel.context);
    if (this.#listening.signal.aborted) return;
    const shown = pages.open(route), exercises = lesson.exercises.filter(({ sitting }) => pages.taken.includes(sitting));
    lesson.changed = addProgress(this.node.querySelector("#wl-progress"), exercises, (each) => this.#jumpTo(each));
    lesson.refresh();
    const [isGranted] = await Promise.all([trust.isGranted, shown]);
    if (this.#listening.signal.aborted) return;
    if (isGranted) return this.#comeToLife();
    const run = button("Run this notebook", () => {
      trust.grant();
      question.remove();
      lesson.page.focus({ preventScroll: true });
      this.#comeToLife();
    }, { className: "wl-check" });
    const question = element("div", { id: "wl-stranger", role: "alert" }, element("span", {}, STRANGER), run);
    lesson.page.before(question);
    this.node.dataset.state = "untrusted";
  }

  async #comeToLife() {
    const { lesson, panel: { context } } = this, { signal } = this.#listening;
    const roster = this.#isProjector ? null : await host.roster(context).catch(() => null);
    if (signal.aborted) return;
    const isTheSameLearner = roster ? this.owner.claim(roster, signal) : true;
    lesson.comeToLife(); // Python starts while they answer.
    this.pages.remember();
    if (!(await isTheSameLearner)) return;
    this.pages.forgetLink();
    if (document.activeElement === document.body) lesson.page.focus({ preventScroll: true });
  }

  // Where the work begins, so that the game comes first.
  #placeNameForm() {
    const { shown, exercises } = this.lesson, first = exercises.find(({ isShown }) => isShown);
    const afterTheGame = shown[shown.findIndex(({ cell }) => cell.outputs?.length) + 1];
    (first?.task ?? first ?? afterTheGame)?.node.before(this.owner.form);
  }

  #addBar(showPlain) {
    const { lesson, walkthrough, owner, pages, panel: { context } } = this;
    const progress = element("nav", { id: "wl-progress", ariaLabel: "Your progress" });
    const bar = element("header", { id: "wl-bar" }, host.homeButton(context), progress);
    const get = button("Download", () => download(context), { id: "wl-download", title: "Get this lesson as a file, to hand in" });
    const withNoRoom = () => (get.offsetParent ? [] : [
      { label: "Download this lesson", action: () => download(context) },
      { label: owner.button.textContent, action: () => owner.change() },
    ]);
    const onceTrusted = () => [
      { label: "Add a cell to try things in", action: () => lesson.addScratch(lesson.blockInSight) },
      { label: "Start Python again", action: () => lesson.runner.restart() },
    ];
    bar.append(walkthrough.node, element("div", { id: "wl-actions" },
      savedLabel(context),
      owner.button,
      button("■ Stop", () => lesson.isTrusted && lesson.runner.stop(), { id: "wl-stop", title: "Get out of an endless loop. Your code is kept." }),
      get,
      menu("More ▾", () => [
        ...withNoRoom(),
        ...host.moreItems(context),
        ...(lesson.isTrusted ? onceTrusted() : []),
        { label: "Text and colours", action: () => chooseReading(this.node, context) },
        { label: "A link to this sitting", action: () => showLink(host.linkTo(context.path, pages.sitting.number)) },
        { label: "Walk through it with a class", action: () => walkthrough.begin() },
        { label: "Show the plain notebook", action: showPlain },
      ])));
    this.node.prepend(bar);
  }

  // The task is in the text above the editor, so the jump goes to its heading if both will fit.
  async #jumpTo(exercise) {
    this.walkthrough.leave();
    await this.pages.show(exercise.sitting);
    exercise.task?.node.scrollIntoView();
    exercise.checkButton.scrollIntoView({ block: "nearest" });
    exercise.checkButton.focus({ preventScroll: true });
  }

  #listen() {
    const { page } = this.lesson, options = { capture: true, signal: this.#listening.signal };
    window.addEventListener("keydown", (event) => {
      if (document.querySelector(".wl-dialog")) return;
      if (event.target === document.body) { // As after a click on a button that has since gone.
        page.focus({ preventScroll: true });
        event.stopPropagation();
      }
      if ((event.ctrlKey || event.metaKey) && event.key === "s") event.preventDefault(); // It saves itself.
      this.walkthrough.key(event);
      sendTypingToABoard(event, page);
    }, options);
    page.addEventListener("beforeinput", refuseUndoFromElsewhere, options);
    ignoreSecondClicks(".wl-tools button, .wl-menu button", options.signal);
    window.addEventListener("pointerdown", ({ target }) => {
      for (const each of this.node.querySelector("#wl-bar").querySelectorAll("details")) {
        each.open &&= each.contains(/** @type {Node} */ (target));
      }
    }, options);
  }
}
