// The felt during and after a reveal.

/** @import { Props } from "../../lib/dom.js" */
/** @import { ShownPlayer } from "../../net/wire.js" */
/** @import { SeatDisplay } from "../play/felt.js" */
/** @import { Roster } from "../ui/avatar.js" */
/** @import { Showdown } from "./showdown.js" */
import { BOARD_SIZE, ROWS } from "../../games/cards.js";
import { layoutOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { times } from "../../lib/lists.js";
import { signed } from "../../text/formats.js";
import { listed } from "../../text/words.js";
import { boardsView, felt, royaltyTag, seatRows } from "../play/felt.js";
import { avatar } from "../ui/avatar.js";
import { backs, face } from "../ui/cards.js";
import { named } from "../ui/controls.js";

const FLOP = 3;
const BOARD_CARDS_BY_STEP = [0, FLOP, 4, 5, 5];
const MOST_SEATS_AROUND_BOARDS = 6;
const MOST_SEATS_SIDE_BY_SIDE = 4;
const SPARKS = 16;
const CHEERS = {
  fantasyland: t("showdown.cheer.fantasyland"),
  home_run: t("showdown.cheer.home_run"),
  scoop: t("showdown.cheer.scoop"),
};

/**
 * @param {Showdown} showdown
 * @param {Roster} roster
 * @param {SeatDisplay[]} [seatedNow] At a live table.
 */
export function showdownFelt(showdown, roster, seatedNow) {
  const played = showdown.result.players.map((player) => {
    const live = seatedNow && (seatedNow.find((seat) => seat.player === player.player) ?? { status: t("seat.left") });
    return seatOf(showdown, roster, player, live);
  });
  const newcomers = (seatedNow ?? []).filter(({ player }) => !played.some((seat) => seat.player === player));
  // The hand's players keep their places, even if they have left. Newcomers get those that remain.
  const places = showdown.hasBoards ? MOST_SEATS_AROUND_BOARDS : MOST_SEATS_SIDE_BY_SIDE;
  const sparePlaces = Math.max(0, places - played.length);
  return felt({
    seats: [...played, ...newcomers.slice(0, sparePlaces)],
    viewer: showdown.me,
    centre: showdown.hasBoards && boards(showdown),
    overlay: showdown.celebrating && celebration(showdown),
    footer: unplacedSeats(showdown, newcomers.slice(sparePlaces)),
  });
}

/**
 * @param {Showdown} showdown
 * @param {SeatDisplay[]} seats
 */
function unplacedSeats({ me }, seats) {
  return seats.map(({ player, name, bubble, tap }) => {
    const label =
      player === me ? t("showdown.you_sat_down") : tWithElements("showdown.sat_down", { name: named(name) });
    const props = { key: player, onclick: tap };
    return h(tap ? "button.newcomer" : "p.newcomer", props, h("span.one-line", {}, label), bubble);
  });
}

/**
 * @param {Showdown} showdown
 * @param {Roster} roster
 * @param {ShownPlayer} player
 * @param {Partial<SeatDisplay> | undefined} live
 * @returns {SeatDisplay}
 */
function seatOf(showdown, roster, player, live) {
  const { done, result } = showdown;
  const tags = ROWS.map((_, row) =>
    done ? royaltyTag(player.holdings[0][row].royalty) : leadTag(showdown, player, row),
  );
  const cards = seatRows(showdown.rowsShown(player), layoutOf(result.rules).row_sizes, {
    tags,
    cardProps: cardLighting(showdown),
    restFaceDown: !player.moves,
  });
  const seat = { ...live, player: player.player, name: player.name, avatar: avatar(roster, player), cards };
  if (!done) return { ...seat, status: player.auto && t("seat.auto_set"), tap: undefined };

  const net = h("b.net", { class: player.net > 0 && "up" }, signed(player.net));
  return {
    ...seat,
    status: [net, " ", live?.status ?? remarkOn(player)],
    classes: [...(live?.classes ?? []), Boolean(player.marks?.foul) && "fouled"],
    pressed: player === showdown.viewer,
    tap: () => showdown.lookFrom(player.player),
  };
}

/** @param {ShownPlayer} player */
function remarkOn({ marks, auto }) {
  if (marks?.foul) return t("result.foul");
  if (marks?.fantasyland) return t("seat.fantasyland");
  return auto && t("seat.auto_set");
}

/**
 * On which boards a player's row is in front so far.
 * @param {Showdown} showdown
 * @param {ShownPlayer} player
 * @param {number} row
 */
function leadTag({ result, step }, player, row) {
  const seat = result.players.indexOf(player);
  const leads = (result.leaders[step - 1] ?? []).map((board) => board[row].includes(seat));
  if (!leads.includes(true)) return null;
  if (leads.length === 1) return t("showdown.tag.leads");
  return leads.includes(false) ? t("showdown.tag.board", { number: leads.indexOf(true) + 1 }) : t("showdown.tag.both");
}

/**
 * Cards turn over during the reveal. In a comparison, those that count are lit.
 * @param {Showdown} showdown
 * @returns {(card: string, index: number) => Props}
 */
function cardLighting(showdown) {
  const { cell, done, viewer } = showdown;
  const counted =
    cell && [viewer, showdown.playerOf(cell.opponent)].flatMap((player) => player.holdings[cell.board][cell.row].five);
  return (card, index) => {
    const style = { "--order": index < FLOP ? index : 0 };
    if (counted) return { class: counted.includes(card) ? "lit" : "dim", style };
    return { class: !done && "turning", style };
  };
}

/** @param {Showdown} showdown */
function boards(showdown) {
  const shown = BOARD_CARDS_BY_STEP[showdown.step];
  const lighting = cardLighting(showdown);
  return boardsView(
    showdown.result.boards.map((board) => [
      board.slice(0, shown).map((card, index) => face(card, lighting(card, index))),
      backs(BOARD_SIZE - shown),
    ]),
  );
}

/** @param {Showdown} showdown */
function celebration(showdown) {
  const { kind, players } = showdown.achievement;
  const names = players.map((player) => showdown.nameOf(player));
  return h(
    "div.celebration",
    { key: "celebration" },
    times(SPARKS, (index) => h("i", { style: { "--order": index } })),
    h("p", {}, h("b", {}, CHEERS[kind]), h("span", {}, listed(names))),
  );
}
