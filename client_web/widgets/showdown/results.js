// The panel of a reveal: who leads as the cards land, then the points, then any one comparison.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ShownPlayer } from "../../net/wire.js" */
/** @import { Showdown } from "./showdown.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { handName } from "../../text/hands.js";
import { actions, button, named, points, takeFocus } from "../ui/controls.js";
import { fieldValue } from "../ui/forms.js";
import { comparison } from "./comparison.js";
import { leadersTable } from "./leaders.js";
import { pairTile } from "./pair-tile.js";

/**
 * @param {Showdown} showdown
 * @param {Child[]} buttons What follows once the points are out.
 */
export function showdownPanel(showdown, ...buttons) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && (showdown.ignoringTaps || event.repeat)) event.preventDefault();
  };
  const props = { class: showdown.ignoringTaps && "fresh", onkeydown };
  if (!showdown.done) {
    const skip = button(t("showdown.skip"), () => showdown.skip(), { key: "main", mounted: takeFocus });
    return h("div.showdown", props, showdown.hasBoards ? leadersTable(showdown) : progress(showdown), actions(skip));
  }
  const results = showdown.cell ? comparison(showdown, showdown.cell) : summary(showdown);
  return h("div.showdown", props, results, actions(buttons));
}

/**
 * The rows turning over, or being built, in a game with no boards.
 * @param {Showdown} showdown
 */
function progress(showdown) {
  const { result, step, reveal } = showdown;
  /** @param {ShownPlayer} player */
  const rowJustShown = (player) =>
    h("p", {}, named(showdown.nameOf(player)), h("b", {}, handName(player.holdings[0][step])));
  return h(
    "div.progress",
    { "aria-live": "polite" },
    h("h2", {}, reveal.captions[step]),
    reveal.rowByRow && result.players.map(rowJustShown),
  );
}

/** @param {Showdown} showdown */
function summary(showdown) {
  const { players } = showdown.result;
  const opponents = players.filter((player) => player !== showdown.viewer);
  return h(
    "div.summary",
    { key: "summary", "data-tiles": players.length },
    totalTile(showdown),
    opponents.map((opponent) => pairTile(showdown, opponent.player)),
  );
}

/** @param {Showdown} showdown */
function totalTile(showdown) {
  const { result, viewer } = showdown;
  const options = result.players.map((each) => h("option", { value: each.player }, showdown.nameOf(each)));
  const picker = h(
    "select",
    {
      "aria-label": t("result.whose"),
      value: viewer.player,
      onchange: (event) => showdown.lookFrom(fieldValue(event)),
    },
    options,
  );
  const whose = viewer.player === showdown.me ? t("result.your_total") : t("result.total_of", { name: viewer.name });
  return h(
    "div.tile.total",
    {},
    picker,
    h("h2", { role: "status" }, h("span.unseen", {}, whose), points(viewer.net)),
    h("small", {}, noteOn(viewer)),
  );
}

/** @param {ShownPlayer} player */
function noteOn({ marks, auto }) {
  if (marks?.foul) return t("result.note.fouled");
  if (marks?.fantasyland) return t("result.note.fantasyland", { count: Number(marks.fantasyland) });
  return auto ? t("result.note.auto") : t("result.note.tap");
}
