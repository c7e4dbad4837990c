// What the summaries of a period and of a hand have in common.

/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Heading } from "./blocks.js" */
/** @import { Person } from "./drawing.js" */
import { isolated, t } from "../../../lib/language.js";
import { signed } from "../../../text/formats.js";
import { avatarInitial, hueOf } from "../../../widgets/ui/avatar.js";

/**
 * A player as they are known today, after any renames and merges.
 * @param {Club} club
 * @param {string} id
 * @returns {Person}
 */
export function personShown(club, id) {
  const player = club.personOf(id);
  const name = club.nameOf(player);
  return { name, initial: avatarInitial({ player, name }), hue: hueOf(club, player) };
}

/** @param {Heading} heading */
export function headingLines({ club, title, details }) {
  return [t("picture.text.heading", { club, title }), details];
}

/** @param {{name: string, net: number}} player */
export function netLine({ name, net }) {
  return `${isolated(name)} ${signed(net)}`;
}

/** @param {string[][]} groups Of lines. An empty one is left out. */
export function paragraphs(...groups) {
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
