// Saves the lesson in this browser as the learner types, and never claims a save that was not made.
import { say } from "../../wordlab-view/static/notices.js";
import { caughtUp } from "../../wordlab-view/static/python.js";
import { withoutWidgets } from "../../wordlab-view/static/widgets.js";
import { lessonAddress } from "./places.js";
import { putAside, store } from "./storage.js";
import { claim, onLeaving } from "./tabs.js";
import { noteCode } from "./trust.js";

const PAUSE = 700; // Milliseconds from a change to its saving.

// `show` is told "saving", "saved" or "failed".
export function saveAsItChanges(context, contents, show) {
  let changed = false, failed = false, paused = false, timer, saving;
  const update = () => show(failed ? "failed" : changed || saving ? "saving" : "saved");

  // After a failure, only Jupyter's own Save tries again, because each try opens a dialog.
  async function finish() {
    timer = clearTimeout(timer);
    while (saving) await saving;
    while (changed && !failed && !paused) {
      changed = false;
      saving = context.save().catch(() => { failed = true; }).then(() => { saving = null; });
      await saving;
      update();
    }
    if (failed) throw new Error("your work is not saved. Press Download first.");
  }

  function letGo() {
    paused = true;
    context.model.dirty = false;
  }

  function leaveFor(address) {
    letGo();
    location.assign(address);
  }

  // From here on it takes no key, since one that came after the save would be lost.
  async function close() {
    document.body.inert = true;
    await caughtUp();
    await finish().catch((error) => {
      document.body.inert = false;
      throw error;
    });
  }

  // For work that replaces the stored lesson, which the one on the screen must then not undo.
  async function whilePaused(work) {
    await caughtUp();
    await finish();
    paused = true;
    try {
      return await work();
    } catch (error) {
      paused = false;
      throw error;
    }
  }

  const save = contents.save.bind(contents);
  contents.save = (path, file) => {
    if (file?.type !== "notebook" || path !== context.path) return save(path, file);
    noteCode(context, file.content);
    return save(path, { ...file, content: withoutWidgets(file.content) });
  };
  // Something else has written this file. Jupyter would ask which of the two to throw away.
  context._raiseConflict = async (_, mine) => {
    await store([putAside(await contents.get(context.path, { content: true }))]);
    say("aside", 'This lesson was also changed elsewhere. That copy is kept under "Your files".', { closable: true });
    return contents.save(context.path, mine);
  };
  context.model.contentChanged.connect(() => {
    changed = true;
    timer ??= setTimeout(() => finish().catch(() => {}), PAUSE);
    update();
  });
  context.saveState.connect((_, state) => {
    if (state !== "started") failed = state === "failed";
    update();
  });
  context.pathChanged.connect(() => {
    claim(context.path);
    history.replaceState(null, "", lessonAddress(context.path));
  });
  document.addEventListener("visibilitychange", () => finish().catch(() => {}));
  claim(context.path);
  onLeaving(async (discard) => {
    if (!discard) await close();
    letGo();
  });
  if (context.model.dirty) context.model.contentChanged.emit();

  const goTo = (address) => close().then(() => leaveFor(address), () => location.assign(address));
  return { goTo, leaveFor, whilePaused };
}
