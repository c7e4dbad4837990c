// Who won from whom. Every number is a link to the hands behind it.

/** @import { Report } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Query } from "./period.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { ledgerRoute } from "../../lib/routes.js";
import { signed } from "../../text/formats.js";
import { named, tone } from "../../widgets/ui/controls.js";
import { quiet, section } from "../../widgets/ui/page.js";
import { FEATURED } from "./featured.js";

// With more players than this, a phone has room for their names only on end.
const MOST_LEVEL_HEADINGS = 4;
// And with more than this, so has a desktop.
const MOST_LEVEL_ON_DESKTOP = 14;

/**
 * Nothing if the period has only results without cards.
 * @param {Club} club
 * @param {Report} report
 * @param {Query} period For the links.
 */
export function matrixSection(club, { lines, pairs }, period) {
  if (!pairs.length) return null;
  const paired = new Set(pairs.map(({ a }) => a));
  const people = lines
    .filter(({ player }) => paired.has(player))
    .map(({ player }) => ({ player, name: club.nameOf(player) }));
  const won = new Map(pairs.map((pair) => [`${pair.a} ${pair.b}`, pair.points]));
  const headings = people.map(({ name }) => h("th", { scope: "col" }, named(name)));
  const rows = people.map((winner) => {
    const cells = people.map((loser) => {
      const value = won.get(`${winner.player} ${loser.player}`);
      if (value === undefined) return h("td");
      const href = ledgerRoute(club, "hands", { ...period, player: winner.player, opponent: loser.player });
      const label = t("ledger.matrix.cell", { player: winner.name, opponent: loser.name, points: signed(value) });
      return h("td", { class: tone(value) }, h("a", { href, "aria-label": label }, signed(value)));
    });
    return h("tr", { key: winner.player }, h("th", { scope: "row" }, named(winner.name)), cells);
  });
  const fit = [people.length > MOST_LEVEL_HEADINGS && "crowded", people.length > MOST_LEVEL_ON_DESKTOP && "packed"];
  const props = { class: fit, style: { "--players": people.length } };
  return section(
    t("ledger.matrix.title"),
    h("div.scroller", {}, h("table.matrix", props, h("tr", {}, h("td"), headings), rows)),
    quiet(t("ledger.matrix.note")),
    lines.length > FEATURED && quiet(t("ledger.matrix.featured", { most: FEATURED / 2 })),
    lines.some(({ entered }) => entered !== 0) && quiet(t("ledger.matrix.without_results")),
  );
}
