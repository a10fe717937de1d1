// Everything on the page is built from nodes, never from HTML, so that text stays text.
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(child => child || child === 0));
  return node;
}

export async function act(body) {
  const response = await fetch("act", { method: "POST", body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
