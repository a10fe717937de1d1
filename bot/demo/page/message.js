import { el } from "./dom.js";
import { markdown } from "./markdown.js";

const BUTTON = 2;

function drawEmbed(embed, names) {
  const block = (className, text) => text && el("div", { className }, markdown(text, names));
  const fields = embed.fields?.map(field =>
    el("div", { className: field.inline ? "field inline" : "field" }, block("field-name", field.name), block("", field.value)));
  const node = el("div", { className: "embed" },
    block("title", embed.title), block("", embed.description),
    fields && el("div", { className: "fields" }, fields),
    embed.footer && el("div", { className: "footer" }, embed.footer.text));
  node.style.borderColor = "#" + (embed.color ?? 0).toString(16).padStart(6, "0");
  return node;
}

function drawControl(control, press) {
  const customID = control.custom_id;
  if (control.type === BUTTON) {
    return el("button", { className: `style${control.style}`, name: control.label, disabled: !!control.disabled, onclick: () => press({ customID }) },
      control.emoji && control.emoji.name + " ", control.label);
  }
  return el("select", { ariaLabel: control.placeholder, onchange: event => press({ customID, value: event.target.value }) },
    el("option", { hidden: true, value: "" }, control.placeholder),
    control.options.map(option => el("option", { value: option.value, selected: !!option.default }, option.label)));
}

function drawFile(file) {
  const href = `files/${file.id}`;
  return el("a", { className: "file", href },
    file.filename.endsWith(".png") ? el("img", { src: href, alt: file.filename }) : `📎 ${file.filename}`);
}

// press is called with a control, or with nothing to dismiss the message.
export function drawMessage(message, member, names, press) {
  const node = el("article", { className: "message" },
    el("div", { className: "author" }, "duelbot", el("small", {}, "APP")),
    el("div", {}, markdown(message.content, names)),
    message.embeds?.map(embed => drawEmbed(embed, names)),
    message.attachments?.map(drawFile),
    message.components?.map(row => el("div", { className: "row" }, row.components.map(control => drawControl(control, press)))),
    message.for && el("div", { className: "only-you" }, "👁 Only you can see this · ", el("button", { onclick: () => press() }, "Dismiss message")));
  node.classList.toggle("ephemeral", !!message.for);
  node.classList.toggle("pinged", !!message.pinged?.includes(member.ID));
  return node;
}
