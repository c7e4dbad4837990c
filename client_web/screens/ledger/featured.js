// A large club's pairs and charts are asked for only of the players at the two ends of its standings, and the reader.

export const FEATURED = 20;
/** For `report`, whose own chart no page draws. */
export const WITH_MATRIX = { featured: FEATURED, chart: false };
export const LINES_ONLY = { featured: 0, chart: false };
/** For `nights`. */
export const WITHOUT_PLAYERS = { featured: 0, lines: false };
