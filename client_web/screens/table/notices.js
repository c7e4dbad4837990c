// The lines above the panel: what has happened to this player's seat, and how long they have.

/** @import { ShownSeat, TableView } from "../../net/wire.js" */
/** @import { TableModel } from "./model.js" */
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { deadlineTime } from "../../text/formats.js";
import { whoIsAwaited } from "./slow.js";
import { myClock } from "./waiting.js";

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function notices(table, view) {
  const lines = table.pastHand
    ? [
        missedDeadline(table),
        table.choseToSitOut && seatNews(table, view),
        table.review && hiddenClock(table),
        dueTime(table),
      ]
    : [
        seatNews(table, view),
        pauseNews(view),
        firstDeal(table, view),
        fantasyland(table),
        dueTime(table),
        turnAwaited(table),
      ];
  return h(
    "div.notices",
    { key: "notices", role: "status" },
    lines.map((line) => line && h("p", {}, line)),
  );
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
function seatNews(table, view) {
  const { club, mySeat } = table;
  if (mySeat) return mySeat.sitting_out && whySittingOut(table, view, mySeat);
  return view.unseated_by && t("table.notice.unseated", { name: club.nameOf(view.unseated_by) });
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 * @param {ShownSeat} seat
 */
function whySittingOut({ isPlaying }, { slow, auto_played }, seat) {
  const isInHand = isPlaying && seat.playing;
  if (seat.timed_out || auto_played) {
    if (!slow) return t("table.notice.timed_out");
    return isInHand ? t("slow.notice.missed_and_set") : t("slow.notice.missed");
  }
  if (isInHand) return t("table.notice.out_from_next");
  return seat.absent && !slow ? t("table.notice.out_as_away") : t("table.notice.out");
}

/** @param {TableView} view */
function pauseNews({ paused, phase }) {
  return paused && (phase === "playing" ? t("slow.notice.will_pause") : t("slow.notice.paused"));
}

/**
 * Two who are ready start a slow table, and a friend who comes after that waits days for the next hand.
 * @param {TableModel} table
 * @param {TableView} view
 */
function firstDeal({ mySeat }, { slow, hand }) {
  const canStillWait = slow && hand === 0 && mySeat && !mySeat.ready && !mySeat.deadline;
  return canStillWait && t("slow.notice.first_deal");
}

/** @param {TableModel} table */
function missedDeadline({ pastHand, isSlow, club }) {
  const wasSetForMe = pastHand?.result.players.some((each) => each.player === club.me && each.auto);
  return isSlow && wasSetForMe && t("slow.notice.missed_this_hand");
}

/**
 * The clock is on the main button, which an earlier hand covers.
 * @param {TableModel} table
 */
function hiddenClock(table) {
  const clock = myClock(table);
  return clock && tWithElements("table.notice.awaited", { clock });
}

/** @param {TableModel} table */
function dueTime({ isSlow, isPlaying, pastHand, mySeat, club, sending }) {
  if (!isSlow || !mySeat?.deadline || sending.has("move")) return null;
  const time = h("b", {}, deadlineTime(mySeat.deadline, club.now));
  if (!isPlaying) return tWithElements("slow.due.ready", { time });
  return tWithElements(pastHand ? "slow.due.next_move" : "slow.due.set", { time });
}

/**
 * Where players take turns, one may hold cards for days before they can be set.
 * @param {TableModel} table
 */
function turnAwaited(table) {
  return table.isSlow && table.draft && table.mySeat?.committed && whoIsAwaited(table);
}

/** @param {TableModel} table */
function fantasyland({ mySeat, draft }) {
  if (!draft || !mySeat?.open?.hidden) return null;
  return h("b", {}, t("table.notice.fantasyland", { count: draft.count }));
}
