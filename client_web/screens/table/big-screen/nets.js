// What each player made in one hand, for a screen that is on nobody's side.

/** @import { ShownResult } from "../../../net/wire.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { named, points } from "../../../widgets/ui/controls.js";

/** @param {ShownResult} result */
export function netsList({ hand, players }) {
  const lines = players.toSorted((a, b) => b.net - a.net).map(({ name, net }) => h("li", {}, named(name), points(net)));
  return h("div.nets", {}, h("h2", {}, t("big_screen.nets", { hand })), h("ol", {}, lines));
}
