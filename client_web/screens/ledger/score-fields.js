// The scorekeeper's fields: the game, who played, and their cards.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ClubPlayer } from "../../net/wire.js" */
/** @import { ScoreForm } from "./score-form.js" */
import { familyOf } from "../../games/families.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { toggled } from "../../lib/lists.js";
import { gameTitle } from "../../net/catalogue.js";
import { isBot, isCurrentPerson } from "../../net/players.js";
import { ROW_WORDS } from "../../text/cards.js";
import { byName } from "../../text/names.js";
import { openChooser } from "../../widgets/club/chooser.js";
import { longList } from "../../widgets/club/long-list.js";
import { avatar } from "../../widgets/ui/avatar.js";
import { button, item, list, named, tag } from "../../widgets/ui/controls.js";
import { choice, fieldValue, labelled } from "../../widgets/ui/forms.js";
import { icon } from "../../widgets/ui/icons.js";
import { quiet } from "../../widgets/ui/page.js";
import { closingSheet, openSheet, promptSheet } from "../../widgets/ui/sheet.js";
import { peopleChips } from "./people-chips.js";

/** @typedef {(changes: Partial<Pick<ScoreForm, "players" | "typing" | "text" | "chosen" | "inFantasyland">>) => void} Change */

/* eslint-disable messages/no-bare-text -- notation, typed the same in every language */
const EXAMPLE = [
  `${t("scorekeeper.example.first_name")}: 2s / 9c 9d / Ah Kh Qh Jh`,
  `${t("scorekeeper.example.second_name")}: Ad / Kc Kd / Qc Jc 10c 8c`,
  "board: Th 8h 3h 4s 6d",
  "board: As Ac 9h 7d 2c",
].join("\n");
/* eslint-enable messages/no-bare-text */
/** @type {[boolean, string][]} */
const WAYS_TO_ENTER = [
  [false, t("scorekeeper.entry.tapping")],
  [true, t("scorekeeper.entry.typing")],
];

/**
 * @param {ScoreForm} form
 * @param {Change} change
 * @returns {Child}
 */
export function scoreFields(form, change) {
  const { game, options } = form.chosen;
  const pickGame = () =>
    openChooser({
      title: t("scorekeeper.game.title"),
      verb: t("scorekeeper.game.choose"),
      from: form.chosen,
      choose: (chosen) => change({ chosen }),
    });
  return [
    item(
      "swap",
      gameTitle(game),
      pickGame,
      tag(Object.keys(options).length ? t("scorekeeper.game.house_rules") : t("scorekeeper.game.change")),
    ),
    choice({
      name: "typing",
      legend: t("scorekeeper.entry.label"),
      options: WAYS_TO_ENTER,
      chosen: form.typing,
      choose: (typing) => change({ typing }),
    }),
    form.typing ? textBox(form, change) : tappingFields(form, change),
  ];
}

/**
 * @param {ScoreForm} form
 * @param {Change} change
 */
function textBox(form, change) {
  const box = h("textarea", {
    rows: 9,
    maxlength: 4000,
    value: form.text,
    placeholder: EXAMPLE,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: (event) => change({ text: fieldValue(event) }),
  });
  return labelled(t("scorekeeper.deal"), box);
}

/**
 * @param {ScoreForm} form
 * @param {Change} change
 */
function tappingFields(form, change) {
  const boards = form.boardPlaces.map((places, index) =>
    h(
      "div.entry",
      { key: index },
      h("span.name", {}, t("scorekeeper.board", { board: index + 1 })),
      form.pad.placesView(places),
    ),
  );
  return [
    whoPlayed(form, change),
    form.players.length < 2 && quiet(t("scorekeeper.hint")),
    form.players.map((player) => playerEntry(form, change, player)),
    boards,
  ];
}

/**
 * Looking first makes it safe to tap again after a lost reply.
 * @param {ScoreForm["club"]} club
 * @param {string} name
 */
async function findOrAdd(club, name) {
  const found = await club.ask("find_player", { name });
  if (!found) return null;
  if (found.player && !isBot(found.player) && !club.findPlayer(found.player)?.removed) return found.player;
  const added = await club.ask("add_player", { name });
  return added?.player ?? null;
}

/**
 * @param {ScoreForm} form
 * @param {Change} change
 */
function whoPlayed(form, change) {
  const { club } = form;
  const hasRoom = () => form.players.length < form.maxPlayers;
  /** @param {string} player */
  const toggle = (player) => change({ players: toggled(form.players, player) });
  /** @param {string} name */
  const addByName = async (name) => {
    const player = await findOrAdd(club, name);
    if (player && hasRoom() && !form.players.includes(player)) toggle(player);
    return player;
  };
  const add = button(t("scorekeeper.add.open"), () =>
    promptSheet(t("scorekeeper.add.title"), {
      label: t("scorekeeper.add.name"),
      verb: t("scorekeeper.add.submit"),
      submit: addByName,
    }),
  );
  return peopleChips(club, { chosen: form.players, toggle, isFull: !hasRoom() }, add);
}

/**
 * @param {ScoreForm} form
 * @param {Change} change
 * @param {string} player
 */
function playerEntry(form, change, player) {
  const fantasylandBox = h("input", {
    type: "checkbox",
    checked: form.inFantasyland.includes(player),
    onchange: () => change({ inFantasyland: toggled(form.inFantasyland, player) }),
  });
  const rows = form
    .placesOf(player)
    .map((places, row) =>
      h("span", {}, h("small", { "aria-hidden": true }, ROW_WORDS[row]), form.pad.placesView(places)),
    );
  return h(
    "div.entry",
    { key: player },
    ownerButton(form, player),
    familyOf(form.rules).hasFantasyland && h("label.check", {}, fantasylandBox, t("scorekeeper.fantasyland")),
    rows,
  );
}

/**
 * Cards that were put under the wrong name need not be entered again.
 * @param {ScoreForm} form
 * @param {string} owner
 */
function ownerButton(form, owner) {
  const { club } = form;
  const name = club.nameOf(owner);
  /** @param {ClubPlayer} member */
  const candidate = (member) => {
    const note = form.players.includes(member.player) && h("small", {}, t("scorekeeper.owner.exchange", { name }));
    const exchange = closingSheet(() => form.exchange(owner, member.player));
    return item(avatar(club, member), [named(member.name), note], exchange);
  };
  const others = () => byName(club.players.filter((member) => member.player !== owner && isCurrentPerson(member)));
  const choose = () =>
    openSheet(t("scorekeeper.owner.title"), () =>
      longList(club, "owners", others(), (shown) => list(shown.map(candidate)), { pinned: form.players }),
    );
  const props = { type: "button", "aria-label": t("scorekeeper.owner.change", { name }), onclick: choose };
  return h("button.owner", props, named(name), icon("swap"));
}
