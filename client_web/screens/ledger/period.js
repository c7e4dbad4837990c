// The period that a ledger page shows. It is all in the page's address, so that every view can be linked to.

/** @import { PeriodList, Requests, Season } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
import { t } from "../../lib/language.js";
import { isNight, nightHeading, nightRangeText } from "./dates.js";

/**
 * The parameters of a ledger address. `span` is empty for the open period, or `all`, `night`, `dates`, `season`, or
 * the numbers of two closings as in `12-40`. `from` and `to` are nights. `bots` is set for the points against bots.
 * @typedef {Record<string, string | undefined>} Query
 */

/** @typedef {Pick<Requests["report"], "first_night" | "last_night" | "period">} SpanFields */

/**
 * @typedef {object} Period
 * @property {string} title
 * @property {SpanFields} fields In the server's terms.
 */

/**
 * The part of a query that picks the period.
 * @param {Query} query
 * @returns {Query}
 */
export function periodPart({ span, from, to, season, bots }) {
  return { span, from, to, season, bots };
}

/**
 * The page's period in the server's terms. Null until the club's periods have come.
 * @param {Ledger} ledger
 */
export function periodFields({ page, query, periods }) {
  return periods && { ...periodOf(page, query, periods).fields, bots: Boolean(query.bots) };
}

/**
 * Empty until the club's periods have come.
 * @param {Ledger} ledger
 */
export function periodTitle({ page, query, periods }) {
  return periods ? periodOf(page, query, periods).title : "";
}

/**
 * The dates to put under the period's title: those of its first and last nights. Empty if the title says them.
 * @param {Ledger} ledger
 * @param {{first_night: string | null, last_night: string | null} | null} played The answer to `nights`.
 */
export function periodDates(ledger, played) {
  const { query, periods } = ledger;
  if (periods && isTonight(ledger)) return nightHeading(periods.tonight);
  if (query.span === "night" || query.span === "dates") return "";
  return played?.first_night && played.last_night ? nightRangeText(played.first_night, played.last_night) : "";
}

/**
 * Whether the page shows all that has happened since the last closing, or since the start if there has been none.
 * @param {Ledger} ledger
 */
export function isOpenPeriod({ query, periods }) {
  return !query.span || (query.span === "all" && !periods?.closings.length);
}

/**
 * Whether a period starts and ends where friends even out. Until the first closing, all time does.
 * @param {SpanFields} fields
 * @param {PeriodList} periods
 */
export function isBetweenClosings({ period, first_night }, { closings }) {
  return typeof period === "number" || (!first_night && !closings.length);
}

/** @param {Ledger} ledger */
export function isTonight({ query, periods }) {
  return query.span === "night" && periods !== null && nightsOf(query, periods).from === periods.tonight;
}

/**
 * The nights of a query, which are tonight unless it says otherwise.
 * @param {Query} query
 * @param {PeriodList} periods
 */
export function nightsOf(query, { tonight }) {
  const from = isNight(query.from) ? query.from : tonight;
  return { from, to: isNight(query.to) ? query.to : from };
}

/**
 * Each one's `span`, its name, and the closing that it came `after`. Oldest first.
 * @param {PeriodList} periods
 */
export function closedPeriods({ closings }) {
  return closings.map(({ seq, details }, index) => {
    const after = closings[index - 1]?.seq ?? 0;
    return { span: `${after}-${seq}`, name: details.name ?? "", after };
  });
}

/**
 * The season of a query. A link may outlive its season, and then there is none.
 * @param {Query} query
 * @param {PeriodList} periods
 * @returns {Season | undefined}
 */
export function seasonOf(query, { seasons }) {
  return seasons.find(({ id }) => id === query.season);
}

/**
 * A season in the middle of a year leaves two parts of it, which only their dates tell apart.
 * @param {Season} season
 * @param {PeriodList} periods
 */
export function seasonName({ id, name, first, last, named }, { seasons }) {
  const isShared = seasons.some((other) => other.id !== id && other.name === name);
  return isShared && !named && last ? nightRangeText(first, last) : name;
}

/**
 * A period that the club does not have is all time, and is called that.
 * @param {string} page
 * @param {Query} query
 * @param {PeriodList} periods
 * @returns {Period}
 */
function periodOf(page, query, periods) {
  const span = page === "night" ? "night" : (query.span ?? "");
  const { from, to } = nightsOf(query, periods);
  if (span === "night") {
    const title = from === periods.tonight ? t("ledger.period.tonight") : nightHeading(from);
    return { title, fields: { first_night: from, last_night: from } };
  }
  if (span === "dates") {
    const [first, last] = [from, to].sort();
    return { title: nightRangeText(first, last), fields: { first_night: first, last_night: last } };
  }
  const season = span === "season" && seasonOf(query, periods);
  if (season)
    return {
      title: seasonName(season, periods),
      fields: { first_night: season.first, last_night: season.last ?? undefined },
    };
  const closed = closedPeriods(periods).find((each) => each.span === span);
  if (closed) return { title: closed.name, fields: { period: closed.after } };
  const lastClosing = span === "" && periods.closings.at(-1);
  if (lastClosing) return { title: t("ledger.period.open"), fields: { period: lastClosing.seq } };
  return { title: t("ledger.period.all"), fields: {} };
}
