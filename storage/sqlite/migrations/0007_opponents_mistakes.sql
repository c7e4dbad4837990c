-- Reviews are a cache, and are made again when asked for. Those from before this format lack what the boards were worth.
DELETE FROM reviews;
DELETE FROM skill;

-- What the player's opponents gave up to them by their sets.
ALTER TABLE skill ADD COLUMN mistakes REAL NOT NULL DEFAULT 0;
