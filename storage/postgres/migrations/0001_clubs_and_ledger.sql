-- The tables that the shared SQL reads are those of the SQLite schema, whose scripts say what their columns mean.
-- Ids are sorted byte by byte, as SQLite and Python sort them.

CREATE TABLE clubs (
    id text COLLATE "C" PRIMARY KEY,
    name text NOT NULL,
    host text NOT NULL,
    invite text NOT NULL,
    private_key bytea NOT NULL,
    created bigint NOT NULL
);

CREATE TABLE moves (
    club text COLLATE "C" PRIMARY KEY,
    ticket text NOT NULL,
    arriving boolean NOT NULL
);

CREATE TABLE calendars (
    club text COLLATE "C" PRIMARY KEY REFERENCES clubs,
    calendar bytea NOT NULL
);

CREATE TABLE players (
    club text COLLATE "C" NOT NULL REFERENCES clubs,
    id text COLLATE "C" NOT NULL,
    name text NOT NULL,
    joined bigint NOT NULL,
    removed boolean NOT NULL,
    guest boolean NOT NULL,
    PRIMARY KEY (club, id)
);

CREATE TABLE devices (
    token_hash bytea PRIMARY KEY,
    club text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    link text COLLATE "C" UNIQUE,
    way text,
    label text NOT NULL,
    added bigint NOT NULL,
    signed_out boolean NOT NULL,
    subscription bytea,
    FOREIGN KEY (club, player) REFERENCES players
);
CREATE INDEX devices_by_player ON devices (club, player);

CREATE TABLE passphrases (
    club text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    hash text NOT NULL,
    set_at bigint NOT NULL,
    PRIMARY KEY (club, player),
    FOREIGN KEY (club, player) REFERENCES players
);

CREATE TABLE deputies (
    club text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    PRIMARY KEY (club, player),
    FOREIGN KEY (club, player) REFERENCES players
);

CREATE TABLE notices (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    club text COLLATE "C" NOT NULL REFERENCES clubs,
    at bigint NOT NULL,
    kind text NOT NULL,
    actor text,
    player text NOT NULL
);
CREATE INDEX notices_by_club ON notices (club, id);

-- `rowid` is the order in which they were opened. Each move rewrites a row, so pages keep room for the next version.
CREATE TABLE tables (
    club text COLLATE "C" NOT NULL REFERENCES clubs,
    id text COLLATE "C" NOT NULL,
    closed boolean NOT NULL,
    state bytea NOT NULL,
    due bigint,
    rowid bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (club, id)
) WITH (fillfactor = 50, toast_tuple_target = 4080);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;

CREATE TABLE records (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    club text COLLATE "C" NOT NULL REFERENCES clubs,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    kind text NOT NULL,
    once text COLLATE "C",
    table_id text,
    game text,
    players text NOT NULL,
    sweeps text NOT NULL,
    body bytea NOT NULL,
    hash bytea NOT NULL,
    signature bytea NOT NULL,
    CONSTRAINT records_in_order UNIQUE (club, seq),
    CONSTRAINT settled_once UNIQUE (club, once)
);
CREATE INDEX records_by_time ON records (club, at, seq);
CREATE INDEX corrections ON records (club, kind, seq) WHERE game IS NULL;

-- `entries_only_extend` ties these to their record, which is cheaper than a foreign key's check of each row.
CREATE TABLE entries (
    record bigint NOT NULL,
    player text COLLATE "C" NOT NULL,
    opponent text COLLATE "C" NOT NULL,
    points bigint NOT NULL,
    top bigint NOT NULL DEFAULT 0,
    middle bigint NOT NULL DEFAULT 0,
    bottom bigint NOT NULL DEFAULT 0,
    sweeps bigint NOT NULL DEFAULT 0,
    hands bigint NOT NULL DEFAULT 0,
    CONSTRAINT one_entry_a_pair PRIMARY KEY (record, player, opponent),
    CONSTRAINT two_players CHECK (opponent <> player)
);

CREATE TABLE pair_totals (
    club text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    opponent text COLLATE "C" NOT NULL,
    points bigint NOT NULL,
    top bigint NOT NULL,
    middle bigint NOT NULL,
    bottom bigint NOT NULL,
    sweeps bigint NOT NULL,
    hands bigint NOT NULL,
    opponent_sweeps bigint NOT NULL,
    opponent_hands bigint NOT NULL,
    PRIMARY KEY (club, player, opponent)
) WITH (fillfactor = 70);

CREATE VIEW totals (club, player, opponent, points, top, middle, bottom, sweeps, hands) AS
SELECT club, player, opponent, points, top, middle, bottom, sweeps, hands FROM pair_totals
UNION ALL
SELECT club, opponent, player, -points, -top, -middle, -bottom, opponent_sweeps, opponent_hands FROM pair_totals;

CREATE TABLE checkpoints (
    seq bigint NOT NULL,
    club text COLLATE "C" NOT NULL,
    player text COLLATE "C" NOT NULL,
    opponent text COLLATE "C" NOT NULL,
    points bigint NOT NULL,
    top bigint NOT NULL,
    middle bigint NOT NULL,
    bottom bigint NOT NULL,
    sweeps bigint NOT NULL,
    hands bigint NOT NULL,
    PRIMARY KEY (club, seq, player, opponent)
);

CREATE TABLE slices (
    club text COLLATE "C" NOT NULL REFERENCES clubs,
    through bigint NOT NULL,
    after bigint NOT NULL,
    first_at bigint NOT NULL,
    last_at bigint NOT NULL,
    night text COLLATE "C",
    hands bigint NOT NULL DEFAULT 0,
    bot_hands bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (club, through)
);

CREATE TABLE slice_sums (
    club text COLLATE "C" NOT NULL,
    bots boolean NOT NULL,
    through bigint NOT NULL,
    player text COLLATE "C" NOT NULL,
    points bigint NOT NULL,
    hands bigint NOT NULL,
    sweeps bigint NOT NULL,
    results bigint NOT NULL,
    best_hand bigint NOT NULL,
    PRIMARY KEY (club, bots, through, player),
    FOREIGN KEY (club, through) REFERENCES slices DEFERRABLE INITIALLY DEFERRED
);

CREATE TABLE reviews (
    club text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    review bytea NOT NULL,
    PRIMARY KEY (club, seq)
);

CREATE TABLE skill (
    club text COLLATE "C" NOT NULL,
    seq bigint NOT NULL,
    player text COLLATE "C" NOT NULL,
    bots boolean NOT NULL,
    split boolean NOT NULL,
    cards double precision NOT NULL,
    sets double precision NOT NULL,
    net bigint NOT NULL,
    lost double precision NOT NULL,
    mistakes double precision NOT NULL,
    leak text,
    leak_cost double precision,
    PRIMARY KEY (club, seq, player, bots)
);

CREATE TABLE skill_sums (
    club text COLLATE "C" NOT NULL,
    bots boolean NOT NULL,
    after bigint NOT NULL,
    player text COLLATE "C" NOT NULL,
    hands bigint NOT NULL,
    cards double precision NOT NULL,
    sets double precision NOT NULL,
    net bigint NOT NULL,
    mistakes double precision NOT NULL,
    PRIMARY KEY (club, bots, after, player)
);
