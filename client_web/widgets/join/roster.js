// The club's players on the join page, each with a way to say "That's me".

/** @import { ClubPlayer } from "../../net/wire.js" */
/** @import { Club } from "../club/club.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { isCurrentPerson } from "../../net/players.js";
import { byName, nameMatches } from "../../text/names.js";
import { avatar } from "../ui/avatar.js";
import { named, narrowButton } from "../ui/controls.js";

const MOST_AT_A_GLANCE = 6;

/**
 * The people of a club, once each.
 * @param {Club} club
 */
export function peopleOf(club) {
  return club.players.filter(isCurrentPerson);
}

/**
 * @param {Club} club
 * @param {string} typed
 */
export function peopleMatching(club, typed) {
  return peopleOf(club).filter(({ name }) => nameMatches(name, typed));
}

/**
 * @param {Club} club
 * @param {string} typed What is in the name field. It narrows the list, unless it matches nobody.
 * @param {(player: ClubPlayer) => void} choose
 */
export function roster(club, typed, choose) {
  const people = peopleOf(club);
  if (people.length === 0) return null;
  const isLong = people.length > MOST_AT_A_GLANCE;
  const matches = isLong ? peopleMatching(club, typed) : [];
  const shown = byName(matches.length > 0 ? matches : people);
  const rows = shown.map((person) =>
    h(
      "li",
      { key: person.player },
      avatar(club, person),
      h("span.grow", {}, named(person.name)),
      narrowButton(t("join.thats_me"), () => choose(person), {
        "aria-label": t("join.thats_me_named", { name: person.name }),
      }),
    ),
  );
  const hint = isLong ? t("join.roster.hint_long") : t("join.roster.hint");
  return h(
    "section.box.roster",
    { key: "roster" },
    h("h2", {}, t("join.roster.title"), h("small", {}, hint)),
    h("ul", {}, rows),
  );
}
