// The channel picker. The channel is kept in the address, so that links, Back and a reload all work.
import { el } from "./dom.js";

const picker = document.getElementById("channel");
// unvisited holds the threads that have begun since the page was opened, until the reader goes there.
const unvisited = new Set();

picker.onchange = () => {
  location.hash = channelLink(picker.value);
};

export function channelLink(id) {
  return "#" + id;
}

export function channelInAddress() {
  return location.hash.slice(1);
}

export function drawChannels(state) {
  noteNewThreads(state.channels);
  unvisited.delete(state.channel);
  picker.classList.toggle("news", state.channels.some(channel => unvisited.has(channel.ID)));

  const options = state.channels.map(channel => el("option", { value: channel.ID }, labelOf(channel)));
  const isDrawn = (option, i) => option.isEqualNode(picker.options[i] ?? null);
  // Drawing the options again would close the picker under the reader's hand.
  if (options.length !== picker.length || !options.every(isDrawn)) picker.replaceChildren(...options);
  if (picker.value !== state.channel) picker.value = state.channel;
}

function noteNewThreads(channels) {
  const known = new Set([...picker.options].map(option => option.value));
  if (known.size === 0) return;
  for (const channel of channels) {
    if (known.has(channel.ID)) continue;
    unvisited.add(channel.ID);
    document.getElementById("announcement").textContent = `New thread: ${channel.Name}`;
  }
}

function labelOf(channel) {
  const mark = channel.Parent ? "🧵" : "#";
  const news = unvisited.has(channel.ID) ? " (new)" : "";
  return `${mark} ${channel.Name}${news}`;
}
