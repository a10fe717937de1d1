// The buttons and selects of a message. press takes an act's button or select, and reports whether it was sent.
import { el } from "./dom.js";
import { gapSinceLastTap } from "./double-tap.js";
import { parseCustomID } from "./ids.js";

const BUTTON = 2;
const USER_SELECT = 5;
const NO_PLACEHOLDER = "Make a selection";

// members are those whom a user select offers.
export function drawRow(row, members, press) {
  function draw(control) {
    if (control.type === BUTTON) return drawButton(control, press);
    const options = control.type === USER_SELECT ? optionsOfMembers(control, members) : control.options;
    const choose = values => press({ select: { customID: control.custom_id, values } });
    return control.max_values > 1 ? drawChecklist(control, options, choose) : drawSelect(control, options, choose);
  }
  return el("div", { className: "row" }, row.components.flatMap(draw));
}

function optionsOfMembers(control, members) {
  const isPicked = member => control.default_values?.some(picked => picked.id === member.ID);
  return members.map(member => ({ label: "@" + member.Name, value: member.ID, default: isPicked(member) }));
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
    onclick: event => press({ button: { customID: control.custom_id, gapMS: gapSinceLastTap(event) } }),
  }, labelOf(control));
  mark(button, control);
  return button;
}

// A browser changes a select's value at every arrow key or letter. So a choice
// by pointer is played at once, and one by keyboard waits for Enter or for Choose.
function drawSelect(control, options, send) {
  const drawOption = option => el("option", {
    value: option.value,
    title: option.description ?? "",
    selected: Boolean(option.default),
  }, labelOf(option));
  const placeholder = control.placeholder || NO_PLACEHOLDER;
  // If the select may be left empty, choosing its placeholder empties it.
  const mayBeEmpty = control.min_values === 0;
  const select = el("select", { ariaLabel: placeholder, disabled: Boolean(control.disabled) },
    el("option", { hidden: !mayBeEmpty, value: "" }, placeholder),
    options.map(drawOption));
  mark(select, control);
  const choose = el("button", { className: "acts style1", name: "Choose", hidden: true }, "Choose ↵");
  const valueAsSent = select.value;
  let byKeyboard = false;

  async function play() {
    if (document.activeElement === choose) select.focus({ preventScroll: true });
    choose.hidden = true;
    await send(select.value === "" ? [] : [select.value]);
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
      choose.hidden = select.value === "" && !mayBeEmpty;
    } else {
      play();
    }
  };
  return [select, choose];
}

// A select of several values opens as a list to tick, and sends nothing until Choose.
function drawChecklist(control, options, send) {
  const { min_values: least = 1, max_values: most } = control;
  const boxes = options.map(option => el("input", {
    type: "checkbox",
    value: option.value,
    defaultChecked: Boolean(option.default),
  }));
  const ticked = () => boxes.filter(box => box.checked).map(box => box.value);
  const choose = el("button", { className: "acts style1", name: "Choose" }, "Choose");
  const form = el("form", {},
    options.map((option, i) => el("label", { title: option.description ?? "" }, boxes[i], labelOf(option))),
    el("div", { className: "row" }, choose, el("span", { className: "subtext" }, `Pick from ${least} to ${most}.`)));
  const chosen = options.filter(option => option.default).map(labelOf).join(", ");
  const summary = el("summary", {}, chosen || control.placeholder || NO_PLACEHOLDER);
  mark(summary, control);
  const list = el("details", { className: "checklist", inert: Boolean(control.disabled) }, summary, form);

  form.onchange = list.ontoggle = () => {
    choose.disabled = ticked().length < least || ticked().length > most;
  };
  form.onsubmit = async event => {
    event.preventDefault();
    summary.focus({ preventScroll: true });
    if (!(await send(ticked()))) return;
    list.open = false;
    form.reset();
  };
  return list;
}
