// One modal sheet at a time: it rises from the bottom of a phone, and is centred on a desktop.

/** @import { Child } from "../../lib/dom.js" */
/** @import { TextForm } from "./forms.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { actions, button, iconButton } from "./controls.js";
import { textForm } from "./forms.js";
import { toastView } from "./toast.js";

/** @type {{key: number, title: string, body: () => Child} | null} */
let sheet = null;
let sheetsOpened = 0;

/**
 * @param {string} title
 * @param {() => Child} body Called at each redraw.
 */
export function openSheet(title, body) {
  sheetsOpened += 1;
  sheet = { key: sheetsOpened, title, body };
  redraw();
}

export function closeSheet() {
  // Closing the element itself hands the focus back to whatever opened it.
  document.querySelector("dialog")?.close();
  dispatchEvent(new Event("sheet-closed"));
  sheet = null;
  redraw();
}

/** @param {() => void} action Called once, when a sheet is next closed. */
export function whenSheetCloses(action) {
  addEventListener("sheet-closed", action, { once: true });
}

export function sheetIsOpen() {
  return sheet !== null;
}

/**
 * An action that first closes the sheet that offered it.
 * @param {() => unknown} action
 */
export function closingSheet(action) {
  return () => {
    closeSheet();
    action();
  };
}

/**
 * Close the sheet once some work has succeeded. After a refusal it stays, for another try.
 * @param {unknown} outcome Truthy for success, or a promise of that.
 */
export async function closeSheetAfter(outcome) {
  if (await outcome) closeSheet();
}

/**
 * @param {string} title
 * @param {string} consequence
 * @param {string} verb
 * @param {() => unknown} action
 */
export function confirmSheet(title, consequence, verb, action) {
  openSheet(title, () => [
    h("p", {}, consequence),
    actions(button(t("common.cancel"), closeSheet), button(verb, closingSheet(action), { class: "danger" })),
  ]);
}

/**
 * @param {string} title
 * @param {TextForm} form Its `submit` returns whether it worked.
 */
export function promptSheet(title, form) {
  openSheet(title, () => textForm({ ...form, submit: (text, element) => closeSheetAfter(form.submit(text, element)) }));
}

/** The sheet and the toasts. A modal covers all else, so they go inside it while it is open. */
export function overlays() {
  if (!sheet) return toastView();
  return h(
    "dialog.sheet",
    { "aria-labelledby": "sheet-title", mounted: showModal, onclose: closedByBrowser, onclick: closeIfOutside },
    h(
      "header",
      {},
      h("h2", { id: "sheet-title", dir: "auto" }, sheet.title),
      iconButton("close", t("common.close"), closeSheet),
    ),
    h("div.sheet-body", { key: sheet.key, tabindex: 0, mounted: focusFirst }, sheet.body()),
    toastView(),
  );
}

/** @param {HTMLElement} dialog */
function showModal(dialog) {
  if (dialog.isConnected) /** @type {HTMLDialogElement} */ (dialog).showModal();
}

/**
 * Escape closes the element without this module's knowing.
 * @param {Event} event
 */
function closedByBrowser(event) {
  const dialog = /** @type {Element} */ (event.target);
  if (dialog.isConnected) closeSheet();
}

/**
 * A tap on the backdrop is reported as one on the dialog itself.
 * @param {Event} event
 */
function closeIfOutside(event) {
  if (event.target === event.currentTarget) closeSheet();
}

/** @param {HTMLElement} body */
function focusFirst(body) {
  // The dialog must be shown first.
  queueMicrotask(() => {
    const first = /** @type {HTMLElement | null} */ (body.querySelector("[autofocus]"));
    (first ?? body).focus();
  });
}
