import { el } from "./dom.js";

// drawWelcome draws what a member sees in an empty channel: a first duel, in one press.
export function drawWelcome(member, members, send) {
  const rival = members.find(other => other.ID !== member.ID);
  const offer = (label, style, options) => {
    const onclick = () => send({ call: { path: "duel start", options } });
    return el("button", { className: `acts ${style}`, name: label, onclick }, label);
  };
  return el("div", { className: "welcome" },
    el("h3", {}, "Nothing here yet"),
    el("p", {}, `You are ${member.Name}. Fight the bot, or challenge ${rival.Name} and play both sides.`),
    el("div", { className: "row" },
      offer("Fight a first duel", "style1", { npc: "Mook" }),
      offer(`Challenge ${rival.Name}`, "style2", { opponent: rival.ID })));
}
