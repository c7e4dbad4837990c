// Numbers and dates as they are shown.

import { LOCALE, t } from "../lib/language.js";

export const SECONDS_IN = { week: 604_800, day: 86_400, hour: 3600, minute: 60 };

/** @param {number} value */
export function grouped(value) {
  return value.toLocaleString(LOCALE);
}

/**
 * @param {number} value
 * @param {number} decimals
 */
export function decimal(value, decimals) {
  return value.toLocaleString(LOCALE, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** @param {number} points */
export function signed(points) {
  if (points > 0) return `+${grouped(points)}`;
  if (points < 0) return `−${grouped(-points)}`;
  return "0";
}

/** @param {number} value */
export function signedDecimal(value) {
  const isShownAsLoss = Number(value.toFixed(2)) < 0;
  return `${isShownAsLoss ? "−" : "+"}${decimal(Math.abs(value), 2)}`;
}

/**
 * @param {number} share From 0 to 1.
 * @param {number} [decimals]
 */
export function percent(share, decimals = 0) {
  return share.toLocaleString(LOCALE, { style: "percent", minimumFractionDigits: decimals });
}

/** @param {number} at */
export function dateAndTime(at) {
  return new Date(at).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} at */
export function dateOnly(at) {
  return new Date(at).toLocaleDateString(LOCALE, { dateStyle: "medium" });
}

/** @param {number} at */
export function timeOnly(at) {
  return new Date(at).toLocaleTimeString(LOCALE, { timeStyle: "short" });
}

/**
 * A deadline in the viewer's own time zone, kept on one line. It has the date too once a weekday alone could mean today.
 * @param {number} at
 * @param {number} now
 */
export function deadlineTime(at, now) {
  const isFar = Math.abs(at - now) > 5 * SECONDS_IN.day * 1000;
  /** @type {Intl.DateTimeFormatOptions} */
  const date = isFar ? { day: "numeric", month: "short" } : {};
  const day = new Date(at).toLocaleDateString(LOCALE, { weekday: "short", ...date });
  return t("common.day_and_time", { day, time: timeOnly(at) }).replaceAll(" ", "\u00a0");
}

/**
 * A length of time, in the largest unit that gives a whole number: "3 days", or "90 minutes".
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(LOCALE, { style: "unit", unit, unitDisplay: "long" });
}
