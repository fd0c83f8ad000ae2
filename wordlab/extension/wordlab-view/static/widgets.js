// Keeps boards alive through two time limits in the widget libraries, and out of saved files.
import { jupyter } from "./jupyter.js";

export const WIDGET = "application/vnd.jupyter.widget-view+json";
const PATIENCE = 60_000; // Milliseconds.

// anywidget 0.11 gives a widget two seconds to load, and then drops its messages for ever, so that
// a board would freeze. It sets that timer straight after ipywidgets has initialized the model.
export function givePatienceToOurWidgets() {
  const model = jupyter.DOMWidgetModel.prototype, { initialize } = model;
  model.initialize = function (state, options) {
    initialize.call(this, state, options);
    if (state?._anywidget_id?.startsWith("wordlab.")) lengthenNextTimer();
  };
}

function lengthenNextTimer() {
  const { timeout } = AbortSignal;
  const restore = () => { AbortSignal.timeout = timeout; };
  AbortSignal.timeout = () => (restore(), AbortSignal.timeout(PATIENCE));
  queueMicrotask(restore); // Even if no timer was set.
}

// After a reload, ipywidgets fetches the kernel's widgets. One that is shown any sooner may be
// given up as "not found".
export async function widgetsFetched(rendermime) {
  const manager = await rendermime.createRenderer(WIDGET)._manager?.promise;
  if (!manager || manager.restoredStatus) return;
  await new Promise((resolve) => {
    manager.restored.connect(resolve);
    setTimeout(resolve, PATIENCE);
  });
}

// A stored board would come back as an error. Without its widget, it shows its still picture.
export function withoutWidgets(notebook) {
  const copy = structuredClone(notebook);
  for (const output of copy.cells.flatMap((cell) => cell.outputs ?? [])) delete output.data?.[WIDGET];
  return copy;
}
