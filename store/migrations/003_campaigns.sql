-- A sheet gets its wounds, and an id that is never used twice, so that a new character inherits nothing of a deleted
-- namesake. The shelf 'self' has the wounds of a member who fights without a character, under the key ''.
ALTER TABLE sheets RENAME TO old_sheets;
CREATE TABLE sheets (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    owner  TEXT    NOT NULL,
    guild  TEXT    NOT NULL,
    shelf  TEXT    NOT NULL CHECK (shelf IN ('npc', 'character', 'self')),
    key    TEXT    NOT NULL,
    body   TEXT    NOT NULL,
    wounds INTEGER NOT NULL DEFAULT 0,
    UNIQUE (owner, guild, shelf, key)
) STRICT;
INSERT INTO sheets (owner, guild, shelf, key, body) SELECT owner, guild, shelf, key, body FROM old_sheets;
DROP TABLE old_sheets;
CREATE INDEX sheets_by_name ON sheets (guild, shelf, key, owner);
CREATE INDEX characters_by_channel ON characters_in_use (guild, channel);

-- What a finished duel did to a sheet's wounds, so that an undo can take it back.
CREATE TABLE injuries (
    duel          INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    sheet         INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    wounds_before INTEGER NOT NULL,
    wounds_after  INTEGER NOT NULL,
    PRIMARY KEY (duel, sheet)
) STRICT, WITHOUT ROWID;
CREATE INDEX injuries_by_sheet ON injuries (sheet);

-- The members last seen with a GM's standing, whose rosters a server can share.
CREATE TABLE gms (
    owner TEXT NOT NULL,
    guild TEXT NOT NULL,
    PRIMARY KEY (guild, owner)
) STRICT, WITHOUT ROWID;

ALTER TABLE duels ADD COLUMN home    TEXT NOT NULL DEFAULT '';
ALTER TABLE duels ADD COLUMN invited TEXT NOT NULL DEFAULT '';
ALTER TABLE duels ADD COLUMN until   TEXT NOT NULL DEFAULT '';
UPDATE duels SET home = channel;

ALTER TABLE seats ADD COLUMN sheet_id  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN overrides TEXT    NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN orders    TEXT    NOT NULL DEFAULT '';

-- An import that waits for its Confirm was a bare list of NPCs.
UPDATE drafts SET body = CAST('{"npcs":' || CAST(body AS TEXT) || '}' AS BLOB);

-- A duel that a GM ended without a winner is no draw.
UPDATE seats SET result = '' WHERE result = 'draw' AND duel IN (SELECT id FROM duels WHERE ending = 'gm');

-- Older formats took a fighter's wounds from the health that their last accepted fight had left them.
-- The function sheet_key is SheetKeyOf, which migrate provides.
UPDATE seats SET sheet_id = sheets.id
FROM duels, sheets
WHERE duels.id = seats.duel AND NOT seats.npc
  AND sheets.owner = seats.author AND sheets.guild = duels.guild AND sheets.shelf = 'character'
  AND sheet_key(sheets.key) = seats.sheet_key;

CREATE TEMP TABLE past_fights AS
SELECT duel, guild, author, sheet_id, max(health_left, 1) AS health_left,
       row_number() OVER newest_first AS recency,
       lead(max(health_left, 1)) OVER newest_first AS health_before
FROM duels JOIN seats ON seats.duel = duels.id
WHERE phase = 'finished' AND rules = 'pressure' AND NOT npc AND (sheet_id != 0 OR seats.sheet_key = 0)
  AND (SELECT min(side) FROM parts WHERE parts.duel = duels.id AND parts.member = author AND player) >= 0
WINDOW newest_first AS (PARTITION BY guild, author, sheet_id ORDER BY ended_at DESC, duels.id DESC);

INSERT INTO sheets (owner, guild, shelf, key, body)
SELECT author, guild, 'self', '', '' FROM past_fights WHERE recency = 1 AND sheet_id = 0;

UPDATE past_fights SET sheet_id = (
    SELECT id FROM sheets WHERE owner = author AND sheets.guild = past_fights.guild AND shelf = 'self'
) WHERE sheet_id = 0;

-- A member without a character has the server's default health, which is 4 unless its house rules say otherwise.
INSERT INTO injuries
SELECT duel, sheet_id, max(health - coalesce(health_before, health), 0), max(health - health_left, 0)
FROM past_fights JOIN (
    SELECT id, coalesce(nullif(body, '') ->> 'health', nullif(settings, '') ->> 'health', 4) AS health
    FROM sheets LEFT JOIN guilds USING (guild)
) ON id = sheet_id
WHERE recency = 1;

UPDATE sheets SET wounds = wounds_after FROM injuries WHERE injuries.sheet = sheets.id;
DROP TABLE past_fights;
