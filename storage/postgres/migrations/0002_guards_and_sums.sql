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

CREATE FUNCTION entries_add_to_totals() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
BEGIN
    INSERT INTO pair_totals AS kept
    SELECT (SELECT club FROM records WHERE id = (SELECT min(record) FROM added)), own.player, own.opponent,
        own.points, own.top, own.middle, own.bottom, own.sweeps, own.hands, other.sweeps, other.hands
    FROM added AS own JOIN added AS other ON (other.player, other.opponent) = (own.opponent, own.player)
    WHERE own.player < own.opponent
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
-- Triggers fire in the order of their names, and this one must follow the guard.
CREATE TRIGGER entries_then_add_to_totals AFTER INSERT ON entries REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION entries_add_to_totals();

-- A checkpoint copies every pair, so it is taken only if there are at most 2 pairs for each record since the last.
CREATE FUNCTION records_checkpoint_totals() RETURNS trigger LANGUAGE plpgsql SET search_path = twinboard AS $$
BEGIN
    IF (SELECT count(*) FROM pair_totals WHERE club = NEW.club)
        <= 2 * (NEW.seq - 1 - coalesce((SELECT max(seq) FROM checkpoints WHERE club = NEW.club), 0))
    THEN
        INSERT INTO checkpoints SELECT NEW.seq - 1, * FROM totals WHERE club = NEW.club;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER records_checkpoint_totals AFTER INSERT ON records
FOR EACH ROW WHEN ((new.seq % 128::bigint) = 1) EXECUTE FUNCTION records_checkpoint_totals();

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
