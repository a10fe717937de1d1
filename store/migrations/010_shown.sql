-- What Discord has been sent of a duel. A duel without a row has had nothing sent.
CREATE TABLE shown_cards (
    duel           INTEGER PRIMARY KEY REFERENCES duels ON DELETE CASCADE,
    channel        TEXT    NOT NULL,
    message        TEXT    NOT NULL,
    rev            INTEGER NOT NULL,
    posting_rev    INTEGER NOT NULL,
    message_from   INTEGER NOT NULL,
    news_from      INTEGER NOT NULL,
    seq            INTEGER NOT NULL,
    speeches       INTEGER NOT NULL,
    link_posted    INTEGER NOT NULL,
    result_step    INTEGER NOT NULL,
    delivery_error TEXT    NOT NULL
) STRICT;
INSERT INTO shown_cards
SELECT id, channel, message, shown_rev, 0, message_from, card_from, shown_seq, shown_uttered,
       own_thread AND owed_to_parent != 'link', iif(phase = 'finished' AND owed_to_parent != 'result', step, 0), trouble
FROM duels;

-- The same for a tournament. A delivery error holds only for the revision that met it.
CREATE TABLE shown_boards (
    tournament     INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    channel        TEXT    NOT NULL,
    message        TEXT    NOT NULL,
    rev            INTEGER NOT NULL,
    announced      INTEGER NOT NULL,
    delivery_error TEXT    NOT NULL,
    error_rev      INTEGER NOT NULL
) STRICT;
INSERT INTO shown_boards
SELECT id, channel, message, shown_rev, announced, trouble, iif(trouble = '', 0, rev) FROM tournaments;
ALTER TABLE tournaments DROP COLUMN message;
ALTER TABLE tournaments DROP COLUMN shown_rev;
ALTER TABLE tournaments DROP COLUMN announced;
ALTER TABLE tournaments DROP COLUMN trouble;

ALTER TABLE duels ADD COLUMN thread_failed_rev INTEGER NOT NULL DEFAULT 0;
UPDATE duels SET thread_failed_rev = rev WHERE owed_to_parent = 'no_thread';
ALTER TABLE duels DROP COLUMN message;
ALTER TABLE duels DROP COLUMN shown_rev;
ALTER TABLE duels DROP COLUMN shown_seq;
ALTER TABLE duels DROP COLUMN card_from;
ALTER TABLE duels DROP COLUMN message_from;
ALTER TABLE duels DROP COLUMN shown_uttered;
ALTER TABLE duels DROP COLUMN owed_to_parent;
ALTER TABLE duels DROP COLUMN trouble;

ALTER TABLE duels RENAME COLUMN uttered TO speeches;
ALTER TABLE utterances RENAME TO speeches;
ALTER TABLE scrubs RENAME TO erasures;

-- Every role that a member has had in a duel. The side is -1 for a role without a seat.
CREATE TABLE participations (
    member TEXT    NOT NULL,
    guild  TEXT    NOT NULL,
    duel   INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    role   TEXT    NOT NULL CHECK (role IN ('player', 'npc', 'seatless', 'invited', 'not_accepted')),
    side   INTEGER NOT NULL,
    PRIMARY KEY (member, guild, duel, role, side)
) STRICT, WITHOUT ROWID;
INSERT INTO participations
SELECT member, guild, duel,
       CASE WHEN side >= 0 THEN iif(player, 'player', 'npc')
            WHEN side = -1 THEN iif(player, 'not_accepted', 'seatless')
            ELSE 'invited' END,
       max(side, -1)
FROM parts;
DROP TABLE parts;
CREATE INDEX participations_by_duel ON participations (duel);

-- The rest gives the duels of older formats what a new one has, so that the code need not tell them apart.

-- Formats 1 and 2 did not keep which options a command gave, so any that is not the default is taken as given.
-- They took a carried fighter's wounds off the health on the sheet.
UPDATE duels SET terms = json_patch(terms, json_object(
    'wounds_in_health', json(iif(terms ->> '$.carry', 'true', NULL)),
    'given', json_object(
        'max_rounds',        nullif(terms ->> '$.options.max_rounds', 50),
        'bidding',           nullif(terms ->> '$.options.bidding', 'simultaneous'),
        'damage',            nullif(terms ->> '$.options.damage', 'pool'),
        'blind_pays',        json(nullif(terms -> '$.options.blind_pays', 'true')),
        'ties_add_pressure', json(nullif(terms -> '$.options.ties_add_pressure', 'false')),
        'carry',             json(terms -> '$.carry'),
        'clock',             nullif(clock, 0))))
WHERE terms -> '$.given' IS NULL;

-- Nor did they keep what a command changed of an NPC, so all that it could have changed is taken as given.
UPDATE seats SET overrides = json_object('style', style, 'health', sheet ->> 'health', 'tokens', sheet ->> 'tokens')
WHERE npc AND overrides = '';

-- A passer-by could be noted as the last to act. Without a role, they would not be found to be forgotten.
UPDATE duels SET last_actor = ''
WHERE last_actor != '' AND NOT EXISTS (SELECT 1 FROM participations WHERE duel = id AND member = last_actor);

-- Every forgotten entrant had the same name. Each now has their seed in it.
UPDATE entrants SET body = json_set(body, '$.name', 'Forgotten entrant ' || (number + 1))
WHERE author = '' AND body ->> 'name' = 'Forgotten entrant';
