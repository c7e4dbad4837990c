// Sharing one hand.

/** @import { Ledger } from "../ledger.js" */
/** @import { HandSummary } from "./hand-summary.js" */
import { isJoker } from "../../../games/cards.js";
import { t } from "../../../lib/language.js";
import { dotted } from "../../../text/words.js";
import { PRINTED_RANKS } from "../../../widgets/ui/cards.js";
import { iconButton } from "../../../widgets/ui/controls.js";
import { headingBlock, winnersBlock } from "./blocks.js";
import { boardsBlock, seatBlock, voidedBlock } from "./hand-blocks.js";
import { handSummary } from "./hand-summary.js";
import { pictureOf } from "./picture.js";
import { openShareSheet } from "./share-sheet.js";
import { headingLines, netLine, paragraphs } from "./summary.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { s: "♠", h: "♥", d: "♦", c: "♣" };

/**
 * For the bar of a hand's page.
 * @param {Ledger} ledger
 * @param {number} seq
 */
export function shareHandButton(ledger, seq) {
  return iconButton("share", t("picture.open"), () => openHand(ledger, seq));
}

/**
 * @param {Ledger} ledger
 * @param {number} seq
 */
function openHand(ledger, seq) {
  const { club } = ledger;
  const query = ledger.live("record");
  const read = () => {
    const opened = query.get({ seq });
    return opened?.result ? handSummary(club, opened.record, opened.result) : query.problem || null;
  };
  openShareSheet(club, { read, picture: handPicture, text: handText });
}

/** @param {HandSummary} summary */
function handPicture({ heading, voided, winners, boards, seats }) {
  const outcome = voided ? voidedBlock() : winners && winnersBlock(winners);
  return pictureOf([headingBlock(heading, { aces: false }), outcome, boardsBlock(boards), ...seats.map(seatBlock)]);
}

/** @param {HandSummary} summary */
function handText({ heading, voided, boards, seats }) {
  const boardLines = boards.map((board, index) =>
    t("picture.text.board", { number: index + 1, cards: cardsText(board) }),
  );
  const seatLines = seats.map((seat) => [
    dotted(netLine(seat), seat.remarks),
    seat.rows.map(({ cards }) => cardsText(cards)).join(" / "),
  ]);
  return paragraphs(headingLines(heading), voided ? [t("picture.voided_note")] : [], boardLines, ...seatLines);
}

/** @param {string[]} cards */
function cardsText(cards) {
  /** @param {string} card */
  const written = (card) => (isJoker(card) ? "🃏" : (PRINTED_RANKS[card[0]] ?? card[0]) + SUIT_SIGNS[card[1]]);
  return cards.map(written).join(" ");
}
