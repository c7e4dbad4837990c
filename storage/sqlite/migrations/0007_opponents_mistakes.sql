-- Reviews are a cache, and are made again when asked for. Those from before this format lack what the boards were worth.
DELETE FROM reviews;
DELETE FROM skill;

-- What the player's opponents gave up to them by their sets.
ALTER TABLE skill ADD COLUMN mistakes REAL NOT NULL DEFAULT 0;

-- The kind of mistake in a Taiwanese set, and what it cost. The cost is null unless the player chose the set.
ALTER TABLE skill ADD COLUMN leak TEXT;
ALTER TABLE skill ADD COLUMN leak_cost REAL;
