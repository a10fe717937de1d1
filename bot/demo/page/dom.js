// Everything on the page is built from nodes, never from HTML, so that text stays text.
// A child that is false, undefined or "" is left out.
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

// setChildren is replaceChildren, but leaves alone the nodes that stay. They keep their focus, and an open select stays open.
export function setChildren(parent, nodes) {
  const staying = new Set(nodes);
  for (const child of [...parent.children]) {
    if (!staying.has(child)) child.remove();
  }
  nodes.forEach((node, i) => {
    const inItsPlace = parent.children[i] ?? null;
    if (inItsPlace !== node) parent.insertBefore(node, inItsPlace);
  });
}
