// The list of records, with its filters.

/** @import { PeriodList, Requests, Summary } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute, recordRoute } from "../../lib/routes.js";
import { gameChoices } from "../../net/catalogue.js";
import { dotted } from "../../text/words.js";
import { actions, button, points, tag } from "../../widgets/ui/controls.js";
import { select } from "../../widgets/ui/forms.js";
import { quiet, stack } from "../../widgets/ui/page.js";
import { tabScreen } from "./frame.js";
import { peopleChoices } from "./people.js";
import { periodFields } from "./period.js";
import { namedNets } from "./record-nets.js";
import { recordDate, recordGame, recordTitle } from "./record-title.js";

const SWEEP_CHOICES = Object.entries({
  "": t("ledger.filter.any_hand"),
  any: t("ledger.filter.sweeps"),
  for: t("ledger.filter.sweeps_for"),
  against: t("ledger.filter.sweeps_against"),
});
const ROW_CHOICES = Object.entries({
  "": t("ledger.filter.all_rows"),
  top: t("ledger.filter.top"),
  middle: t("ledger.filter.middle"),
  bottom: t("ledger.filter.bottom"),
});
// A record's `share` has the whole first, and then each row.
const SHARE_PARTS = ["", ...ROWS];
const RARER_FILTERS = ["where", "game", "sweep", "row"];
const ROOM_FOR_FILTERS = "(min-width: 900px)";
const SWEEP_TAGS = { home_run: t("record.tag.home_run"), scoop: t("record.tag.scoop") };

/** @param {Ledger} ledger */
export function open(ledger) {
  const history = ledger.live("history");
  const isUnfolded = RARER_FILTERS.some((name) => ledger.query[name]) || matchMedia(ROOM_FOR_FILTERS).matches;
  return tabScreen(ledger, () => {
    const { club, query, periods } = ledger;
    const page = periods && history.get(historyFields(ledger));
    const whyEmpty = page ? t("ledger.history.empty") : t("ledger.history.loading");
    const lines =
      periods && page?.records.length
        ? page.records.map((record) => recordLine(ledger, periods, record))
        : quiet(history.problem || whyEmpty);
    /** @param {string} before */
    const pageRoute = (before) => ledgerRoute(club, "hands", { ...query, before });
    const pageLinks = actions(
      query.before && button(t("ledger.history.newest"), pageRoute("")),
      page?.more && button(t("ledger.history.older"), pageRoute(String(page.records.at(-1)?.seq))),
    );
    return h(
      "div.history",
      {},
      filters(ledger, isUnfolded),
      stack(h("section.box.list", { "aria-label": t("ledger.history.label") }, lines), pageLinks),
    );
  });
}

/**
 * @param {Ledger} ledger
 * @returns {Requests["history"]}
 */
function historyFields(ledger) {
  const { query } = ledger;
  const { player, opponent, game, where, before } = query;
  /** @type {Requests["history"]} */
  const fields = { ...periodFields(ledger), player, opponent, game };
  // The server refuses a value that it does not know, and says so.
  fields.sweep = /** @type {Requests["history"]["sweep"]} */ (query.sweep);
  if (before) fields.through = Number(before) - 1;
  if (where === "booked" || where === "results" || where === "correction") fields.kind = where;
  else if (where) fields.table = where;
  return fields;
}

/**
 * @param {Ledger} ledger
 * @param {boolean} isUnfolded Whether the rarer ones show at first.
 */
function filters(ledger, isUnfolded) {
  const { club, query } = ledger;
  const tables = ledger.periods?.tables ?? [];
  /**
   * @param {string} name
   * @param {string} label
   * @param {string[][]} options
   */
  const filter = (name, label, options) =>
    select({
      name,
      label,
      options,
      chosen: query[name],
      choose: (value) => ledger.go({ [name]: value, before: "" }),
    });
  const people = [["", t("ledger.filter.anyone")], ...peopleChoices(club)];
  const places = [
    ["", t("ledger.filter.anywhere")],
    ["booked", t("ledger.filter.booked")],
    ["results", t("ledger.filter.results")],
    ["correction", t("ledger.filter.corrections")],
    ...tables.map((id, index) => [id, t("common.table_number", { number: index + 1 })]),
  ];
  const rarer = h(
    "div.filters",
    {},
    filter("where", t("ledger.filter.table"), places),
    filter("game", t("common.game"), [["", t("ledger.filter.any_game")], ...gameChoices()]),
    filter("sweep", t("ledger.filter.only"), SWEEP_CHOICES),
    query.player && filter("row", t("ledger.points"), ROW_CHOICES),
  );
  return h(
    "div.filters",
    {},
    filter("player", t("ledger.filter.player"), people),
    filter("opponent", t("ledger.filter.opponent"), people),
    h("details.more-filters", { open: isUnfolded }, h("summary", {}, t("ledger.filter.more")), rarer),
  );
}

/**
 * @param {Ledger} ledger
 * @param {PeriodList} periods
 * @param {Summary} record
 */
function recordLine({ club, query }, { tables, zone }, record) {
  const { seq, nets, details, share, voided_by } = record;
  const sharePart = Math.max(0, SHARE_PARTS.indexOf(query.row ?? ""));
  const results = namedNets(club, nets);
  const description = h(
    "div",
    {},
    h("b", {}, recordTitle(club, record, tables)),
    recordTags(record),
    h("small", {}, dotted(recordDate(record, zone), t("record.number", { seq }), recordGame(record))),
    details.reason && h("p", { dir: "auto" }, t("record.reason", { reason: details.reason })),
  );
  return h(
    "a.item.record",
    { key: seq, href: recordRoute(club, seq), class: voided_by && "voided" },
    h("div.record-body", {}, description, results.length > 0 && h("p.record-nets", {}, results)),
    share && points(share[sharePart]),
  );
}

/** @param {Summary} record */
function recordTags({ voided_by, sweep, auto, kind }) {
  return [
    voided_by !== null && tag(t("record.tag.voided")),
    sweep && tag(SWEEP_TAGS[sweep]),
    auto.length > 0 && tag(t("record.tag.auto")),
    kind === "booked" && tag(t("record.tag.booked")),
  ];
}
