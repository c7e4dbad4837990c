/** @import { Line, NightsReport, Report } from "../../net/wire.js" */

/**
 * A period's lines, parted into those who played and those whose points only a correction moved, who have no rank.
 * @param {Report} report
 * @param {NightsReport} nights
 * @returns {{ranked: Line[], unranked: Line[]}}
 */
export function ranking({ lines }, nights) {
  const attended = new Set(nights.lines.filter((line) => line.nights > 0).map(({ player }) => player));
  return {
    ranked: lines.filter(({ player }) => attended.has(player)),
    unranked: lines.filter(({ player }) => !attended.has(player)),
  };
}
