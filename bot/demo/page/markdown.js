// The part of Discord's Markdown that the bot uses.
import { channelLink } from "./channels.js";
import { el } from "./dom.js";

// A rule has a pattern, and draws a match of it. The first rule that fits wins.
const inlineRules = [
  { pattern: /^\\([^\w\s]|_)/, draw: match => match[1] },
  // A word straight after the opening fence names a language, if it is alone on its line.
  { pattern: /^```(?:[\w+-]*\n)?([^]+?)\n?```\n?/, draw: match => el("pre", {}, match[1]) },
  { pattern: /^`([^`]+)`/, draw: match => el("code", {}, match[1]) },
  { pattern: /^\|\|((?:\\.|[^\\])+?)\|\|/, draw: drawSpoiler },
  { pattern: /^\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/, draw: wrapIn("strong") },
  { pattern: /^__((?:\\.|[^\\])+?)__/, draw: wrapIn("u") },
  { pattern: /^~~((?:\\.|[^\\])+?)~~/, draw: wrapIn("s") },
  { pattern: /^\*(?!\s)((?:\\.|\*\*|[^\\*\n])+?)\*(?!\*)/, draw: wrapIn("em") },
  { pattern: /^_((?:\\.|[^\\_\n])+?)_(?!\w)/, draw: wrapIn("em") },
  { pattern: /^<@&?(\d+)>/, draw: (match, names) => drawMention(match[1], names) },
  { pattern: /^<#(\d+)>/, draw: (match, names) => drawChannel(match[1], names) },
  { pattern: /^<\/([^<>:\n]+):\d+>/, draw: match => drawCommandMention(match[1]) },
  { pattern: /^<a?(:\w+:)\d+>/, draw: match => el("span", { className: "emoji" }, match[1]) },
  { pattern: /^<t:(\d+):R>/, draw: match => el("code", {}, fromNow(Number(match[1]))) },
  { pattern: /^\[([^\]]+)\]\(https:\/\/discord\.com\/channels\/\d+\/(\d+)[/\d]*\)/, draw: drawCardLink },
  { pattern: /^\[([^\]]+)\]\(https:[^)]+\)/, draw: match => el("span", { className: "mention" }, match[1]) },
  // Plain text runs up to the next character that may begin a mark. A line break stands alone.
  { pattern: /^\n|^[^][^\\`*_~|<[\n]*/, draw: match => match[0] },
];

// These fit only at the start of a line, and take the whole of it.
const lineRules = [
  { pattern: /^-# (.*)\n?/, draw: wrapIn("div", "subtext") },
  { pattern: /^#{1,3} (.*)\n?/, draw: wrapIn("div", "heading") },
  { pattern: /^> (.*)\n?/, draw: wrapIn("div", "quote") },
];

const allRules = [...lineRules, ...inlineRules];

// markdown returns a text as nodes. names holds the name of each member, role and channel, by id.
export function markdown(text, names) {
  return drawText(text ?? "", names, true);
}

function drawText(text, names, atLineStart) {
  const nodes = [];
  let rest = text;
  while (rest) {
    const rules = atLineStart ? allRules : inlineRules;
    const rule = rules.find(({ pattern }) => pattern.test(rest));
    const match = rest.match(rule.pattern);
    nodes.push(rule.draw(match, names));
    atLineStart = match[0].endsWith("\n");
    rest = rest.slice(match[0].length);
  }
  return nodes;
}

function wrapIn(tag, className = "") {
  return (match, names) => el(tag, { className }, drawText(match[1], names, false));
}

// A spoiler shows while it is pointed at or has the focus, which a tap gives it.
function drawSpoiler(match, names) {
  return el("span", { className: "spoiler", tabIndex: 0 }, el("span", {}, drawText(match[1], names, false)));
}

function drawMention(id, names) {
  return el("span", { className: "mention" }, "@" + (names.get(id) ?? "unknown"));
}

function drawChannel(id, names) {
  if (!names.has(id)) return el("span", { className: "mention" }, "#unknown");
  return el("a", { className: "mention", href: channelLink(id) }, "#" + names.get(id));
}

// A click tells the column around the mention, which picks the command in its form.
function drawCommandMention(path) {
  const link = el("a", { className: "mention", href: "#" }, "/" + path);
  link.onclick = event => {
    event.preventDefault();
    link.dispatchEvent(new CustomEvent("pickcommand", { bubbles: true, detail: path }));
  };
  return link;
}

function drawCardLink([, label, channel]) {
  return el("a", { className: "mention", href: channelLink(channel) }, label);
}

const SECONDS_IN = { day: 86400, hour: 3600, minute: 60, second: 1 };

function fromNow(unixSeconds) {
  const distance = unixSeconds - Date.now() / 1000;
  const unit = Object.keys(SECONDS_IN).find(name => Math.abs(distance) >= SECONDS_IN[name]) ?? "second";
  return new Intl.RelativeTimeFormat().format(Math.round(distance / SECONDS_IN[unit]), unit);
}
