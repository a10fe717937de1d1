// The buttons and selects of a message. press takes a control, and reports whether it was sent.
import { el } from "./dom.js";
import { parseCustomID } from "./ids.js";

const BUTTON = 2;

export function drawRow(row, press) {
  const draw = control => (control.type === BUTTON ? drawButton(control, press) : drawSelect(control, press));
  return el("div", { className: "row" }, row.components.flatMap(draw));
}

// A control's purpose is the same from step to step, which lets the focus follow it.
function mark(node, control) {
  const { action, duel, argument } = parseCustomID(control.custom_id);
  node.dataset.purpose = [control.type, action, duel, argument].join(":");
  node.dataset.customId = control.custom_id;
}

function labelOf({ emoji, label }) {
  return [emoji?.name, label].filter(Boolean).join(" ");
}

function drawButton(control, press) {
  const button = el("button", {
    className: `acts style${control.style}`,
    name: control.label ?? "",
    disabled: Boolean(control.disabled),
    onclick: () => press({ customID: control.custom_id }),
  }, labelOf(control));
  mark(button, control);
  return button;
}

// A browser changes a select's value at every arrow key or letter. So a choice
// by pointer is played at once, and one by keyboard waits for Enter or for Choose.
function drawSelect(control, press) {
  const drawOption = option => el("option", {
    value: option.value,
    title: option.description ?? "",
    selected: Boolean(option.default),
  }, labelOf(option));
  const select = el("select", { ariaLabel: control.placeholder, disabled: Boolean(control.disabled) },
    el("option", { hidden: true, value: "" }, control.placeholder),
    control.options.map(drawOption));
  mark(select, control);
  const choose = el("button", { className: "acts style1", name: "Choose", hidden: true }, "Choose ↵");
  const valueAsSent = select.value;
  let byKeyboard = false;

  async function play() {
    if (document.activeElement === choose) select.focus({ preventScroll: true });
    choose.hidden = true;
    await press({ customID: control.custom_id, value: select.value });
    // A card is the same for everyone, so it must not go on showing one member's secret choice.
    select.value = valueAsSent;
  }

  choose.onclick = play;
  select.onpointerdown = () => {
    byKeyboard = false;
  };
  select.onkeydown = event => {
    byKeyboard = true;
    if (event.key === "Enter" && !choose.hidden) {
      event.preventDefault();
      play();
    }
  };
  select.onchange = () => {
    if (byKeyboard) {
      choose.hidden = select.value === "";
    } else {
      play();
    }
  };
  return [select, choose];
}
