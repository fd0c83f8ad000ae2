// Whose notebook it is: asks once, keeps the name in the notebook, and puts it on a download.
import { button, element } from "./dom.js";
import { host } from "./host.js";
import { thisBrowser } from "./storage.js";
import { withoutWidgets } from "./widgets.js";

const MOST_LETTERS = 80;
const TOLD = "When you hand this in, your teacher will see your name, your first answer to each " +
  "question, your quiz results, the hints that you opened and how often you pressed Check.";

export class NameForm {
  constructor(lesson) {
    this.lesson = lesson;
    this.field = element("input", { maxLength: MOST_LETTERS, autocomplete: "off", spellcheck: false });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#finish(this.field.value.trim());
    };
    this.node = element("form", { id: "wl-name-form", hidden: true, onsubmit },
      element("label", {}, "What is your name?", this.field),
      element("button", {}, "OK"),
      button("Skip", () => this.#finish(lesson.record.learner)),
      element("small", {}, TOLD));
    lesson.column.prepend(this.node);
    this.button = button("", () => this.#open(), { id: "wl-name", title: "Change your name" });
    this.#show();
  }

  // A lesson that has just been begun takes the name that was given in the one before.
  askOnce() {
    const { record } = this.lesson, known = thisBrowser.get("learner");
    if (known && !record.learner && record.isEmpty) record.learner = known;
    this.node.hidden = Boolean(record.learner) || known !== null;
    this.#show();
  }

  #open() {
    if (!this.lesson.isTrusted) return;
    this.node.hidden = false;
    this.field.value = this.lesson.record.learner;
    this.node.scrollIntoView({ block: "nearest" });
    this.field.focus();
    this.field.select();
  }

  #finish(name) {
    const { record, runner, page } = this.lesson;
    if (name !== record.learner) record.learner = name;
    thisBrowser.set("learner", name);
    runner.python.tell({ learner: name });
    this.node.hidden = true;
    page.focus({ preventScroll: true });
    this.#show();
  }

  #show() {
    this.button.textContent = this.lesson.record.learner || "Add your name";
  }
}

// As in "Ada - 01_binary_search.ipynb", without the signs that a file's name cannot have.
export function withName(learner, file) {
  const name = learner.replace(/[\\/:*?"<>|\s\p{Cc}]+/gu, " ").trim().replace(/^\.+/, "");
  return name && !file.startsWith(`${name} - `) ? `${name} - ${file}` : file;
}

export function download(context, learner) {
  const notebook = withoutWidgets(context.model.toJSON());
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  const name = withName(learner, context.path.split("/").pop());
  element("a", { href: URL.createObjectURL(file), download: name }).click();
  host.downloaded(context);
}
