// The sheet that shows a picture and its text, and sends them on.

/** @import { Club } from "../../../widgets/club/club.js" */
/** @import { Picture } from "./picture.js" */
import { h, redraw } from "../../../lib/dom.js";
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
 * @property {(summary: Summary) => Promise<Picture>} picture
 * @property {(summary: Summary) => string} text
 */

/**
 * @typedef {object} Prepared
 * @property {string} from The summary that it was made from.
 * @property {string} text
 * @property {string} stem
 * @property {Picture & {file: File}} [picture] Once it has been drawn.
 * @property {boolean} [hasFailed]
 */

/**
 * The picture is drawn again whenever its summary changes. iOS shares only during a tap, so the file is kept ready.
 * @template {{fileStem: string}} Summary
 * @param {Club} club
 * @param {Subject<Summary>} subject
 */
export function openShareSheet(club, subject) {
  /** @type {Prepared | undefined} */
  let latest;
  openSheet(t("picture.title"), () => {
    const summary = subject.read();
    if (!summary) return waiting();
    if (typeof summary === "string") return quiet(summary);
    const from = JSON.stringify(summary);
    if (latest?.from !== from) {
      latest = { from, text: subject.text(summary), stem: `twinboard-${summary.fileStem}` };
      addPicture(latest, () => subject.picture(summary));
    }
    return sheetBody(latest, club.status === "in");
  });
}

/**
 * Drawing may be slow, so the text gets on the screen first.
 * @param {Prepared} prepared
 * @param {() => Promise<Picture>} draw
 */
async function addPicture(prepared, draw) {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  try {
    const picture = await draw();
    prepared.picture = { ...picture, file: new File([picture.png], `${prepared.stem}.png`, { type: "image/png" }) };
  } catch (error) {
    prepared.hasFailed = true;
    reportError(error);
  }
  redraw();
}

function waiting() {
  return h("div.sharing-wait", { role: "status", "aria-label": t("common.loading") }, h("div.spinner"));
}

/** @param {Prepared} prepared */
function pictureView({ picture, text, hasFailed }) {
  if (!picture) return hasFailed ? h("p.warning", {}, t("picture.not_drawn")) : waiting();
  const { url, width, height } = picture;
  return h("img", { src: url, width, height, alt: t("picture.alt", { heading: text.split("\n")[0] }) });
}

/**
 * @param {Prepared} prepared
 * @param {boolean} isOnline
 */
function sheetBody(prepared, isOnline) {
  const { picture, text, stem } = prepared;
  // The buttons must not move when the picture comes, so an empty file stands in for it.
  const file = picture?.file ?? new File([], `${stem}.png`, { type: "image/png" });
  const canShare = navigator.canShare?.({ files: [file] }) ?? false;
  const saveButton = canShare ? button : primary;
  const needsPicture = { disabled: !picture };
  return h(
    "div.sharing",
    {},
    pictureView(prepared),
    h("p.sharing-text", {}, text),
    h(
      "footer",
      {},
      !isOnline && h("p.warning", { role: "status" }, t("picture.offline")),
      // WhatsApp on iOS drops a picture that comes with text, so each is shared by itself.
      canShare &&
        actions(
          primary(t("picture.share_picture"), () => share({ files: [file] }), needsPicture),
          button(t("picture.share_text"), () => share({ text })),
        ),
      actions(
        saveButton(t("picture.save"), () => offerFile([file], stem, "png"), needsPicture),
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
