// What this device can say of a recorded hand's shuffle. It keeps its notes on only the last few hands.

/** @import { ShownResult } from "../../net/wire.js" */
import { redeal } from "../../games/redeal.js";
import { commitmentOf } from "../../games/shuffle.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { proofMark } from "../../widgets/showdown/proof-mark.js";
import { hasOwnShare, shuffleNotes } from "../../widgets/showdown/shuffle-notes.js";
import { iconButton } from "../../widgets/ui/controls.js";
import { openSheet } from "../../widgets/ui/sheet.js";

/** @param {ShownResult} result */
export function recordProofMark(result) {
  if (!result.seed) return null;
  const notes = shuffleNotes(result.table)[result.hand] ?? {};
  if (notes.verdict === "failed" || !redeal(result)) return proofMark("failed");
  if (notes.commitment && hasOwnShare(notes, result)) {
    return proofMark(notes.commitment === commitmentOf(result.seed) ? "full" : "failed");
  }
  const explain = () => openSheet(t("record.proof.title"), () => h("p", {}, t("record.proof.meaning")));
  return iconButton("shield", t("record.proof.title"), explain);
}
