// The hands that have been booked tonight, by anyone.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Summary } from "../../net/wire.js" */
/** @import { Ledger } from "./ledger.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute, recordRoute, scorekeeperRoute } from "../../lib/routes.js";
import { dotted } from "../../text/words.js";
import { item, narrowButton, tag } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { quiet } from "../../widgets/ui/page.js";
import { openVoiding } from "./corrections.js";
import { clubTime } from "./dates.js";
import { wasEnteredByMe } from "./people.js";
import { namedNets } from "./record-nets.js";

const MOST_SHOWN = 50;

/**
 * Where the list is out of sight, `liftsLatest` takes out the hand that the viewer has just booked, to go above the form.
 * @param {Ledger} ledger
 * @returns {(liftsLatest: boolean) => {latest?: Child, list: Child}}
 */
export function tonightsBookings(ledger) {
  const history = ledger.live("history");
  return (liftsLatest) => {
    const night = ledger.periods?.tonight;
    const page = night && history.get({ kind: "booked", first_night: night, last_night: night, limit: MOST_SHOWN });
    if (!page) return { list: history.problem && quiet(history.problem) };
    const nightLink = item(
      "calendar",
      t("scorekeeper.tonight.standings"),
      ledgerRoute(ledger.club, "night"),
      icon("next"),
    );
    const lines = page.records.map((record) => bookingLine(ledger, record));
    const [newest] = page.records;
    const isLifted = liftsLatest && newest && !newest.voided_by && wasEnteredByMe(ledger.club, newest);
    const latest =
      isLifted &&
      h("section.box.list.bookings", { key: "latest" }, h("h2", {}, t("scorekeeper.tonight.latest")), lines[0]);
    const list = h(
      "section.box.list.bookings",
      { key: "tonight" },
      h("h2", {}, t("scorekeeper.tonight.title")),
      lines.length > 0 ? [lines.slice(isLifted ? 1 : 0), nightLink] : quiet(t("scorekeeper.tonight.empty")),
    );
    return { latest, list };
  };
}

/**
 * Who won what in a hand, as a link to its record.
 * @param {Ledger} ledger
 * @param {Summary} record
 */
export function bookingLink({ club, periods }, { seq, at, nets, details, voided_by }) {
  const results = namedNets(club, nets);
  const facts = dotted(
    t("record.number", { seq }),
    periods && clubTime(at, periods.zone),
    details.by && t("scorekeeper.tonight.by", { by: club.nameOf(club.personOf(details.by)) }),
  );
  return h(
    "a.booking-link",
    { href: recordRoute(club, seq), class: voided_by && "taken-back" },
    h("span.booking-nets", {}, results, voided_by && tag(t("record.tag.voided"))),
    h("small", {}, facts),
  );
}

/**
 * @param {Ledger} ledger
 * @param {Summary} record
 */
function bookingLine(ledger, record) {
  const { club } = ledger;
  const { seq, voided_by } = record;
  const tools = h(
    "div.actions",
    {},
    narrowButton(t("scorekeeper.tonight.correct"), scorekeeperRoute(club, seq)),
    narrowButton(t("scorekeeper.tonight.void"), () => openVoiding(club, record)),
  );
  return h(
    "div.booking",
    { key: seq },
    bookingLink(ledger, record),
    !voided_by && (wasEnteredByMe(club, record) || club.runsClub) && tools,
  );
}
