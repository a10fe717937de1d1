import { channelInAddress, drawChannels } from "./channels.js";
import { Column } from "./column.js";
import { watchDoubleTaps } from "./double-tap.js";
import { drawLanguages } from "./language.js";
import { follow } from "./server.js";
import { addTabs } from "./tabs.js";

let columns = [];

function draw(state) {
  const area = document.getElementById("columns");
  // A column's forms have the commands' descriptions in them, and so are built anew for another language.
  if (area.lang !== state.locale) {
    area.lang = state.locale;
    columns = state.members.map(member => new Column(member, state));
    area.replaceChildren(...columns.map(column => column.node));
    addTabs(columns);
    drawLanguages(state);
  }
  drawChannels(state);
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
