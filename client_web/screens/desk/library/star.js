// Saving the hand that is open at the desk.

/** @import { SavedDeal, SavedHand } from "./hand.js" */
import { redraw } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { iconButton } from "../../../widgets/ui/controls.js";
import { toast } from "../../../widgets/ui/toast.js";
import { openEditor } from "./editor.js";
import { library } from "./this-device.js";

/**
 * The star, and once it is lit a button for the note.
 * @param {SavedHand} hand
 */
export function saveButtons(hand) {
  const entry = library.find(hand);
  const toggle = () => (entry ? remove(hand) : save(hand));
  return [
    entry && iconButton("edit", t("desk.library.edit"), () => openEditor(entry), { key: "edit" }),
    iconButton("star", t("desk.save_hand"), toggle, { key: "star", "aria-pressed": Boolean(entry) }),
  ];
}

/**
 * A deal that was starred before it was played gains its first set.
 * @param {SavedDeal} played
 */
export function keepFirstSet(played) {
  const saved = library.find(played)?.hand;
  if (saved && "set" in saved && !saved.set) save(played);
}

/** @param {SavedHand} hand */
export function save(hand) {
  if (!library.save(hand)) toast(t("desk.library.not_stored"));
  redraw();
}

/** @param {SavedHand} hand */
function remove(hand) {
  library.remove(hand);
  toast(t("desk.library.unstarred"));
}
