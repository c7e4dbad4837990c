/** @import { Notice } from "../types.js" */
/** @import { Club } from "./club.js" */
import { isolated } from "../lib/words.js";

/** @param {Club} club @param {Notice} notice */
export function noticeText(club, { kind, actor, player }) {
  const by = actor ? isolated(club.nameOf(actor)) : "The server’s owner";
  const name = isolated(club.nameOf(player));
  /** @type {Record<string, string>} */
  const texts = {
    link: `${by} made a sign-in link for ${name}.`,
    rename: `${by} renamed a player to ${name}.`,
    remove: `${by} removed ${name} from the club.`,
    host: `${by} made ${name} the host.`,
  };
  return texts[kind];
}
