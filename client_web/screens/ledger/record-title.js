/** @import { Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { t } from "../../lib/language.js";
import { gameTitle } from "../../net/catalogue.js";
import { dotted } from "../../text/words.js";
import { clubDateAndTime, clubDay, nightHeading, nightText } from "./dates.js";

/**
 * Results without cards, and their voids, have only totals. They count in the night that they are for.
 * @param {Summary} record
 */
export function isTotals({ kind }) {
  return kind === "results" || kind === "results_void";
}

/**
 * What a record is, in a few words.
 * @param {Club} club
 * @param {Summary} record
 * @param {string[]} tables Every table's id, in the order of their numbers.
 */
export function recordTitle(club, { seq, kind, details }, tables) {
  const by = club.nameOf(details.by);
  const player = club.nameOf(details.player);
  const { hand = 0, restores, target = 0, points = 0, into, name = "" } = details;
  switch (kind) {
    case "hand": {
      const table = tables.indexOf(details.table ?? "") + 1;
      return table ? t("record.title.hand", { table, hand }) : t("common.hand_number", { number: hand });
    }
    case "booked":
      if (details.replaces) return t("record.title.corrected", { by, seq: details.replaces });
      return restores ? t("record.title.restored", { by, seq: restores }) : t("record.title.booked", { by });
    case "results":
      return details.imported ? t("record.title.imported_results", { by }) : t("record.title.results", { by });
    case "results_void":
      return t("record.title.results_void", { by, seq: target });
    case "import": {
      const { file, games: count = 0 } = details;
      return file ? t("record.title.import", { by, count, file }) : t("record.title.import_pasted", { by, count });
    }
    case "void":
      return t("record.title.void", { by, seq: target });
    case "adjustment":
      return t("record.title.adjustment", { by, points, from: club.nameOf(details.opponent), to: player });
    case "merge":
      if (!into) return t("record.title.unmerge", { by, player });
      return t("record.title.merge", { by, player, into: club.nameOf(into) });
    case "closing":
      return t("record.title.closing", { by, name });
    default:
      return t("record.number", { seq });
  }
}

/**
 * A hand's game, and whether it had house rules.
 * @param {Summary} record
 */
export function recordGame({ details, house_rules }) {
  return dotted(details.game && gameTitle(details.game), house_rules && t("table.bar.house_rules"));
}

/**
 * When a record was made, by the club's clock, and the night that it counts in if that has another date.
 * @param {Summary} record
 * @param {string} zone
 */
export function recordDate(record, zone) {
  const { night, at } = record;
  const time = clubDateAndTime(at, zone);
  // These are known by their night, which may be years before they were entered.
  if (isTotals(record)) {
    return dotted(t("record.night", { date: nightText(night) }), t("record.signed", { time }));
  }
  const ownNight = t("record.night", { date: nightText(night, { day: "numeric", month: "short" }) });
  return dotted(time, clubDay(at, zone) !== nightHeading(night) && ownNight);
}
