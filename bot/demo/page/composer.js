import { CommandForm } from "./command-form.js";
import { el } from "./dom.js";
import { phone } from "./tabs.js";

const LONGEST_MESSAGE = 2000;

// The composer is the foot of a column: the command form, which folds, over a line for chat.
export class Composer {
  #column;
  #form;
  #buttonsInUse = false;
  #toggle = el("button", { type: "button", name: "Commands", onclick: () => this.#toggleForm() }, "Commands");
  #text = el("input", { name: "chat", ariaLabel: "Message", autocomplete: "off", maxLength: LONGEST_MESSAGE });

  // column has the functions send, suggest and showError.
  constructor(state, column) {
    this.#column = column;
    this.#form = new CommandForm(state, column, () => this.#setFolded(this.#buttonsInUse || phone.matches));
    const chat = el("form", { className: "line chat-line", onsubmit: event => this.#say(event) },
      this.#toggle,
      this.#text,
      el("button", { className: "acts", name: "Say" }, "Say"));
    this.node = el("div", { className: "composer" }, this.#form.node, chat);
    this.#setFolded(false);
  }

  // The form folds as a fight, a lesson or the menu begins, and comes back as it ends. In between it is the reader's to open.
  draw(channelName, buttonsInUse) {
    this.#text.placeholder = `Message #${channelName}`;
    if (buttonsInUse === this.#buttonsInUse) return;
    this.#buttonsInUse = buttonsInUse;
    if (this.#form.isBeingFilledIn()) return;
    // On a phone the last message needs the room as much as the others did.
    if (buttonsInUse || !phone.matches) this.#setFolded(buttonsInUse);
  }

  pickCommand(path) {
    this.#setFolded(false);
    this.#form.pick(path);
  }

  #toggleForm() {
    this.#setFolded(!this.#form.node.hidden);
  }

  #setFolded(folded) {
    if (folded && this.#form.node.contains(document.activeElement)) this.#toggle.focus();
    this.#form.node.hidden = folded;
    this.#toggle.ariaExpanded = !folded;
  }

  async #say(event) {
    event.preventDefault();
    const typed = this.#text.value;
    const chat = typed.trim();
    if (chat === "") return;
    if (/^\/[a-z]/.test(chat)) {
      this.#setFolded(false);
      this.#column.showError("That looks like a command. Pick it from the list below, and press Send.");
      return;
    }
    const sent = await this.#column.send({ chat });
    // The member may have begun their next message meanwhile.
    if (sent && this.#text.value.startsWith(typed)) this.#text.value = this.#text.value.slice(typed.length);
  }
}
