// Fields and forms. A field's `name` is for the code, and its label is for the player.

/** @import { Child, Props } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { toast } from "./toast.js";

/**
 * The value of the field that an event came from.
 * @param {Event} event
 */
export function fieldValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function formValue(form, name) {
  return String(new FormData(form).get(name) ?? "");
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function labelled(label, control) {
  return h("label.field", {}, h("span", {}, label), control);
}

/**
 * One of a few options, as a row of radio buttons.
 * @template T
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.legend
 * @param {[T, string][]} field.options Each value with its label.
 * @param {T} field.chosen
 * @param {(value: T) => unknown} field.choose
 */
export function choice({ name, legend, options, chosen, choose }) {
  const radios = options.map(([value, label]) => {
    const radio = h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) });
    return h("label", {}, radio, label);
  });
  return h("fieldset.choice", {}, h("legend", {}, legend), h("div", {}, radios));
}

/**
 * One of many options, as a drop-down list.
 * @param {object} field
 * @param {string} field.name
 * @param {string} field.label
 * @param {string[][]} field.options Each value with its label.
 * @param {string} [field.chosen]
 * @param {boolean} [field.required] Its form is not sent with the empty value.
 * @param {(value: string) => unknown} [field.choose]
 */
export function select({ name, label, options, chosen = "", required, choose }) {
  const entries = options.map(([value, text]) => h("option", { key: value, value, selected: value === chosen }, text));
  return labelled(
    label,
    h("select", { name, required, "aria-label": label, onchange: (event) => choose?.(fieldValue(event)) }, entries),
  );
}

/**
 * A form with one button, which waits for `submit` so that a double tap sends once.
 * @param {string} verb
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {Child[]} fields
 */
export function form(verb, submit, ...fields) {
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.target);
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    await submit(element);
    element.removeAttribute("aria-busy");
  };
  return h("form.text-form", { onsubmit, mounted: wordOwnComplaints }, fields, h("button.button.primary", {}, verb));
}

/**
 * A browser complains of a field in its own language, which need not be the page's.
 * @param {HTMLElement} element
 */
function wordOwnComplaints(element) {
  /** @param {Event} event */
  const complain = (event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field !== element.querySelector(":is(input, textarea, select):invalid")) return;
    // A field that is folded away cannot take the focus.
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    toast(complaintAbout(field));
  };
  element.addEventListener("invalid", complain, { capture: true });
}

/** @param {HTMLInputElement} field */
function complaintAbout({ validity, minLength, maxLength, min, max }) {
  if (validity.valueMissing) return t("ui.field.empty");
  if (validity.tooShort) return t("ui.field.short", { least: minLength });
  if (validity.tooLong) return t("ui.field.long", { most: maxLength });
  if (validity.rangeUnderflow) return t("ui.field.low", { least: Number(min) });
  if (validity.rangeOverflow) return t("ui.field.high", { most: Number(max) });
  return t("ui.field.wrong");
}

/**
 * @typedef {object} TextForm
 * @property {string} label
 * @property {string} verb
 * @property {(text: string, form: HTMLFormElement) => unknown} submit
 * @property {string} [value]
 * @property {Props} [field] For the text field.
 * @property {Child} [extra] Goes between the text field and the button.
 */

/**
 * A form that asks for one line of text.
 * @param {TextForm} options
 */
export function textForm({ label, verb, submit, value, field, extra }) {
  const defaults = { required: true, maxlength: 40, dir: "auto", autocomplete: "off", autofocus: true };
  const input = h("input", { ...defaults, value, ...field });
  /** @param {HTMLFormElement} element */
  const submitText = (element) => submit(element.querySelector("input")?.value ?? "", element);
  return form(verb, submitText, labelled(label, input), extra);
}
