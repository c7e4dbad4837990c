// Which player each name in a file means.

/** @import { ImportedName, Who } from "../../../net/wire.js" */
/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { ImportDraft } from "./import-draft.js" */
import { h, redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { isBot } from "../../../net/players.js";
import { dotted } from "../../../text/words.js";
import { actions, button, named, tag } from "../../../widgets/ui/controls.js";
import { fieldValue, form, labelled, select } from "../../../widgets/ui/forms.js";
import { icon } from "../../../widgets/ui/icons.js";
import { quiet, section } from "../../../widgets/ui/page.js";
import { closeSheet, openSheet } from "../../../widgets/ui/sheet.js";
import { toast } from "../../../widgets/ui/toast.js";
import { peopleChoices } from "../people.js";

const NAME_LENGTH = 40;
const NEW_PLAYER = "";

/**
 * @param {Club} club
 * @param {ImportDraft} draft
 * @param {ImportedName[]} names
 */
export function namesSection(club, draft, names) {
  return section(
    t("import.names.title"),
    draft.doubtfulNames.map((name) => suggestion(club, draft, name)),
    quiet(t("import.names.note")),
    h(
      "div.import-names",
      {},
      names.map((name) => nameLine(name, draft, () => openMatching(club, draft, name, names))),
    ),
  );
}

/**
 * @param {Club} club
 * @param {ImportDraft} draft
 * @param {ImportedName} name
 */
function suggestion(club, draft, { written, name, games, similar }) {
  if (!similar) return null;
  const other = similar.same_as ?? club.nameOf(similar.player);
  const question = t("import.names.similar", { written, other, count: games });
  return h(
    "div.import-doubt",
    { key: written, role: "group", "aria-label": question },
    h("p", {}, question),
    actions(
      button(t("import.names.accept"), () => draft.match(written, similar)),
      button(t("import.names.decline"), () => draft.match(written, { name })),
    ),
  );
}

/**
 * @param {ImportedName} imported
 * @param {ImportDraft} draft
 * @param {() => void} change
 */
function nameLine({ written, games, name, player, match }, draft, change) {
  const note = dotted(
    t("import.names.games", { count: games }),
    match === "remembered" && t("import.names.remembered"),
  );
  return h(
    "button.item",
    { key: written, type: "button", onclick: change },
    h("span.grow", {}, named(written), name !== written && [" → ", h("b", {}, named(name))], h("small", {}, note)),
    !player && !draft.choices.names[written]?.same_as && tag(t("import.names.new")),
    icon("edit"),
  );
}

/**
 * @param {Club} club
 * @param {ImportDraft} draft
 * @param {ImportedName} imported
 * @param {ImportedName[]} names
 */
function openMatching(club, draft, { written, name, player }, names) {
  const sameAs = draft.choices.names[written]?.same_as;
  const current = sameAs ? { same_as: sameAs } : player && { player };
  let chosen = current ? JSON.stringify(current) : NEW_PLAYER;
  let newName = current ? written.slice(0, NAME_LENGTH) : name;

  const save = async () => {
    const who = chosen === NEW_PLAYER ? await newcomer(club, newName.trim()) : JSON.parse(chosen);
    if (!who) return;
    draft.match(written, who);
    closeSheet();
  };
  /** @param {string} value */
  const choose = (value) => {
    chosen = value;
    redraw();
  };
  /** @param {Event} event */
  const oninput = (event) => {
    newName = fieldValue(event);
  };
  const options = matchOptions(club, draft, written, names);
  const nameProps = { required: true, pattern: ".*\\S.*", maxlength: NAME_LENGTH, dir: "auto", autocomplete: "off" };
  openSheet(t("import.match.title", { written }), () =>
    form(
      t("common.save"),
      save,
      select({ name: "who", label: t("import.match.who"), options, chosen, choose }),
      chosen === NEW_PLAYER && labelled(t("import.match.name"), h("input", { ...nameProps, value: newName, oninput })),
    ),
  );
}

/**
 * Each value but the first is a `Who` in JSON.
 * @param {Club} club
 * @param {ImportDraft} draft
 * @param {string} written
 * @param {ImportedName[]} names
 */
function matchOptions(club, draft, written, names) {
  const players = peopleChoices(club).filter(([player]) => !isBot(player));
  const { names: chosen } = draft.choices;
  // A name that itself follows another is not offered, so that none can lead in a circle.
  const others = names
    .map((each) => each.written)
    .filter((other) => other !== written && (!chosen[other]?.same_as || other === chosen[written]?.same_as));
  return [
    [NEW_PLAYER, t("import.match.new")],
    ...players.map(([player, name]) => [JSON.stringify({ player }), name]),
    ...others.map((other) => [JSON.stringify({ same_as: other }), t("import.match.same_as", { other })]),
  ];
}

/**
 * The server would take a name that the club already has to mean that player.
 * @param {Club} club
 * @param {string} name
 * @returns {Promise<Who | null>}
 */
async function newcomer(club, name) {
  const found = await club.ask("find_player", { name });
  if (!found) return null;
  const holder = club.findPlayer(found.player);
  if (!holder || holder.removed) return { name };
  toast(t("import.match.taken", { name: holder.name }));
  return null;
}
