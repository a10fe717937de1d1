import { el, setChildren } from "./dom.js";
import { compareIDs } from "./ids.js";
import { MessageView, drawThreadNotice } from "./message.js";
import { Place } from "./place.js";

// A feed is the scrolling list of the messages that one member sees.
export class Feed {
  #member;
  #members;
  #welcome;
  #send;
  #items = el("div");
  #news = el("button", { className: "news-below", hidden: true, onclick: () => this.goToFoot() }, "New messages ↓");
  // #views holds a view for each message drawn, and #notices a node for each thread, by id.
  #views = new Map();
  #notices = new Map();
  // #places holds the reader's place in each channel that they have seen.
  #places = new Map();
  #place;

  constructor(member, members, welcome, send) {
    this.#member = member;
    this.#members = members;
    this.#welcome = welcome;
    this.#send = send;
    this.list = el("div", { className: "messages", tabIndex: -1 }, this.#items);
    this.node = el("div", { className: "feed" }, this.list, this.#news);
    this.#place = new Place(this.list, this.#items);

    this.list.onscroll = () => {
      this.#place.noteScrolling();
      this.#drawNews();
    };
    // Sizes also change without a new state: a picture loads, the form folds, the phone turns.
    const sizes = new ResizeObserver(() => this.keepingPlace(() => {}));
    sizes.observe(this.list);
    sizes.observe(this.#items);
  }

  keepingPlace(change) {
    this.#place.noteScrolling();
    change();
    this.#place.restore();
    this.#drawNews();
  }

  draw(channel, messages, threads, names) {
    this.keepingPlace(() => {
      const nodes = [...this.#drawMessages(messages, names), ...threads.map(thread => this.#noticeOf(thread))];
      nodes.sort((a, b) => compareIDs(a.dataset.id, b.dataset.id));
      setChildren(this.#items, nodes.length > 0 ? nodes : [this.#welcome]);
      if (!this.#places.has(channel)) this.#places.set(channel, new Place(this.list, this.#items));
      this.#place = this.#places.get(channel);
    });
  }

  lastID() {
    return this.#place.lastID();
  }

  goToFoot() {
    this.keepingPlace(() => this.#place.goToFoot());
  }

  // showAnswer brings the bot's answer into view. footBefore is what lastID was at the press.
  showAnswer(id, footBefore) {
    const answer = this.#views.get(id);
    if (!answer) return;
    // A card can be drawn just before this, or just after. Either way the reader must end up on it.
    const cardFollowed = this.lastID() !== id && compareIDs(this.lastID(), footBefore) > 0;
    const isNew = compareIDs(id, footBefore) > 0;
    if (cardFollowed && (isNew || this.#place.atFoot)) {
      this.goToFoot();
    } else {
      this.keepingPlace(() => this.#place.reveal(answer.node));
    }
  }

  #drawMessages(messages, names) {
    const views = new Map();
    for (const message of messages) {
      const view = this.#views.get(message.id) ?? new MessageView(message.id, this.#member, this.#send, this.#members);
      view.draw(message, names);
      views.set(message.id, view);
    }
    this.#views = views;
    return [...views.values()].map(view => view.node);
  }

  #noticeOf(thread) {
    if (!this.#notices.has(thread.ID)) this.#notices.set(thread.ID, drawThreadNotice(thread));
    return this.#notices.get(thread.ID);
  }

  #drawNews() {
    const hidden = !this.#place.hasNews();
    if (hidden && document.activeElement === this.#news) this.list.focus({ preventScroll: true });
    this.#news.hidden = hidden;
  }
}
