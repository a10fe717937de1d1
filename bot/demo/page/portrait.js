// The page fetches nothing from outside, so a tile stands in for an embed's thumbnail.
import { el } from "./dom.js";

// drawPortrait draws the initial of a name or, without one, a silhouette.
export function drawPortrait(url, name = "") {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase();
  const className = initial ? "portrait" : "portrait silhouette";
  const node = el("div", { className, title: url, role: "img", ariaLabel: "Portrait" }, initial);
  node.style.backgroundColor = `hsl(${hueOf(url)} 45% 38%)`;
  return node;
}

// The same address always gets the same colour, so that a change of portrait shows.
function hueOf(url) {
  let hue = 0;
  for (const character of url) {
    hue = (hue * 31 + character.codePointAt(0)) % 359;
  }
  return hue;
}
