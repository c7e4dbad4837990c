-- Each running server, under the `application_name` of its connections. Once its lease has run out another may
-- delete its row, and so all its claims. It then comes back with a new `term`.
CREATE TABLE servers (
    name text PRIMARY KEY,
    term bigint GENERATED ALWAYS AS IDENTITY,
    leased_until timestamptz NOT NULL
);

-- A server numbers its own claims, so a club that it loses and wins back has a new number.
CREATE TABLE claims (
    club text COLLATE "C" PRIMARY KEY,
    server text NOT NULL REFERENCES servers ON DELETE CASCADE,
    number bigint NOT NULL,
    UNIQUE (server, number)
);

-- A server numbers its commits too. `committed` is the last that happened, and none up to `closed` still can.
-- The row outlasts a lost lease, since the server may yet ask what became of a commit.
CREATE TABLE last_commits (
    server text PRIMARY KEY,
    committed bigint NOT NULL DEFAULT 0,
    closed bigint NOT NULL DEFAULT 0
) WITH (fillfactor = 10);

-- A server that is paused or cut off may be in the middle of a transaction, and would hold its locks for good.
CREATE FUNCTION end_connections(server_name text, only_pid int) RETURNS void LANGUAGE sql AS $$
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = server_name AND usename = current_user
        AND pid = coalesce(only_pid, pid) AND pid <> pg_backend_pid();
$$;

CREATE FUNCTION claim_club(wanted text, claimant text, claim_number bigint) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    holder servers;
BEGIN
    SELECT servers.* INTO holder FROM claims JOIN servers ON name = server WHERE club = wanted AND server <> claimant;
    IF holder.leased_until >= clock_timestamp() THEN
        RETURN false;
    ELSIF FOUND THEN
        PERFORM end_connections(holder.name, NULL);
        DELETE FROM servers WHERE name = holder.name AND leased_until < clock_timestamp();
    END IF;
    INSERT INTO claims VALUES (wanted, claimant, claim_number)
    ON CONFLICT (club) DO UPDATE SET number = claim_number WHERE claims.server = claimant;
    RETURN FOUND;
END $$;

-- Each transaction calls this. Its lock keeps the claims from being taken until the transaction is over.
-- `acknowledged` is the writer's latest commit that it knows to have happened.
CREATE FUNCTION fence(writer text, commit_number bigint, acknowledged bigint, claim_numbers bigint[])
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    standing int;
BEGIN
    IF acknowledged > coalesce((SELECT committed FROM last_commits WHERE server = writer), 0) THEN
        RAISE 'the database has been put back to an earlier time' USING ERRCODE = 'TB002';
    END IF;
    INSERT INTO last_commits AS last (server, committed) VALUES (writer, commit_number)
    ON CONFLICT (server) DO UPDATE SET committed = commit_number WHERE last.closed < commit_number;
    IF NOT FOUND THEN
        RAISE 'this commit has been given up';
    END IF;
    PERFORM FROM claims WHERE server = writer AND number = ANY (claim_numbers) FOR KEY SHARE;
    GET DIAGNOSTICS standing = ROW_COUNT;
    IF standing < cardinality(claim_numbers) THEN
        RAISE 'another server has taken this club' USING ERRCODE = 'TB001';
    END IF;
END $$;

-- Whether a commit whose reply was lost has happened. If not, it now never can.
CREATE FUNCTION close_commit(writer text, commit_number bigint, old_pid int) RETURNS boolean LANGUAGE sql AS $$
    SELECT end_connections(writer, old_pid);
    INSERT INTO last_commits (server, closed) VALUES (writer, commit_number)
    ON CONFLICT (server) DO UPDATE SET closed = commit_number
    RETURNING committed = commit_number;
$$;
