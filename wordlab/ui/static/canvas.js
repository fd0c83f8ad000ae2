// What the live picture and a kept image are both made with.

export function addElement(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

// Python has placed every node, so physics is off.
export function makeNetwork(frame, vis) {
  return new vis.Network(frame, { nodes: new vis.DataSet() }, {
    physics: false,
    autoResize: false,
    layout: { improvedLayout: false },
    nodes: { chosen: false, scaling: { label: { drawThreshold: 2 } } },
    interaction: { zoomView: false, dragNodes: false, selectable: false },
  });
}
