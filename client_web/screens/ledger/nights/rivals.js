// A player's record against each friend.

/** @import { Points, Rival } from "../../../net/wire.js" */
/** @import { Ledger } from "../ledger.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { ledgerRoute } from "../../../lib/routes.js";
import { grouped } from "../../../text/formats.js";
import { isLong, longList } from "../../../widgets/club/long-list.js";
import { playerLabel } from "../../../widgets/club/standings.js";
import { points } from "../../../widgets/ui/controls.js";
import { section } from "../../../widgets/ui/page.js";
import { periodPart } from "../period.js";
import { playerRoute } from "./routes.js";
import { playersTable } from "./season-table.js";

/**
 * @param {Ledger} ledger
 * @param {string} player
 * @param {Rival[]} rivals
 * @param {Points[]} pairs The player's.
 */
export function rivalsSection({ club, query }, player, rivals, pairs) {
  const taken = new Map(pairs.map((pair) => [pair.b, pair.points]));
  // An adjustment can move points between two who never met.
  const strangers = [...taken.keys()].filter((other) => !rivals.some((rival) => rival.player === other));
  const everyone = [...rivals, ...strangers.map((other) => ({ player: other, nights: 0, ahead: 0, behind: 0 }))];
  if (everyone.length === 0) return null;
  // In a large club, most of those who came on the same nights were at other tables.
  if (isLong(everyone)) everyone.sort((a, b) => Number(taken.has(b.player)) - Number(taken.has(a.player)));

  /** @param {Rival} rival */
  const row = ({ player: opponent, nights, ahead, behind }) => {
    const value = taken.get(opponent);
    const handsRoute = ledgerRoute(club, "hands", { ...periodPart(query), player, opponent });
    const link = h("a", { href: playerRoute(club, query, opponent) }, playerLabel(club, opponent, false));
    return h(
      "tr",
      { key: opponent },
      h("th", { scope: "row" }, link),
      [nights, ahead, behind].map((count) => h("td", {}, grouped(count))),
      taken.size > 0 && h("td", {}, value === undefined ? "–" : h("a", { href: handsRoute }, points(value))),
    );
  };
  const headings = [t("ledger.rivals.nights"), t("ledger.rivals.ahead"), t("ledger.rivals.behind")];
  const name = club.nameOf(player);
  return section(
    t("ledger.rivals.title"),
    longList(club, "rivals", everyone, (shown) =>
      playersTable("rivals", taken.size > 0 ? [...headings, t("ledger.points")] : headings, shown.map(row)),
    ),
    h("small", {}, t("ledger.rivals.nights_note", { name })),
    taken.size > 0 && h("small", {}, t("ledger.rivals.points_note", { name })),
  );
}
