import { act, el } from "./dom.js";
import { drawComposer } from "./composer.js";
import { drawMessage } from "./message.js";

const picker = document.getElementById("channel");
const narrow = matchMedia("(max-width: 700px)");
const columns = new Map();

// A column is one member's screen.
function addColumn(member, state) {
  const list = el("div", { className: "messages" });
  const error = el("div", { className: "error", role: "alert" });
  const send = async body => {
    error.textContent = "";
    try {
      return await act({ member: member.ID, channel: picker.value, ...body });
    } catch (failure) {
      error.textContent = failure.message;
    }
  };
  const composer = drawComposer(state.commands, state.members, send);
  composer.prepend(error);
  const node = el("section", { className: "column", id: member.Name },
    el("h2", {}, member.Name, member.Manager && el("small", {}, "has Manage Server")), list, composer);
  const tab = el("button", { name: member.Name, onclick: () => toggle(column) }, member.Name);
  const column = { member, node, tab, list, send, drawn: new Map() };
  document.getElementById("columns").append(node);
  document.getElementById("shown").append(tab);
  columns.set(member.ID, column);
}

function show(column, shown) {
  column.node.hidden = !shown;
  column.tab.ariaPressed = shown;
  column.list.scrollTop = column.list.scrollHeight;
}

function toggle(column) {
  if (narrow.matches) columns.forEach(other => show(other, other === column));
  else show(column, column.node.hidden);
}

function showFirstColumns() {
  const room = narrow.matches ? 1 : Math.floor(innerWidth / 360);
  [...columns.values()].forEach((column, i) => show(column, i < room));
}

// Messages that have not changed keep their nodes, so that an open select stays open.
function drawMessages(column, messages, names) {
  const drawn = new Map();
  for (const message of messages) {
    const key = JSON.stringify(message);
    const press = control => column.send({ message: message.id, control });
    drawn.set(key, column.drawn.get(key) ?? drawMessage(message, column.member, names, press));
  }
  column.drawn.forEach((node, key) => drawn.has(key) || node.remove());
  const { list } = column;
  let changed = false;
  [...drawn.values()].forEach((node, i) => {
    if (list.children[i] === node) return;
    list.insertBefore(node, list.children[i] ?? null);
    changed = true;
  });
  if (changed) list.scrollTop = list.scrollHeight;
  column.drawn = drawn;
}

function draw(state) {
  for (const channel of state.channels.slice(picker.length)) {
    picker.append(el("option", { value: channel.ID }, (channel.Parent ? "🧵 " : "# ") + channel.Name));
  }
  if (columns.size === 0) {
    state.members.forEach(member => addColumn(member, state));
    showFirstColumns();
  }
  const names = new Map([...state.members, ...state.channels].map(named => [named.ID, named.Name]));
  columns.forEach((column, id) => drawMessages(column, state.seen[id] ?? [], names));
}

let following;

async function follow() {
  following?.abort();
  const { signal } = (following = new AbortController());
  try {
    for (let version = 0; ; ) {
      const response = await fetch(`state?since=${version}&channel=${picker.value}`, { signal });
      const state = await response.json();
      draw(state);
      version = state.version;
    }
  } catch (failure) {
    if (!signal.aborted) document.getElementById("note").textContent = `The demo has stopped (${failure.message}).`;
  }
}

picker.onchange = follow;
narrow.onchange = showFirstColumns;
follow();
