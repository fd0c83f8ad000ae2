// Whether a notebook's code may run unasked. The host decides, by where the file came from.
import { host } from "./host.js";

export class Trust {
  #context;
  #kept = false;

  // `reloaded` is called when the notebook has been read again, and so may be somebody else's.
  constructor(context, reloaded) {
    this.#context = context;
    this.#ask();
    let saving = false, { hash } = context.contentsModel;
    context.saveState.connect((_, state) => {
      saving = state === "started";
      if (saving) this.#willSave();
      else if (state === "completed") this.#renew();
    });
    context.pathChanged.connect(() => this.#renew());
    const hasCodeFromElsewhere = watchChanges(context.model, () => this.#willSave());
    context.fileChanged.connect((_, file) => {
      const isNew = !saving && file.hash && file.hash !== hash;
      hash = file.hash ?? hash;
      if (!isNew) return;
      // With jupyter-collaboration, it is the server that saves what was typed here.
      if (context.model.collaborative && !hasCodeFromElsewhere()) return void this.#renew();
      this.#ask();
      reloaded();
    });
  }

  grant() {
    this.isGranted = Promise.resolve(true);
    host.accept(this.#context).catch(() => {});
    this.#renew();
    this.#keep();
  }

  #ask() {
    this.isGranted = host.isTrusted(this.#context).catch(() => false);
    this.isGranted.then((granted) => granted && this.#keep());
  }

  #willSave() {
    this.isGranted.then((granted) => granted && host.willSave(this.#context)).catch(() => {});
  }

  async #renew() {
    if (await this.isGranted) await host.trust(this.#context).catch(() => {});
  }

  #keep() {
    if (!this.#kept) host.keep(this.#context);
    this.#kept = true;
  }
}

// For jupyter-collaboration, whose server saves each change, even after the page has gone.
// Gives a function that says whether another window, or the file, has changed the code since it last said.
function watchChanges(notebook, changedHere) {
  const codeNow = () => JSON.stringify(notebook.sharedModel.cells.map((cell) => cell.cell_type === "code" && cell.getSource()));
  let code = codeNow(), isForeign = false, hasChanged = false;
  if (notebook.collaborative) {
    notebook.contentChanged.connect(() => { hasChanged = true; });
    notebook.sharedModel.ydoc.on("afterTransaction", ({ local }) => {
      const before = code;
      code = codeNow();
      isForeign ||= !local && code !== before;
      if (local && hasChanged && !isForeign) changedHere();
      hasChanged = false;
    });
  }
  return () => {
    const was = isForeign;
    isForeign = false;
    return was;
  };
}
