import { el } from "./dom.js";

// drawWelcome draws what a member sees in an empty channel: the menu or a first duel, in one press.
export function drawWelcome(member, members, send) {
  const rival = members.find(other => other.ID !== member.ID);
  const offer = (label, style, path, options) => {
    const onclick = () => send({ call: { path, options } });
    return el("button", { className: `acts ${style}`, name: label, onclick }, label);
  };
  return el("div", { className: "welcome" },
    el("h3", {}, `You are ${member.Name}`),
    el("p", {}, "New here? ", el("code", {}, "/duel menu"), " has the lessons, characters and duels, all with buttons."),
    el("div", { className: "row" }, offer("Open the menu", "style1", "duel menu")),
    el("p", {}, `Or fight the bot at once, or challenge ${rival.Name} and play both sides.`),
    el("div", { className: "row" },
      offer("Fight a first duel", "style2", "duel start", { npc: "Mook" }),
      offer(`Challenge ${rival.Name}`, "style2", "duel start", { opponent: rival.ID })));
}
