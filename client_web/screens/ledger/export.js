// Fetching a period of the ledger, or all of it, piece by piece into a file.

/** @import { Requests } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { Ledger } from "./ledger.js" */
import { t } from "../../lib/language.js";
import { pause } from "../../lib/pause.js";
import { offerFile } from "../../widgets/ui/download.js";
import { toast } from "../../widgets/ui/toast.js";
import { periodFields, periodTitle } from "./period.js";

// eslint-disable-next-line messages/no-bare-text -- a command, typed the same in every language
export const VERIFY_COMMAND = "twinboard verify";
// The pause keeps a long export under the server's rate limit.
const PAUSE_MS = 25;
const TABLE_NAMES = { csv: "entries", hands: "hands" };

/**
 * A table of the page's period, with bots' rows too, which it marks.
 * @param {Ledger} ledger
 * @param {"csv" | "hands"} format
 */
export async function exportTable(ledger, format) {
  const { first_night, last_night, period } = periodFields(ledger) ?? {};
  const stem = `twinboard-${TABLE_NAMES[format]}-${periodInFileName(ledger)}`;
  offerFile(await fetchPieces(ledger.club, { format, first_night, last_night, period }), stem, "csv");
}

/**
 * Only the whole ledger can be verified, so this has no period.
 * @param {Ledger} ledger
 */
export async function exportSigned({ club, periods }) {
  offerFile(await fetchPieces(club, { format: "jsonl" }), `twinboard-ledger-${periods?.tonight}`, "jsonl");
}

/**
 * @param {Club} club
 * @param {Requests["export"]} fields
 */
async function fetchPieces(club, fields) {
  const pieces = [];
  /** @type {{after: number, through?: number}} */
  let remaining = { after: 0 };
  while (remaining.after !== remaining.through) {
    const [{ text, after, through }] = await Promise.all([
      club.insist("export", { ...fields, ...remaining }),
      pause(PAUSE_MS),
    ]);
    pieces.push(new Blob([text]));
    remaining = { after, through };
    toast(t("ledger.export.progress", { done: after, total: through }));
  }
  return pieces;
}

/**
 * Its dates, or else its name and the date of the export.
 * @param {Ledger} ledger
 */
function periodInFileName(ledger) {
  const { first_night, last_night } = periodFields(ledger) ?? {};
  if (first_night && first_night === last_night) return first_night;
  if (ledger.query.span === "dates") return `${first_night}_${last_night}`;
  const words =
    periodTitle(ledger)
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words, ledger.periods?.tonight].join("-");
}
