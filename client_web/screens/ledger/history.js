// The list of records, with its filters.

import { ROWS } from "../../games/cards.js";
import { h } from "../../lib/dom.js";
/** @import { Requests, Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Query } from "./period.js" */
import { t } from "../../lib/language.js";
import { ledgerRoute, recordRoute } from "../../lib/routes.js";
import { gameChoices, gameTitle } from "../../net/catalogue.js";
/** @import { Ledger } from "./ledger.js" */
import { dateAndTime } from "../../text/formats.js";
import { dotted } from "../../text/words.js";
import { actions, button, named, points, tag } from "../../widgets/ui/controls.js";
import { select } from "../../widgets/ui/forms.js";
import { quiet } from "../../widgets/ui/page.js";
import { tabScreen } from "./frame.js";
import { peopleChoices } from "./people.js";
import { periodFields } from "./period.js";
import { recordTitle } from "./record-title.js";

const SWEEP_CHOICES = Object.entries({
  "": t("ledger.filter.any_hand"),
  any: t("ledger.home_runs"),
  for: t("ledger.filter.home_runs_for"),
  against: t("ledger.filter.home_runs_against"),
});
const ROW_CHOICES = Object.entries({
  "": t("ledger.filter.all_rows"),
  top: t("ledger.filter.top"),
  middle: t("ledger.filter.middle"),
  bottom: t("ledger.filter.bottom"),
});
// A record's `share` has the whole first, and then each row.
const SHARE_PARTS = ["", ...ROWS];
const SWEEP_TAGS = { home_run: t("record.tag.home_run"), scoop: t("record.tag.scoop") };

/** @param {Ledger} ledger */
export function open(ledger) {
  const history = ledger.live("history");
  return tabScreen(ledger, () => {
    const { club, query } = ledger;
    const sharePart = Math.max(0, SHARE_PARTS.indexOf(query.row ?? ""));
    const page = ledger.periods && history.get(historyFields(ledger));
    const records = page?.records ?? [];
    const tables = ledger.periods?.tables ?? [];
    const whyEmpty = page ? t("ledger.history.empty") : t("ledger.history.loading");
    const lines = records.length
      ? records.map((record) => recordLine(club, record, tables, sharePart))
      : quiet(history.problem || whyEmpty);
    return [
      filters(club, query, tables),
      h("section.box.list", { "aria-label": t("ledger.history.label") }, lines),
      actions(
        query.before && button(t("ledger.history.newest"), routeWith(club, query, {})),
        page?.more &&
          button(t("ledger.history.older"), routeWith(club, query, { before: String(records.at(-1)?.seq) })),
      ),
    ];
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
  if (where === "booked" || where === "correction") fields.kind = where;
  else if (where) fields.table = where;
  return fields;
}

/**
 * Any change goes back to the newest records, unless it says otherwise.
 * @param {Club} club
 * @param {Query} query
 * @param {Query} changes
 */
function routeWith(club, query, changes) {
  return ledgerRoute(club, "hands", { ...query, before: "", ...changes });
}

/**
 * @param {Club} club
 * @param {Query} query
 * @param {string[]} tables
 */
function filters(club, query, tables) {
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
      choose: (value) => location.replace(routeWith(club, query, { [name]: value })),
    });
  const people = [["", t("ledger.filter.anyone")], ...peopleChoices(club)];
  const places = [
    ["", t("ledger.filter.anywhere")],
    ...tables.map((id, index) => [id, t("common.table_number", { number: index + 1 })]),
    ["booked", t("ledger.filter.booked")],
    ["correction", t("ledger.filter.corrections")],
  ];
  return h(
    "div.filters",
    {},
    filter("player", t("ledger.filter.player"), people),
    filter("opponent", t("ledger.filter.opponent"), people),
    filter("where", t("ledger.filter.table"), places),
    filter("game", t("common.game"), [["", t("ledger.filter.any_game")], ...gameChoices()]),
    filter("sweep", t("ledger.filter.only"), SWEEP_CHOICES),
    query.player && filter("row", t("ledger.points"), ROW_CHOICES),
  );
}

/**
 * @param {Club} club
 * @param {Summary} record
 * @param {string[]} tables
 * @param {number} sharePart
 */
function recordLine(club, record, tables, sharePart) {
  const { seq, at, nets, details, share, voided_by } = record;
  const results = Object.entries(nets)
    .sort(([, a], [, b]) => b - a)
    .map(([player, net]) => h("span", {}, named(club.nameOf(player)), points(net)));
  const description = h(
    "span.grow",
    {},
    h("b", {}, recordTitle(club, record, tables)),
    recordTags(record),
    details.reason && h("p", { dir: "auto" }, t("record.reason", { reason: details.reason })),
    h("p.record-nets", {}, results),
    h("small", {}, dotted(t("record.number", { seq }), dateAndTime(at), details.game && gameTitle(details.game))),
  );
  const props = { key: seq, href: recordRoute(club, seq), class: voided_by && "voided" };
  return h("a.item.record", props, description, share && points(share[sharePart]));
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
