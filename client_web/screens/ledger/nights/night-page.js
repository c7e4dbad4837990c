// One night: who won, how it went, and who evens out with whom.

/** @import { NightsReport, PeriodList, Report, Summary } from "../../../net/wire.js" */
/** @import { Screen } from "../../screen.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute, recordRoute } from "../../../lib/routes.js";
import { dotted } from "../../../text/words.js";
import { actions, item, list, tag } from "../../../widgets/ui/controls.js";
import { quiet, section, stack } from "../../../widgets/ui/page.js";
import { chartByTime } from "../chart.js";
import { closingButton } from "../corrections.js";
import { isNight, nightHeading } from "../dates.js";
import { FEATURED, LINES_ONLY } from "../featured.js";
import { innerPage } from "../frame.js";
import { seasonName } from "../period.js";
import { stepButton } from "../period-picker.js";
import { recordTitle } from "../record-title.js";
import { shareNightButton } from "../sharing/share-period.js";
import { standingLines } from "../standings.js";
import { closedNote, transfers } from "../transfers.js";
import { highlights } from "./highlights.js";
import { latestNightItem, nightFacts } from "./night-list.js";
import { nightsRoute } from "./routes.js";
import { seasonHolding } from "./seasons.js";

// As many as the server sends at once. The night's records have any more.
const MOST_ENTRIES = 100;

/**
 * @param {Ledger} ledger
 * @returns {Screen}
 */
export function open(ledger) {
  return new NightPage(ledger);
}

class NightPage {
  #ledger;
  #nights;
  #totals;
  #skill;
  #entries;

  /** @param {Ledger} ledger */
  constructor(ledger) {
    this.#ledger = ledger;
    this.#nights = ledger.live("nights");
    this.#totals = ledger.live("report");
    this.#skill = ledger.live("skill");
    this.#entries = ledger.live("history");
  }

  title() {
    const date = this.#date();
    return isNight(date) ? nightHeading(date) : t("common.ledger");
  }

  view() {
    return innerPage(this.#ledger, t("ledger.night.title"), this.#content());
  }

  #date() {
    return this.#ledger.query.from || this.#ledger.periods?.tonight;
  }

  #content() {
    const ledger = this.#ledger;
    const { periods } = ledger;
    const date = this.#date();
    if (!periods) return quiet(t("common.loading"));
    if (!isNight(date)) return badDate(ledger, periods);
    const played = this.#nights.get({ ...this.#fields(date), featured: FEATURED });
    const report = this.#totals.get({ ...this.#fields(date), ...LINES_ONLY })?.report;
    const head = heading(ledger, periods, date, played);
    if (!played || !report) {
      return [head, quiet(this.#nights.problem || this.#totals.problem || t("ledger.standings.loading"))];
    }
    if (played.listed > 0) return [head, this.#results(periods, played, report)];
    const entries = this.#entries.get({ ...this.#fields(date), kind: "results", limit: 1 });
    if (!entries) return [head, quiet(this.#entries.problem || t("ledger.standings.loading"))];
    return [head, emptyNight(ledger, periods, date, !ledger.query.bots && entries.records.length > 0)];
  }

  /** @param {string} date */
  #fields(date) {
    return { first_night: date, last_night: date, bots: Boolean(this.#ledger.query.bots) };
  }

  /**
   * @param {PeriodList} periods
   * @param {NightsReport} played
   * @param {Report} report
   */
  #results(periods, played, report) {
    const ledger = this.#ledger;
    const { club } = ledger;
    const [night] = played.nights;
    const fields = this.#fields(night.night);
    const period = periodOfNight(ledger, night.night);
    const skill = night.hands > 0 ? this.#skill.get(fields) : null;
    if (skill?.pending) this.#skill.askAgainSoon();
    const entries = night.entered ? this.#entries.get({ ...fields, kind: "results", limit: MOST_ENTRIES }) : null;
    return h(
      "div.with-aside",
      {},
      section(
        t("common.standings"),
        h("p.quiet.subtitle", {}, nightFacts(night)),
        standingLines(club, report, played, period),
      ),
      stack(
        section(
          t("ledger.transfers.title"),
          transfers(club, report),
          closedNote(periods, report, false),
          actions(
            shareNightButton(ledger, night.night),
            night.night === periods.tonight && closingButton(ledger, report),
          ),
        ),
        highlights(ledger, { night, biggestHand: played.biggest_hand, skill, period }),
      ),
      night.hands > 0 && section(t("ledger.chart.title"), chartByTime(club, played.chart_by_time, periods.zone)),
      section(
        t("ledger.night.records"),
        list(
          entries?.records.map((record) => entryItem(ledger, record)),
          recordsItem(ledger, night.night),
          totalsItem(ledger, periods, night.night),
        ),
      ),
    );
  }
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {string} date
 * @param {NightsReport | null} played
 */
function heading(ledger, periods, date, played) {
  const { club, query } = ledger;
  const season = seasonHolding(date, periods);
  const seasonRoute = season && nightsRoute(club, { span: "season", season: season.id, bots: query.bots });
  return h(
    "div.night-head",
    {},
    stepButton(ledger, "back", t("ledger.period.earlier"), played?.earlier),
    h(
      "div",
      {},
      h("h2", { "aria-live": "polite" }, nightHeading(date)),
      h(
        "p",
        {},
        date === periods.tonight && h("span.tag.calling", {}, t("ledger.period.tonight")),
        query.bots && tag(t("ledger.night.against_bots")),
        season && h("a", { href: seasonRoute }, t("ledger.night.season", { name: seasonName(season, periods) })),
      ),
    ),
    stepButton(ledger, "next", t("ledger.period.later"), played?.later),
  );
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
function badDate(ledger, periods) {
  return section(
    t("ledger.night.bad_date"),
    quiet(t("ledger.night.bad_date_note")),
    list(latestNightItem(ledger, periods), allNightsItem(ledger)),
  );
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {string} date
 * @param {boolean} hadTotals They have all been voided.
 */
function emptyNight(ledger, periods, date, hadTotals) {
  return section(
    t("ledger.night.empty"),
    quiet(hadTotals ? t("ledger.night.empty_voided") : emptinessNote(date, periods.tonight)),
    list(
      totalsItem(ledger, periods, date),
      hadTotals && recordsItem(ledger, date),
      latestNightItem(ledger, periods),
      allNightsItem(ledger),
    ),
  );
}

/**
 * @param {string} date
 * @param {string} tonight
 */
function emptinessNote(date, tonight) {
  if (date === tonight) return t("ledger.night.empty_tonight");
  return date > tonight ? t("ledger.night.empty_future") : t("ledger.night.empty_past");
}

/**
 * @param {Ledger} ledger
 * @param {Summary} record
 */
function entryItem({ club }, record) {
  const players = t("ledger.nights.player_count", { count: Object.keys(record.nets).length });
  const note = dotted(t("record.number", { seq: record.seq }), players);
  const label = [recordTitle(club, record, []), h("small", {}, note)];
  return item("edit", label, recordRoute(club, record.seq), record.voided_by !== null && tag(t("record.tag.voided")));
}

/**
 * @param {Ledger} ledger
 * @param {string} date
 */
function recordsItem(ledger, date) {
  return item("clock", t("ledger.night.hands"), ledgerRoute(ledger.club, "hands", periodOfNight(ledger, date)));
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {string} date
 */
function totalsItem({ club }, { tonight }, date) {
  return date <= tonight && item("plus", t("ledger.night.totals"), ledgerRoute(club, "totals", { night: date }));
}

/** @param {Ledger} ledger */
function allNightsItem({ club, query }) {
  return item("standings", t("ledger.night.all"), nightsRoute(club, { span: "all", bots: query.bots }));
}

/**
 * @param {Ledger} ledger
 * @param {string} date
 */
function periodOfNight({ query }, date) {
  return { span: "night", from: date, bots: query.bots };
}
