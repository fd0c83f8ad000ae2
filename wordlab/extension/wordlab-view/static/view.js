// The whole window while a lesson is shown: the bar along the top, and the page under it.
import { button, element, menu } from "./dom.js";
import { host, savedLabel } from "./host.js";
import { download, NameForm } from "./learner.js";
import { Lesson } from "./lesson.js";
import { unsay } from "./notices.js";
import { aboutOf } from "./parts.js";
import { addProgress } from "./progress.js";
import { keepFocusOnTheBoard } from "./projector.js";
import { thisBrowser } from "./storage.js";
import { refuseUndoFromElsewhere, sendTypingToABoard } from "./typing.js";
import { Walkthrough } from "./walkthrough.js";

const STRANGER = "This notebook came from somewhere else, or was changed there, so none of its " +
  "code has been run. Run it if it is yours, or if you trust the person it came from.";

export class View {
  #listening = new AbortController();

  constructor(panel, trust, showPlain) {
    this.panel = panel;
    this.node = document.body.appendChild(element("div", { id: "wl-view", className: "jp-ThemedContainer" }));
    // Jupyter's shortcuts and its right-click menu would act on the notebook behind.
    Object.assign(this.node.dataset, { lmSuppressShortcuts: true, jpSuppressContextMenu: true });
    this.lesson = new Lesson(panel, this.node);
    this.name = new NameForm(this.lesson);
    this.walkthrough = new Walkthrough(this.lesson);
    this.#addBar(showPlain);
    this.#listen();
    if (this.#isProjector) {
      this.node.classList.add("wl-large", "wl-projector");
      keepFocusOnTheBoard(this.lesson.page, this.#listening.signal);
    }
    this.lesson.refresh();
    this.lesson.page.focus();
    this.#keepPlace().then(() => this.#open(trust));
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
    const { lesson } = this, isGranted = await trust.isGranted;
    if (this.#listening.signal.aborted) return;
    if (isGranted) {
      if (!this.#isProjector) this.name.askOnce();
      return lesson.comeToLife();
    }
    const run = button("Run this notebook", () => {
      trust.grant();
      question.remove();
      lesson.page.focus({ preventScroll: true });
      lesson.comeToLife();
    }, { className: "wl-check" });
    const question = element("div", { id: "wl-stranger", role: "alert" }, element("span", {}, STRANGER), run);
    lesson.page.before(question);
    this.node.dataset.state = "untrusted";
  }

  #addBar(showPlain) {
    const { lesson, walkthrough, panel: { context } } = this;
    const bar = element("header", { id: "wl-bar" }, host.homeButton(context));
    lesson.changed = addProgress(bar, lesson.exercises, (exercise) => this.#jumpTo(exercise));
    const onceTrusted = () => [
      { label: "Add a cell to try things in", action: () => lesson.addScratch(lesson.blockInSight) },
      { label: "Start Python again", action: () => lesson.runner.restart() },
    ];
    bar.append(walkthrough.node, element("div", { id: "wl-actions" },
      savedLabel(context),
      this.name.button,
      button("■ Stop", () => lesson.isTrusted && lesson.runner.stop(), { id: "wl-stop", title: "Get out of an endless loop. Your code is kept." }),
      button("Download", () => download(context, lesson.record.learner), { title: "Get this lesson as a file, to hand in" }),
      menu("More ▾", () => [
        ...host.moreItems(context),
        ...(lesson.isTrusted ? onceTrusted() : []),
        { label: "Walk through it with a class", action: () => walkthrough.begin() },
        { label: "Show the plain notebook", action: showPlain },
      ])));
    this.node.prepend(bar);
  }

  // The task is in the text above the editor, so the jump goes to its heading if both will fit.
  #jumpTo(exercise) {
    const { blocks } = this.lesson;
    this.walkthrough.leave();
    blocks.slice(0, blocks.indexOf(exercise)).findLast(({ heading }) => heading)?.node.scrollIntoView();
    exercise.checkButton.scrollIntoView({ block: "nearest" });
    exercise.checkButton.focus({ preventScroll: true });
  }

  #listen() {
    const { page } = this.lesson, options = { capture: true, signal: this.#listening.signal };
    window.addEventListener("keydown", (event) => {
      if (event.target === document.body) { // As after a click on a button that has since gone.
        page.focus({ preventScroll: true });
        event.stopPropagation();
      }
      if ((event.ctrlKey || event.metaKey) && event.key === "s") event.preventDefault(); // It saves itself.
      this.walkthrough.key(event);
      sendTypingToABoard(event, page);
    }, options);
    page.addEventListener("beforeinput", refuseUndoFromElsewhere, options);
    let pressed; // The second half of a double-click on it would take the focus from what it opened.
    window.addEventListener("mousedown", (event) => {
      if (event.detail < 2) pressed = /** @type {Element} */ (event.target).closest?.(".wl-tools button, .wl-menu button");
      else if (pressed) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, options);
    window.addEventListener("pointerdown", ({ target }) => {
      for (const each of this.node.querySelector("#wl-bar").querySelectorAll("details")) {
        each.open &&= each.contains(/** @type {Node} */ (target));
      }
    }, options);
  }

  // The page opens where the learner left it.
  async #keepPlace() {
    const { page, blocks, rendered } = this.lesson, key = `place:${this.panel.context.path}`;
    const topOf = (block) => block.node.getBoundingClientRect().top;
    const left = thisBrowser.get(key), block = blocks.find(({ cell }) => cell.id === left?.cell);
    await rendered;
    if (block) page.scrollTop += topOf(block) - left.top;
    page.addEventListener("scroll", () => {
      const first = this.lesson.blockInSight;
      if (first) thisBrowser.set(key, page.scrollTop ? { cell: first.cell.id, top: topOf(first) } : null);
    }, { passive: true });
  }
}
