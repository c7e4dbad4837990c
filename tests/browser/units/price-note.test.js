/** @import { Taiwanese } from "../../../client_web/net/wire.js" */
import { taiwanese } from "../../../client_web/games/taiwanese.js";
import { expectEqual, test } from "./harness.js";

const BOTTOM = 2;
const NONE = /** @type {const} */ ([0, 0, 0, 0, 0, 0, 0]);

/** @type {Taiwanese} */
const RULES = {
  family: "taiwanese",
  boards: 1,
  row_points: [1, 2, 3],
  sweep_bonus: 0,
  jokers: 0,
  settlement: "pairwise",
  bonus_table: [[...NONE], [...NONE], [11, 12, 13, 14, 15, 16, 17]],
};

/**
 * @param {string} winner
 * @param {string} loser
 * @param {{bestHands?: number} & Partial<Taiwanese>} [changes]
 */
function noteOn(winner, loser, { bestHands = 1, ...rules } = {}) {
  const [better, worse] = [winner, loser].map((category) => ({ five: [], name: "Hand", category }));
  return taiwanese.priceNote(
    { ...RULES, ...rules },
    { row: BOTTOM, winner: better, loser: worse, points: 3, bestHands },
  );
}

test("a bonus is told apart from the stake", () => {
  expectEqual(noteOn("two_pair", "one_pair"), "3 for the row and a bonus of 11.");
  expectEqual(noteOn("straight_flush", "flush"), "3 for the row and a bonus of 17.");
});

test("a bonus that is not paid is explained", () => {
  expectEqual(noteOn("flush", "flush"), "No bonus against the same kind of hand.");
});

test("a plain stake needs no note", () => {
  expectEqual([noteOn("one_pair", "high_card"), noteOn("flush", "straight", { bonus_table: null })], [null, null]);
});

test("tied best hands share only where the best hand collects", () => {
  const shared = /** @type {const} */ ({ bestHands: 2, settlement: "best-hand" });
  expectEqual(noteOn("one_pair", "high_card", shared), "2 best hands share 3 for the row.");
  expectEqual(noteOn("flush", "straight", shared), "2 best hands share 3 for the row and a bonus of 14.");
  expectEqual(noteOn("one_pair", "high_card", { bestHands: 2 }), null);
});
