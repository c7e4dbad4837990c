// Saving a recorded hand. The library belongs to the desk, so this leads there with the hand as text.

/** @import { OpenedRecord, ShownResult } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { familyOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { LiveQuery } from "../../net/live-query.js";
import { errorText } from "../../net/refusal.js";
import { dotted } from "../../text/words.js";
import { setView } from "../../widgets/ui/cards.js";
import { iconButton, item, list } from "../../widgets/ui/controls.js";
import { icon } from "../../widgets/ui/icons.js";
import { quiet } from "../../widgets/ui/page.js";
import { openSheet } from "../../widgets/ui/sheet.js";
import { nightText } from "./dates.js";
import { isMe } from "./people.js";

const BUTTON_MARK = / \(button\):[^:]*$/;

/**
 * For the bar of a hand's page.
 * @param {Club} club
 * @param {OpenedRecord} opened
 * @param {ShownResult} result
 */
export function saveHandButton(club, { record, text = "" }, result) {
  const note = dotted(t("record.number", { seq: record.seq }), nightText(record.night));
  const mySeat = result.players.findIndex(({ player }) => isMe(club, player));
  const seat = Math.max(mySeat, 0);
  const action =
    familyOf(result.rules).practice.kind === "position"
      ? () => chooseDecision(club, record.seq, note)
      : saveRoute(seenFrom(seat, text, result), noteFor(club, result.players[seat].player, note));
  return iconButton("star", t("desk.save_hand"), action);
}

/**
 * The library takes a hand as the player's own, so the note says if it was someone else's.
 * @param {Club} club
 * @param {string} player
 * @param {string} note
 */
function noteFor(club, player, note) {
  return dotted(note, !isMe(club, player) && club.nameOf(club.personOf(player)));
}

/**
 * The text comes last, because the router would drop a note's closing bracket.
 * @param {string} text
 * @param {string} note
 */
function saveRoute(text, note) {
  return `#/p/save/${new URLSearchParams({ note, text })}`;
}

/**
 * The deal with this seat first, as the desk takes it. The order round the table and the button stay as they were.
 * @param {number} seat
 * @param {string} text Its settings, a line for each player, and a line for each board.
 * @param {ShownResult} result
 */
function seenFrom(seat, text, { players, boards }) {
  const lines = text.trimEnd().split("\n");
  const seats = lines.splice(-boards.length - players.length, players.length);
  if (!seats.some((line) => BUTTON_MARK.test(line))) {
    seats[seats.length - 1] = seats[seats.length - 1].replace(/:[^:]*$/, " (button)$&");
  }
  return lines.toSpliced(-boards.length, 0, ...seats.slice(seat), ...seats.slice(0, seat)).join("\n");
}

/**
 * The desk takes a game without boards one decision at a time.
 * @param {Club} club
 * @param {number} seq
 * @param {string} note
 */
function chooseDecision(club, seq, note) {
  const query = new LiveQuery(club, "review");
  openSheet(t("desk.library.which_decision"), () => {
    const review = query.get({ seq })?.review;
    if (!review) return quiet(query.problem || t("record.review.loading"));
    const { problem, why, decisions } = review;
    if (problem) return quiet(errorText({ code: "cannot_model", message: problem, why, values: {} }));
    const meFirst = Object.keys(decisions).toSorted((a, b) => Number(isMe(club, b)) - Number(isMe(club, a)));
    return meFirst.map((player) => {
      const items = decisions[player].map(({ verdict, text }) =>
        item(
          null,
          setView(verdict.played, { captions: true }),
          saveRoute(text, noteFor(club, player, note)),
          icon("next"),
        ),
      );
      return h("div.decisions-to-save", {}, h("h3", {}, club.nameOf(club.personOf(player))), list(items));
    });
  });
}
