CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    host TEXT NOT NULL,
    invite TEXT NOT NULL,
    private_key BLOB NOT NULL,
    created INTEGER NOT NULL
);

CREATE TABLE players (
    club TEXT NOT NULL REFERENCES clubs,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    joined INTEGER NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (club, id)
) WITHOUT ROWID;

-- Only the SHA-256 of a token is kept. `link` is the device link that was spent on it, if any.
CREATE TABLE devices (
    token_hash BLOB PRIMARY KEY,
    club TEXT NOT NULL,
    player TEXT NOT NULL,
    link TEXT UNIQUE,
    FOREIGN KEY (club, player) REFERENCES players
) WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (club, player);

-- What was done to someone's membership, for the whole club to see. `actor` is null for the server's console.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY,
    club TEXT NOT NULL REFERENCES clubs,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    actor TEXT,
    player TEXT NOT NULL
);
CREATE INDEX notices_by_club ON notices (club);

-- `state` is JSON: the seats, the next seed, and the seed and moves of the latest hand.
CREATE TABLE tables (
    club TEXT NOT NULL REFERENCES clubs,
    id TEXT NOT NULL,
    closed INTEGER NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (club, id)
);

-- `body` is the zlib-compressed JSON whose SHA-256 is `hash`. The columns before it repeat parts of it.
CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    club TEXT NOT NULL REFERENCES clubs,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    table_id TEXT,
    hand INTEGER,
    game TEXT,
    body BLOB NOT NULL,
    hash BLOB NOT NULL,
    signature BLOB NOT NULL,
    UNIQUE (club, seq),
    UNIQUE (club, table_id, hand)
);

-- The foreign key makes a transaction fail unless each entry has its opposite.
CREATE TABLE entries (
    record INTEGER NOT NULL REFERENCES records,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL CHECK (opponent <> player),
    points INTEGER NOT NULL CHECK (typeof(points) = 'integer'),
    opposite INTEGER AS (-points) VIRTUAL,
    PRIMARY KEY (record, player, opponent, points),
    FOREIGN KEY (record, opponent, player, opposite) REFERENCES entries DEFERRABLE INITIALLY DEFERRED
) WITHOUT ROWID;

CREATE TABLE totals (
    club TEXT NOT NULL,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (club, player, opponent)
) WITHOUT ROWID;

CREATE TRIGGER entries_add_to_totals AFTER INSERT ON entries BEGIN
    INSERT INTO totals SELECT club, NEW.player, NEW.opponent, NEW.points FROM records WHERE id = NEW.record
    ON CONFLICT DO UPDATE SET points = points + excluded.points;
END;

-- The insert guards also stop INSERT OR REPLACE, which can delete without firing a delete trigger.
CREATE TRIGGER records_only_extend BEFORE INSERT ON records BEGIN
    SELECT RAISE(ABORT, 'a record must follow the last one')
    WHERE NEW.seq <> 1 + coalesce((SELECT max(seq) FROM records WHERE club = NEW.club), 0)
        OR EXISTS (SELECT 1 FROM records WHERE id = NEW.id);
    SELECT RAISE(ABORT, 'this hand is already settled')
    FROM records WHERE club = NEW.club AND table_id = NEW.table_id AND hand = NEW.hand;
END;

CREATE TRIGGER entries_only_extend BEFORE INSERT ON entries BEGIN
    SELECT RAISE(ABORT, 'entries are written once, with their record')
    WHERE NEW.record <> (SELECT max(id) FROM records) OR EXISTS (
        SELECT 1 FROM entries WHERE record = NEW.record AND player = NEW.player AND opponent = NEW.opponent
    );
END;

CREATE TRIGGER records_no_update BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER records_no_delete BEFORE DELETE ON records BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_update BEFORE UPDATE ON entries BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_no_delete BEFORE DELETE ON entries BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
