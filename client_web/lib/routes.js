// The addresses of screens. People keep and share them, so each must work for good.

/**
 * A table's address is also its invite.
 * @param {{id: string, view: {invite: string} | null}} club
 * @param {string} table
 */
export function tableRoute(club, table) {
  return `#/t/${club.id}/${table}/${club.view?.invite ?? ""}`;
}

/**
 * @param {{id: string, view: {invite: string} | null}} club
 * @param {string} table
 */
export function bigScreenRoute(club, table) {
  return `#/tv/${club.id}/${table}/${club.view?.invite ?? ""}`;
}

/** @param {{id: string}} club */
export function clubRoute(club) {
  return `#/c/${club.id}`;
}

/**
 * @param {{id: string}} club
 * @param {string} tab
 * @param {Record<string, string | undefined>} [query] Empty values are left out.
 */
export function ledgerRoute(club, tab, query = {}) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value) search.set(name, value);
  }
  return `#/l/${club.id}/${tab}/${search}`;
}

/**
 * @param {{id: string}} club
 * @param {number} seq
 */
export function recordRoute(club, seq) {
  return `#/h/${club.id}/${seq}`;
}

/**
 * @param {{id: string}} club
 * @param {number} [seq] A record whose cards to start from.
 */
export function scorekeeperRoute(club, seq) {
  return seq ? `#/k/${club.id}/${seq}` : `#/k/${club.id}`;
}

/**
 * @param {string} game
 * @param {string} text A hand, a deal or a position.
 */
export function deskRoute(game, text) {
  // The router drops these marks from the end of an address.
  const escaped = encodeURIComponent(text).replaceAll(".", "%2e").replaceAll(")", "%29");
  return `#/p/${game}/${escaped}`;
}

/**
 * A hand that has been played already, at the desk and under the same rules.
 * @param {string} game
 * @param {string} text
 * @param {{options: object, players: number}} table
 */
export function retryRoute(game, text, { options, players }) {
  const query = new URLSearchParams({ options: JSON.stringify(options), players: String(players), retry: "1" });
  return `${deskRoute(game, text)}/${query}`;
}
