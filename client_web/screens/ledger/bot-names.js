// The names by which the server knows bots, for the deals that are sent to it as text.

import { isBuiltIn, levelOfBot, numberOfBot } from "../../net/players.js";

const PLAYER_LINE = /^(.+?)(?: \((?:fantasyland|button)\))*: [^:\n]+ \/ [^:\n]+$/gm;

/**
 * By id. A bot that found its usual name taken was given another, which only a record's text still has.
 * @param {string} text A deal as the server writes it.
 * @param {string[]} players Their ids, in seat order.
 * @returns {Record<string, string>}
 */
export function botNamesIn(text, players) {
  const names = [...text.matchAll(PLAYER_LINE)].map(([, name]) => name);
  return Object.fromEntries(players.flatMap((player, seat) => (isBuiltIn(player) ? [[player, names[seat]]] : [])));
}

/**
 * For a form that an older page stored, without its bots' names.
 * @param {string} bot
 */
export function usualBotName(bot) {
  const level = levelOfBot(bot);
  const number = numberOfBot(bot);
  return `${level[0].toUpperCase()}${level.slice(1)} bot${number > 1 ? ` ${number}` : ""}`;
}
