// A file's games, a page at a time, with those that need the host first.

/** @import { ImportPreview, PlannedGame } from "../../../net/wire.js" */
/** @import { ImportDraft } from "./import-draft.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { sum, times } from "../../../lib/lists.js";
import { signed } from "../../../text/formats.js";
import { dotted } from "../../../text/words.js";
import { iconButton, named, narrowButton, points } from "../../../widgets/ui/controls.js";
import { choice, select } from "../../../widgets/ui/forms.js";
import { section } from "../../../widgets/ui/page.js";
import { nightHeading } from "../dates.js";
import { openGameEditor } from "./game-editor.js";
import { GAMES_A_PAGE, PROBLEMS } from "./import-draft.js";

/**
 * @param {ImportDraft} draft
 * @param {ImportPreview} preview
 */
export function gamesSection(draft, preview) {
  return section(
    t("import.list.title"),
    draft.problems > 0 && problemFilter(draft, preview),
    allClashes(draft, preview),
    allUnbalanced(draft, preview),
    h(
      "ul.import-games",
      {},
      preview.games.map((game) => gameLine(draft, game)),
    ),
    preview.listed > GAMES_A_PAGE && pager(draft, preview.listed),
  );
}

/**
 * @param {ImportDraft} draft
 * @param {ImportPreview} preview
 */
function problemFilter(draft, { counts }) {
  return choice({
    name: "listed",
    legend: t("import.list.show"),
    options: [
      [true, t("import.list.problems", { count: draft.problems })],
      [false, t("import.list.all", { count: sum(Object.values(counts)) })],
    ],
    chosen: draft.problemsFirst,
    choose: (problemsFirst) => draft.listFrom(0, problemsFirst),
  });
}

/**
 * @param {ImportDraft} draft
 * @param {ImportPreview} preview
 */
function allClashes(draft, { counts }) {
  const chosen = draft.choices.on_clash;
  if (chosen === "ask" && (counts.clash ?? 0) < 2) return null;
  /** @type {[typeof chosen, string][]} */
  const options = [
    ["ask", t("import.clashes.ask")],
    ["skip", t("import.clashes.skip")],
    ["add", t("import.clashes.add")],
  ];
  const choose = (/** @type {typeof chosen} */ action) => draft.choose({ on_clash: action });
  return h("div", {}, choice({ name: "on_clash", legend: t("import.clashes.legend"), options, chosen, choose }));
}

/**
 * @param {ImportDraft} draft
 * @param {ImportPreview} preview
 */
function allUnbalanced(draft, { counts }) {
  const checked = draft.choices.skip_unbalanced;
  if (!checked && (counts.unbalanced ?? 0) + (counts.alone ?? 0) < 2) return null;
  const onchange = () => draft.choose({ skip_unbalanced: !checked });
  return h("label.check", {}, h("input", { type: "checkbox", checked, onchange }), t("import.skip_unbalanced"));
}

/**
 * @param {ImportDraft} draft
 * @param {PlannedGame} game
 */
function gameLine(draft, game) {
  const { index, line, night, status } = game;
  const change = draft.changeTo(index);
  const isEdited = Boolean(change?.night) || Object.keys(change?.points ?? {}).length > 0;
  const notes = dotted(
    t("import.game.line", { line }),
    isEdited && t("import.game.edited"),
    status === "skipped" && t("import.game.skipped"),
    status === "duplicate" && t("import.game.duplicate"),
  );
  const trouble = troubleWith(game);
  const amounts = Object.entries(game.points).map(([name, value]) => h("span", {}, named(name), " ", points(value)));
  return h(
    "li",
    { key: index, class: [status, PROBLEMS.includes(status) && "problem"] },
    h("h3", {}, nightHeading(night), h("small", {}, notes)),
    h("p.amounts", {}, amounts),
    trouble && h("p.trouble", {}, trouble),
    status !== "duplicate" && h("div.game-actions", {}, gameActions(draft, game)),
  );
}

/** @param {PlannedGame} game */
function troubleWith({ status, off, clash, points: amounts }) {
  if (status === "duplicate") return "";
  if (status === "alone" || Object.keys(amounts).length < 2) return t("import.trouble.alone");
  if (off !== 0) return t("import.trouble.unbalanced", { off: signed(off) });
  if (status === "future") return t("import.trouble.future");
  return clash ? t(`import.clash.${clash}`) : "";
}

/**
 * @param {ImportDraft} draft
 * @param {PlannedGame} game
 */
function gameActions(draft, game) {
  const { index, status, clash, off } = game;
  /** @param {"add" | "skip" | undefined} action */
  const setting = (action) => () => draft.changeGame({ index, action });
  const isSkipped = status === "skipped";
  const canOverrule = status === "clash" || (isSkipped && clash !== null && off === 0);
  const canInclude = isSkipped && !canOverrule && draft.changeTo(index)?.action === "skip";
  return [
    canOverrule && narrowButton(t("import.game.add"), setting("add")),
    canInclude && narrowButton(t("import.game.include"), setting(undefined)),
    narrowButton(t("import.game.edit"), () => openGameEditor(draft, game)),
    !isSkipped && narrowButton(t("import.game.skip"), setting("skip")),
  ];
}

/**
 * @param {ImportDraft} draft
 * @param {number} count How many games are listed in all.
 */
function pager(draft, count) {
  const { offset } = draft;
  const options = times(Math.ceil(count / GAMES_A_PAGE), (page) => {
    const start = page * GAMES_A_PAGE;
    const last = Math.min(count, start + GAMES_A_PAGE);
    return [String(start), t("import.page.range", { first: start + 1, last, total: count })];
  });
  const choose = (/** @type {string} */ start) => draft.listFrom(Number(start));
  const [previous, next] = [offset - GAMES_A_PAGE, offset + GAMES_A_PAGE];
  return h(
    "div.import-pager",
    {},
    iconButton("back", t("import.page.previous"), () => draft.listFrom(previous), { disabled: previous < 0 }),
    select({ name: "page", label: t("import.page.label"), options, chosen: String(offset), choose }),
    iconButton("next", t("import.page.next"), () => draft.listFrom(next), { disabled: next >= count }),
  );
}
