// The select of languages stands for Discord's own settings: the server's language, and each member's.
import { el } from "./dom.js";
import { act } from "./server.js";

const select = document.getElementById("language");
let drawnIn;

export function drawLanguages(state) {
  if (drawnIn === undefined) {
    drawnIn = state.locale;
    select.append(...state.languages.map(({ locale, name }) => el("option", { value: locale, lang: locale }, name)));
    select.value = drawnIn;
    select.onchange = () => act({ locale: select.value }).catch(() => select.value = drawnIn);
    document.getElementById("columns").lang = drawnIn;
  }
  // The commands' forms are built once, with their descriptions in them.
  if (state.locale !== drawnIn) location.reload();
}
