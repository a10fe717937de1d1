import { Composer } from "./composer.js";
import { el } from "./dom.js";
import { Feed } from "./feed.js";
import { bookmarkFocus, keepingFocus } from "./focus.js";
import { parseCustomID } from "./ids.js";
import { ModalView } from "./modal.js";
import { act } from "./server.js";
import { drawWelcome } from "./welcome.js";

// A column is one member's screen.
export class Column {
  #channel = "";
  #busy = false;
  #error = el("p", { className: "error", role: "alert" });
  #feed;
  #composer;
  #modal = null;

  constructor(member, state) {
    this.member = member;
    this.standing = standingOf(member, state.roles);
    const send = body => this.#send(body);
    this.#feed = new Feed(member, state.members, drawWelcome(member, state.members, send), send);
    this.#composer = new Composer(state, {
      send,
      suggest: call => this.#suggest(call),
      showError: text => this.#showError(text),
    });
    this.node = el("section", { className: "column", id: member.Name, ariaLabel: member.Name },
      el("h2", {}, member.Name, el("small", {}, this.standing)),
      this.#feed.node,
      this.#error,
      this.#composer.node);
    this.node.addEventListener("pickcommand", event => this.#composer.pickCommand(event.detail));
  }

  show(shown) {
    this.#feed.keepingPlace(() => {
      this.node.hidden = !shown;
    });
  }

  draw(state, names) {
    this.#channel = state.channel;
    const messages = state.seen[this.member.ID] ?? [];
    const threads = state.channels.filter(channel => channel.Parent === state.channel);
    keepingFocus(this.#feed.list, () => this.#feed.draw(state.channel, messages, threads, names));
    this.#composer.draw(names.get(state.channel), messages.some(isOpenCard) || endsInPrivateControls(messages));
  }

  // #send does one thing at a time as this member, and reports whether it was done.
  async #send(body) {
    if (this.#busy) return false;
    this.#setBusy(true);
    this.#showError("");
    const footBefore = this.#feed.lastID();
    try {
      const outcome = await this.#act(body);
      if (body.chat) this.#feed.goToFoot();
      if (outcome.answer) this.#feed.showAnswer(outcome.answer, footBefore);
      if (outcome.modal) this.#openModal(outcome.modal);
      return true;
    } catch (failure) {
      this.#showError(failure.message);
      return false;
    } finally {
      this.#setBusy(false);
    }
  }

  #openModal(modal) {
    const returnFocus = bookmarkFocus(this.#feed.list);
    const close = () => {
      // The reader may have gone on to another column while the bot answered.
      const hadFocus = view.node.contains(document.activeElement);
      view.node.remove();
      this.#setModal(null);
      if (hadFocus) returnFocus();
    };
    const view = new ModalView(modal, body => this.#send(body), close);
    this.node.append(view.node);
    this.#setModal(view);
    view.focus();
  }

  // What a modal covers must be out of the keyboard's reach too.
  #setModal(view) {
    this.#modal = view;
    this.#feed.node.inert = Boolean(view);
    this.#composer.node.inert = Boolean(view);
  }

  // Suggestions are a courtesy, so a failure only means that there are none.
  async #suggest(call) {
    try {
      const outcome = await this.#act({ call });
      return outcome.choices ?? [];
    } catch {
      return [];
    }
  }

  #act(body) {
    return act({ member: this.member.ID, channel: this.#channel, ...body });
  }

  // The buttons are not disabled meanwhile, since a disabled button loses the focus.
  #setBusy(busy) {
    this.#busy = busy;
    this.node.ariaBusy = busy;
  }

  #showError(text) {
    if (this.#modal) {
      this.#modal.showError(text);
    } else {
      this.#error.textContent = text;
    }
  }
}

function standingOf(member, roles) {
  if (member.Manager) return "has Manage Server";
  const role = roles.find(role => member.Roles?.includes(role.ID));
  return role ? `has the ${role.Name} role` : "";
}

// A card has controls while its duel is open, and after that only Rematch.
function isOpenCard(message) {
  if (message.for) return false;
  const controls = (message.components ?? []).flatMap(row => row.components);
  return controls.length > 0 && !controls.some(control => parseCustomID(control.custom_id).action === "rematch");
}

// A lesson and the menu are private messages with controls. Chat below one does not end it.
function endsInPrivateControls(messages) {
  const last = messages.findLast(message => !message.by);
  return Boolean(last?.for) && last.components?.length > 0;
}
