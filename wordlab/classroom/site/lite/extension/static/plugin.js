// Joins the site's parts to JupyterLite, and to the lesson view.
import { addBar } from "./bar.js";
import { guardContents } from "./contents.js";
import { adoptKernel } from "./kernel.js";
import { databaseName } from "./learners.js";
import { hostTheView, keepWork } from "./lesson.js";
import { FRONT_PAGE } from "./places.js";

export async function makePlugin(jupyterModule) {
  const [dialogs, { INotebookTracker }, { IKernelSpecs }, { IServiceWorkerManager }, { PyodideKernel }, { PageConfig }] =
    await Promise.all([
      "@jupyterlab/apputils",
      "@jupyterlab/notebook",
      "@jupyterlite/services",
      "@jupyterlite/apputils",
      "@jupyterlite/pyodide-kernel",
      "@jupyterlab/coreutils",
    ].map(jupyterModule));
  PageConfig.setOption("contentsStorageName", databaseName()); // JupyterLite has not yet read it.
  const page = {};
  hostTheView(page);
  return {
    id: "wordlab:site",
    autoStart: true,
    optional: [INotebookTracker, IKernelSpecs, IServiceWorkerManager],
    async activate(app, notebooks, kernelSpecs, serviceWorker) {
      const isLessonPage = location.pathname.includes("/course/notebooks/");
      const uncover = () => document.getElementById("wl-loading")?.remove();
      const bar = addBar(app.shell);
      guardContents(app.serviceManager.contents, isLessonPage);
      if (!isLessonPage) app.restored.then(uncover);
      notebooks?.widgetAdded.connect(async (_, panel) => {
        panel.disposed.connect(() => location.replace(FRONT_PAGE)); // Closed, or not found.
        await panel.context.ready;
        Object.assign(page, keepWork(app, panel, dialogs, bar));
        // A cell that is run any sooner asks the learner to choose a kernel.
        panel.sessionContext.ready.then(uncover);
      });
      await app.activatePlugin("@jupyterlite/pyodide-kernel-extension:kernel");
      adoptKernel(kernelSpecs, PyodideKernel, serviceWorker);
    },
  };
}
