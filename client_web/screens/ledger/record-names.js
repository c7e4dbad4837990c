// A record's players as they are known today, after merges and renames.

/** @import { ShownResult } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { t } from "../../lib/language.js";

/**
 * Gives today's id for each of a record's. Players who met there, and have since become one, are still told apart.
 * @param {Club} club
 * @param {string[]} players
 * @returns {(player: string) => string}
 */
export function todaysIds(club, players) {
  return (player) => {
    const person = club.personOf(player);
    return players.some((other) => other !== player && club.personOf(other) === person) ? player : person;
  };
}

/**
 * @param {Club} club
 * @param {ShownResult} result
 * @returns {ShownResult}
 */
export function withTodaysNames(club, result) {
  const ids = result.players.map(({ player }) => player);
  const idOf = todaysIds(club, ids);
  return {
    ...result,
    players: result.players.map((each) => ({
      ...each,
      player: idOf(each.player),
      name: club.nameOf(idOf(each.player)),
    })),
    pairs: result.pairs.map((pair) => ({ ...pair, a: idOf(pair.a), b: idOf(pair.b) })),
  };
}

/**
 * A sentence for each player who had another name in this hand.
 * @param {Club} club
 * @param {ShownResult} result
 */
export function formerNames(club, result) {
  return withTodaysNames(club, result).players.flatMap(({ name }, seat) => {
    const former = result.players[seat].name;
    return former === name ? [] : t("record.former_name", { name, former });
  });
}
