CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild     TEXT    NOT NULL,
    channel   TEXT    NOT NULL,
    home      TEXT    NOT NULL,
    phase     TEXT    NOT NULL CHECK (phase IN ('open', 'live', 'finished', 'lapsed')),
    name      TEXT    NOT NULL,
    organiser TEXT    NOT NULL,
    terms     TEXT    NOT NULL,
    theme     TEXT    NOT NULL,
    bracket   TEXT    NOT NULL,
    champion  TEXT    NOT NULL,
    ended_at  INTEGER NOT NULL,
    due_at    INTEGER NOT NULL,

    rev       INTEGER NOT NULL,
    shown_rev INTEGER NOT NULL,
    message   TEXT    NOT NULL,
    announced INTEGER NOT NULL,
    trouble   TEXT    NOT NULL
) STRICT;
CREATE INDEX tournaments_by_guild ON tournaments (guild, phase);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at > 0;

-- Once a tournament has started, the number is the entrant's seed, from 0.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    author     TEXT    NOT NULL,
    npc        INTEGER NOT NULL,
    body       TEXT    NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_author ON entrants (author);

-- 0 for a duel outside any tournament.
ALTER TABLE duels ADD COLUMN tournament INTEGER NOT NULL DEFAULT 0;
CREATE INDEX duels_by_tournament ON duels (tournament) WHERE tournament > 0;
