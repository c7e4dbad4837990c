-- `verify` compares each trigger and function with its text here, so a trigger is written as PostgreSQL prints it.

CREATE FUNCTION refuse_rewriting() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE integrity_constraint_violation USING MESSAGE = 'the ledger is append-only';
END $$;
CREATE TRIGGER records_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON records
FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewriting();
CREATE TRIGGER entries_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON entries
FOR EACH STATEMENT EXECUTE FUNCTION refuse_rewriting();

CREATE FUNCTION records_only_extend() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
BEGIN
    IF NEW.seq <> 1 + coalesce((SELECT max(seq) FROM records WHERE club = NEW.club), 0) THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'a record must follow the last one';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER records_only_extend BEFORE INSERT ON records
FOR EACH ROW EXECUTE FUNCTION records_only_extend();

-- A record's entries come in one statement, in the transaction that made it.
CREATE FUNCTION entries_only_extend() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
DECLARE
    first_record bigint := (SELECT min(record) FROM added);
BEGIN
    IF first_record <> (SELECT max(record) FROM added)
        OR (SELECT count(*) FROM added) <> (SELECT count(*) FROM entries WHERE record = first_record)
        OR NOT EXISTS (SELECT FROM records WHERE id = first_record AND xmin = pg_current_xact_id()::xid)
    THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'entries are written once, with their record';
    END IF;
    IF EXISTS (SELECT player, opponent, points FROM added EXCEPT SELECT opponent, player, -points FROM added) THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'each entry must have its opposite';
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER entries_only_extend AFTER INSERT ON entries REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION entries_only_extend();

-- This runs as a transaction commits, and adds up to 128 of its records at once. Each update of a row is slower than
-- the last in the same transaction, so one for each record would make a large import quadratic.
CREATE FUNCTION records_add_to_totals() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
BEGIN
    -- A checkpoint copies every pair, so it is taken only if there are at most 2 pairs for each record since the last.
    IF NEW.seq % 128 = 1 THEN
        IF (SELECT count(*) FROM pair_totals WHERE club = NEW.club)
            <= 2 * (NEW.seq - 1 - coalesce((SELECT max(seq) FROM checkpoints WHERE club = NEW.club), 0))
        THEN
            INSERT INTO checkpoints SELECT NEW.seq - 1, * FROM totals WHERE club = NEW.club;
        END IF;
    END IF;
    IF NEW.seq % 128 <> 0 AND EXISTS (SELECT FROM records WHERE club = NEW.club AND seq = NEW.seq + 1) THEN
        RETURN NULL;
    END IF;
    INSERT INTO pair_totals AS kept
    SELECT NEW.club, least(player, opponent), greatest(player, opponent),
        sum(points * own), sum(top * own), sum(middle * own), sum(bottom * own), sum(sweeps * own), sum(hands * own),
        sum(sweeps * (1 - own)), sum(hands * (1 - own))
    FROM entries, CAST(player < opponent AS int) AS own
    WHERE record = ANY (ARRAY(
        SELECT id FROM records WHERE club = NEW.club AND seq > (NEW.seq - 1) / 128 * 128 AND seq <= NEW.seq
            AND xmin = pg_current_xact_id()::xid
    ))
    GROUP BY 2, 3
    ON CONFLICT (club, player, opponent) DO UPDATE SET
        points = kept.points + excluded.points,
        top = kept.top + excluded.top,
        middle = kept.middle + excluded.middle,
        bottom = kept.bottom + excluded.bottom,
        sweeps = kept.sweeps + excluded.sweeps,
        hands = kept.hands + excluded.hands,
        opponent_sweeps = kept.opponent_sweeps + excluded.opponent_sweeps,
        opponent_hands = kept.opponent_hands + excluded.opponent_hands;
    RETURN NULL;
END $$;
CREATE CONSTRAINT TRIGGER records_add_to_totals AFTER INSERT ON records DEFERRABLE INITIALLY DEFERRED
FOR EACH ROW EXECUTE FUNCTION records_add_to_totals();

CREATE FUNCTION records_end_slice() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
DECLARE
    last_at bigint := (SELECT at FROM records WHERE club = NEW.club AND seq = NEW.seq - 1);
    sliced bigint;
BEGIN
    IF NEW.seq % 128 = 1 OR NEW.at / 3600000 <> last_at / 3600000 OR NEW.kind IN ('results', 'results_void') THEN
        sliced := coalesce((SELECT max(through) FROM slices WHERE club = NEW.club), 0);
        INSERT INTO slices (club, through, after, first_at, last_at)
        SELECT NEW.club, NEW.seq - 1, sliced, at, last_at FROM records
        WHERE club = NEW.club AND seq = sliced + 1 AND seq <> NEW.seq;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER records_end_slice AFTER INSERT ON records
FOR EACH ROW EXECUTE FUNCTION records_end_slice();

CREATE FUNCTION slices_sum_entries() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
BEGIN
    INSERT INTO slice_sums
    SELECT NEW.club, bots, NEW.through, player, sum(points), sum(hands), sum(sweeps), sum(results),
        greatest(max(points * hands), 0)
    FROM (
        SELECT shares.*, (kind = 'results')::int - (kind = 'results_void')::int AS results
        FROM records, LATERAL (
            SELECT player, strpos(player || opponent, 'bot-') > 0 AS bots, sum(points) AS points,
                greatest(max(hands), 0) AS hands, greatest(sum(entries.sweeps), 0) AS sweeps
            FROM entries WHERE record = records.id GROUP BY 1, 2
        ) AS shares
        WHERE club = NEW.club AND seq > NEW.after AND seq <= NEW.through
    ) AS by_record
    GROUP BY bots, player;
    SELECT count(*) FILTER (WHERE replace(players, '[bot-', '') LIKE '%[%[%'),
        count(*) FILTER (WHERE strpos(players, '[bot-') > 0)
    INTO NEW.hands, NEW.bot_hands
    FROM records WHERE club = NEW.club AND seq > NEW.after AND seq <= NEW.through AND game IS NOT NULL;
    RETURN NEW;
END $$;
CREATE TRIGGER slices_sum_entries BEFORE INSERT ON slices
FOR EACH ROW EXECUTE FUNCTION slices_sum_entries();

CREATE FUNCTION skill_keeps_sums() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
DECLARE
    changed skill := CASE TG_OP WHEN 'INSERT' THEN NEW ELSE OLD END;
    sign int := CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END;
BEGIN
    IF changed.split THEN
        INSERT INTO skill_sums AS kept VALUES (
            changed.club, changed.bots, (changed.seq - 1) / 256 * 256, changed.player,
            sign, sign * changed.cards, sign * changed.sets, sign * changed.net, sign * changed.mistakes
        )
        ON CONFLICT (club, bots, after, player) DO UPDATE SET
            hands = kept.hands + excluded.hands,
            cards = kept.cards + excluded.cards,
            sets = kept.sets + excluded.sets,
            net = kept.net + excluded.net,
            mistakes = kept.mistakes + excluded.mistakes;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER skill_keeps_sums AFTER INSERT OR DELETE ON skill
FOR EACH ROW EXECUTE FUNCTION skill_keeps_sums();
