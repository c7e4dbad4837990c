// The addresses of the Nights tab, a night and a player.

/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Query } from "../period.js" */
import { ledgerRoute } from "../../../lib/routes.js";
import { periodPart } from "../period.js";

/**
 * @param {Club} club
 * @param {Query} query Its period is kept.
 */
export function nightsRoute(club, query) {
  return ledgerRoute(club, "nights", periodPart(query));
}

/**
 * @param {Club} club
 * @param {Query} query Its choice of friends or bots is kept.
 * @param {string} night
 */
export function nightRoute(club, { bots }, night) {
  return ledgerRoute(club, "night", { from: night, bots });
}

/**
 * @param {Club} club
 * @param {Query} query Its period is kept.
 * @param {string} player
 */
export function playerRoute(club, query, player) {
  return ledgerRoute(club, "player", { player, ...periodPart(query) });
}
