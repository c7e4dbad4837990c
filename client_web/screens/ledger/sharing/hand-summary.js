// What is shared of one hand. Its picture and its text are both made from this.

/** @import { ShownPlayer, ShownResult, Summary } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Seat } from "./hand-blocks.js" */
import { ROWS, sorted } from "../../../games/cards.js";
import { t } from "../../../lib/language.js";
import { ROW_TITLES } from "../../../text/cards.js";
import { signed } from "../../../text/formats.js";
import { handName } from "../../../text/hands.js";
import { dotted } from "../../../text/words.js";
import { nightHeading } from "../dates.js";
import { recordGame } from "../record-title.js";
import { personShown } from "./summary.js";

/** @typedef {ReturnType<typeof handSummary>} HandSummary */

/**
 * @param {Club} club
 * @param {Summary} record
 * @param {ShownResult} result
 */
export function handSummary(club, record, result) {
  const { seq, night, voided_by } = record;
  const seats = result.players.toSorted((a, b) => b.net - a.net).map((player) => seatOf(club, result, player));
  const { net } = seats[0];
  const people = seats.filter((seat) => seat.net === net);
  return {
    fileStem: `${night}-${seq}`,
    heading: {
      club: club.view?.name ?? "",
      title: nightHeading(night),
      details: dotted(recordGame(record), t("record.number", { seq })),
    },
    voided: voided_by !== null,
    winners: net > 0 ? { label: t("picture.top_of_hand"), people, net } : null,
    boards: result.boards,
    seats,
  };
}

/**
 * @param {Club} club
 * @param {ShownResult} result
 * @param {ShownPlayer} player
 * @returns {Seat}
 */
function seatOf(club, result, player) {
  const fouled = Boolean(player.marks?.foul);
  const homeRuns = timesWon(result, player, "home_run");
  const scoops = timesWon(result, player, "scoop");
  const remarks = dotted(
    fouled && t("result.foul"),
    homeRuns > 0 && t("picture.home_runs", { count: homeRuns }),
    scoops > 0 && t("picture.scoops", { count: scoops }),
    Boolean(player.marks?.fantasyland) && t("seat.fantasyland"),
    player.auto && t("seat.auto_set"),
  );
  const rows = ROWS.map((row, index) => ({ cards: sorted(player[row]), caption: captionOf(result, player, index) }));
  return { ...personShown(club, player.player), net: player.net, rows, remarks, fouled };
}

/**
 * From how many opponents a player won a bonus.
 * @param {ShownResult} result
 * @param {ShownPlayer} player
 * @param {string} bonus
 */
function timesWon({ pairs }, { player }, bonus) {
  return pairs.filter(
    ({ a, b, bonuses }) => (a === player && bonuses[bonus] > 0) || (b === player && bonuses[bonus] < 0),
  ).length;
}

/**
 * A row that is played with boards makes a hand on each, so it is only named for its place.
 * @param {ShownResult} result
 * @param {ShownPlayer} player
 * @param {number} row
 */
function captionOf({ boards }, { holdings }, row) {
  if (boards.length) return ROW_TITLES[row];
  const holding = holdings[0][row];
  return dotted(handName(holding), holding.royalty && signed(holding.royalty));
}
