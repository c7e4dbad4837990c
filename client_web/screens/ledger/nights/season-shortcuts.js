// The season that the Nights tab opens on, and the others, each a tap away.

/** @import { PeriodList } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
/** @import { Query } from "../period.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { button, named } from "../../../widgets/ui/controls.js";
import { icon } from "../../../widgets/ui/icons.js";
import { seasonName } from "../period.js";
import { seasonHolding } from "./seasons.js";
import { openSeasons } from "./seasons-sheet.js";

// The period's list has the rest.
const MOST_SHORTCUTS = 6;

/**
 * An address with no period means the open one, which is empty after every closing. This tab starts on a season instead.
 * It does so once for each entry in the browser's history, so that a choice of the open period outlasts a reload.
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
export function startOnLatestSeason(ledger, periods) {
  if (history.state?.hasPeriod) return;
  history.replaceState({ ...history.state, hasPeriod: true }, "");
  const season = periods.latest_night && seasonHolding(periods.latest_night, periods);
  if (season && !ledger.query.span) ledger.go({ span: "season", season: season.id });
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
export function seasonShortcuts(ledger, periods) {
  const begun = periods.seasons.filter(({ first }) => first <= periods.tonight);
  const latest = begun.toReversed().slice(0, MOST_SHORTCUTS);
  const shortcuts = [
    shortcut(ledger, t("ledger.period.all"), { span: "all", season: "" }),
    latest.map((season) => shortcut(ledger, seasonName(season, periods), { span: "season", season: season.id })),
  ];
  const label = t("ledger.seasons.title");
  return h(
    "div.season-shortcuts",
    {},
    periods.latest_night && h("div", {}, shortcuts),
    button([icon("calendar"), h("span", {}, label)], () => openSeasons(ledger), { "aria-label": label }),
  );
}

/**
 * @param {Ledger} ledger
 * @param {string} name
 * @param {Query} period
 */
function shortcut(ledger, name, period) {
  const { span, season = "" } = ledger.query;
  const isShown = span === period.span && season === period.season;
  const show = () => ledger.go({ ...period, from: "", to: "" });
  return button(named(name), show, { key: period.season, "aria-pressed": isShown });
}
