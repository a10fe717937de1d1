// The select of languages stands for Discord's own settings: the server's language, and each member's.
import { el } from "./dom.js";
import { act } from "./server.js";

const select = document.getElementById("language");

export function drawLanguages({ languages, locale }) {
  select.replaceChildren(...languages.map(each => el("option", { value: each.locale, lang: each.locale }, each.name)));
  select.value = locale;
  select.onchange = () => act({ locale: select.value }).catch(() => select.value = locale);
}
