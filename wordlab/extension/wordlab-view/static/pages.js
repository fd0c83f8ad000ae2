// Shows one sitting at a time, leads along the class's route, and comes back to where they stopped.
import { button, element } from "./dom.js";
import { host } from "./host.js";
import { fileOf } from "./link.js";
import { aboutOf, changeAbout } from "./parts.js";
import { thisLearner, thisTab } from "./storage.js";

/** @typedef {{name: string, isFull: boolean, stops: {file: string, number: number, lesson: string}[]}} Route */

export class Pages {
  /** @type {import("./parts.js").Sitting[]} */
  taken = []; // Those of this lesson that are on the route.
  changed = () => {};

  constructor(lesson, context) {
    this.lesson = lesson;
    this.context = context;
    this.tabs = element("nav", { id: "wl-sittings", ariaLabel: "Sittings" });
    this.foot = element("nav", { id: "wl-turn", className: "wl-tools", ariaLabel: "Next and back" });
    lesson.column.prepend(this.tabs);
    lesson.column.append(this.foot);
  }

  /** @param {Route} route */
  async open(route) {
    const { blocks, notebook, page } = this.lesson, file = fileOf(this.context.path);
    const every = [...new Set(blocks.map(({ sitting }) => sitting))], link = thisTab.get("sitting");
    const numbered = (number) => every.find((each) => each.number === number);
    const linked = link?.file === file ? numbered(link.number) : undefined;
    const onRoute = route.stops.filter((stop) => stop.file === file).flatMap(({ number }) => numbered(number) ?? []);
    this.route = route;
    this.taken = route.isFull || !onRoute.length ? every : [...new Set([...onRoute, linked ?? onRoute[0]])];
    const last = numbered(aboutOf(notebook).sitting), key = `place:${this.context.path}`, left = thisLearner.get(key);
    await this.show(linked ?? (this.taken.includes(last) ? last : this.taken[0]));

    const topOf = ({ node }) => node.getBoundingClientRect().top;
    const block = blocks.find(({ cell, sitting }) => cell.id === left?.cell && sitting === this.sitting);
    if (block) page.scrollTop += topOf(block) - left.top;
    page.addEventListener("scroll", () => {
      const first = this.lesson.blockInSight;
      if (first) thisLearner.set(key, page.scrollTop ? { cell: first.cell.id, top: topOf(first) } : null);
    }, { passive: true });
  }

  async show(sitting) {
    if (sitting === this.sitting) return;
    const { lesson } = this, [title] = lesson.blocks, hasTitle = Boolean(sitting.title && title.heading);
    this.sitting = sitting;
    title.node.classList.toggle("wl-title", hasTitle);
    title.node.classList.toggle("wl-title-only", hasTitle && title.sitting !== sitting);
    const drawn = lesson.blocks.map((block) => block.show(block.sitting === sitting || (hasTitle && block === title)));
    this.#addButtons();
    this.remember();
    this.changed();
    lesson.page.scrollTop = 0;
    lesson.refresh();
    await Promise.allSettled(drawn);
  }

  // In the notebook, so that it goes home with them. The route is there for the teacher to hear of.
  remember() {
    const { notebook, isTrusted } = this.lesson, { sitting, route } = this;
    if (isTrusted && sitting?.title) changeAbout(notebook, { sitting: sitting.number, route: route.isFull ? undefined : route.name });
  }

  // Not until it is known who is here, since someone else would want that sitting too.
  forgetLink() {
    if (thisTab.get("sitting")?.file === fileOf(this.context.path)) thisTab.remove("sitting");
  }

  #addButtons() {
    const { taken, sitting, lesson } = this;
    const turnTo = (other) => () => {
      this.show(other);
      lesson.page.focus({ preventScroll: true });
    };
    const tab = (each) => button(String(each.number), turnTo(each), {
      title: each.title, ariaLabel: `Sitting ${each.number}: ${each.title}`, ariaCurrent: each === sitting ? "page" : null,
    });
    this.tabs.replaceChildren(...(taken.length > 1 ? ["Sitting", ...taken.map(tab)] : []));

    // The route may lead to another lesson, and then back to this one.
    const file = fileOf(this.context.path), { stops, isFull } = this.route;
    const at = stops.findIndex((stop) => stop.file === file && stop.number === sitting.number);
    const way = (step) => {
      const stop = at < 0 ? undefined : stops[at + step], near = taken[taken.indexOf(sitting) + step];
      const own = isFull || at < 0 ? near : stop?.file === file && taken.find(({ number }) => number === stop.number);
      if (own) return { name: own.title, go: turnTo(own) };
      return stop && stop.file !== file && { name: stop.lesson, go: () => this.#leaveFor(stop) };
    };
    const back = way(-1), next = way(1);
    this.foot.replaceChildren(
      back ? button("◂ Back", back.go, { title: back.name }) : "",
      element("span"),
      next ? button(`Next: ${next.name} ▸`, next.go, { className: "wl-check" }) : "");
  }

  #leaveFor({ file, number }) {
    thisTab.set("sitting", { file, number });
    host.open(this.context.path.replace(/[^/]*$/, "") + file);
  }
}
