/** @import { Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { byName } from "../../text/names.js";

/**
 * The id and name of everyone who has a line of their own in the ledger, for a list to choose from.
 * @param {Club} club
 */
export function peopleChoices(club) {
  return byName(club.players.filter((each) => !each.merged_into)).map(({ player, name }) => [player, name]);
}

/**
 * Whether an id is the reader's, or has been merged with theirs.
 * @param {Club} club
 * @param {string} player
 */
export function isMe(club, player) {
  return club.personOf(player) === club.personOf(club.me);
}

/**
 * @param {Club} club
 * @param {Summary} record
 */
export function wasEnteredByMe(club, { details }) {
  return isMe(club, details.by ?? "");
}
