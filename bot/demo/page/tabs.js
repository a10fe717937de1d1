// The tabs choose whose columns are shown: one on a phone, and any number on a wider screen.
import { el } from "./dom.js";

const COLUMN_WIDTH = 360;
export const phone = matchMedia("(max-width: 700px)");

export function addTabs(columns) {
  const tabs = new Map();

  function show(column, shown) {
    column.show(shown);
    tabs.get(column).ariaPressed = shown;
  }

  function choose(chosen) {
    if (phone.matches) {
      columns.forEach(column => show(column, column === chosen));
    } else {
      show(chosen, chosen.node.hidden);
    }
  }

  function showThoseThatFit() {
    const fitting = thoseThatFit(columns);
    columns.forEach(column => show(column, fitting.includes(column)));
  }

  for (const column of columns) {
    const name = column.member.Name;
    tabs.set(column, el("button", { name, title: column.standing, onclick: () => choose(column) }, name));
  }
  document.getElementById("shown").append(...tabs.values());
  phone.onchange = showThoseThatFit;
  showThoseThatFit();
}

// Two players come first, and then the member with Manage Server.
function thoseThatFit(columns) {
  const room = phone.matches ? 1 : Math.floor(innerWidth / COLUMN_WIDTH);
  const managers = columns.filter(column => column.member.Manager);
  const others = columns.filter(column => !column.member.Manager);
  return [...others.slice(0, 2), ...managers, ...others.slice(2)].slice(0, room);
}
