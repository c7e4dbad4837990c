// Nights and times as the ledger writes them. A night is a date like 2026-03-06, and the same for everybody.

import { LOCALE } from "../../lib/language.js";

/**
 * @param {string} night
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function nightText(night, style = { dateStyle: "medium" }) {
  return new Date(night).toLocaleDateString(LOCALE, { ...style, timeZone: "UTC" });
}

/**
 * With its weekday, for a heading.
 * @param {string} night
 */
export function nightHeading(night) {
  return nightText(night, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}

/**
 * @param {string} first
 * @param {string} last
 */
export function nightRangeText(first, last) {
  const format = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}

/**
 * The time of day where the club is.
 * @param {number} at
 * @param {string} zone
 */
export function clubTime(at, zone) {
  return new Date(at).toLocaleTimeString(LOCALE, { timeStyle: "short", timeZone: zone });
}

/**
 * @param {number} at
 * @param {string} zone
 */
export function clubDateAndTime(at, zone) {
  return new Date(at).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short", timeZone: zone });
}

/**
 * Whether some text, as from an address or a field, is a date that exists.
 * @param {string | undefined} text
 * @returns {text is string}
 */
export function isNight(text = "") {
  const at = Date.parse(text);
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && text >= "1970" && !Number.isNaN(at) && new Date(at).toISOString().startsWith(text)
  );
}

/** @param {string} night */
export function nightAfter(night) {
  const date = new Date(night);
  date.setUTCDate(date.getUTCDate() + 1);
  return date.toISOString().slice(0, 10);
}
