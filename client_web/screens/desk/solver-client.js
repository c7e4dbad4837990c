// The desk's way to the solver. It needs no club, but it does not hide a hand that this device is playing.

/** @import { RequestType } from "../../net/link.js" */
/** @import { Requests } from "../../net/wire.js" */
/** @import { Club } from "../../widgets/club/club.js" */
/** @import { HandAddress } from "./address.js" */
import { randomHex } from "../../lib/hex.js";
import { pause } from "../../lib/pause.js";
import { recentClubIds } from "../../net/memberships.js";
import { isBot } from "../../net/players.js";
import { asRefusal } from "../../net/refusal.js";
import { useClubs } from "../../widgets/club/club.js";
import { knownKeys } from "../../widgets/club/create-key.js";

const UNUSED_CLUB_ID = randomHex(9);
const LONGEST_WAIT_FOR_CLUBS_MS = 1500;
const PAUSE_WHEN_BUSY_MS = 700;
const MOST_TRIES = 30;

export class SolverClient {
  constructor() {
    const [anonymous, ...clubs] = useClubs([UNUSED_CLUB_ID, ...recentClubIds()]);
    /** A connection as nobody. */
    this.anonymous = anonymous;
    anonymous.link.listener.opened = () => introduce(anonymous);
    this.clubs = clubs;
    for (const club of clubs) club.stopListening();
  }

  /**
   * Ask as a player who is in a hand against people, if this device is one, so that the server can refuse.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   * @param {() => boolean} [isWanted] A busy solver is asked again only while this holds.
   */
  async ask(type, fields, isWanted) {
    await this.#clubViewsArrived();
    const club = this.clubs.find(isPlayingPeople) ?? this.anonymous;
    return whenFree(() => club.insist(type, fields), isWanted);
  }

  /**
   * For what gives no help with a hand.
   * @template {RequestType} Type
   * @param {Type} type
   * @param {Requests[Type]} fields
   */
  askAsNobody(type, fields) {
    return whenFree(() => this.anonymous.insist(type, fields));
  }

  /**
   * Whatever a hand's text leaves open, the server deals.
   * @param {HandAddress} hand
   */
  deal({ game, options, override, players, dead, seed, text }) {
    return this.ask("practice", { game, options, override, players, dead, seed, cards: text });
  }

  /** A ping is answered after the club's view. */
  #clubViewsArrived() {
    const connecting = this.clubs.filter((club) => club.status === "connecting" && !club.problem);
    const pings = Promise.allSettled(connecting.map((club) => club.link.request("ping", {})));
    return Promise.race([pings, pause(LONGEST_WAIT_FOR_CLUBS_MS)]);
  }
}

/**
 * The searches of hands that were left keep their places on the socket until they end.
 * @template Reply
 * @param {() => Promise<Reply>} request
 * @param {() => boolean} isWanted
 */
async function whenFree(request, isWanted = () => true) {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      if (asRefusal(error).code !== "solver_busy" || tries === MOST_TRIES) throw error;
      await pause(PAUSE_WHEN_BUSY_MS);
      if (!isWanted()) throw error;
    }
  }
}

/**
 * A shared server keeps its solver for its players. If the keys are refused, each search will say so itself.
 * @param {Club} anonymous
 */
function introduce(anonymous) {
  const keys = knownKeys();
  if (keys.length > 0) anonymous.link.request("show_keys", { keys }, "now").catch(() => null);
  anonymous.signIn();
}

/** @param {Club} club */
function isPlayingPeople({ tables, me }) {
  return tables.some(
    ({ playing }) => playing.includes(me) && playing.some((player) => player !== me && !isBot(player)),
  );
}
