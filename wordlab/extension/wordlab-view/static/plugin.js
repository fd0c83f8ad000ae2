// Joins the lesson view to Jupyter.
import { addCellBars } from "./authoring.js";
import { loadStyle } from "./dom.js";
import { followTheLessonInFront } from "./front.js";
import { host } from "./host.js";
import { jupyter, loadJupyter } from "./jupyter.js";
import { typeAfterDoubleClick } from "./text_cells.js";
import { givePatienceToOurWidgets } from "./widgets.js";

const STYLES = ["view.css", "authoring.css"];

export async function makePlugin(jupyterModule) {
  await Promise.all([loadJupyter(jupyterModule), ...STYLES.map((name) => loadStyle(new URL(name, import.meta.url)))]);
  givePatienceToOurWidgets();
  return {
    id: "wordlab:view",
    autoStart: true,
    optional: [jupyter.INotebookTracker, jupyter.IEditorServices, jupyter.IDocumentWidgetOpener],
    activate(app, notebooks, editors, opener) {
      if (!notebooks || !editors) return;
      Object.assign(jupyter, { app, editors });
      followTheLessonInFront(app, notebooks, opener);
      notebooks.widgetAdded.connect((_, panel) => {
        typeAfterDoubleClick(panel.content);
        if (host.hasCourses) addCellBars(panel);
      });
    },
  };
}
