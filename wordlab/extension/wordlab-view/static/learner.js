// Whose notebook it is: stamps it with its learner, asks for a name, and puts that on a download.
import { button, element } from "./dom.js";
import { host } from "./host.js";
import { aboutOf, changeAbout } from "./parts.js";
import { caughtUp } from "./python.js";
import { thisTab } from "./storage.js";
import { greet, isTheirs, nameField, offerChange, rename, stampOf, TOLD, withName } from "./who.js";
import { withoutWidgets } from "./widgets.js";

export class Owner {
  /** @type {import("./who.js").Roster} */
  #roster = null; // Only once the notebook is trusted, and if it is this learner's.

  constructor(lesson) {
    this.lesson = lesson;
    const field = nameField();
    const onsubmit = async (event) => {
      event.preventDefault();
      await rename(this.#roster, field.value.trim());
      this.#putAway();
    };
    this.form = element("form", { id: "wl-name-form", hidden: true, onsubmit },
      element("label", {}, "What is your name?", field),
      element("button", {}, "OK"),
      button("Skip", () => this.#putAway()),
      element("small", {}, TOLD));
    lesson.column.prepend(this.form);
    this.button = button("", () => this.change(), { id: "wl-name", title: "Correct your name, or change to someone else" });
    this.#show();
  }

  // Gives a promise of whether that learner is the one who is here.
  claim(roster, signal) {
    const about = aboutOf(this.lesson.notebook), { own } = roster;
    if (!own.name && (about.learner_id ?? own.id) === own.id) own.name = this.lesson.record.learner;
    if (!isTheirs(about, own)) return Promise.resolve(true);
    this.#roster = roster;
    roster.keep();
    this.#show();
    return greet(roster, signal);
  }

  async change() {
    if (!this.#roster) return;
    this.#roster.hasWork ||= !this.lesson.record.isEmpty;
    await offerChange(this.#roster);
    if (this.lesson.node.isConnected) this.#show();
  }

  #putAway() {
    thisTab.set(`asked:${this.#roster.own.id}`, true);
    this.lesson.page.focus({ preventScroll: true });
    this.#show();
  }

  #show() {
    const { notebook, record, runner } = this.lesson, own = this.#roster?.own;
    if (own) changeAbout(notebook, stampOf(own));
    runner.python.tell({ learner: record.learner, id: record.forPython.id });
    this.form.hidden = !own || Boolean(own.name || thisTab.get(`asked:${own.id}`));
    this.button.textContent = record.learner || "Add your name";
    this.button.disabled = !own;
  }
}

export async function download(context) {
  await caughtUp();
  const notebook = withoutWidgets(context.model.toJSON());
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  const name = withName(String(aboutOf(context.model).learner ?? ""), context.path.split("/").pop());
  element("a", { href: URL.createObjectURL(file), download: name }).click();
  host.downloaded(context);
}
