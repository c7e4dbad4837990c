// What a hand's address holds, so that a reload or a shared link brings back the same deal.

import { deskRoute } from "../../lib/routes.js";

/**
 * What is chosen for a deal, beyond its cards.
 * @typedef {object} TableChoice
 * @property {string} game
 * @property {Record<string, unknown>} options
 * @property {number | null} players Null leaves it to the typed deal.
 * @property {string} dead As typed.
 */

/**
 * @typedef {object} DealtHand
 * @property {string} text Cards, a set, a deal or a position. Empty for a random hand.
 * @property {boolean} override The game and options were chosen after the text was typed, and replace its own.
 * @property {boolean} unplayed The first set in the text only names the player's cards, which are still to be set.
 * @property {boolean} retry It has been played and graded before, so it is no first try.
 * @property {number} seed Deals whatever the text leaves open.
 * @property {string[]} set The set that was last revealed, from the top down.
 */

/** @typedef {TableChoice & DealtHand} HandAddress */

const SEEDS = 2 ** 31;

/**
 * @param {Pick<TableChoice, "game"> & Partial<TableChoice>} table
 * @param {string} [text]
 * @returns {HandAddress}
 */
export function newHand({ game, options = {}, players = null, dead = "" }, text = "") {
  return {
    game,
    options,
    players,
    dead,
    text,
    override: false,
    unplayed: false,
    retry: false,
    seed: Math.floor(Math.random() * SEEDS),
    set: [],
  };
}

/**
 * @param {string} game
 * @param {string} text
 * @param {string} query
 * @returns {HandAddress}
 */
export function readAddress(game, text, query) {
  const values = new URLSearchParams(query);
  const hand = newHand({ game, options: optionsIn(values.get("options")) }, decoded(text));
  return {
    ...hand,
    players: Number.parseInt(values.get("players") ?? "", 10) || null,
    dead: values.get("dead") ?? "",
    override: values.has("override"),
    unplayed: values.has("unplayed"),
    retry: values.has("retry"),
    seed: /^\d{1,15}$/.test(values.get("seed") ?? "") ? Number(values.get("seed")) : hand.seed,
    set: values.get("set")?.split(" ") ?? [],
  };
}

/** @param {HandAddress} hand */
export function handRoute({ game, text, options, override, unplayed, retry, players, dead, set, seed }) {
  const values = {
    options: Object.keys(options).length > 0 && JSON.stringify(options),
    override: override && 1,
    unplayed: unplayed && 1,
    retry: retry && 1,
    players,
    dead,
    set: set.join(" "),
    seed: String(seed),
  };
  const given = Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${deskRoute(game, text)}/${new URLSearchParams(given)}`;
}

/**
 * Changes the address without opening the screen again, so Back still leads to the desk's front page.
 * @param {string} route
 */
export function showAddress(route) {
  history.replaceState(history.state, "", route);
}

/**
 * An address that was typed may hold a stray percent sign.
 * @param {string} text
 */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * The server checks the options themselves.
 * @param {string | null} json
 * @returns {Record<string, unknown>}
 */
function optionsIn(json) {
  try {
    return { ...JSON.parse(json ?? "{}") };
  } catch {
    return {};
  }
}
