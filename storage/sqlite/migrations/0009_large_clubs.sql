-- Each pair once, from the side of the lower id. What one won the other lost, so only counts need both sides.
CREATE TABLE pair_totals (
    club TEXT NOT NULL,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    points INTEGER NOT NULL,
    top INTEGER NOT NULL,
    middle INTEGER NOT NULL,
    bottom INTEGER NOT NULL,
    sweeps INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    opponent_sweeps INTEGER NOT NULL,
    opponent_hands INTEGER NOT NULL,
    PRIMARY KEY (club, player, opponent)
) WITHOUT ROWID;

INSERT INTO pair_totals
SELECT own.*, coalesce(other.sweeps, 0), coalesce(other.hands, 0) FROM totals AS own
LEFT JOIN totals AS other ON (other.club, other.player, other.opponent) = (own.club, own.opponent, own.player)
WHERE own.player < own.opponent;

DROP TRIGGER entries_add_to_totals;
DROP TRIGGER records_checkpoint_totals;
DROP TABLE totals;

CREATE VIEW totals (club, player, opponent, points, top, middle, bottom, sweeps, hands) AS
SELECT club, player, opponent, points, top, middle, bottom, sweeps, hands FROM pair_totals
UNION ALL
SELECT club, opponent, player, -points, -top, -middle, -bottom, opponent_sweeps, opponent_hands FROM pair_totals;

CREATE TRIGGER entries_add_to_totals AFTER INSERT ON entries WHEN NEW.player < NEW.opponent BEGIN
    INSERT INTO pair_totals
    SELECT club, NEW.player, NEW.opponent, NEW.points, NEW.top, NEW.middle, NEW.bottom, NEW.sweeps, NEW.hands, 0, 0
    FROM records WHERE id = NEW.record
    ON CONFLICT DO UPDATE SET
        points = points + excluded.points,
        top = top + excluded.top,
        middle = middle + excluded.middle,
        bottom = bottom + excluded.bottom,
        sweeps = sweeps + excluded.sweeps,
        hands = hands + excluded.hands;
END;

CREATE TRIGGER entries_add_to_opponent_counts AFTER INSERT ON entries
WHEN NEW.player > NEW.opponent AND (NEW.sweeps OR NEW.hands) BEGIN
    INSERT INTO pair_totals
    SELECT club, NEW.opponent, NEW.player, 0, 0, 0, 0, 0, 0, NEW.sweeps, NEW.hands FROM records WHERE id = NEW.record
    ON CONFLICT DO UPDATE SET
        opponent_sweeps = opponent_sweeps + excluded.opponent_sweeps,
        opponent_hands = opponent_hands + excluded.opponent_hands;
END;

-- A checkpoint copies every pair, so it is taken only if there are at most 2 pairs for each record since the last.
-- A club of up to 23 still has one every 128 records. Those that an older file holds stay, and are as true as ever.
CREATE TRIGGER records_checkpoint_totals AFTER INSERT ON records WHEN NEW.seq % 128 = 1 BEGIN
    INSERT INTO checkpoints SELECT NEW.seq - 1, * FROM totals
    WHERE club = NEW.club AND (
        (SELECT count(*) FROM pair_totals WHERE club = NEW.club)
        <= 2 * (NEW.seq - 1 - coalesce((SELECT max(seq) FROM checkpoints WHERE club = NEW.club), 0))
    );
END;
