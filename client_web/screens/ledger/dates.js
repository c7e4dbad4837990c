// Nights and times as the ledger writes them. A night is a date like 2026-03-06, and the same for everybody.

import { LOCALE, t } from "../../lib/language.js";

/** @type {Intl.DateTimeFormatOptions} */
const WITH_WEEKDAY = { weekday: "short", day: "numeric", month: "short", year: "numeric" };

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
  return nightText(night, WITH_WEEKDAY);
}

/**
 * @param {string} first
 * @param {string} last
 */
export function nightRangeText(first, last) {
  // Browsers write a Chinese range each in its own way, and all repeat the year.
  if (LOCALE.startsWith("zh")) return chineseRange(first, last);
  const format = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
  return format.formatRange(new Date(first), new Date(last));
}

/**
 * As in 2026/9/4～12/25.
 * @param {string} first
 * @param {string} last
 */
function chineseRange(first, last) {
  const [from, to] = [first, last].map((night) => night.split("-").map(Number));
  if (first === last) return from.join("/");
  return `${from.join("/")}～${to.slice(from[0] === to[0] ? 1 : 0).join("/")}`;
}

/**
 * The time of day where the club is.
 * @param {number} at
 * @param {string} zone
 */
export function clubTime(at, zone) {
  const timeZone = knownZone(zone);
  const time = new Date(at).toLocaleTimeString(LOCALE, { timeStyle: "short", timeZone });
  return timeZone === zone ? time : `${time} ${timeZone}`;
}

/**
 * @param {number} at
 * @param {string} zone
 */
export function clubDateAndTime(at, zone) {
  return t("common.day_and_time", { day: clubDay(at, zone), time: clubTime(at, zone) });
}

/**
 * The calendar's date where the club is, written as `nightHeading` writes a night.
 * @param {number} at
 * @param {string} zone
 */
export function clubDay(at, zone) {
  return new Date(at).toLocaleDateString(LOCALE, { ...WITH_WEEKDAY, timeZone: knownZone(zone) });
}

/**
 * An old browser lacks the newest zones, and gets UTC.
 * @param {string} timeZone
 */
function knownZone(timeZone) {
  try {
    new Date().toLocaleDateString(LOCALE, { timeZone });
    return timeZone;
  } catch {
    return "UTC";
  }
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
