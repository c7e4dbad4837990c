// Were the cards fair, and is the history whole? In words that need no statistics.

/** @import { CardsDealt, FairnessReport, Measure } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { SavedReceipts } from "../../widgets/club/receipts.js" */
/** @import { Ledger } from "./ledger.js" */
import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { LiveQuery } from "../../net/live-query.js";
import { dotted } from "../../text/words.js";
import { alarmsOf } from "../../widgets/club/alarm.js";
import { longList } from "../../widgets/club/long-list.js";
import { checkReceipts, savedReceipts } from "../../widgets/club/receipts.js";
import { playerLabel } from "../../widgets/club/standings.js";
import { button } from "../../widgets/ui/controls.js";
import { offerFile } from "../../widgets/ui/download.js";
import { quiet, section, stack } from "../../widgets/ui/page.js";
import { VERIFY_COMMAND } from "./export.js";
import { innerPage } from "./frame.js";

/** @type {Record<string, string>} */
const MEASURES = {
  aces: t("ledger.fairness.aces"),
  high_cards: t("ledger.fairness.high_cards"),
  pairs: t("ledger.fairness.pairs"),
};
const ENOUGH_HANDS = 20;
// In standard deviations from what a fair deck gives.
const ORDINARY = 2;
const VERY_RARE = 3.6;
const EDGE_OF_SCALE = 4;

/** @param {Ledger} ledger */
export function open(ledger) {
  const { club } = ledger;
  // Counting the cards is too much work to repeat after every hand.
  const fairness = new LiveQuery(club, "fairness");
  const missingReceipts = watchReceipts(ledger);
  const body = () => {
    const report = fairness.get({});
    const luck = report ? luckView(club, report) : quiet(fairness.problem || t("ledger.fairness.loading"));
    return h(
      "div.stack.columns",
      {},
      section(t("ledger.fairness.title"), luck),
      stack(receiptsSection(club, missingReceipts()), limitsSection()),
    );
  };
  const title = t("ledger.tab.fairness");
  return { view: () => innerPage(ledger, title, body()), title: () => title };
}

/**
 * A server may come back from an old backup while the page is open, so each change is checked anew.
 * @param {Ledger} ledger
 * @returns {() => number | null} How many receipts are missing, or null until the server has said.
 */
function watchReceipts(ledger) {
  /** @type {{changes: number, missing: number | null} | null} */
  let latest = null;
  return () => {
    if (latest?.changes === ledger.changes) return latest.missing;
    /** @type {NonNullable<typeof latest>} */
    const check = { changes: ledger.changes, missing: null };
    latest = check;
    checkReceipts(ledger.club).then((missing) => {
      check.missing = missing;
      redraw();
    });
    return null;
  };
}

/**
 * @param {Club} club
 * @param {FairnessReport} report
 */
function luckView(club, { hands, players }) {
  if (!hands) return quiet(t("ledger.fairness.empty"));
  return [
    quiet(t("ledger.fairness.scope", { count: hands })),
    longList(club, "luck", players, (shown) => shown.map((dealt) => playerLuck(club, dealt))),
  ];
}

/**
 * @param {Club} club
 * @param {CardsDealt} dealt
 */
function playerLuck(club, dealt) {
  const note = dotted(t("ledger.hand_count", { count: dealt.hands }), verdictOn(dealt));
  const heading = h("h3.item", {}, playerLabel(club, dealt.player, note));
  return h("div.luck", { key: dealt.player }, heading, dealt.measures.map(measureView));
}

/** @param {CardsDealt} dealt */
function verdictOn({ hands, measures }) {
  if (hands < ENOUGH_HANDS) return t("ledger.fairness.too_few");
  const furthest = Math.max(...measures.map((measure) => Math.abs(deviations(measure))));
  if (furthest < ORDINARY) return t("ledger.fairness.ordinary");
  return furthest < VERY_RARE ? t("ledger.fairness.streak") : t("ledger.fairness.very_rare");
}

/** @param {Measure} measure */
function measureView(measure) {
  const offCentre = Math.max(-1, Math.min(1, deviations(measure) / EDGE_OF_SCALE));
  return [
    h("span", {}, MEASURES[measure.name]),
    h("span.band", { "aria-hidden": true }, h("i", { style: { left: `${50 + 50 * offCentre}%` } })),
    h("small", {}, t("ledger.fairness.count", { seen: measure.seen, expected: Math.round(measure.expected) })),
  ];
}

/** @param {Measure} measure */
function deviations({ seen, expected, deviation }) {
  return (seen - expected) / (deviation || 1);
}

/**
 * @param {Club} club
 * @param {number | null} missing Null until the server has said.
 */
function receiptsSection(club, missing) {
  const saved = savedReceipts(club);
  const save = () => offerFile([JSON.stringify(saved)], "twinboard-receipts", "json");
  const alarms = alarmsOf(club);
  return section(
    t("ledger.receipts.title"),
    h("p", {}, receiptsText(saved, missing)),
    alarms.length > 0 && h("h3", {}, t("ledger.receipts.warnings")),
    alarms.map((alarm) => h("p.warning", {}, alarm.text)),
    saved.receipts.length > 0 && button(t("ledger.receipts.save"), save),
    quiet(t("ledger.receipts.verify", { command: VERIFY_COMMAND })),
  );
}

/**
 * @param {SavedReceipts} saved
 * @param {number | null} missing
 */
function receiptsText({ receipts, known }, missing) {
  const count = receipts.length;
  if (count === 0) return t("ledger.receipts.none");
  if (missing === null) return t("ledger.receipts.checking", { count });
  if (missing) return t("ledger.receipts.missing", { count, missing });
  return known.length ? t("ledger.receipts.back", { count }) : t("ledger.receipts.whole", { count });
}

function limitsSection() {
  return section(t("ledger.tick.title"), h("p", {}, t("ledger.tick.proves")), h("p", {}, t("ledger.tick.limits")));
}
