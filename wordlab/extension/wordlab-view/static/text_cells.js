// In a plain notebook, a double-click shows a text cell's source but leaves the keys as commands.
// A teacher who then types a sentence would add and delete cells.

export function typeAfterDoubleClick(notebook) {
  notebook.node.addEventListener("dblclick", ({ target }) => {
    if (!target.closest(".jp-MarkdownOutput")) return;
    const cell = notebook.widgets.find(({ node }) => node.contains(target));
    const place = placeOfSelection(cell.model.sharedModel.getSource(), target.closest(".jp-MarkdownOutput"));
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    notebook.mode = "edit";
    cell.editor.setCursorPosition(cell.editor.getPositionAt(place));
    cell.editor.focus();
  }, { capture: true });
}

// Where the word that was double-clicked ends in the source or, failing that, the source's end.
function placeOfSelection(source, shown) {
  const selection = getSelection(), word = selection.toString().trim();
  if (!word) return source.length;
  const upToIt = selection.getRangeAt(0).cloneRange();
  upToIt.setStart(shown, 0);
  const times = upToIt.toString().split(word).length - 1;
  return Math.min(source.length, source.split(word).slice(0, times).join(word).length + word.length);
}
