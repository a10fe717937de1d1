-- A server's own themes. The id is a hash of the file. One that was replaced or deleted
-- has no key, and stays for as long as a duel is told in it.
CREATE TABLE themes (
    guild TEXT NOT NULL,
    id    TEXT NOT NULL,
    key   TEXT NOT NULL,
    name  TEXT NOT NULL,
    file  BLOB NOT NULL,
    PRIMARY KEY (guild, id)
) STRICT;

-- A stock theme's name, the id of a server's own, or '' for the rule set's default.
ALTER TABLE duels ADD COLUMN theme TEXT NOT NULL DEFAULT '';
CREATE INDEX duels_by_theme ON duels (theme, guild) WHERE theme != '';

-- What fighters have said in public, numbered from 1 in each duel.
CREATE TABLE utterances (
    duel   INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    kind   TEXT    NOT NULL CHECK (kind IN ('prose', 'speech', 'finish')),
    author TEXT    NOT NULL,
    text   TEXT    NOT NULL,
    PRIMARY KEY (duel, number)
) STRICT, WITHOUT ROWID;

-- The number of the last utterance, and of the last that Discord has been sent.
ALTER TABLE duels ADD COLUMN uttered INTEGER NOT NULL DEFAULT 0;
ALTER TABLE duels ADD COLUMN shown_uttered INTEGER NOT NULL DEFAULT 0;

-- Two links, and as JSON the prose that is still sealed.
ALTER TABLE seats ADD COLUMN portrait TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN avatar TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN voice TEXT NOT NULL DEFAULT '';
