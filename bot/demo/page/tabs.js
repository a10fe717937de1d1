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
    remember(columns.filter(column => !column.node.hidden));
  }

  function fitToScreen() {
    const shown = recall(columns) ?? thoseThatFit(columns);
    columns.forEach(column => show(column, shown.includes(column)));
  }

  for (const column of columns) {
    const name = column.member.Name;
    tabs.set(column, el("button", { name, title: column.standing, onclick: () => choose(column) }, name));
  }
  document.getElementById("shown").replaceChildren(...tabs.values());
  phone.onchange = fitToScreen;
  fitToScreen();
}

// The choice outlasts a reload. Each browser tab has its own, so that two can play two members.
function remember(shown) {
  sessionStorage.setItem(storageKey(), shown.map(column => column.member.ID).join());
}

// recall returns null if the reader has not chosen on a screen of this kind.
function recall(columns) {
  const ids = sessionStorage.getItem(storageKey());
  return ids ? columns.filter(column => ids.split(",").includes(column.member.ID)) : null;
}

function storageKey() {
  return phone.matches ? "member on a phone" : "members on a wide screen";
}

// Two players come first, and then the member with Manage Server.
function thoseThatFit(columns) {
  const room = phone.matches ? 1 : Math.floor(innerWidth / COLUMN_WIDTH);
  const managers = columns.filter(column => column.member.Manager);
  const others = columns.filter(column => !column.member.Manager);
  return [...others.slice(0, 2), ...managers, ...others.slice(2)].slice(0, room);
}
