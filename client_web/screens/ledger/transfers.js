// Evening out: the payments that would bring a period's points back to zero.

/** @import { PeriodList, Report } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { grouped } from "../../text/formats.js";
import { isLong, longList } from "../../widgets/club/long-list.js";
import { quiet } from "../../widgets/ui/page.js";
import { withNames } from "./with-names.js";

/**
 * Who evens out with whom.
 * @param {Club} club
 * @param {Report} report
 */
export function transfers(club, report) {
  if (!report.transfers.length) return quiet(t("ledger.transfers.none"));
  const payments = report.transfers.map(({ a, b, points }) => ({ player: b, receiver: a, points }));
  /** @param {(typeof payments)[number]} payment */
  const line = ({ player, receiver, points }) => {
    const names = { payer: club.nameOf(player), receiver: club.nameOf(receiver) };
    const isMine = isLong(payments) && [player, receiver].includes(club.personOf(club.me));
    return h(
      "li",
      { class: isMine && "mine" },
      withNames("ledger.transfers.line", names),
      " ",
      h("b", {}, grouped(points)),
    );
  };
  return longList(club, "transfers", payments, (shown) => h("ul.evening-out", {}, shown.map(line)), {
    playersOf: ({ player, receiver }) => [player, receiver],
  });
}

/**
 * Friends who evened out at a closing must not be told to do it again.
 * @param {PeriodList} periods
 * @param {Report} report
 * @param {boolean} betweenClosings Such a period is the very thing that they even out.
 */
export function transferTexts({ closings }, report, betweenClosings) {
  const hasClosedPlay = !betweenClosings && closings.some(({ seq }) => report.after + 1 < seq);
  return hasClosedPlay && report.transfers.length > 0 ? [t("ledger.transfers.closed")] : [];
}

/**
 * @param {PeriodList} periods
 * @param {Report} report
 * @param {boolean} betweenClosings
 */
export function closedNote(periods, report, betweenClosings) {
  return transferTexts(periods, report, betweenClosings).map((note) => h("small", {}, note));
}
