import { channelLink } from "./channels.js";
import { drawRow } from "./controls.js";
import { el } from "./dom.js";
import { markdown } from "./markdown.js";
import { drawPortrait } from "./portrait.js";

// A message view keeps its node through every edit of its message.
export class MessageView {
  #member;
  #send;
  #members;
  #body = el("div");
  #controls = el("div");
  #onlyYou;
  // What was last drawn, as JSON. An edit of the text alone must not close an open select.
  #drawnMessage = "";
  #drawnControls = "";

  constructor(id, member, send, members) {
    this.#member = member;
    this.#members = members;
    this.#send = send;
    const dismiss = el("button", { className: "acts", name: "Dismiss" }, "Dismiss message");
    dismiss.onclick = () => send({ message: id });
    this.#onlyYou = el("div", { className: "only-you" }, "👁 Only you can see this ·", dismiss);
    this.node = el("article", { className: "message", tabIndex: -1 }, this.#body, this.#controls);
    this.node.dataset.id = id;
  }

  draw(message, names) {
    const json = JSON.stringify(message);
    if (json === this.#drawnMessage) return;
    this.#drawnMessage = json;

    this.#body.replaceChildren(drawBody(message, names));
    this.#drawControls(message);
    this.node.classList.toggle("chat", Boolean(message.by));
    this.node.classList.toggle("ephemeral", Boolean(message.for));
    this.node.classList.toggle("pinged", Boolean(message.pinged?.includes(this.#member.ID)));
    if (!message.for) {
      this.#onlyYou.remove();
    } else if (!this.node.contains(this.#onlyYou)) {
      this.node.append(this.#onlyYou);
    }
  }

  #drawControls(message) {
    const rows = message.components ?? [];
    const json = JSON.stringify(rows);
    if (json === this.#drawnControls) return;
    this.#drawnControls = json;
    const press = act => this.#send({ message: message.id, ...act });
    this.#controls.replaceChildren(...rows.map(row => drawRow(row, this.#members, press)));
  }
}

function drawBody(message, names) {
  const embeds = message.embeds ?? [];
  const files = message.attachments ?? [];
  const looseFiles = files.filter(file => !embeds.some(embed => isImageOf(embed, file)));
  return el("div", {},
    drawAuthor(message, names),
    el("div", { className: "content" }, markdown(message.content, names)),
    embeds.map(embed => drawEmbed(embed, files, names)),
    looseFiles.map(drawFile));
}

function drawAuthor(message, names) {
  if (message.by) return el("div", { className: "author" }, names.get(message.by));
  return el("div", { className: "author" }, "duelbot", el("small", {}, "APP"));
}

function isImageOf(embed, file) {
  return embed.image?.url === `attachment://${file.filename}`;
}

function drawEmbed(embed, files, names) {
  const block = (className, text) => text && el("div", { className }, markdown(text, names));
  const drawField = field => el("div", { className: field.inline ? "field inline" : "field" },
    block("field-name", field.name),
    block("field-value", field.value));
  const image = files.findLast(file => isImageOf(embed, file));
  const body = el("div", { className: "embed-body" },
    embed.author && el("div", { className: "embed-author" }, embed.author.name),
    block("title", embed.title),
    block("description", embed.description),
    embed.fields && el("div", { className: "fields" }, embed.fields.map(drawField)),
    image && drawFile(image),
    embed.footer && el("div", { className: "subtext" }, embed.footer.text));
  const portrait = embed.thumbnail && drawPortrait(embed.thumbnail.url, embed.author?.name);
  const node = el("div", { className: "embed" }, body, portrait);
  node.style.borderColor = "#" + (embed.color ?? 0).toString(16).padStart(6, "0");
  return node;
}

function drawFile(file) {
  const href = `files/${file.id}`;
  const isPicture = file.filename.endsWith(".png");
  const face = isPicture ? el("img", { src: href, alt: file.filename }) : `📎 ${file.filename}`;
  return el("a", { className: "file", href }, face);
}

// drawThreadNotice draws the line that tells a channel of a thread in it.
export function drawThreadNotice(thread) {
  const node = el("div", { className: "thread-notice" },
    el("span", {}, "🧵 duelbot started a thread: ", el("strong", {}, thread.Name)),
    el("a", { href: channelLink(thread.ID) }, "Open thread"));
  node.dataset.id = thread.ID;
  return node;
}
