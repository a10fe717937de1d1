// A form that the bot has opened. It covers one column, and not the page, so that the other members can play on.
import { el } from "./dom.js";

const PARAGRAPH = 2;
const LONGEST_INPUT = 4000;

export class ModalView {
  #inputs;
  #error = el("p", { className: "error", role: "alert" });

  // send takes an act, and reports whether it was done. close takes the modal away.
  constructor(modal, send, close) {
    this.#inputs = modal.components.map(label => drawInput(label.component));
    // Cancel sends nothing, but has the class "acts" so that a double tap does not reach a move beneath it.
    const cancel = el("button", { type: "button", className: "acts", name: "Cancel", onclick: close }, "Cancel");
    const submit = el("button", { className: "acts style1", name: "Submit" }, "Submit");
    const form = el("form", { className: "modal", role: "dialog", ariaLabel: modal.title },
      el("h3", {}, modal.title),
      this.#inputs.map((input, i) => drawLabelled(modal.components[i].label, input)),
      this.#error,
      el("div", { className: "modal-buttons" }, cancel, submit));
    form.onsubmit = async event => {
      event.preventDefault();
      const texts = this.#inputs.map(input => input.value);
      const sent = await send({ submit: { customID: modal.custom_id, texts } });
      if (sent) close();
    };

    // The backdrop takes the focus when it is clicked, so that Escape goes on working.
    this.node = el("div", { className: "modal-backdrop", tabIndex: -1 }, form);
    this.node.onkeydown = event => {
      if (event.key === "Escape" && !event.isComposing) close();
    };
  }

  focus() {
    this.#inputs[0].focus();
  }

  showError(text) {
    this.#error.textContent = text;
  }
}

function drawInput(asked) {
  return el(asked.style === PARAGRAPH ? "textarea" : "input", {
    name: asked.custom_id,
    placeholder: asked.placeholder ?? "",
    value: asked.value,
    required: asked.required ?? true,
    minLength: asked.min_length ?? 0,
    maxLength: asked.max_length ?? LONGEST_INPUT,
  });
}

function drawLabelled(label, input) {
  const remaining = el("span", { className: "remaining", title: "Characters left" });
  const count = () => {
    remaining.textContent = input.maxLength - input.value.length;
  };
  input.oninput = count;
  count();
  return el("div", { className: "modal-field" }, el("label", {}, label, input), remaining);
}
