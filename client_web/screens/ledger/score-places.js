// The ids under which the scorekeeper stores cards.

// Older pages stored a card under its place's English label, as in "Mei, top card 1".
const LABEL_OF_ROW_PLACE = /^(.+), (top|middle|bottom) card (\d+)$/;
const LABEL_OF_BOARD_PLACE = /^Board (\d+), card (\d+)$/;

/**
 * @param {string} player
 * @param {string} row
 * @param {number} number
 */
export function rowPlaceId(player, row, number) {
  return `${player}/${row}/${number}`;
}

/**
 * @param {number} board
 * @param {number} number
 */
export function boardPlaceId(board, number) {
  return `board/${board}/${number}`;
}

/**
 * @param {string} placeId
 * @param {(player: string) => string} newOwner
 */
export function withOwner(placeId, newOwner) {
  const [owner, ...rest] = placeId.split("/");
  return [newOwner(owner), ...rest].join("/");
}

/**
 * Stored cards by place, whichever page stored them.
 * @param {[string, string][]} stored
 * @param {string[]} players Those in the form.
 * @param {Map<string, string>} idsByName Everyone in the club.
 */
export function cardsByPlace(stored, players, idsByName) {
  const names = [...new Set(stored.flatMap(([key]) => LABEL_OF_ROW_PLACE.exec(key)?.[1] ?? []))];
  // A name that nobody has now was that of a player who is left without cards, and has been renamed.
  const renamed = players.filter((player) => !names.some((name) => idsByName.get(name) === player));
  const owners = new Map(names.map((name) => [name, idsByName.get(name) ?? renamed.shift()]));
  /** @param {string} key */
  const placeIdOf = (key) => {
    const onBoard = LABEL_OF_BOARD_PLACE.exec(key);
    if (onBoard) return boardPlaceId(Number(onBoard[1]), Number(onBoard[2]));
    const [, name, row, number] = LABEL_OF_ROW_PLACE.exec(key) ?? [];
    const owner = owners.get(name);
    return owner ? rowPlaceId(owner, row, Number(number)) : key;
  };
  return new Map(stored.map(([key, card]) => [placeIdOf(key), card]));
}
