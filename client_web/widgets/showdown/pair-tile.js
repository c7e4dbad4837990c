// What passed between the player whose results are on show and one opponent.

/** @import { ShownPair } from "../../net/wire.js" */
/** @import { Showdown } from "./showdown.js" */
import { h } from "../../lib/dom.js";
import { tWithElements } from "../../lib/language.js";
import { named, points } from "../ui/controls.js";
import { pointsGrid } from "./points-grid.js";

/**
 * @param {Showdown} showdown
 * @param {string} opponent
 * @param {{alone?: boolean}} [options] With no total beside it to say whose points these are, it says so itself.
 */
export function pairTile(showdown, opponent, { alone = false } = {}) {
  const { viewer, me } = showdown;
  const pair = showdown.pair(viewer.player, opponent);
  const owner =
    alone &&
    viewer.player !== me &&
    h("small.one-line", {}, tWithElements("result.points_of", { name: named(viewer.name) }));
  return h(
    "div.tile.pair",
    { key: opponent, class: [pair.bonuses.home_run && "swept", opponent === me && "against-me"] },
    h("header", {}, owner, h(alone ? "h2.one-line" : "h3.one-line", {}, heading(showdown, pair))),
    pointsGrid(showdown, pair),
  );
}

/**
 * A name with only a number beside it would read as that player's own points.
 * @param {Showdown} showdown
 * @param {ShownPair} pair
 */
function heading(showdown, pair) {
  const amount = points(pair.points);
  if (pair.b === showdown.me) return tWithElements("result.versus_you", { points: amount });
  return tWithElements("result.versus", { points: amount, name: named(showdown.playerOf(pair.b).name) });
}
