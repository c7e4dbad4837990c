import { t } from "../../lib/language.js";
import { toast } from "./toast.js";

/**
 * The clipboard API is missing on plain HTTP, so this copies a selection.
 * @param {string} text
 * @param {string} [confirmation]
 */
export function copy(text, confirmation = t("ui.copied")) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  toast(copied ? confirmation : t("ui.not_copied"));
}
