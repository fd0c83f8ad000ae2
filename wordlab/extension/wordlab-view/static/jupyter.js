// The classes and services that the view takes from Jupyter. They are filled in as it starts.

export const jupyter = {};

const PACKAGES = {
  "@jupyter-widgets/base": ["DOMWidgetModel"],
  "@jupyterlab/apputils": ["ToolbarButton"],
  "@jupyterlab/attachments": ["AttachmentsResolver"],
  "@jupyterlab/codeeditor": ["CodeEditorWrapper", "IEditorServices"],
  "@jupyterlab/docmanager": ["IDocumentWidgetOpener"],
  "@jupyterlab/notebook": ["INotebookTracker"],
  "@jupyterlab/outputarea": ["OutputArea", "OutputAreaModel"],
  "@jupyterlab/services": ["ServerConnection"],
  "@lumino/widgets": ["Widget"],
};

export function loadJupyter(jupyterModule) {
  return Promise.all(Object.entries(PACKAGES).map(async ([name, wanted]) => {
    const loaded = await jupyterModule(name);
    for (const each of wanted) jupyter[each] = loaded[each];
  }));
}
