// What each player made in one record.

/** @import { Summary } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { h } from "../../lib/dom.js";
import { named, points } from "../../widgets/ui/controls.js";

/** @param {Summary["nets"]} nets */
export function netsBestFirst(nets) {
  return Object.entries(nets).sort(([, a], [, b]) => b - a);
}

/**
 * Each name beside its points, for a line of a list.
 * @param {Club} club
 * @param {Summary["nets"]} nets
 */
export function namedNets(club, nets) {
  return netsBestFirst(nets).map(([player, net]) => h("span", {}, named(club.nameOf(player)), points(net)));
}
