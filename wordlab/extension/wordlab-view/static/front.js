// Shows the view over Jupyter whenever the notebook in front is a lesson.
import { jupyter } from "./jupyter.js";
import { isLesson } from "./parts.js";
import { isSaved } from "./saving.js";
import { thisTab } from "./storage.js";
import { Trust } from "./trust.js";
import { View } from "./view.js";

const LONGEST_WAIT = 10_000; // Milliseconds, for the file that the address names.

// A view is made anew each time that it is shown. The notebook and the kernel hold all its state.
export function followTheLessonInFront({ shell, restored, commands }, notebooks, opener) {
  const lessons = new WeakMap(); // Each lesson's panel, and its trust.
  let view = null, isRestored = false;

  function update({ again = false } = {}) {
    const panel = shell.currentWidget;
    if (!isRestored || panel?.context?.isReady === false) return; // It may turn out to be a lesson.
    const wanted = lessons.has(panel) && !panel.isDisposed && !thisTab.get("plain") ? panel : null;
    const left = view?.panel ?? null;
    if (wanted === left && !again) return;
    view?.dispose();
    shell.node.inert = Boolean(wanted); // No key or click can reach the notebook's own commands.
    view = wanted && new View(wanted, lessons.get(wanted), () => showPlain(true));
    shell.update();
    if (left && wanted && left !== wanted) closeOnceSaved(left);
  }

  function showPlain(plain) {
    thisTab.set("plain", plain);
    update();
    if (plain) shell.currentWidget.activate();
  }

  // Jupyter puts in front whatever has the focus, which nothing in an inert shell can take.
  function bringToFront(opened) {
    if (!view) return;
    shell.node.inert = false;
    document.querySelector("dialog")?.close(); // It would hold the focus. One that needs an answer comes back.
    opened.content.node.focus();
    shell.node.inert = Boolean(view);
    view?.lesson.page.focus({ preventScroll: true });
  }

  // Tomorrow Jupyter would start a Python for every tab left open. The kernel, and its games, stay.
  function closeOnceSaved(panel) {
    if (panel.isDisposed || panel === shell.currentWidget) return;
    if (isSaved(panel.context)) panel.close();
    else setTimeout(closeOnceSaved, 200, panel);
  }

  notebooks.widgetAdded.connect(async (_, panel) => {
    panel.disposed.connect(() => update());
    await panel.context.ready;
    if (isLesson(panel.model)) {
      const reloaded = () => view?.panel === panel && update({ again: true });
      lessons.set(panel, new Trust(panel.context, reloaded));
      const back = { label: "Lesson view", className: "wl-back", onClick: () => showPlain(false) };
      panel.toolbar.insertItem(0, "wordlab", new jupyter.ToolbarButton(back));
    }
    update();
  });
  opener.opened.connect((_, opened) => bringToFront(opened));
  shell.currentChanged.connect(() => update());
  // Until then, yesterday's tabs come to the front one after another, and so does the one asked for.
  Promise.all([restored, addressFollowed(commands)]).then(() => {
    isRestored = true;
    update();
  });
}

function addressFollowed(commands) {
  const { promise, resolve } = Promise.withResolvers();
  commands.commandExecuted.connect((_, { id, result }) => /^filebrowser:(open|go-to)-path$/.test(id) && result.finally(resolve));
  setTimeout(resolve, /\/lab\/(.+\/)?tree\/./.test(location.pathname) ? LONGEST_WAIT : 0);
  return promise;
}
