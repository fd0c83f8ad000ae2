// Saves a lesson on a Jupyter server as it changes, since a beginner does not know to.
import { jupyter } from "./jupyter.js";
import { say, unsay } from "./notices.js";

const PAUSE = 700; // Milliseconds from a change to its saving.
const CHANGED_ELSEWHERE = "This lesson was changed in another window, so this one is not saving. " +
  "Press Download to keep what is here, or reload the page to carry on from the other.";
const FAILED = "Your work is not being saved. Press Download to keep it.";

// Jupyter may call a notebook clean while one more save is due. Closing it then would break that save.
const unsaved = new WeakSet();
export const isSaved = (context) => !unsaved.has(context) && !context.model.dirty;

export function saveAsItChanges(context, label) {
  let changed = false, timer;

  async function trySaving() {
    if (context.model.collaborative) return; // The server has each change as it is made, and saves it.
    // Jupyter would ask whether to overwrite, and the learner's next key would say yes.
    const options = { content: false, hash: true };
    const onDisk = await jupyter.app.serviceManager.contents.get(context.path, options);
    if (onDisk.hash !== context.contentsModel.hash) return CHANGED_ELSEWHERE;
    await context.save();
  }

  async function save() {
    changed = false;
    const trouble = context.isDisposed ? null : await trySaving().catch(() => FAILED);
    timer = null;
    if (changed) return saveSoon();
    if (!trouble) unsaved.delete(context);
    label.textContent = trouble ? "✗ Not saved" : "✓ Saved";
    if (trouble) say("unsaved", trouble);
    else unsay("unsaved");
  }

  function saveSoon() {
    changed = true;
    unsaved.add(context);
    label.textContent = "Saving…";
    timer ??= setTimeout(save, PAUSE);
  }

  context.model.contentChanged.connect(saveSoon);
  if (context.model.dirty) saveSoon();
}
