import { h } from "../lib/dom.js";
import { faces } from "../ui/cards.js";
import { primary } from "../ui/controls.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @param {string} title @param {string} text @param {import("../lib/dom.js").Child} [picture] */
function step(title, text, picture) {
  return h("li", {}, h("h3", {}, title), h("p", {}, text), picture && h("div.example", {}, picture));
}

export function openHelp() {
  const lit = (/** @type {string} */ card) => ({ class: card[1] === "h" && !"QJ".includes(card[0]) ? "lit" : "dim" });
  openSheet("How to play", () => [
    h(
      "ol.steps",
      {},
      step(
        "Split seven cards",
        "One on top, two in the middle, four at the bottom. Everyone sets at once, in secret, and nobody bets.",
        [faces(["2s"]), faces(["9c", "9d"]), faces(["Ah", "Kh", "Qh", "Jh"])],
      ),
      step(
        "Two boards turn over",
        "Each row makes its best five-card poker hand with each board. Top and middle use any five cards. The bottom uses exactly two of its own and three from the board.",
        [faces(["Ah", "Kh", "Qh", "Jh"], lit), faces(["Th", "8h", "3h", "4s", "6d"], lit)],
      ),
      step(
        "Settle with each friend",
        "On each board the top wins or loses 1 point, the middle 2 and the bottom 3. Win all six against someone for a Home Run: 8 more.",
      ),
      step(
        "A tip",
        "Keep a pair in the middle, a high card on top, and suited or connected cards below. Rows may be in any order of strength.",
      ),
    ),
    primary("Got it", closeSheet),
  ]);
}
