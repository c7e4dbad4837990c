// The fields of one game's results: its date, and each player's points as they are typed.

/** @import { Child } from "../../../lib/dom.js" */
import { h } from "../../../lib/dom.js";
import { t, tWithElements } from "../../../lib/language.js";
import { sum } from "../../../lib/lists.js";
import { signed } from "../../../text/formats.js";
import { named, narrowButton, points } from "../../../widgets/ui/controls.js";
import { fieldValue, labelled } from "../../../widgets/ui/forms.js";
import { icon } from "../../../widgets/ui/icons.js";
import { isNight } from "../dates.js";

/** @typedef {{id: string, name: string, text: string, picture?: Child}} PointsRow */

/**
 * @param {string} label
 * @param {string} night
 * @param {(night: string) => unknown} choose Not called for a date that is half typed.
 */
export function nightField(label, night, choose) {
  /** @param {Event} event */
  const onchange = (event) => isNight(fieldValue(event)) && choose(fieldValue(event));
  const limits = { required: true, min: "1970-01-02", max: "9999-12-31" };
  return labelled(label, h("input", { type: "date", name: "night", value: night, onchange, ...limits }));
}

/**
 * @param {string} text
 * @returns {number | null} Null for a blank, and NaN for what is not a whole number.
 */
export function pointsIn(text) {
  const plain = plainly(text);
  if (plain === "" || plain === "-") return null;
  const isWhole = /^[+-]?(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})$/.test(plain);
  return isWhole ? Number(plain.replaceAll(",", "")) : Number.NaN;
}

/**
 * Why these points cannot be saved, if they cannot.
 * @param {PointsRow[]} rows
 */
export function complaintAbout(rows) {
  const unreadable = rows.find(({ text }) => Number.isNaN(pointsIn(text)));
  if (unreadable) return t("totals.not_whole", { name: unreadable.name });
  if (rows.filter(({ text }) => pointsIn(text) !== null).length < 2) return t("totals.too_few");
  const off = sumOf(rows);
  return off === 0 ? "" : t("error.bad_results.sum", { off: signed(off) });
}

/**
 * @param {PointsRow[]} rows
 * @param {(id: string, text: string) => unknown} write
 */
export function pointsFields(rows, write) {
  const rest = -sumOf(rows);
  return h(
    "ul.points-fields",
    {},
    rows.map((row) => pointsField(row, rest, (text) => write(row.id, text))),
  );
}

/** @param {PointsRow[]} rows */
export function runningSum(rows) {
  const off = sumOf(rows);
  let text = /** @type {Child} */ (complaintAbout(rows) || [icon("check"), t("totals.balanced")]);
  if (off) text = h("span", {}, tWithElements("totals.off", { sum: points(off) }));
  return h("p.running-sum", { role: "status" }, text);
}

/**
 * @param {PointsRow} row
 * @param {number} rest What would bring the sum to zero.
 * @param {(text: string) => unknown} write
 */
function pointsField({ id, name, text, picture }, rest, write) {
  const value = pointsIn(text);
  const giveRest = () => write(String(rest));
  const restLabel = t("totals.give_rest", { points: signed(rest), name });
  const input = h("input", {
    value: text,
    inputmode: "numeric",
    autocomplete: "off",
    maxlength: 12,
    "aria-label": name,
    "aria-invalid": Number.isNaN(value),
    oninput: (event) => write(fieldValue(event)),
  });
  return h(
    "li",
    { key: id },
    picture,
    named(name),
    text === "" && Boolean(rest) && narrowButton(signed(rest), giveRest, { class: "rest", "aria-label": restLabel }),
    h("span.signed-field", {}, signButton(name, text, write), input),
  );
}

/**
 * An iPhone's number pad has no minus.
 * @param {string} name
 * @param {string} text
 * @param {(text: string) => unknown} write
 */
function signButton(name, text, write) {
  const isNegative = plainly(text).startsWith("-");
  const digits = plainly(text).replace(/^[+-]/, "");
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    write(isNegative ? digits : `-${digits}`);
    if (!digits) /** @type {Element} */ (event.currentTarget).parentElement?.querySelector("input")?.focus();
  };
  /** @param {MouseEvent} event */
  const keepKeyboard = (event) => event.preventDefault();
  const props = { "aria-label": t("totals.minus", { name }), "aria-pressed": isNegative };
  // A keyboard has its own minus, so Tab goes from one player's points to the next.
  return h("button", { type: "button", tabindex: -1, onclick, onmousedown: keepKeyboard, ...props }, "±");
}

/**
 * NaN while any is unreadable.
 * @param {PointsRow[]} rows
 */
function sumOf(rows) {
  return sum(rows.map(({ text }) => pointsIn(text) ?? 0));
}

/**
 * A Chinese keyboard types full-width digits, and a copied figure may have a true minus sign.
 * @param {string} text
 */
function plainly(text) {
  return text.normalize("NFKC").replace(/[−–]/, "-").trim();
}
