/** @import { Leak, LeakReport } from "../../../client_web/net/wire.js" */
import { gradeBox } from "../../../client_web/screens/desk/grade.js";
import { tally } from "../../../client_web/screens/desk/leaks/tally.js";
import { expectEqual, test } from "./harness.js";

/** @type {Record<string, [Leak | null, number]>} */
const LEAKS = { t: ["weak_top", 0.5], p: ["split_pair", 2], ".": [null, 0] };

/** @param {string} pattern A sign for each hand. */
function report(pattern, from = 0) {
  const hands = [...pattern].map((sign, at) => ({ at: from + at, leak: LEAKS[sign][0], cost: LEAKS[sign][1] }));
  return { pending: 0, hands, examples: [] };
}

test("leaks are ranked by cost, not by how often they happen", () => {
  const { hands, lines } = tally([report("ttt."), report("p...")]);
  const ranked = lines.map(({ leak, times, cost }) => `${leak} ${times} ${cost}`);
  expectEqual([hands, ranked], [8, ["split_pair 1 0.25", "weak_top 3 0.1875"]]);
});

test("a grade is that of the figure shown", () => {
  /** @type {(lost: number, scale: number) => boolean} */
  const isBlunder = (lost, scale) => JSON.stringify(gradeBox(lost, scale, "", "")).includes('"blunder"');
  expectEqual([isBlunder(0.994, 1), isBlunder(0.995, 1), isBlunder(1.406, Math.SQRT2)], [false, true, true]);
});

test("a trend needs enough hands and more than chance", () => {
  /** @param {LeakReport[]} reports */
  const direction = (...reports) => tally(reports).lines[0].trend?.direction ?? null;
  const [often, never] = ["t.".repeat(10), ".".repeat(20)];
  expectEqual(direction(report(often + never.slice(1))), null);
  expectEqual(direction(report(often + never)), "better");
  expectEqual(direction(report(often, 100), report(never)), "worse");
  expectEqual(direction(report(`pp${".".repeat(38)}`)), "steady");
});
