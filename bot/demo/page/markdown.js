import { el } from "./dom.js";

function relative(seconds) {
  const distance = seconds - Date.now() / 1000;
  const [unit, length] = [["day", 86400], ["hour", 3600], ["minute", 60]].find(([, l]) => Math.abs(distance) >= l) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(distance / length), unit);
}

const mention = text => el("span", { className: "mention" }, text);

// The part of Discord's Markdown that the bot uses. The first rule that fits wins.
const rules = [
  [/^\\([^\w\s]|_)/, ([, character]) => character],
  [/^\n-# (.*)/, ([, inner], names) => el("div", { className: "footer" }, markdown(inner, names))],
  [/^`([^`]+)`/, ([, code]) => el("code", {}, code)],
  [/^\*\*((?:\\.|[^\\])+?)\*\*/, ([, inner], names) => el("strong", {}, markdown(inner, names))],
  [/^__((?:\\.|[^\\])+?)__/, ([, inner], names) => el("u", {}, markdown(inner, names))],
  [/^\*([^*\n]+)\*/, ([, inner], names) => el("em", {}, markdown(inner, names))],
  [/^<(@&?|#)(\d+)>/, ([, kind, id], names) => mention(kind[0] + (names.get(id) ?? id))],
  [/^<t:(\d+):R>/, ([, seconds]) => el("code", {}, relative(Number(seconds)))],
  [/^\[([^\]]+)\]\(https:[^)]+\)/, ([, label]) => mention(label)],
  [/^[^][^\\`*_<[\n]*/, ([text]) => text],
];

export function markdown(text, names) {
  const nodes = [];
  for (let rest = text ?? ""; rest; ) {
    const [pattern, draw] = rules.find(([candidate]) => candidate.test(rest));
    const found = rest.match(pattern);
    nodes.push(draw(found, names));
    rest = rest.slice(found[0].length);
  }
  return nodes;
}
