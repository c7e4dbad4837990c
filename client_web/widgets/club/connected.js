/** @import { Child } from "../../lib/dom.js" */
/** @import { Club } from "./club.js" */
import { t } from "../../lib/language.js";
import { button } from "../ui/controls.js";
import { offlineBanner, problemPage, waitingPage } from "../ui/page.js";
import { alarmView } from "./alarm.js";

/**
 * The content once the club has answered, under a banner whenever the link is down.
 * @param {Club} club
 * @param {() => Child} content
 */
export function connected(club, content) {
  if (club.problem) {
    const title = club.problem.code === "revoked" ? t("club.signed_out") : t("club.bad_link");
    const waysOut = [button(t("common.try_again"), () => location.reload()), button(t("common.home"), "#/")];
    return problemPage(title, club.problem.message, waysOut);
  }
  if (!club.view) return waitingPage(club.cutOff ? t("club.not_answering") : t("club.connecting"));
  return [content(), alarmView(club), offlineBanner(club.cutOff || club.databaseIsAway, outageText(club))];
}

/** @param {Club} club */
function outageText({ databaseIsAway, site }) {
  if (databaseIsAway) return t("ui.database_away");
  const cameByPassingAddress = site?.tunnel === "cloudflared" && site.public_address === location.origin;
  return cameByPassingAddress ? t("ui.offline_for_good") : t("ui.offline");
}
