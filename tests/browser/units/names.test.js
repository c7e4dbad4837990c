import { nameMatches } from "../../../client_web/text/names.js";
import { expectEqual, test } from "./harness.js";

/** @type {[string, string, boolean][]} */
const SEARCHES = [
  ["O'Brien", "O’Brien", true],
  ["Søren", "soren", true],
  ["Łukasz", "lukasz", true],
  ["Wei-Ting", "wei ting", true],
  ["José", "JOSE", true],
  ["歐陽美玲", "美玲", true],
  ["🇹🇼 Mei", "🇯🇵", false],
  ["Mei", "Mai", false],
];

for (const [name, typed, isFound] of SEARCHES) {
  test(`${typed} ${isFound ? "finds" : "does not find"} ${name}`, () => expectEqual(nameMatches(name, typed), isFound));
}
