// The sheet that shows a picture and its text, and sends them on.

/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Picture } from "./picture.js" */
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/language.js";
import { copy } from "../../../widgets/ui/clipboard.js";
import { actions, button, primary } from "../../../widgets/ui/controls.js";
import { offerFile } from "../../../widgets/ui/download.js";
import { quiet } from "../../../widgets/ui/page.js";
import { openSheet } from "../../../widgets/ui/sheet.js";
import { toast } from "../../../widgets/ui/toast.js";

/**
 * @template Summary
 * @typedef {object} Subject
 * @property {() => Summary | string | null} read The summary as it is now, or why there is none. Null while waiting.
 * @property {(summary: Summary) => Picture} picture
 * @property {(summary: Summary) => string} text
 */

/** @typedef {{picture: Picture, text: string, stem: string, file: File}} Prepared */

/**
 * The picture is drawn again whenever its summary changes. iOS shares only during a tap, so the file is kept ready.
 * @template {{fileStem: string}} Summary
 * @param {Club} club
 * @param {Subject<Summary>} subject
 */
export function openShareSheet(club, subject) {
  /** @type {{from: string, prepared: Prepared} | undefined} */
  let latest;
  openSheet(t("picture.title"), () => {
    const summary = subject.read();
    if (!summary) return h("div.sharing-wait", { role: "status", "aria-label": t("common.loading") }, h("div.spinner"));
    if (typeof summary === "string") return quiet(summary);
    const from = JSON.stringify(summary);
    if (latest?.from !== from) latest = { from, prepared: prepare(subject, summary) };
    return sheetBody(latest.prepared, club.status === "in");
  });
}

/**
 * @template {{fileStem: string}} Summary
 * @param {Subject<Summary>} subject
 * @param {Summary} summary
 * @returns {Prepared}
 */
function prepare(subject, summary) {
  const picture = subject.picture(summary);
  const stem = `twinboard-${summary.fileStem}`;
  const file = new File([picture.bytes], `${stem}.png`, { type: "image/png" });
  return { picture, text: subject.text(summary), stem, file };
}

/**
 * @param {Prepared} prepared
 * @param {boolean} isOnline
 */
function sheetBody({ picture: { url, width, height }, text, stem, file }, isOnline) {
  const canShare = navigator.canShare?.({ files: [file] }) ?? false;
  const saveButton = canShare ? button : primary;
  return h(
    "div.sharing",
    {},
    h("img", { src: url, width, height, alt: t("picture.alt", { heading: text.split("\n")[0] }) }),
    h("p.sharing-text", {}, text),
    h(
      "footer",
      {},
      !isOnline && h("p.warning", { role: "status" }, t("picture.offline")),
      // WhatsApp on iOS drops a picture that comes with text, so each is shared by itself.
      canShare &&
        actions(
          primary(t("picture.share_picture"), () => share({ files: [file] })),
          button(t("picture.share_text"), () => share({ text })),
        ),
      actions(
        saveButton(t("picture.save"), () => offerFile([file], stem, "png")),
        button(t("picture.copy"), () => copy(text)),
      ),
      h("small.sharing-hint", {}, t("picture.hint")),
    ),
  );
}

/** @param {ShareData} data */
async function share(data) {
  try {
    await navigator.share(data);
  } catch (error) {
    // These mean that the player cancelled, or tapped again while the device's sheet was opening.
    const isHarmless = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isHarmless) toast(t("picture.not_shared"));
  }
}
