// A club as screens use it: the connection, plus what the player is told or asked along the way.

/** @import { RequestType } from "../../net/link.js" */
/** @import { Refusal } from "../../net/refusal.js" */
/** @import { Push, Replies, Requests } from "../../net/wire.js" */
import { deviceZone } from "../../lib/device.js";
import { t } from "../../lib/language.js";
import { ClubConnection } from "../../net/club-connection.js";
import { enrolThrough, forgetPendingToken } from "../../net/enrolment.js";
import { updateMembership } from "../../net/memberships.js";
import { withdrawReturnRequest } from "../../net/return-request.js";
import { closeSheet } from "../ui/sheet.js";
import { playSound } from "../ui/sound.js";
import { attempt, toast } from "../ui/toast.js";
import { withCreateKey } from "./create-key.js";
import { noticeText } from "./notices.js";
import { checkReceipts } from "./receipts.js";

export class Club extends ClubConnection {
  #publicAddress = "";

  /**
   * A request whose refusal is shown to the player.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   * @returns {Promise<Replies[Type] | null>}
   */
  ask(type, fields) {
    return attempt(this.link.request(type, fields));
  }

  /**
   * Become a member.
   * @template {"create" | "join"} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   * @param {{solo?: boolean}} [options] A solo club is only for this device's games against bots.
   */
  async enrol(type, fields, { solo = false } = {}) {
    const zone = deviceZone();
    const reply = await withCreateKey((key) => enrolThrough(this.link, this.id, type, { ...fields, key, zone }));
    updateMembership(this.id, { token: reply.token, solo });
    forgetPendingToken(this.id);
    await this.enter(reply.player);
    return reply;
  }

  /**
   * @override
   * @protected
   * @param {string} player
   */
  async enter(player) {
    await super.enter(player);
    if (!player) return;
    withdrawReturnRequest(this.id, this.link);
    checkReceipts(this);
  }

  /**
   * @override
   * @protected
   * @param {Refusal} problem
   */
  shutOut(problem) {
    super.shutOut(problem);
    // Whatever a sheet offered to do in this club can no longer be done.
    if (this.view) closeSheet();
  }

  /**
   * @override
   * @protected
   * @param {Push} push
   */
  hear(push) {
    const before = this.view;
    if (push.type === "returns" && push.requests.length > this.returns.length) playSound("nudge");
    if (push.type === "site") this.#noteAddress(push.public_address);
    super.hear(push);
    if (push.type !== "club" || !before || !this.me) return;
    const lastSeen = before.notices.at(-1)?.at ?? 0;
    for (const notice of push.notices) {
      if (notice.at > lastSeen) toast(noticeText(this, notice));
    }
  }

  /** @param {string | null} address It is null between one tunnel and the next. */
  #noteAddress(address) {
    this.#publicAddress = this.site?.public_address ?? this.#publicAddress;
    if (address && this.#publicAddress && address !== this.#publicAddress) {
      toast(t("share.new_address"));
    }
  }
}

/** @type {Map<string, Club>} */
const openClubs = new Map();

/**
 * Connections to these clubs, reusing those that are open and closing all others.
 * @param {string[]} ids
 */
export function useClubs(ids) {
  for (const [id, club] of openClubs) {
    if (ids.includes(id) && !club.problem) continue;
    club.link.close();
    openClubs.delete(id);
  }
  return ids.map((id) => {
    const club = openClubs.get(id) ?? new Club(id);
    openClubs.set(id, club);
    return club;
  });
}

/** The clubs that this page is connected to. */
export function clubsInUse() {
  return [...openClubs.values()];
}

// Another tab may have just joined a club that this one is still a stranger to.
addEventListener("storage", () => {
  for (const club of openClubs.values()) club.signInIfStranger();
});
