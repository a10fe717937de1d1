-- A card can be edited in place from step to step, and shrinks to its story when it is replaced.
ALTER TABLE duels ADD COLUMN news_rev       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN message_from   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN last_message   TEXT    NOT NULL DEFAULT '';
ALTER TABLE duels ADD COLUMN nudge_at       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN own_thread     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN owed_to_parent TEXT    NOT NULL DEFAULT '';
ALTER TABLE duels ADD COLUMN replies        TEXT    NOT NULL DEFAULT '';
UPDATE duels SET message_from = card_from;

ALTER TABLE seats ADD COLUMN acted_at      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN closing_press TEXT    NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN closing_move  TEXT    NOT NULL DEFAULT '';

ALTER TABLE old_cards ADD COLUMN after_seq INTEGER NOT NULL DEFAULT 0;
ALTER TABLE old_cards ADD COLUMN news_seq  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE old_cards ADD COLUMN last_seq  INTEGER NOT NULL DEFAULT 0;
-- Older formats did not keep what a replaced card told, so it gets the rounds before the current card in brief.
UPDATE old_cards SET (news_seq, last_seq) = (SELECT card_from, card_from FROM duels WHERE id = old_cards.duel);

-- The name that a member last went by, for where a mention would not show as one.
CREATE TABLE member_names (
    owner TEXT NOT NULL,
    guild TEXT NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (owner, guild)
) STRICT, WITHOUT ROWID;

-- A member without a character has fought under their own name, once they had accepted and unless they had a namesake.
-- Of several, max picks the row of the latest duel.
INSERT INTO member_names
SELECT author, guild, name FROM (
    SELECT author, guild, name, max(duel) FROM duels JOIN seats ON seats.duel = duels.id
    WHERE NOT npc AND sheet_key = 0 AND author != '' AND author = member AND accepted AND name NOT LIKE '% (%)'
    GROUP BY author, guild
);
