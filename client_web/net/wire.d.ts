// Generated from the structs in server/protocol/ by `make wire-types`. Do not edit.

/** The fields of each request, by its type. */
export interface Requests {
  add_bot: { table: string; level?: "easy" | "hard" | "medium" };
  add_player: { name: string };
  adjust: { player: string; opponent: string; points: number; reason: string; key?: string | null };
  answer_return: { request: string; allow: boolean };
  appraise: { rules: Rules; rows: Rows; gone?: string[] };
  ask_to_return: { invite: string; player: string; new_token: string; device?: string };
  away: { away: boolean };
  book: { text: string; game?: string; options?: Record<string, unknown>; add?: boolean; replaces?: number | null; reason?: string };
  chances: { rules: Rules; sets: Rows[]; boards: string[][] };
  chat: { table: string; text: string; reaction?: boolean };
  chat_log: { table: string };
  claim: { code: string; new_token?: string | null; device?: string };
  close_period: { name: string };
  close_table: { table: string };
  countdown: { table: string; player: string };
  create: { name: string; key?: string; zone?: string; new_token?: string | null; device?: string };
  devices: { player?: string | null };
  draft: { table: string; hand: number; top?: string[]; middle?: string[]; bottom?: string[] };
  drill: { topic: string; seed?: number | null };
  enter_results: { night: string; nets: EnteredNet[]; key: string; again?: boolean; replaces?: number | null; reason?: string };
  export: { format: "csv" | "hands" | "jsonl"; after?: number; through?: number | null; since?: number | null; until?: number | null; first_night?: string | null; last_night?: string | null; period?: number | null };
  fairness: Record<string, never>;
  find_player: { name: string };
  follow: { changes?: boolean };
  follow_ledger: { on?: boolean };
  games: Record<string, never>;
  hashes: { seqs: number[] };
  history: { player?: string | null; opponent?: string | null; table?: string | null; game?: string | null; kind?: "booked" | "correction" | "hand" | "results" | null; sweep?: "against" | "any" | "for" | null; bots?: boolean | null; limit?: number; after?: number; through?: number | null; since?: number | null; until?: number | null; first_night?: string | null; last_night?: string | null; period?: number | null };
  import_results: { key: string; name?: string; digest?: string | null; file: string; choices?: ImportChoices };
  imports: Record<string, never>;
  join: { name: string; invite: string; guest?: string | null; bot?: boolean; new_token?: string | null; device?: string };
  leaks: Record<string, never>;
  leave: { table: string };
  link_device: { player?: string | null };
  list_clubs: { key: string };
  make_host: { player: string };
  merge: { player: string; into: string | null; reason: string };
  mistakes: Record<string, never>;
  move: { table: string; hand: number; top?: string[]; middle?: string[]; bottom?: string[]; turn?: number | null };
  nights: { bots?: boolean; player?: string | null; offset?: number; limit?: number; featured?: number | null; lines?: boolean; after?: number; through?: number | null; since?: number | null; until?: number | null; first_night?: string | null; last_night?: string | null; period?: number | null };
  notifications: Record<string, never>;
  open_table: { game?: string; timer?: number; solo?: boolean; options?: Record<string, unknown>; slow?: boolean };
  pause: { table: string; paused: boolean };
  periods: Record<string, never>;
  ping: Record<string, never>;
  position: { game?: string; text?: string; options?: Record<string, unknown> };
  practice: { game?: string; cards?: string; options?: Record<string, unknown>; override?: boolean; players?: number | null; dead?: string; seed?: number | null };
  preview_import: { problems_only?: boolean; offset?: number; limit?: number; file: string; choices?: ImportChoices };
  qr: { text: string };
  rank: { text: string; played?: Rows | null };
  ready: { table: string; entropy?: string | null; commitment?: string | null };
  record: { seq: number };
  recover_host: { key: string; club: string };
  remove: { player: string };
  remove_season: { season: string };
  rename: { name: string; player?: string | null };
  rename_club: { name: string };
  report: { bots?: boolean; featured?: number | null; player?: string | null; chart?: boolean; after?: number; through?: number | null; since?: number | null; until?: number | null; first_night?: string | null; last_night?: string | null; period?: number | null };
  result: { table: string; hand: number };
  resume: { token: string };
  return_with_passphrase: { invite: string; player: string; passphrase: string; new_token?: string | null; device?: string };
  review: { seq: number };
  rotate_invite: Record<string, never>;
  save_season: { season: string; name: string; first: string; last?: string | null };
  score: { text: string; game?: string; options?: Record<string, unknown> };
  screen: { invite: string };
  set_deputy: { player: string; deputy: boolean };
  set_game: { table: string; game: string; options?: Record<string, unknown> };
  set_passphrase: { passphrase: string | null };
  set_timer: { table: string; timer: number; slow?: boolean | null };
  set_zone: { zone: string; unless_chosen?: boolean };
  show_keys: { keys: string[] };
  sign_out: { device: string };
  sit: { table: string; lean?: boolean; odds?: boolean };
  sit_out: { table: string };
  skill: { bots?: boolean; after?: number; through?: number | null; since?: number | null; until?: number | null; first_night?: string | null; last_night?: string | null; period?: number | null };
  solve: { cards: string[]; game?: string; rules?: Rules | null; players?: number; policy?: string; samples?: number; seed?: number; dead?: string[] };
  standings: Record<string, never>;
  subscribe: { endpoint: string; p256dh: string; auth: string; origin: string };
  suggest: { table: string };
  undo_claim: { device: string };
  undo_import: { seq: number; reason: string };
  unseat: { table: string; player: string };
  unsubscribe: Record<string, never>;
  unwatch: { table: string };
  upload: { file: string; size: number; offset: number; data: string };
  void: { seq: number; reason: string };
  watch: { table: string; lean?: boolean; odds?: boolean };
  withdraw_return: { new_token: string };
}

/** What each request's `ok` adds. */
export interface Replies {
  add_bot: BotSeated;
  add_player: PlayerAdded;
  adjust: Recorded;
  answer_return: Reply;
  appraise: Appraised;
  ask_to_return: ReturnAsked;
  away: Reply;
  book: Booked;
  chances: WinOdds;
  chat: Reply;
  chat_log: RecentChat;
  claim: Claimed;
  close_period: Recorded;
  close_table: Reply;
  countdown: Reply;
  create: Created;
  devices: DeviceList;
  draft: Reply;
  drill: DrillHand;
  enter_results: ResultsEntered;
  export: ExportPiece;
  fairness: FairnessReport;
  find_player: PlayerFound;
  follow: Following;
  follow_ledger: Reply;
  games: Profiles;
  hashes: RecordHashes;
  history: HistoryPage;
  import_results: Imported;
  imports: ImportList;
  join: Joined;
  leaks: LeakReport;
  leave: Reply;
  link_device: SignInCode;
  list_clubs: ClubList;
  make_host: Reply;
  merge: Recorded;
  mistakes: WorstMistakes;
  move: Reply;
  nights: NightsReport;
  notifications: NotificationSetup;
  open_table: TableOpened;
  pause: Reply;
  periods: PeriodList;
  ping: Pong;
  position: PracticePosition;
  practice: PracticeDeal;
  preview_import: ImportPreview;
  qr: QrCode;
  rank: Ranked;
  ready: Readied;
  record: OpenedRecord;
  recover_host: SignInCode;
  remove: Reply;
  remove_season: Reply;
  rename: Renamed;
  rename_club: Reply;
  report: SpanReport;
  result: HandResult;
  resume: Resumed;
  return_with_passphrase: Claimed;
  review: Reviewed;
  rotate_invite: NewInvite;
  save_season: Reply;
  score: HandResult;
  screen: Reply;
  set_deputy: Reply;
  set_game: Reply;
  set_passphrase: Reply;
  set_timer: Reply;
  set_zone: Reply;
  show_keys: Reply;
  sign_out: Reply;
  sit: Reply;
  sit_out: Reply;
  skill: SkillReport;
  solve: Solved;
  standings: CurrentStandings;
  subscribe: Reply;
  suggest: Suggested;
  undo_claim: Reply;
  undo_import: ImportUndone;
  unseat: Reply;
  unsubscribe: Reply;
  unwatch: Reply;
  upload: Uploaded;
  void: Recorded;
  watch: Reply;
  withdraw_return: Reply;
}

export type Rules = Taiwanese | Chinese | Pineapple;

export type HouseOptions = Record<string, boolean | number | string | (number | number[])[] | null>;

export type Push = TableView | RevealOdds | ClubView | ClubChange | LedgerChanged | SiteChanged | ChatLine | ReturnRequests | ReturnAnswered | Pulse | Revoked;

export type Leak = "broken_suits" | "buried_pair" | "greedy_top" | "joker" | "other" | "split_pair" | "wasted_pair" | "weak_bottom" | "weak_middle" | "weak_top";

/**
 * What a file may leave open. `year` is that of its first night, and `night` dates a file that has no dates.
 *
 * Amounts are multiplied by `scale`. `tab` is a sheet of a workbook, and `zone` the time zone of moments in UTC.
 */
export interface Answers {
  date_order?: "dmy" | "mdy" | "ymd";
  year?: number;
  night?: string;
  decimal_mark?: "," | ".";
  scale?: "0.01" | "0.1" | "1" | "10" | "100" | "1000";
  tab?: string;
  zone?: string;
}

/**
 * Rows as they stand: what each makes and earns, and why they foul if they must.
 *
 * `names` and `problem` are English, and `hands` and `foul` say the same.
 */
export interface Appraisal {
  names: string[];
  royalties: number[];
  problem: string | null;
  hands: MadeHand[];
  foul: Foul | null;
}

/** What the rows make so far. */
export interface Appraised {
  appraisal: Appraisal;
}

/** `new` is false if the cards were in the ledger already. That record then `differs` if its players or rules do. */
export interface Booked {
  seq: number;
  new: boolean;
  differs: boolean;
}

/** The bot's id. */
export interface BotSeated {
  player: string;
}

/** What one player was dealt, beside what chance gives. */
export interface CardsDealt {
  player: string;
  hands: number;
  measures: Measure[];
}

/** Everyone's points since the period's start, as of a record. The first has the time of the record after it. */
export interface ChartPoint {
  seq: number;
  nets: Record<string, number>;
  at: number | null;
}

/** A line of chat. A `reaction` is shown for a moment, and is not kept. */
export interface ChatLine {
  type: "chat";
  table: string;
  player: string;
  text: string;
  at: number;
  reaction: boolean;
}

/** With `royalties`, a row that is won with a strong hand pays more than its one point. */
export interface Chinese {
  family: "chinese";
  low_middle: boolean;
  scoring: "1-6" | "2-4";
  royalties: boolean;
}

/** A house option that is one of a few words. */
export interface ChoiceOption {
  kind: "choice";
  name: string;
  choices: string[];
}

/** `table` is one where the player has a seat. */
export interface Claimed {
  player: string;
  token: string;
  table: string | null;
}

/**
 * What differs from the receiver's last view of the club. Each player or table replaces its namesake, or is new.
 *
 * `closed` has the ids of the tables that are gone. `facts` is null if they are as they were.
 */
export interface ClubChange {
  type: "club_change";
  facts: ClubFacts | null;
  players: ClubPlayer[];
  tables: ClubTable[];
  closed: string[];
}

/**
 * All of a club's view but its players and tables. `revision` rises with each booking and correction.
 *
 * While the club has its default name, `named_after` is the player's name in it. `zone` is null until one is chosen.
 */
export interface ClubFacts {
  name: string;
  host: string;
  invite: string;
  public_key: string;
  notices: Notice[];
  period_start: number;
  revision: number;
  named_after: string | null;
  zone: string | null;
}

/** The newest first, with clubs of one person after the rest. With `more`, some are left out. */
export interface ClubList {
  clubs: ListedClub[];
  more: boolean;
}

/** A `guest` was added by name, and has no device yet. A `deputy` has the host's tools. */
export interface ClubPlayer {
  player: string;
  name: string;
  online: boolean;
  removed: boolean;
  guest: boolean;
  merged_into: string | null;
  deputy: boolean;
}

/** A tie goes to whoever was first. A streak is dated by its last night. */
export interface ClubRecords {
  best_night: Feat | null;
  worst_night: Feat | null;
  most_sweeps: Feat | null;
  longest_streak: Feat | null;
  longest_attendance: Feat | null;
}

/**
 * `present` lists the players who have this table on a screen in front of them.
 *
 * `free_at` is when anyone seated may free the seat of each player who is gone. Only a `slow` table lists
 * `deadlines`, and the players whose Ready it is awaiting because another person has given theirs.
 */
export interface ClubTable {
  table: string;
  number: number;
  game: string;
  seats: string[];
  solo: boolean;
  max_players: number;
  present: string[];
  playing: string[];
  to_act: string[];
  credits: number | null;
  slow: boolean;
  deadlines: Record<string, number>;
  paused: boolean;
  missed_deadline: string[];
  awaiting_ready: string[];
  free_at: Record<string, number>;
}

/** A club as its followers see it. */
export interface ClubView {
  type: "club";
  name: string;
  host: string;
  invite: string;
  public_key: string;
  notices: Notice[];
  period_start: number;
  revision: number;
  named_after: string | null;
  zone: string | null;
  players: ClubPlayer[];
  tables: ClubTable[];
}

/** The sender is the new club's host. */
export interface Created {
  player: string;
  token: string;
  invite: string;
}

/** Best first. */
export interface CurrentStandings {
  standings: Standing[];
}

/** A verdict, the rows that its move was added to, and the text that sets it again at the practice desk. */
export interface Decision {
  verdict: Verdict;
  placed: Rows;
  text: string;
}

/** An event's own short fields. Which are present depends on its kind. */
export interface Details {
  game?: string;
  table?: string;
  hand?: number;
  by?: string;
  reason?: string;
  target?: number;
  player?: string;
  opponent?: string;
  points?: number;
  into?: string | null;
  name?: string;
  restores?: number;
  imported?: number;
  file?: string;
  games?: number;
  replaces?: number;
}

/** Oldest first. `passphrase` is whether their player has one. */
export interface DeviceList {
  devices: ShownDevice[];
  passphrase: boolean;
}

/** Seven cards, and the game to set them in. */
export interface DrillHand {
  game: string;
  cards: string[];
}

/** The points of a `player`, or else of whoever has this `name`, who becomes a guest if nobody does. */
export interface EnteredNet {
  points: number;
  player?: string;
  name?: string;
}

/**
 * What `player` won from `opponent`, in all and by row.
 *
 * `hands` is set on one of a player's entries against people in a hand, and on one against bots.
 */
export type Entry = [player: string, opponent: string, points: number, top: number, middle: number, bottom: number, sweeps: number, hands: number];

/** `id` is null if the frame had none that could be read. `why` and `values` are as in `TwinboardError`. */
export interface ErrorReply {
  type: "error";
  id: number | null;
  code: string;
  message: string;
  why: string;
  values: Record<string, string | number>;
}

/** Send `after` and `through` back for the next piece, until they are equal. */
export interface ExportPiece {
  text: string;
  after: number;
  through: number;
}

/** Over the latest dealt hands. */
export interface FairnessReport {
  hands: number;
  players: CardsDealt[];
}

/** The most that anyone did of something, and when. A hand also has its record's number. */
export interface Feat {
  player: string;
  value: number;
  night: string;
  seq: number | null;
}

/** A house option that is true or false. */
export interface FlagOption {
  kind: "flag";
  name: string;
}

/** How friends can reach the server. */
export interface Following {
  loopback_only: boolean;
  lan_address: string | null;
  other_lan_addresses: string[];
  public_address: string | null;
  tunnel: "cloudflared" | "tailscale" | null;
}

/** Why rows foul, in English and for programs. `upper` and `lower` are the rows at odds, from 0 at the top. */
export interface Foul {
  message: string;
  why: "beats" | "beats_on_kickers" | "cannot_catch_up" | "cannot_fit" | "no_low";
  upper: number;
  lower: number;
}

/** Corrects the game with this `index`. Null `points` take a name out of it. To `add` overrules a clash. */
export interface GameChange {
  index: number;
  night?: string;
  points?: Record<string, number | null>;
  action?: "add" | "skip";
}

/** A set that the player chose. `cost` is what it gave up, in points of the usual game heads-up. */
export interface GradedHand {
  at: number;
  leak: Leak | null;
  cost: number;
}

/** A scored hand. */
export interface HandResult {
  result: ShownResult;
}

/** Newest first. With `more`, lower `through` for the next page. */
export interface HistoryPage {
  records: Summary[];
  more: boolean;
}

/** `names` is by the name in the file. The last two apply to every game that has no `action` of its own. */
export interface ImportChoices {
  answers?: Answers;
  names?: Record<string, Who>;
  changes?: GameChange[];
  on_clash?: "add" | "ask" | "skip";
  skip_unbalanced?: boolean;
}

/** Newest first. */
export interface ImportList {
  imports: ListedImport[];
}

/**
 * `games` is one page of those `listed`, and `counts` is of them all. There are none while there are `questions`.
 *
 * `totals`, the two nights and `digest` are of the new games.
 */
export interface ImportPreview {
  shape: "pokernow" | "row_a_night" | "row_a_player" | "row_a_result" | "splitwise" | null;
  questions: Question[];
  remarks: Remark[];
  names: ImportedName[];
  games: PlannedGame[];
  listed: number;
  counts: Record<string, number>;
  totals: ImportedTotal[];
  first_night: string | null;
  last_night: string | null;
  digest: string;
}

/** How many games this request voided. */
export interface ImportUndone {
  games: number;
}

/** The import's record, or null if the file had no new games. */
export interface Imported {
  seq: number | null;
  games: number;
}

/**
 * A name as `written`, in so many `games`, and the `name` of whom it means. A newcomer has no `player` yet.
 *
 * A newcomer may be a misspelling of `similar`, who is in no game with them.
 */
export interface ImportedName {
  written: string;
  games: number;
  name: string;
  player: string | null;
  match: "chosen" | "name" | "new" | "remembered";
  similar: Who | null;
}

/** What the new games come to for one player. */
export interface ImportedTotal {
  name: string;
  player: string | null;
  games: number;
  net: number;
}

/** `name` is as it was stored, with a number after it if it looked like another. */
export interface Joined {
  player: string;
  token: string;
  name: string;
}

/** What every profile of a family shares. `cards_dealt` is how many a seat gets before each of its moves. */
export interface Layout {
  title: string;
  row_sizes: [number, number, number];
  cards_dealt: number[];
}

/** The costliest set of one kind. `cost` is on the grades' scale, and `lost` is what it gave up to its table. */
export interface LeakExample {
  leak: Leak;
  cost: number;
  lost: number;
  game: string;
  options: HouseOptions;
  players: number;
  played: Rows;
  best: Rows;
}

/** `hands` are oldest first. `pending` is how many are still to be reviewed, up to a batch. */
export interface LeakReport {
  pending: number;
  hands: GradedHand[];
  examples: LeakExample[];
}

/** The ledger now has so many `records`, or its time zone or seasons have changed. */
export interface LedgerChanged {
  type: "ledger";
  records: number;
}

/**
 * One player's sums. `net` is the three rows, `bonus`, what was `adjusted`, and results `entered` without cards.
 *
 * `bonus` is all that hands paid beyond their rows. `sweeps` are Home Runs and scoops, and `swept` those against.
 */
export interface Line {
  player: string;
  net: number;
  hands: number;
  top: number;
  middle: number;
  bottom: number;
  sweeps: number;
  swept: number;
  bonus: number;
  adjusted: number;
  entered: number;
}

/** `people` leaves out bots and the removed. */
export interface ListedClub {
  club: string;
  name: string;
  named_after: string | null;
  host_name: string;
  people: number;
  created: number;
}

/** Of its `games`, so many are still `standing`. */
export interface ListedImport {
  seq: number;
  at: number;
  by: string;
  file: string;
  games: number;
  standing: number;
  first_night: string;
  last_night: string;
}

/** What a hand's name says, as in `Holding`. An empty row has no `ranks`. */
export interface MadeHand {
  category: string;
  ranks: number[];
  low: boolean;
}

/** A count over many hands, with its mean and standard deviation under a fair shuffle. */
export interface Measure {
  name: string;
  seen: number;
  expected: number;
  deviation: number;
}

/** The worst move of one hand: its position as text, and the points that it gave up. */
export interface Mistake {
  seq: number;
  game: string;
  text: string;
  lost: number;
  options: HouseOptions;
  players: number;
}

/** The invite that has replaced the old one. */
export interface NewInvite {
  invite: string;
}

/**
 * `nets` is best first, and has anyone whose points moved. Only those who are `present` played.
 *
 * With nobody present, the date has only corrections. `entered` says whether it has results without cards.
 */
export interface Night {
  night: string;
  hands: number;
  entered: boolean;
  nets: Record<string, number>;
  present: string[];
  winners: string[];
  sweeps: Record<string, number>;
}

/** Everyone's points since the period's start, at the end of a night. */
export interface NightPoint {
  night: string;
  nets: Record<string, number>;
}

/**
 * `nights` is one page of those `listed`, newest first. All the rest is over the whole period.
 *
 * `played` leaves out dates with only corrections. `earlier` and `later` are the nights around the dates asked.
 * `chart_by_time` is empty unless the period has exactly one night.
 */
export interface NightsReport {
  nights: Night[];
  listed: number;
  played: number;
  hands: number;
  first_night: string | null;
  last_night: string | null;
  lines: SeasonLine[];
  records: ClubRecords;
  biggest_hand: Feat | null;
  chart: NightPoint[];
  chart_by_time: ChartPoint[];
  rivals: Rival[];
  earlier: string | null;
  later: string | null;
}

/** Something done to `player`'s membership by `actor`, or with no actor from the server's console. */
export interface Notice {
  at: number;
  kind: string;
  actor: string | null;
  player: string;
}

/** `key` is the club's `applicationServerKey`, in base64url. `endpoint` is this device's, if it has subscribed. */
export interface NotificationSetup {
  key: string;
  endpoint: string | null;
}

/** A house option that is a whole number. */
export interface NumberOption {
  kind: "number";
  name: string;
  minimum: number;
  maximum: number;
}

/** What everyone can see of a seat in an open-face game. `hidden` rows stay empty until the end. */
export interface OpenSeat {
  rows: Rows;
  royalties: number[];
  hidden: boolean;
}

/**
 * `may_void` is whether the sender could void it now.
 *
 * Only a hand has the last five. `text` is the deal in notation, with today's names.
 */
export interface OpenedRecord {
  record: Summary;
  entries: Entry[];
  receipt: Receipt;
  may_void: boolean;
  result?: ShownResult;
  restored_by?: number | null;
  replaced_by?: number | null;
  text?: string;
  options?: HouseOptions;
}

/**
 * `tables` has the id of every table that the club has had, in the order of their numbers.
 *
 * `seasons` is oldest first. `latest_night` is the last up to `tonight` on which people played.
 * Results that are dated before `period_from` count in no period.
 * `open_ended` has the ids of the seasons with no end of their own, whose `last` is the eve of the next.
 */
export interface PeriodList {
  closings: Summary[];
  tables: string[];
  zone: string;
  tonight: string;
  latest_night: string | null;
  seasons: Season[];
  period_from: string | null;
  open_ended: string[];
}

export interface Pineapple {
  family: "pineapple";
  low_middle: boolean;
  jokers: number;
  middle_stay: boolean;
  progressive: boolean;
}

/** A game with its changes made. `points` is by the names as written, and sums to `off`. */
export interface PlannedGame {
  index: number;
  line: number;
  night: string;
  points: Record<string, number>;
  off: number;
  status: "alone" | "clash" | "duplicate" | "future" | "new" | "skipped" | "unbalanced";
  clash: "hands" | "results" | "voided" | null;
}

/** The new guest, with the name as it was stored. */
export interface PlayerAdded {
  player: string;
  name: string;
}

/** Null if the name means nobody. */
export interface PlayerFound {
  player: string | null;
}

/** `a` won `points` from `b`, or in a transfer gets them from `b`. */
export interface Points {
  a: string;
  b: string;
  points: number;
}

/** The server's time, and the build of the web client that it serves. */
export interface Pong {
  now: number;
  build: string;
}

/**
 * Seven cards, with the opponents' sets and the boards. `played` is how the cards were set, if that was typed.
 *
 * `names` are those of the opponents who were typed. `button` is a seat, where the player's is 0.
 * A loss is divided by `grade_scale` before it is graded. `text` is what was typed, without its rules or any talk.
 */
export interface PracticeDeal {
  rules: Rules;
  cards: string[];
  opponents: Rows[];
  boards: string[][];
  game: string;
  options: HouseOptions;
  played: Rows | null;
  names: string[];
  button: number;
  dead: string[];
  grade_scale: number;
  text: string;
}

/** What the player to act sees, and the same as text. */
export interface PracticePosition {
  game: string;
  rules: Rules;
  view: SeatView;
  text: string;
  options: HouseOptions;
}

/** `options` names the fields of `rules` that a host may change, and `house_options` describes them. */
export interface Profile {
  rules: Rules;
  max_players: number;
  options: string[];
  title: string;
  house_options: (FlagOption | ChoiceOption | NumberOption | RowNumbersOption | RowTableOption)[];
}

/** `games` is by name, and `families` by the `family` in their rules. `default` is played if none is named. */
export interface Profiles {
  games: Record<string, Profile>;
  families: Record<string, Layout>;
  default: string;
}

/** The server is running. Unless it is `working`, it cannot reach its database. */
export interface Pulse {
  type: "pulse";
  working: boolean;
}

/** Each row is a string of 0 and 1. */
export interface QrCode {
  rows: string[];
}

/** A field of `Answers` that is needed, because of the `text` on this `line`. A year or a night has no `choices`. */
export interface Question {
  topic: "date_order" | "decimal_mark" | "night" | "scale" | "tab" | "year";
  line: number;
  text: string;
  choices: string[];
}

/**
 * The best moves, and the value of the one that was played.
 *
 * `margin` is the uncertainty in what that move gives up, where the search draws cards at random.
 */
export interface Ranked {
  moves: Suggestion[];
  played: Suggestion | null;
  margin: number | null;
}

/**
 * Points are means against all the opponents together. Home Run chances are against any one of them.
 *
 * `too_close` says that the run cannot tell this set from the best, and is false on the best itself.
 * `sd` is the spread of one hand's points. `row_wins` are each row's chance to beat one opponent on one board.
 */
export interface RankedSet {
  top: string[];
  middle: string[];
  bottom: string[];
  ev: number;
  stderr: number;
  gap: number;
  gap_stderr: number;
  too_close: boolean;
  rows: [number, number, number];
  home_run_for: number;
  home_run_against: number;
  policy_choice: boolean;
  sd: number;
  row_wins: [number, number, number];
}

/** `entropy_used` is false if another of the player's devices was first. */
export interface Readied {
  entropy_used: boolean;
}

/** The club's signed word that its record number `seq` has this hash. */
export interface Receipt {
  club: string;
  seq: number;
  hash: string;
  signature: string;
}

/** Oldest first, without reactions. */
export interface RecentChat {
  lines: ChatLine[];
}

/** In the order asked, with null where there is no record. */
export interface RecordHashes {
  hashes: (string | null)[];
}

/** The number of the record that was written, or of the one that a repeat found. */
export interface Recorded {
  seq: number;
}

/** Something that was left out or assumed, for whoever imports. `message` is English, and `values` fill it. */
export interface Remark {
  kind: string;
  message: string;
  values: Record<string, string | number>;
}

/** The name as it was stored. */
export interface Renamed {
  name: string;
}

/** The fields that follow `type` and `id` in an `ok`. By itself, it adds none. */
export interface Reply {
}

/**
 * `earlier` and `later` are the times of the records on either side of the period.
 *
 * `late_voids` are of hands from outside it, and `voided_later` counts its hands whose voids are outside it.
 * `results_voided_later` is the same for results without cards. `backdated` counts the nights with results that
 * stand, and were entered in it, but are dated before the closing that began it.
 */
export interface Report {
  after: number;
  through: number;
  lines: Line[];
  pairs: Points[];
  transfers: Points[];
  chart: ChartPoint[];
  late_voids: number;
  earlier: number | null;
  later: number | null;
  voided_later: number;
  results_voided_later: number;
  backdated: number;
}

/** `new` is false if the ledger had them already. It is then `resent` if this very `key` put them there. */
export interface ResultsEntered {
  seq: number;
  new: boolean;
  resent: boolean;
}

/** Who the token belongs to. */
export interface Resumed {
  player: string;
}

/** Sent to the socket that asked. */
export interface ReturnAnswered {
  type: "return_answered";
  request: string;
  status: "allowed" | "refused" | "waiting";
}

/**
 * `code` is also shown to whoever can answer. Once `status` is `allowed`, `resume` with the token.
 *
 * With `needs_player`, the player is at a table, and only they can allow it. `passphrase` is whether they have one.
 */
export interface ReturnAsked {
  status: "allowed" | "refused" | "waiting";
  request: string;
  code: string;
  expires: number;
  needs_player: boolean;
  passphrase: boolean;
}

/** All the requests that its receiver may answer. */
export interface ReturnRequests {
  type: "returns";
  requests: ShownReturn[];
}

/** Each row's chance to win in a hand that has just ended, by street, board, row and seat. */
export interface RevealOdds {
  type: "odds";
  table: string;
  hand: number;
  chances: number[][][][];
}

/**
 * Each player's moves with the solver's verdicts, or the reason that there are none. It is also what is cached.
 *
 * `problem` is the message of a `cannot_model` error, and `why` is that error's. In Taiwanese,
 * `expected` has what each of the result's pairs was worth once the cards were set, before the boards came.
 * `auto` lists the players for whom the server moved.
 */
export interface Review {
  game: string;
  decisions: Record<string, Decision[]>;
  problem: string | null;
  why: string;
  expected: number[];
  options: HouseOptions;
  auto: string[];
}

/** The solver's verdicts on one hand. */
export interface Reviewed {
  review: Review;
}

/** The last push to a socket that has lost its right to be here. */
export interface Revoked {
  type: "revoked";
  why: "invite_replaced" | "removed" | "signed_out";
}

/** Of the `nights` that two players both came to, those on which the first finished `ahead` or `behind`. */
export interface Rival {
  player: string;
  nights: number;
  ahead: number;
  behind: number;
}

/** A house option that is a whole number for each row. */
export interface RowNumbersOption {
  kind: "row_numbers";
  name: string;
  minimum: number;
  maximum: number;
}

/**
 * A house option that is `columns` whole numbers for each row, or null.
 *
 * The last column may be left out, and is then the same as the one before it.
 */
export interface RowTableOption {
  kind: "row_table";
  name: string;
  minimum: number;
  maximum: number;
  columns: number;
}

/** A player's set, or the cards that one move adds to it. */
export interface Rows {
  top: string[];
  middle: string[];
  bottom: string[];
}

/**
 * The nights from `first` to `last`, or with no `last` until the next season begins.
 *
 * Nights that are in none of the host's seasons fall into one for their year, which is not `named`.
 */
export interface Season {
  id: string;
  name: string;
  first: string;
  last: string | null;
  named: boolean;
}

/**
 * Of the `nights` that a player came to, they `won` some, and finished others `up` or `down`.
 *
 * `streak` is how many of their latest nights in a row were up, or if negative down. `longest_streak` is of nights up.
 */
export interface SeasonLine {
  player: string;
  net: number;
  nights: number;
  won: number;
  up: number;
  down: number;
  streak: number;
  longest_streak: Feat | null;
  best_night: Feat | null;
  worst_night: Feat | null;
}

/**
 * All that one seat may know of a hand in play.
 *
 * `cards` are its own, of which its next move places `to_place`. `table` is empty unless cards lie face up.
 */
export interface SeatView {
  cards: string[];
  placed: Rows | null;
  to_place: number;
  discards: string[];
  seat: number | null;
  table: OpenSeat[];
}

/** A hand in which the server moved for the receiver, and what it came to for them once it was settled. */
export interface ShownAutoPlay {
  hand: number;
  net: number | null;
}

/** `added` is 0, and `way` null, if they were not recorded. `current` marks the device that asked. */
export interface ShownDevice {
  device: string;
  label: string;
  added: number;
  way: "approval" | "create" | "guest" | "join" | "link" | "passphrase" | null;
  online: boolean;
  current: boolean;
}

/**
 * The cards that count in a row, most significant first. `jokers` maps each to the card that it became.
 *
 * `name` is English. `category`, such as `two_pair`, and the cards' `ranks`, with the ace as 14, say the same.
 * A `low` hand is played as deuce-to-seven.
 */
export interface ShownHolding {
  five: string[];
  name: string;
  jokers?: Record<string, string>;
  royalty?: number;
  category?: string;
  ranks?: number[];
  low?: boolean;
}

/** What player `a` wins from `b`: `points` is the sum of `rows`, by board and row, and `bonuses`. */
export interface ShownPair {
  a: string;
  b: string;
  points: number;
  rows: number[][];
  bonuses: Record<string, number>;
}

/** `moves` is there if the rows took several. `carry` is the Fantasyland that this hand was played in. */
export interface ShownPlayer {
  player: string;
  name: string;
  top: string[];
  middle: string[];
  bottom: string[];
  net: number;
  holdings: ShownHolding[][];
  entropy: string;
  auto: boolean;
  marks?: Record<string, boolean | number>;
  moves?: Rows[];
  carry?: number;
}

/** A scored hand, all face up. Only a dealt hand has a table and a seed, and only a recorded one a receipt. */
export interface ShownResult {
  game: string;
  rules: Rules;
  boards: string[][];
  players: ShownPlayer[];
  pairs: ShownPair[];
  leaders: number[][][][];
  table: string;
  hand: number;
  seed: string;
  at: number;
  receipt: Receipt | null;
}

/** A device asks to be let in as `player`. With `needs_player`, the receiver can only turn it away. */
export interface ShownReturn {
  request: string;
  player: string;
  code: string;
  device: string;
  expires: number;
  needs_player: boolean;
}

/** `since` is when the table began to wait for this seat, and `deadline` when it will stop. */
export interface ShownSeat {
  player: string;
  name: string;
  committed: boolean;
  position: number;
  playing?: boolean;
  ready?: boolean;
  sitting_out?: boolean;
  timed_out?: boolean;
  absent?: boolean;
  since?: number;
  deadline?: number;
  open?: OpenSeat;
  button?: boolean;
  carry?: number;
  points?: number;
}

/** A one-use code for `claim`. */
export interface SignInCode {
  code: string;
}

/** Sent to a club's followers when the tunnel goes down or comes up. */
export interface SiteChanged {
  type: "site";
  loopback_only: boolean;
  lan_address: string | null;
  other_lan_addresses: string[];
  public_address: string | null;
  tunnel: "cloudflared" | "tailscale" | null;
}

/**
 * `net` is as in the standings, and is the sum of the seven figures after it.
 *
 * The first four are over the `hands` that the solver has rated: their `cards` against the others', their own `sets`,
 * their opponents' `mistakes`, and the boards' `luck`. `unrated` is from all other hands.
 * `corrections` are adjustments and late voids, and `entered` is from results without cards.
 */
export interface Skill {
  player: string;
  hands: number;
  net: number;
  cards: number;
  sets: number;
  mistakes: number;
  luck: number;
  unrated: number;
  corrections: number;
  entered: number;
}

/** `pending` is how many hands are still to be reviewed, up to a batch. */
export interface SkillReport {
  pending: number;
  players: Skill[];
}

/** All 105 sets, best first, and in the same order the kind of mistake that each is. */
export interface Solved {
  samples: number;
  sets: RankedSet[];
  leaks: (Leak | null)[];
}

/** Who is up over a span, and from whom. */
export interface SpanReport {
  report: Report;
}

/** `net` is for all time, and `period` since the last closing. Both leave out `bots`, the net against bots. */
export interface Standing {
  player: string;
  name: string;
  net: number;
  period: number;
  bots: number;
}

/** Best first. */
export interface Suggested {
  moves: Suggestion[];
}

/**
 * The cards that a move adds, and its expected points against one opponent, Fantasyland included.
 *
 * `foul` and `fantasyland` are the chances that the hand ends so, in games that have them.
 */
export interface Suggestion {
  top: string[];
  middle: string[];
  bottom: string[];
  discard: string[];
  ev: number;
  foul: number | null;
  fantasyland: number | null;
}

/**
 * A record as one line of the history. `share` is the filtered player's part: all, top, middle and bottom.
 *
 * `sweep` says what the `sweepers` won, if there are any. `night` is the one that it counts in.
 * A hand has `house_rules` if it was not played by its game's usual ones.
 */
export interface Summary {
  seq: number;
  at: number;
  kind: string;
  nets: Record<string, number>;
  sweepers: string[];
  auto: string[];
  voided_by: number | null;
  share: number[] | null;
  details: Details;
  sweep: "home_run" | "scoop" | null;
  night: string;
  house_rules: boolean;
}

/** The new table's id. */
export interface TableOpened {
  table: string;
}

/**
 * A table as one watcher may see it, whole. `commitment` is the hash of the next deal's seed.
 *
 * A lean watcher gets each `result` once, and the `standings` that have changed since its last view.
 */
export interface TableView {
  type: "table";
  cards: string[];
  placed?: Rows;
  to_place?: number;
  turn?: number;
  discards?: string[];
  draft?: Rows;
  auto_played?: ShownAutoPlay;
  unseated_by?: string;
  table: string;
  version: number;
  hand: number;
  phase: "playing" | "settled" | "waiting";
  game: string;
  rules: Rules;
  timer: number;
  commitment: string;
  seats: ShownSeat[];
  left?: ShownSeat[];
  options?: HouseOptions;
  result?: ShownResult;
  standings?: Standing[];
  closed?: boolean;
  credits?: number;
  slow?: boolean;
  paused?: boolean;
}

/**
 * `bonus_table` gives each row's bonus for winning with two pair, trips, and so on up to a straight flush.
 *
 * An eighth column is for a royal flush, which otherwise pays as a straight flush.
 */
export interface Taiwanese {
  family: "taiwanese";
  boards: number;
  row_points: [number, number, number];
  sweep_bonus: number;
  jokers: number;
  settlement: "best-hand" | "pairwise";
  bonus_table: [number[], number[], number[]] | null;
}

/** How many bytes of the file the server has. */
export interface Uploaded {
  received: number;
}

/**
 * A move beside the best one. `value` is what the best is worth, and `lost` what this one gave up.
 *
 * In Taiwanese, `leak` is the kind of mistake, unless the move is `too_close` to be called one.
 */
export interface Verdict {
  played: Rows;
  best: Rows;
  value: number;
  lost: number;
  too_close: boolean;
  leak: Leak | null;
}

/** Whom a name in a file means: a `player`, whoever has or is given this `name`, or the `same_as` another in it. */
export interface Who {
  player?: string;
  name?: string;
  same_as?: string;
}

/** Indexed by street (from before the flop), board, row and seat. */
export interface WinOdds {
  chances: number[][][][];
}

/** Costliest first. */
export interface WorstMistakes {
  pending: number;
  mistakes: Mistake[];
}
