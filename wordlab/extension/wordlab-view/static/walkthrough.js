// Shows a lesson to a class, one section at a time and in large type.
import { coverAnswers, isNote } from "./answers.js";
import { button, element } from "./dom.js";

// A presenter's clicker sends Page Down and Page Up. A board keeps the arrows for itself.
const KEYS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1 };

export class Walkthrough {
  #sections = [];
  #place = null;
  #uncover = () => {};

  constructor(lesson) {
    this.lesson = lesson;
    this.counter = element("b");
    this.node = element("div", { id: "wl-walk", hidden: true },
      button("◂ Back", () => this.#move(-1)), this.counter,
      button("Next ▸", () => this.#move(1), { title: "Page Down does this too" }),
      element("span", {}, "or press Page Down"), button("Leave", () => this.leave()));
  }

  begin() {
    const { shown, blockInSight } = this.lesson, blocks = shown.filter((block) => !isNote(block, shown));
    this.#uncover();
    this.#uncover = coverAnswers(blocks);
    // A sitting's heading stays with the lesson's title.
    this.#sections = blocks.filter(({ heading }, place) => place === 0 || (heading && !/^Sitting \d/.test(heading)));
    const before = shown.slice(0, shown.indexOf(blockInSight) + 1);
    this.#show(Math.max(0, this.#sections.findLastIndex((first) => before.includes(first))));
  }

  leave() {
    if (this.#place === null) return;
    const first = this.#sections[this.#place];
    this.#uncover();
    this.#show(null);
    first.node.scrollIntoView();
  }

  key(event) {
    const isOwn = event.key.startsWith("Page") || !event.target.closest(".wl-board, .cm-editor, input, textarea");
    if (this.#place === null || !isOwn) return;
    if (event.key === "Escape") this.leave();
    if (!KEYS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(KEYS[event.key]);
  }

  // A section that is taller than the screen is scrolled through first, a block at a time.
  #move(way) {
    const { page, blocks } = this.lesson, room = page.getBoundingClientRect();
    const boxes = blocks.filter(({ node }) => node.offsetHeight).map(({ node }) => node.getBoundingClientRect());
    const cut = way > 0 ? boxes.find((box) => box.bottom > room.bottom + 8) : page.scrollTop > 0;
    const was = page.scrollTop, toItsTop = way > 0 && cut ? cut.top - room.top : 0;
    if (cut) page.scrollTop += toItsTop > 40 ? toItsTop : way * room.height * 0.85;
    if (page.scrollTop === was && this.#sections[this.#place + way]) this.#show(this.#place + way);
  }

  #show(place) {
    const { shown: blocks, node, page } = this.lesson;
    this.#place = place;
    let section = -1;
    for (const block of blocks) {
      if (this.#sections.includes(block)) section += 1;
      block.node.hidden = place !== null && (section !== place || isNote(block, blocks));
    }
    node.classList.toggle("wl-large", place !== null);
    this.node.hidden = place === null;
    this.counter.textContent = `${place + 1} of ${this.#sections.length}`;
    page.scrollTop = 0;
    page.focus({ preventScroll: true });
  }
}
