// Each player's net, beside the parts that add up to it. In a narrow place a row folds, with its parts underneath.

/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Query } from "./period.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { longList } from "../../widgets/club/long-list.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { named, points, tone } from "../../widgets/ui/controls.js";

/**
 * @template Line
 * @typedef {object} Part
 * @property {string} label
 * @property {(line: Line) => number} value
 * @property {Query} [filter] Picks the records behind it.
 */

/**
 * @template {{player: string, net: number}} Line
 * @param {Club} club
 * @param {object} table
 * @param {Line[]} table.lines
 * @param {Part<Line>[]} table.parts
 * @param {(line: Line) => Child} table.note Goes under a name.
 * @param {Query} table.period For the links.
 */
export function pointsTable(club, { lines, parts, note, period }) {
  // One part alone would only repeat the net, so a bar takes its place.
  const shown = parts.length > 1 ? parts : [];
  const furthest = Math.max(1, ...lines.map(({ net }) => Math.abs(net)));
  const headings = h(
    "tr",
    {},
    h("th.who", { scope: "col" }, t("ledger.filter.player")),
    shown.map(({ label }) => h("th", { scope: "col" }, label)),
    !shown.length && h("td.net-bar"),
    h("th.net", { scope: "col" }, t("ledger.net")),
  );
  /** @param {Line} line */
  const row = (line) => {
    const { player, net } = line;
    /** @param {Query} [filter] */
    const records = (filter) => ledgerRoute(club, "hands", { ...period, player, ...filter });
    const cells = shown.map(({ label, value, filter }) =>
      h("td.part", {}, h("a", { href: records(filter) }, points(value(line)), h("small", {}, label))),
    );
    return h(
      "tr",
      { key: player, class: player === club.personOf(club.me) && "mine" },
      playerCell(club, player, period, note(line)),
      shown.length ? cells : h("td.net-bar", {}, h("i", { class: tone(net), style: { "--share": net / furthest } })),
      h("td.net", {}, h("a", { href: records() }, points(net))),
    );
  };
  /** @param {Line[]} page */
  const draw = (page) => h("div.lines", {}, h("table", {}, h("thead", {}, headings), h("tbody", {}, page.map(row))));
  return longList(club, "points", lines, draw, { pointsOf: ({ net }) => net });
}

/**
 * @template Line
 * @template {Part<Line>} Each
 * @param {Each[]} parts
 * @param {Line[]} lines
 * @returns {Each[]} Those that are not zero for everyone.
 */
export function partsInUse(parts, lines) {
  return parts.filter(({ value }) => lines.some((line) => value(line) !== 0));
}

/**
 * @param {Club} club
 * @param {string} player
 * @param {Query} period
 * @param {Child} note
 */
function playerCell(club, player, period, note) {
  const name = club.nameOf(player);
  const link = h("a", { href: ledgerRoute(club, "player", { ...period, player }) }, named(name));
  return h(
    "th.who",
    { scope: "row" },
    h("div", {}, avatar(club, { player, name }), h("div.grow", {}, link, h("small.counts", {}, note))),
  );
}
