import { channelInAddress, drawChannels } from "./channels.js";
import { Column } from "./column.js";
import { watchDoubleTaps } from "./double-tap.js";
import { drawLanguages } from "./language.js";
import { follow } from "./server.js";
import { addTabs } from "./tabs.js";

let columns = [];

function draw(state) {
  if (columns.length === 0) {
    columns = state.members.map(member => new Column(member, state));
    document.getElementById("columns").append(...columns.map(column => column.node));
    addTabs(columns);
  }
  drawChannels(state);
  drawLanguages(state);
  const everything = [...state.members, ...state.roles, ...state.channels];
  const names = new Map(everything.map(named => [named.ID, named.Name]));
  for (const column of columns) {
    column.draw(state, names);
  }
}

function followChannel() {
  follow(channelInAddress(), draw);
}

watchDoubleTaps();
addEventListener("hashchange", followChannel);
followChannel();
