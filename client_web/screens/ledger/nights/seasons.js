// Finding and describing the seasons that the server lists.

/** @import { PeriodList, Season } from "../../../net/wire.js" */
import { t } from "../../../lib/language.js";
import { nightRangeText, nightText } from "../dates.js";

/**
 * @param {string} night
 * @param {Season} season
 */
export function isInSeason(night, { first, last }) {
  return first <= night && night <= (last ?? night);
}

/**
 * A year in which nobody played is not listed, so a night may have none.
 * @param {string} night
 * @param {PeriodList} periods
 */
export function seasonHolding(night, periods) {
  return periods.seasons.find((season) => isInSeason(night, season));
}

/** @param {Season} season */
export function seasonDates({ first, last }) {
  return last ? nightRangeText(first, last) : t("ledger.seasons.open_ended", { first: nightText(first) });
}
