-- The version rises with every change to a duel: its row, its seats, its log or its roles.
-- The trigger sees to that for the row. Whoever writes the other three must update the row too.
ALTER TABLE duels ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER duels_version AFTER UPDATE ON duels WHEN new.version = old.version
BEGIN
    UPDATE duels SET version = version + 1 WHERE id = new.id;
END;

-- Set for a tournament's duel of two NPCs, until somebody asks for its card.
ALTER TABLE duels ADD COLUMN no_card INTEGER NOT NULL DEFAULT 0;

-- Set while a finished duel's card is up without its chart.
ALTER TABLE shown_cards ADD COLUMN owes_chart INTEGER NOT NULL DEFAULT 0;

-- The hash of a forgotten starter's or organiser's id, until what they opened is over. It still counts as theirs.
ALTER TABLE duels ADD COLUMN forgotten_starter INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN forgotten_organiser INTEGER NOT NULL DEFAULT 0;

-- What each member has stored in the day since a moment, in all servers. The member is a hash of their id.
CREATE TABLE daily_use (
    member     INTEGER PRIMARY KEY,
    since      INTEGER NOT NULL,
    duels      INTEGER NOT NULL,
    entries    INTEGER NOT NULL,
    word_bytes INTEGER NOT NULL,
    themes     INTEGER NOT NULL
) STRICT;
