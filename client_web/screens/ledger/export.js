// Fetching a club's whole ledger, page by page, into a file.

/** @import { Club } from "../../widgets/club/club.js" */
import { t } from "../../lib/language.js";
import { offerFile } from "../../widgets/ui/download.js";
import { toast } from "../../widgets/ui/toast.js";

// eslint-disable-next-line messages/no-bare-text -- a command, typed the same in every language
export const VERIFY_COMMAND = "twinboard verify";
// The pause keeps a long export under the server's rate limit.
const PAUSE_MS = 25;

/**
 * @param {Club} club
 * @param {"csv" | "jsonl"} format
 */
export async function exportLedger(club, format) {
  const pages = [];
  /** @type {{after: number, through?: number}} */
  let remaining = { after: 0 };
  while (remaining.after !== remaining.through) {
    const [{ text, after, through }] = await Promise.all([
      club.insist("export", { format, ...remaining }),
      new Promise((done) => setTimeout(done, PAUSE_MS)),
    ]);
    pages.push(new Blob([text]));
    remaining = { after, through };
    toast(t("ledger.export.progress", { done: after, total: through }));
  }
  offerFile(pages, "twinboard", format);
}
