// The felt of a live table, with what each seat is doing.

/** @import { Child } from "../../lib/dom.js" */
/** @import { OpenSeat, ShownSeat, TableView } from "../../net/wire.js" */
/** @import { SeatDisplay } from "../../widgets/play/felt.js" */
/** @import { TableModel } from "./model.js" */
import { BOARD_SIZE } from "../../games/cards.js";
import { boardCount, layoutOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { sum, times } from "../../lib/lists.js";
import { gameTitle } from "../../net/catalogue.js";
import { isBuiltIn } from "../../net/players.js";
import { boardsView, emblem, felt, royaltyTag, seatRows } from "../../widgets/play/felt.js";
import { showdownFelt } from "../../widgets/showdown/felt.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { backs, spots } from "../../widgets/ui/cards.js";
import { icon } from "../../widgets/ui/icons.js";
import { openSeat } from "./seat-sheet.js";

/**
 * @param {TableModel} table
 * @param {TableView} view
 */
export function liveFelt(table, view) {
  const { club, showdown, pastHand } = table;
  if (pastHand) return showdownFelt(pastHand, club);

  const seats = [...view.seats, ...(view.left ?? [])];
  /** @param {ShownSeat} seat */
  const display = (seat) => seatDisplay(table, view, seat);
  if (showdown) return showdownFelt(showdown, club, seats.map(display));

  const faceUp = seats.filter((seat) => seat.open);
  if (faceUp.length) {
    // One's own open rows are in the panel, which leaves the felt to the others.
    const others = faceUp.filter((seat) => seat !== table.mySeat);
    return felt({ seats: others.map(display), viewer: club.me });
  }
  return felt({ seats: seats.map(display), viewer: club.me, centre: centre(view) });
}

/** @param {TableView} view */
function centre({ rules, game, phase }) {
  const boards = boardCount(rules);
  if (!boards) return emblem(gameTitle(game));
  return boardsView(times(boards, () => (phase === "playing" ? backs(BOARD_SIZE) : spots(BOARD_SIZE))));
}

/**
 * @param {TableModel} table
 * @param {TableView} view
 * @param {ShownSeat} seat
 * @returns {SeatDisplay}
 */
function seatDisplay(table, view, seat) {
  const { player, name } = seat;
  const isInHand = table.isPlaying && Boolean(seat.playing);
  // At a slow table, being elsewhere is nothing to remark on.
  const isAway = !view.slow && !table.isPresent(player);
  const state = { isAway, isThinking: isInHand && !seat.committed };
  const isReady = !table.isPlaying && seat.ready;
  const showsTotal = view.credits !== undefined && isBuiltIn(player) && !table.isRevealing;
  return {
    player,
    name,
    avatar: avatar(table.club, seat),
    status: seatStatus(table, seat, state),
    classes: [state.isThinking && "thinking", (isAway || seat.sitting_out) && "away", isReady && "ready"],
    cards: isInHand && !table.showdown && heldCards(view, seat),
    total: showsTotal ? (seat.points ?? 0) : undefined,
    bubble: table.chat.bubble(player),
    tap: table.club.me ? () => openSeat(table, player) : undefined,
  };
}

/**
 * @param {TableModel} table
 * @param {ShownSeat} seat
 * @param {{isAway: boolean, isThinking: boolean}} state
 * @returns {Child} Null leaves the place to the result's own remark.
 */
function seatStatus(table, seat, { isAway, isThinking }) {
  if (seat.position < 0) return t("seat.left");
  const { marks } = table.showdown?.result.players.find((each) => each.player === seat.player) ?? {};
  if (marks?.foul || marks?.fantasyland) return null;
  const seconds = table.secondsLeft(seat);
  if (seconds !== null) return [icon("clock"), t(isAway ? "seat.away_seconds" : "table.seconds", { seconds })];
  if (seat.open && !isAway) return [seat.button && dealerButton(), turnStatus(seat.open, isThinking)];
  if (table.isPlaying && seat.committed) return [icon("check"), t("seat.set")];
  if (seat.sitting_out && !isThinking) return t("seat.sitting_out");
  if (isAway) return t("seat.away");
  if (isThinking) return table.isSlow ? t("seat.to_play") : t("seat.thinking");
  if (table.isPlaying) return t("seat.in_next_hand");
  if (seat.ready) return [icon("check"), t("seat.ready")];
  return table.showdown && seat.playing ? null : t("seat.not_ready");
}

function dealerButton() {
  return h("b.dealer", { title: t("seat.button") }, t("seat.button_mark"));
}

/**
 * @param {OpenSeat} open
 * @param {boolean} isThinking
 */
function turnStatus({ hidden: inFantasyland }, isThinking) {
  if (inFantasyland) return isThinking ? t("seat.fantasyland_thinking") : t("seat.fantasyland");
  return isThinking ? t("seat.their_turn") : t("seat.waiting");
}

/**
 * Open rows, or else card backs: in a bunch while their owner thinks, and in rows once set.
 * @param {TableView} view
 * @param {ShownSeat} seat
 */
function heldCards(view, { open, committed }) {
  const sizes = layoutOf(view.rules).row_sizes;
  if (open) return seatRows(open.rows, sizes, { tags: open.royalties.map(royaltyTag), restFaceDown: open.hidden });
  const bunches = (committed ? sizes : [sum(sizes)]).map((size) => h("span.cards", {}, backs(size)));
  return h("span.held", {}, bunches);
}
