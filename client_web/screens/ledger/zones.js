// Time zones as they are named and listed.

import { LOCALE } from "../../lib/language.js";
import { dotted } from "../../text/words.js";

/**
 * Every zone with its label, from west to east.
 * @param {string[]} needed A browser's list leaves out UTC, and has only one spelling of each zone.
 */
export function zoneOptions(needed) {
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), ...needed])];
  return zones
    .map((zone) => ({ zone, offset: offsetOf(zone) }))
    .sort((a, b) => minutesIn(a.offset) - minutesIn(b.offset))
    .map(({ zone, offset }) => [zone, dotted(offset, zoneName(zone), zone)]);
}

/**
 * As in "Taipei Standard Time".
 * @param {string} zone
 */
export function zoneName(zone) {
  return zonePart(LOCALE, zone, zone === "UTC" ? "long" : "longGeneric") || zone;
}

/**
 * As in "GMT+5:30", today.
 * @param {string} zone
 */
function offsetOf(zone) {
  return zonePart("en", zone, "shortOffset");
}

/** @param {string} offset */
function minutesIn(offset) {
  const [, sign = "+", hours = "0", minutes = "0"] = /([+-])(\d+)(?::(\d+))?/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

/**
 * Empty if the browser is too old to know the zone, or this way of naming it.
 * @param {string} locale
 * @param {string} timeZone
 * @param {Intl.DateTimeFormatOptions["timeZoneName"]} timeZoneName
 */
function zonePart(locale, timeZone, timeZoneName) {
  try {
    const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts();
    return parts.find((part) => part.type === "timeZoneName")?.value ?? "";
  } catch {
    return "";
  }
}
