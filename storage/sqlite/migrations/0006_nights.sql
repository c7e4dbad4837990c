-- JSON: the club's time zone and seasons.
CREATE TABLE calendars (
    club TEXT PRIMARY KEY REFERENCES clubs,
    calendar BLOB NOT NULL
) WITHOUT ROWID;

-- Up to 128 records in a row that were made within one hour of UTC, or one record that has a `night` of its own.
-- Nights are made of slices when they are read, so nothing here depends on a time zone.
-- A club's latest records have no row until the next slice begins.
CREATE TABLE slices (
    club TEXT NOT NULL REFERENCES clubs,
    through INTEGER NOT NULL,
    after INTEGER NOT NULL,
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    night TEXT,
    hands INTEGER NOT NULL DEFAULT 0,
    bot_hands INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (club, through)
) WITHOUT ROWID;

-- A player's part in a slice, against people or `bots`. A void takes back only `points` here.
CREATE TABLE slice_sums (
    club TEXT NOT NULL,
    bots INTEGER NOT NULL,
    through INTEGER NOT NULL,
    player TEXT NOT NULL,
    points INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    sweeps INTEGER NOT NULL,
    results INTEGER NOT NULL,
    best_hand INTEGER NOT NULL,
    PRIMARY KEY (club, bots, through, player),
    FOREIGN KEY (club, through) REFERENCES slices
) WITHOUT ROWID;

CREATE TRIGGER slices_sum_entries AFTER INSERT ON slices BEGIN
    INSERT INTO slice_sums
    SELECT NEW.club, bots, NEW.through, player, sum(points), sum(hands), sum(sweeps), sum(results),
        max(max(points * hands), 0)
    FROM (
        SELECT player, instr(player || opponent, 'bot-') > 0 AS bots, sum(points) AS points,
            max(max(entries.hands), 0) AS hands, max(sum(entries.sweeps), 0) AS sweeps,
            (kind = 'results') - (kind = 'results_void') AS results
        FROM records CROSS JOIN entries ON record = id
        WHERE club = NEW.club AND seq > NEW.after AND seq <= NEW.through
        GROUP BY seq, 1, 2
    )
    GROUP BY bots, player;
    -- A record's `players` is like `[ana][bot-easy]`, and a hand among people has two who are not bots.
    UPDATE slices SET (hands, bot_hands) = (
        SELECT count(*) FILTER (WHERE replace(players, '[bot-', '') LIKE '%[%[%'),
            count(*) FILTER (WHERE instr(players, '[bot-'))
        FROM records WHERE club = NEW.club AND seq > NEW.after AND seq <= NEW.through AND game IS NOT NULL
    )
    WHERE club = NEW.club AND through = NEW.through;
END;

-- Left to itself, SQLite would scan the index of times, because that holds all the columns asked for.
CREATE TRIGGER records_end_slice AFTER INSERT ON records BEGIN
    INSERT INTO slices (club, through, after, first_at, last_at)
    SELECT NEW.club, latest.seq, earliest.seq - 1, earliest.at, latest.at
    FROM records AS latest INDEXED BY records_in_order CROSS JOIN records AS earliest INDEXED BY records_in_order
    WHERE latest.club = NEW.club AND latest.seq = NEW.seq - 1
        AND (NEW.seq % 128 = 1 OR NEW.at / 3600000 <> latest.at / 3600000 OR NEW.kind IN ('results', 'results_void'))
        AND earliest.club = NEW.club AND earliest.seq <> NEW.seq
        AND earliest.seq = 1 + coalesce((SELECT max(through) FROM slices WHERE club = NEW.club), 0);
END;

-- Until this format, times never ran backwards.
INSERT INTO slices (club, through, after, first_at, last_at)
SELECT club, max(seq), min(seq) - 1, min(at), max(at) FROM records
WHERE club IN (SELECT id FROM clubs)
GROUP BY club, (seq - 1) / 128, at / 3600000
HAVING max(seq) < (SELECT max(seq) FROM records AS others WHERE others.club = records.club);
