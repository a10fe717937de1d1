import { el } from "./dom.js";

const [GROUP, INTEGER, BOOLEAN, USER, ATTACHMENT] = [2, 4, 5, 6, 11];
const OPTIONS_SHOWN = 4;

// The form is built from what the bot registered, so a new command needs no change here.
function leaves(commands, words = []) {
  return commands.flatMap(command => {
    const path = [...words, command.name];
    const nested = command.options?.some(option => option.type <= GROUP);
    return nested ? leaves(command.options, path) : [{ ...command, path: path.join(" ") }];
  });
}

function drawInput(option, members, suggest) {
  const shared = { name: option.name, required: !!option.required };
  const choices = {
    [BOOLEAN]: [{ name: "True", value: "true" }, { name: "False", value: "false" }],
    [USER]: members.map(member => ({ name: "@" + member.Name, value: member.ID })),
  }[option.type] ?? option.choices;
  if (choices) {
    return [el("select", shared, el("option"), choices.map(choice => el("option", { value: choice.value }, choice.name)))];
  }
  const input = el("input", { ...shared, autocomplete: "off", type: { [INTEGER]: "number", [ATTACHMENT]: "file" }[option.type] ?? "text" });
  if (!option.autocomplete) return [input];
  const list = el("datalist", { id: crypto.randomUUID() });
  input.setAttribute("list", list.id);
  input.oninput = input.onfocus = async () => {
    const found = await suggest(option.name, input.value);
    list.replaceChildren(...(found ?? []).map(choice => el("option", { value: choice.value }, choice.name)));
  };
  return [input, list];
}

function base64(file) {
  return new Promise(resolve => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1]);
    reader.readAsDataURL(file);
  });
}

export function drawComposer(registered, members, send) {
  const commands = leaves(registered);
  const picker = el("select", { ariaLabel: "Command", onchange: drawOptions }, commands.map(c => el("option", { value: c.path }, "/" + c.path)));
  const options = el("div", { className: "options" });
  const more = el("button", { type: "button", className: "more", onclick: () => options.classList.toggle("all") }, "More");
  const suggest = (focused, typed) => send({ call: { path: picker.value, options: { [focused]: typed }, focused } });

  function drawOptions() {
    const all = commands[picker.selectedIndex].options ?? [];
    more.hidden = all.length <= OPTIONS_SHOWN;
    options.classList.remove("all");
    options.replaceChildren(...all.map((option, i) =>
      el("label", { title: option.description, className: i < OPTIONS_SHOWN ? "" : "rare" }, option.name, drawInput(option, members, suggest))));
  }

  async function submit(event) {
    event.preventDefault();
    const call = { path: picker.value, options: {} }, uploads = {};
    for (const [name, value] of new FormData(event.target)) {
      if (value instanceof File) uploads[name] = { name: value.name, data: await base64(value) };
      else if (value !== "") call.options[name] = value;
    }
    if (await send({ call, uploads }) !== undefined) drawOptions();
  }

  drawOptions();
  return el("form", { onsubmit: submit }, options, el("div", { className: "line" }, picker, more, el("button", { name: "Send" }, "Send")));
}
