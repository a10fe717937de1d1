import { compareIDs } from "./ids.js";

// A reader who is this many pixels from the foot is still at it.
const NEAR_FOOT = 12;

// A place is where a reader is in one channel. At the foot they follow what comes.
// Anywhere else, what they are reading stays still while messages come, change and go.
export class Place {
  atFoot = true;
  #list;
  #items;
  // #landmarks are the messages in view, each with its height and its distance from the top of the list.
  #landmarks = [];
  // #scrollTop is where the list was left. Any other value is the reader's doing.
  #scrollTop = 0;
  #lastSeenID = "0";

  // The list scrolls, and holds the items, whose children each have an id.
  constructor(list, items) {
    this.#list = list;
    this.#items = items;
  }

  lastID() {
    return this.#items.lastElementChild?.dataset.id ?? "0";
  }

  hasNews() {
    return !this.atFoot && compareIDs(this.lastID(), this.#lastSeenID) > 0;
  }

  noteScrolling() {
    if (this.#isShown() && this.#list.scrollTop !== this.#scrollTop) this.#stayHere();
  }

  goToFoot() {
    this.atFoot = true;
  }

  // reveal scrolls no further than it must. Of a message that is too tall to fit, it shows the beginning.
  reveal(node) {
    if (!this.#isShown()) return;
    const top = this.#topOf(node);
    const overhang = top + node.offsetHeight - this.#list.clientHeight;
    this.#list.scrollTop += Math.min(top, Math.max(overhang, 0));
    this.#stayHere();
  }

  restore() {
    if (!this.#isShown()) return;
    if (this.atFoot) {
      this.#list.scrollTop = this.#list.scrollHeight;
    } else {
      this.#returnToLandmark();
    }
    this.#stayHere();
  }

  // A message that has kept its height is the better guide, since the lines of an edited one have moved.
  #returnToLandmark() {
    const children = [...this.#items.children];
    const nodeOf = landmark => children.find(node => node.dataset.id === landmark.id);
    const left = this.#landmarks.filter(nodeOf);
    const best = left.find(landmark => nodeOf(landmark).offsetHeight === landmark.height) ?? left[0];
    if (best) {
      this.#list.scrollTop += this.#topOf(nodeOf(best)) - best.top;
    } else {
      this.#list.scrollTop = this.#scrollTop;
    }
  }

  #stayHere() {
    const list = this.#list;
    this.#scrollTop = list.scrollTop;
    this.atFoot = list.scrollHeight - list.scrollTop - list.clientHeight <= NEAR_FOOT;
    this.#landmarks = [...this.#items.children]
      .map(node => ({ id: node.dataset.id, top: this.#topOf(node), height: node.offsetHeight }))
      .filter(({ top, height }) => top + height > 0 && top < list.clientHeight);
    const lowestID = this.#landmarks.at(-1)?.id ?? "0";
    if (compareIDs(lowestID, this.#lastSeenID) > 0) this.#lastSeenID = lowestID;
  }

  #topOf(node) {
    return node.getBoundingClientRect().top - this.#list.getBoundingClientRect().top;
  }

  // A hidden column has no size, so nothing can be measured in it.
  #isShown() {
    return this.#list.clientHeight > 0;
  }
}
