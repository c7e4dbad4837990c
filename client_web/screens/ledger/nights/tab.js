// The Nights tab: a period as a league, night by night.

/** @import { NightsReport, PeriodList } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { actions, list } from "../../../widgets/ui/controls.js";
import { quiet, section, stack } from "../../../widgets/ui/page.js";
import { addingItems } from "../adding.js";
import { chartByNight } from "../chart.js";
import { tabScreen } from "../frame.js";
import { periodDates, periodFields, periodTitle } from "../period.js";
import { sharePeriodButton } from "../sharing/share-period.js";
import { clubRecords } from "./feats.js";
import { nightGrid } from "./night-grid.js";
import { latestNightItem, nightList } from "./night-list.js";
import { NightPages } from "./night-pages.js";
import { seasonShortcuts, startOnLatestSeason } from "./season-shortcuts.js";
import { seasonTable } from "./season-table.js";

/** @param {Ledger} ledger */
export function open(ledger) {
  const pages = new NightPages(ledger);
  return tabScreen(ledger, () => {
    const { periods } = ledger;
    if (periods) startOnLatestSeason(ledger, periods);
    const fields = periodFields(ledger);
    const report = fields && pages.get(fields);
    const shortcuts = periods && seasonShortcuts(ledger, periods);
    if (!periods || !report) return [shortcuts, quiet(pages.problem || t("ledger.standings.loading"))];
    return [shortcuts, report.listed > 0 ? league(ledger, periods, report, pages) : noNights(ledger, periods)];
  });
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {NightsReport} report
 * @param {NightPages} pages
 */
function league(ledger, periods, report, pages) {
  const subtitle = dotted(
    periodDates(ledger, report),
    report.played > 0 && t("ledger.standings.nights", { count: report.played }),
    report.hands > 0 && t("ledger.hand_count", { count: report.hands }),
  );
  const records = clubRecords(ledger, report);
  const latest = !ledger.query.bots && latestNightItem(ledger, periods);
  return [
    h(
      "div.side-by-side",
      {},
      section(
        periodTitle(ledger),
        h("p.quiet.subtitle", {}, subtitle),
        seasonTable(ledger, report),
        actions(sharePeriodButton(ledger)),
      ),
      stack(
        latest && h("div.box.list", {}, latest),
        records.length > 0 && section(recordsTitle(ledger), h("div.list.ruled", {}, records)),
      ),
    ),
    section(t("ledger.nights.grid"), nightGrid(ledger, report, pages.offset), pages.pager()),
    report.chart.length > 1 && section(t("ledger.chart.title"), chartByNight(ledger.club, report.chart)),
    section(t("ledger.nights.list"), nightList(ledger, report.nights), pages.pager()),
  ];
}

/** @param {Ledger} ledger */
function recordsTitle(ledger) {
  const { first_night: first, period } = periodFields(ledger) ?? {};
  if (!first && period === undefined) return t("ledger.feats.title");
  return ledger.query.span === "season" ? t("ledger.feats.season_title") : t("ledger.feats.period_title");
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 */
function noNights(ledger, periods) {
  const { club, query } = ledger;
  const isNewClub = !periods.latest_night && !query.bots;
  return section(
    isNewClub ? t("ledger.nights.none_yet") : periodTitle(ledger),
    quiet(isNewClub ? t("ledger.nights.none_yet_note") : t("ledger.nights.none")),
    list(latestNightItem(ledger, periods), addingItems(club)),
  );
}
