// One row of two players side by side, and why it went as it did.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ShownPlayer } from "../../net/wire.js" */
/** @import { Cell, Showdown } from "./showdown.js" */
import { ROWS } from "../../games/cards.js";
import { areEqual, explain } from "../../games/explain.js";
import { familyOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t, tWithElements } from "../../lib/language.js";
import { ROW_TITLES, ROW_WORDS, spoken } from "../../text/cards.js";
import { signed } from "../../text/formats.js";
import { handName } from "../../text/hands.js";
import { dotted } from "../../text/words.js";
import { face } from "../ui/cards.js";
import { iconButton, named } from "../ui/controls.js";
import { pairTile } from "./pair-tile.js";

/**
 * @param {Showdown} showdown
 * @param {Cell} cell
 */
export function comparison(showdown, cell) {
  const { board, row } = cell;
  const opponent = showdown.playerOf(cell.opponent);
  const pair = showdown.pair(showdown.viewer.player, cell.opponent);
  const place =
    pair.rows.length > 1 ? dotted(t("showdown.board", { number: board + 1 }), ROW_WORDS[row]) : ROW_TITLES[row];
  const { verdict, reason, price } = judge(showdown, cell, pair.rows[board][row]);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Escape") backToSummary(showdown);
  };
  return h(
    "div.comparison",
    { key: "comparison", onkeydown },
    pairTile(showdown, cell.opponent, { alone: true }),
    h(
      "p.why",
      { "aria-live": "polite" },
      h("small", {}, place),
      h("b.one-line", {}, verdict),
      reason,
      price && h("small.price", {}, price),
    ),
    iconButton("close", t("result.back_to_all"), () => backToSummary(showdown)),
    holdingView(showdown, showdown.viewer, cell),
    holdingView(showdown, opponent, cell),
  );
}

/**
 * @param {Showdown} showdown
 * @param {Cell} cell
 * @param {number} won By the viewer.
 * @returns {{verdict: Child, reason: string, price?: string | null}}
 */
function judge(showdown, { opponent, board, row }, won) {
  const { rules, leaders } = showdown.result;
  const players = [showdown.viewer, showdown.playerOf(opponent)];
  const fouled = players.filter((player) => player.marks?.foul);
  if (fouled.length) return { verdict: t("result.no_points"), reason: foulReason(showdown, fouled) };

  const [winner, loser] = won < 0 ? players.toReversed() : players;
  const [better, worse] = [winner.holdings[board][row], loser.holdings[board][row]];
  const best = (leaders.at(-1)?.[board][row] ?? []).map((seat) => showdown.result.players[seat]);
  if (won === 0) {
    if (areEqual(better, worse)) return { verdict: t("result.tie"), reason: explain(better, worse) };
    const reason = players.some((player) => best.includes(player)) ? t("result.too_few_points") : t("result.only_best");
    return { verdict: t("result.no_points"), reason };
  }
  const points = Math.abs(won);
  return {
    verdict:
      winner.player === showdown.me
        ? t("result.you_win", { points })
        : tWithElements("result.wins", { name: named(winner.name), points }),
    reason: explain(better, worse),
    price: familyOf(rules).priceNote(rules, { row, winner: better, loser: worse, points, bestHands: best.length }),
  };
}

/**
 * @param {Showdown} showdown
 * @param {ShownPlayer[]} fouled One of the two players, or both.
 */
function foulReason({ me }, fouled) {
  const [name, other] = fouled.filter(({ player }) => player !== me).map((player) => player.name);
  if (!name) return t("result.fouled.you");
  if (fouled.length === 1) return t("result.fouled.other", { name });
  return other ? t("result.fouled.two_others", { name, other }) : t("result.fouled.you_and_other", { name });
}

/**
 * @param {Showdown} showdown
 * @param {ShownPlayer} player
 * @param {Cell} cell
 */
function holdingView(showdown, player, { board, row }) {
  const holding = player.holdings[board][row];
  const { five, jokers = {}, royalty } = holding;
  const cards = five.map((card) => {
    const own = showdown.hasBoards && player[ROWS[row]].includes(card) && "own";
    const playedAs = jokers[card];
    if (!playedAs) return face(card, { class: own });
    return face(playedAs, { class: [own, "wild"], "aria-label": t("result.joker_as", { card: spoken(playedAs) }) });
  });
  const hand = handName(holding);
  const description = royalty ? t("result.hand_with_royalty", { hand, points: signed(royalty) }) : hand;
  return h(
    "div.five",
    {},
    h("p", {}, named(showdown.nameOf(player)), h("small", {}, description)),
    h("span.cards", {}, cards),
  );
}

/** @param {Showdown} showdown */
function backToSummary(showdown) {
  showdown.inspect(null);
  queueMicrotask(() => {
    const picker = document.querySelector(".summary select");
    if (picker instanceof HTMLElement) picker.focus();
  });
}
