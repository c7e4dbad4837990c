// Choosing who played, with a chip for each person.

/** @import { Child } from "../../lib/dom.js" */
/** @import { ClubPlayer } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { isCurrentPerson } from "../../net/players.js";
import { byName } from "../../text/names.js";
import { isLong, longList } from "../../widgets/club/long-list.js";
import { button, named } from "../../widgets/ui/controls.js";

/**
 * @param {Club} club
 * @param {object} choice
 * @param {string[]} choice.chosen
 * @param {(player: string) => void} choice.toggle
 * @param {boolean} [choice.isFull]
 * @param {Child} [lastChip]
 */
export function peopleChips(club, { chosen, toggle, isFull = false }, lastChip) {
  const people = club.players.filter((member) => chosen.includes(member.player) || isCurrentPerson(member));
  /** @param {ClubPlayer} member */
  const chip = ({ player, name }) => {
    const isChosen = chosen.includes(player);
    const props = { key: player, "aria-pressed": isChosen, disabled: isFull && !isChosen };
    return button(named(name), () => toggle(player), props);
  };
  /** @param {ClubPlayer[]} shown */
  const draw = (shown) =>
    h("div.chips", { role: "group", "aria-label": t("scorekeeper.players") }, shown.map(chip), lastChip);
  return longList(club, "people", isLong(people) ? byName(people) : people, draw, { pinned: chosen });
}
