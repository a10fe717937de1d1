-- A server's own weapons. The score is a weapon's against a sword, or NULL if it could not be worked out.
CREATE TABLE gear (
    guild TEXT NOT NULL,
    key   TEXT NOT NULL,
    body  TEXT NOT NULL,
    score REAL,
    PRIMARY KEY (guild, key)
) STRICT, WITHOUT ROWID;

-- The weapons that a character carries beside the one in hand, as a JSON array.
ALTER TABLE sheets ADD COLUMN spares TEXT NOT NULL DEFAULT '[]';
