import { el } from "./dom.js";
import { Field, USER } from "./field.js";

// Discord's types of top-level command, and its last type of option that is a subcommand.
const SLASH_COMMAND = 1;
const USER_COMMAND = 2;
const SUBCOMMAND_GROUP = 2;

const FIELDS_SHOWN = 4;

// The form is built from what the bot registered, so a new command needs no change here.
// Nothing marks the bot's answer as a refusal, so what was typed stays until Clear, or another command.
export class CommandForm {
  #state;
  #column;
  #afterSending;
  #commands;
  #fields = [];
  #showsAll = false;
  #changedSinceSent = false;
  #sending = false;
  #picker = el("select", { className: "picker", ariaLabel: "Command", onchange: () => this.#clear() });
  #options = el("div", { className: "options" });
  #more = el("button", { type: "button", name: "More", onclick: () => this.#showAll(!this.#showsAll) });

  constructor(state, column, afterSending) {
    this.#state = state;
    this.#column = column;
    this.#afterSending = afterSending;
    const slash = slashCommands(state);
    const onMembers = userCommands(state);
    this.#commands = [...slash, ...onMembers];
    this.#picker.append(...slash.map(({ path }) => el("option", { value: path }, "/" + path)));
    if (onMembers.length > 0) {
      const options = onMembers.map(({ path }) => el("option", { value: path }, path));
      this.#picker.append(el("optgroup", { label: "In a member's Apps menu" }, options));
    }
    const line = el("div", { className: "line" },
      this.#picker,
      this.#more,
      el("button", { type: "button", name: "Clear", onclick: () => this.#clear() }, "Clear"),
      el("button", { className: "acts style1", name: "Send" }, "Send"));
    // The fields word their own errors, in place of the browser's bubbles.
    this.node = el("form", { className: "command", noValidate: true }, this.#options, line);
    this.node.onsubmit = event => this.#submit(event);
    this.node.oninput = () => {
      this.#changedSinceSent = true;
    };
    this.#clear();
  }

  isBeingFilledIn() {
    return this.#changedSinceSent && this.node.contains(document.activeElement);
  }

  // pick leaves the focus on Send, since on a field it would bring up a phone's keyboard.
  pick(path) {
    if (!this.#commands.some(command => command.path === path)) return;
    this.#picker.value = path;
    this.#clear();
    this.node.elements.Send.focus();
  }

  #picked() {
    return this.#commands[this.#picker.selectedIndex];
  }

  #clear() {
    const command = this.#picked();
    const suggest = (name, typed) => this.#suggest(name, typed);
    this.#fields = (command.options ?? []).map(option => new Field(option, this.#state, suggest));
    this.#options.replaceChildren(...this.#fields.map(field => field.node));
    this.#picker.title = command.description;
    this.#more.hidden = this.#fields.length <= FIELDS_SHOWN;
    this.#showAll(false);
    this.#column.showError("");
  }

  // A field that is filled in stays in sight, since it will be sent.
  #showAll(all) {
    this.#showsAll = all;
    this.#more.textContent = all ? "Less" : "More";
    this.#fields.forEach((field, i) => {
      field.node.hidden = !all && i >= FIELDS_SHOWN && !field.isRequired && field.isEmpty();
    });
  }

  // The bot's suggestions can depend on the other options.
  #suggest(name, typed) {
    const options = { ...this.#typedOptions(), [name]: typed };
    return this.#column.suggest({ path: this.#picker.value, options, focused: name });
  }

  #typedOptions() {
    const typed = this.#fields.filter(field => !field.isFile && !field.isEmpty() && !field.problem());
    return Object.fromEntries(typed.map(field => [field.name, field.text()]));
  }

  async #submit(event) {
    event.preventDefault();
    if (this.#sending) return;
    const wrong = this.#fields.find(field => field.problem());
    if (wrong) {
      this.#column.showError(wrong.problem());
      wrong.markWrong();
      return;
    }
    this.#sending = true;
    try {
      await this.#send();
    } catch (failure) {
      this.#column.showError(failure.message);
    } finally {
      this.#sending = false;
    }
  }

  async #send() {
    this.#changedSinceSent = false;
    const sent = await this.#column.send(await this.#act());
    if (sent && !this.isBeingFilledIn()) this.#afterSending();
  }

  async #act() {
    const { path, isUserCommand } = this.#picked();
    const options = this.#typedOptions();
    if (isUserCommand) return { userCommand: { name: path, target: options.member } };
    const uploads = {};
    for (const field of this.#fields) {
      if (field.isFile && !field.isEmpty()) uploads[field.name] = await field.upload();
    }
    return { call: { path, options }, uploads };
  }
}

function slashCommands(state) {
  return runnable(state.commands.filter(command => command.type === SLASH_COMMAND), []);
}

// The page has no context menu, so a user command gets a field for its member.
function userCommands(state) {
  const member = { type: USER, name: "member", description: "On whom", required: true };
  const toEntry = ({ name }) => ({ path: name, description: "", isUserCommand: true, options: [member] });
  return state.commands.filter(command => command.type === USER_COMMAND).map(toEntry);
}

// runnable lists the commands that have no subcommands, each with its whole path, such as "gm assign".
function runnable(commands, parentWords) {
  return commands.flatMap(command => {
    const words = [...parentWords, command.name];
    const hasSubcommands = command.options?.some(option => option.type <= SUBCOMMAND_GROUP);
    return hasSubcommands ? runnable(command.options, words) : [{ ...command, path: words.join(" ") }];
  });
}
