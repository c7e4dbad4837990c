// Choosing a game for a table.

import { h, redraw } from "../lib/dom.js";
import { GAMES } from "../table/game.js";
import { primary } from "../ui/controls.js";
import { select } from "../ui/select.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @param {string} title @param {(options: {game: string}) => unknown} choose */
export function openChooser(title, choose) {
  let game = "taiwanese";
  const pick = (/** @type {string} */ value) => {
    game = value;
    redraw();
  };
  const go = () => {
    closeSheet();
    choose({ game });
  };
  openSheet(title, () => [
    select("Game", Object.entries(GAMES), game, pick),
    h("div.actions", {}, primary("Open", go)),
  ]);
}
