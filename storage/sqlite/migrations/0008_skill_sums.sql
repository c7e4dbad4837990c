-- The `split` rows of `skill`, added up for each 256 records, so that years of hands can be read at once.
CREATE TABLE skill_sums (
    club TEXT NOT NULL,
    bots INTEGER NOT NULL,
    after INTEGER NOT NULL,
    player TEXT NOT NULL,
    hands INTEGER NOT NULL,
    cards REAL NOT NULL,
    sets REAL NOT NULL,
    net INTEGER NOT NULL,
    mistakes REAL NOT NULL,
    PRIMARY KEY (club, bots, after, player)
) WITHOUT ROWID;

INSERT INTO skill_sums
SELECT club, bots, (seq - 1) / 256 * 256, player, count(*), sum(cards), sum(sets), sum(net), sum(mistakes)
FROM skill WHERE split GROUP BY 1, 2, 3, 4;

CREATE TRIGGER skill_adds_to_sums AFTER INSERT ON skill WHEN NEW.split BEGIN
    INSERT INTO skill_sums
    VALUES (NEW.club, NEW.bots, (NEW.seq - 1) / 256 * 256, NEW.player, 1, NEW.cards, NEW.sets, NEW.net, NEW.mistakes)
    ON CONFLICT DO UPDATE SET
        hands = hands + 1,
        cards = cards + excluded.cards,
        sets = sets + excluded.sets,
        net = net + excluded.net,
        mistakes = mistakes + excluded.mistakes;
END;

CREATE TRIGGER skill_leaves_sums AFTER DELETE ON skill WHEN OLD.split BEGIN
    UPDATE skill_sums SET
        hands = hands - 1,
        cards = cards - OLD.cards,
        sets = sets - OLD.sets,
        net = net - OLD.net,
        mistakes = mistakes - OLD.mistakes
    WHERE (club, bots, after, player) = (OLD.club, OLD.bots, (OLD.seq - 1) / 256 * 256, OLD.player);
END;
