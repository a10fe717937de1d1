-- The fights that GMs have prepared. The key is the name as names are compared, and the body is JSON.
-- A number is never used twice, since a menu that is still open may hold it.
CREATE TABLE encounters (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    guild TEXT NOT NULL,
    key   TEXT NOT NULL,
    body  TEXT NOT NULL,
    UNIQUE (owner, guild, key)
) STRICT;

CREATE INDEX encounters_by_guild ON encounters (guild);
