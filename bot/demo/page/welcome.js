import { slashCommands } from "./command-form.js";
import { el } from "./dom.js";

const MENU = "duel menu";

// drawWelcome draws what a member sees in an empty channel: the menu or a first duel, in one press.
export function drawWelcome(member, state, send) {
  const rival = state.members.find(other => other.ID !== member.ID);
  const offer = (label, style, call) => {
    return el("button", { className: `acts ${style}`, name: label, onclick: () => send({ call }) }, label);
  };
  const hasMenu = slashCommands(state).some(command => command.path === MENU);
  return el("div", { className: "welcome" },
    el("h3", {}, `You are ${member.Name}`),
    hasMenu && [
      el("p", {}, "New here? ", el("code", {}, "/" + MENU), " has the lessons, characters and duels, all with buttons."),
      el("div", { className: "row" }, offer("Open the menu", "style1", { path: MENU })),
    ],
    el("p", {}, `You can fight the bot at once, or challenge ${rival.Name} and play both sides.`),
    el("div", { className: "row" },
      offer("Fight a first duel", "style2", { path: "duel start", options: { npc: "Mook" } }),
      offer(`Challenge ${rival.Name}`, "style2", { path: "duel start", options: { opponent: rival.ID } })));
}
