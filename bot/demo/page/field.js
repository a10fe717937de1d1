import { el } from "./dom.js";

// Discord's types of option.
const INTEGER = 4;
const BOOLEAN = 5;
export const USER = 6;
const ROLE = 8;
const ATTACHMENT = 11;

// Discord's limits.
const LONGEST_TEXT = 6000;
const LARGEST_FILE_MB = 10;

// A field is one option of a command.
export class Field {
  #option;
  #input;

  // suggest takes the option's name and what is typed, and returns the bot's choices.
  constructor(option, state, suggest) {
    this.#option = option;
    this.name = option.name;
    this.isFile = option.type === ATTACHMENT;
    this.isRequired = Boolean(option.required);
    this.#input = drawInput(option, state);
    this.#input.name = option.name;
    this.#input.required = this.isRequired;
    this.#input.addEventListener("input", () => this.#input.removeAttribute("aria-invalid"));
    this.node = el("label", { title: option.description },
      this.isRequired ? `${option.name} (needed)` : option.name,
      this.#input,
      option.autocomplete && addSuggestions(this.#input, suggest));
  }

  text() {
    return this.#input.value.trim();
  }

  // A number field gives "" for what is no number.
  isEmpty() {
    return this.text() === "" && !this.#input.validity.badInput;
  }

  // problem says why Discord's client would not send the field, or is "".
  problem() {
    if (this.isEmpty()) return this.isRequired ? this.#askForIt() : "";
    if (this.isFile) return fileProblem(this.#input.files[0]);
    if (this.#option.type === INTEGER) return numberProblem(this.#option, this.text());
    return textProblem(this.#option, this.text());
  }

  #askForIt() {
    const verb = this.isFile ? "Choose a file for" : "Fill in";
    return `${verb} “${this.name}”: this command needs it.`;
  }

  markWrong() {
    this.#input.ariaInvalid = true;
    this.#input.focus();
  }

  // upload returns the chosen file, with its data in base64.
  upload() {
    const file = this.#input.files[0];
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] });
      reader.onerror = () => reject(new Error(`${file.name} has changed or gone. Choose it again.`));
      reader.readAsDataURL(file);
    });
  }
}

function drawInput(option, state) {
  const mention = ({ ID, Name }) => ({ name: "@" + Name, value: ID });
  if (option.choices) return drawSelect(option.choices);
  switch (option.type) {
    case BOOLEAN:
      return drawSelect([{ name: "True", value: "true" }, { name: "False", value: "false" }]);
    case USER:
      return drawSelect(state.members.map(mention));
    case ROLE:
      return drawSelect(state.roles.map(mention));
    case ATTACHMENT:
      return el("input", { type: "file" });
    case INTEGER:
      return el("input", { type: "number" });
    default:
      return el("input", { type: "text", autocomplete: "off" });
  }
}

function drawSelect(choices) {
  return el("select", {}, el("option"), choices.map(({ name, value }) => el("option", { value }, name)));
}

// addSuggestions returns the list in which an input's suggestions appear.
function addSuggestions(input, suggest) {
  const list = el("datalist", { id: crypto.randomUUID() });
  input.setAttribute("list", list.id);
  async function refresh() {
    const typed = input.value;
    const choices = await suggest(input.name, typed);
    if (input.value !== typed) return; // A later key has asked again.
    list.replaceChildren(...choices.map(({ name, value }) => el("option", { value }, name)));
  }
  input.addEventListener("input", refresh);
  input.addEventListener("focus", refresh);
  return list;
}

function numberProblem(option, text) {
  const { name, min_value: least = -Infinity, max_value: most = Infinity } = option;
  const number = Number(text);
  const isWhole = /^-?\d+$/.test(text) && Number.isSafeInteger(number);
  if (isWhole && number >= least && number <= most) return "";
  return `“${name}” must be a whole number${rangeInWords(least, most)}.`;
}

function rangeInWords(least, most) {
  if (least > -Infinity && most < Infinity) return ` from ${least} to ${most}`;
  if (least > -Infinity) return `, ${least} or more`;
  if (most < Infinity) return `, ${most} or less`;
  return "";
}

function textProblem(option, text) {
  const length = [...text].length;
  const most = option.max_length ?? LONGEST_TEXT;
  if (length <= most) return "";
  return `“${option.name}” is too long: it has ${length} characters, and may have ${most}.`;
}

function fileProblem(file) {
  if (file.size <= LARGEST_FILE_MB * 1024 * 1024) return "";
  return `${file.name} is too large: a file may have ${LARGEST_FILE_MB} MB.`;
}
