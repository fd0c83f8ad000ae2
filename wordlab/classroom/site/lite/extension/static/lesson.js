// A notebook's page: its saving, and what the site offers there, in the lesson view and outside it.
import { host, savedLabel } from "../../wordlab-view/static/host.js";
import { download } from "../../wordlab-view/static/learner.js";
import { say, unsay } from "../../wordlab-view/static/notices.js";
import { caughtUp } from "../../wordlab-view/static/python.js";
import { thisTab } from "../../wordlab-view/static/storage.js";
import { withoutWidgets } from "../../wordlab-view/static/widgets.js";
import { homeLink } from "./bar.js";
import { bringIn, chooseFile, openAsTheirs, read } from "./opening.js";
import { FRONT_PAGE, lessonAddress } from "./places.js";
import { rosterOf } from "./roster.js";
import { saveAsItChanges } from "./saving.js";
import { storedFiles } from "./storage.js";
import { accept, isTrusted, trust } from "./trust.js";
import { ROUTE } from "./vendor/route.js";
import { changedSinceDownload, downloadAll, isPublished, noteDownloaded, published } from "./work.js";

const BETWEEN_REMINDERS = 20 * 60_000; // Milliseconds.
const STOPPED = "Stopped. Your code is kept, but Python has forgotten what it ran. " +
  "Mend the loop, then choose Run ▸ Run All Cells.";

// The view asks its host as soon as the notebook is ready, so this comes first.
export function hostTheView(page) {
  Object.assign(host, {
    interrupts: false,
    hasCourses: false,
    isTrusted,
    trust,
    willSave() {}, // saving.js notes the code itself.
    accept,
    route: async () => ROUTE,
    roster: () => rosterOf((change) => page.reopenAfter(change)),
    linkTo: (path, sitting) => `${lessonAddress(path)}&sitting=${sitting}`,
    keep() {}, // Here every notebook is saved, trusted or not.
    open: (path) => page.goTo(lessonAddress(path)), // A second tab would start a second Python.
    homeButton: () => homeLink((event) => page.goHome(event)),
    moreItems: () => page.items,
    downloaded: () => page.downloaded(),
  });
}

// Returns the `page` that hostTheView needs.
export function keepWork(app, { context, sessionContext }, dialogs, bar) {
  let state = "saved", undownloaded = false, askedToKeep = false;
  const saver = saveAsItChanges(context, app.serviceManager.contents, showState);
  const onScreen = () => ({ path: context.path, format: "json", content: withoutWidgets(context.model.toJSON()) });

  function label() {
    const saved = undownloaded ? "✓ Saved, not downloaded" : "✓ Saved";
    bar.saved.textContent = savedLabel(context).textContent = { saving: "Saving…", saved, failed: "✗ Not saved" }[state];
  }

  function showState(next) {
    state = next;
    if (state === "saved") compareWithDownload();
    else label();
    if (state === "failed") say("unsaved", "This browser is not saving your work. Press Download to keep it.");
    else unsay("unsaved");
  }

  async function compareWithDownload() {
    undownloaded = await changedSinceDownload().catch(() => false);
    label();
    if (!undownloaded) return unsay("reminder");
    // Some browsers then spare this storage when they tidy up. Firefox asks the learner.
    if (!askedToKeep) navigator.storage?.persist?.();
    askedToKeep = true;
  }

  // What `change` returns is said on the new page.
  async function reopenAfter(change, path = context.path) {
    thisTab.set("news", (await saver.whilePaused(change)) ?? null);
    saver.leaveFor((await isThere(path)) ? lessonAddress(path) : FRONT_PAGE);
  }

  async function open() {
    const file = await chooseFile();
    const models = await read(file);
    const lone = models.length === 1 && models[0].format === "json" && models[0];
    await reopenAfter(() => openAsTheirs(file, models), lone ? lone.path : context.path);
  }

  async function freshCopy() {
    const content = await published(context.path);
    if (!content) throw new Error("the site has no such lesson, or cannot be reached.");
    const { button } = await dialogs.showDialog({
      title: "Begin this lesson again?",
      body: 'Your work so far will be kept, under "Your files" on the page of lessons.',
      buttons: [dialogs.Dialog.cancelButton(), dialogs.Dialog.okButton({ label: "Get a fresh copy" })],
    });
    if (button.accept) await reopenAfter(async () => void (await bringIn([{ path: context.path, format: "json", content }])));
  }

  // This kernel cannot be interrupted. The view has its own Stop, which knows what was running.
  async function stop() {
    if (sessionContext.session?.kernel?.status !== "busy") return say("stopped", "No cell is running.", { closable: true });
    await sessionContext.restartKernel();
    for (const cell of context.model.cells) if (cell.type === "code") cell.executionState = "idle";
    say("stopped", STOPPED, { closable: true });
  }

  function goHome(event) {
    event.preventDefault();
    saver.goTo(FRONT_PAGE);
  }

  const everything = item("Download all my work", async () => {
    await caughtUp();
    await downloadAll(onScreen());
    await compareWithDownload();
  });
  const fresh = item("Fresh copy", freshCopy);
  const items = [everything, item("Open a file", open), fresh];
  const one = item("Download", () => download(context));
  bar.add([item("■ Stop", stop), one, ...items]);
  bar.home.onclick = goHome;
  // Jupyter's own square button, its menu and its keys all ask for an interrupt.
  app.commands.commandExecuted.connect((_, { id }) => id.includes("interrupt") && stop());

  compareWithDownload();
  if (thisTab.get("news")) say("problem", thisTab.get("news"), { closable: true });
  thisTab.remove("news");
  const reminder = "This browser may not keep your work. Download it before you leave.";
  setInterval(() => undownloaded && say("reminder", reminder, { offer: everything, closable: true }), BETWEEN_REMINDERS);
  // The copy in this browser hides the site's, so the learner must be told of a newer one.
  published(context.path).then((latest) => {
    if (!latest || context.model.getMetadata("wordlab_site")?.edition === latest.metadata.wordlab_site.edition) return;
    const changed = "This lesson has changed since you began it. Carry on with yours, or get the new one.";
    say("newer", changed, { offer: fresh, closable: true });
  });

  return { items, goHome, reopenAfter, goTo: saver.goTo, downloaded: () => (noteDownloaded([onScreen()]), compareWithDownload()) };
}

const isThere = async (path) => (await isPublished(path)) || (await storedFiles()).some((file) => file.path === path);

function item(label, work) {
  const action = () => work().catch((error) => say("problem", `${label} did not work: ${error.message}`, { closable: true }));
  return { label, action };
}
