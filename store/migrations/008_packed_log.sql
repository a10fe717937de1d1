-- In a table WITHOUT ROWID, a row of over 1,000 bytes spills into a page of its own, and most of that stays empty.
-- With a rowid the rows are whole, and fill each page in the order in which they come.
-- From this version on, a new entry's state is compressed: see packing.go.
ALTER TABLE entries RENAME TO old_entries;
CREATE TABLE entries (
    duel        INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seq         INTEGER NOT NULL,
    step        INTEGER NOT NULL,
    interaction TEXT    NOT NULL,
    entry       BLOB,
    dice        BLOB,
    events      BLOB,
    state       BLOB,
    opens_round INTEGER NOT NULL,
    undone      INTEGER NOT NULL,
    PRIMARY KEY (duel, seq)
) STRICT;
INSERT INTO entries SELECT * FROM old_entries;
DROP TABLE old_entries;
