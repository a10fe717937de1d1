-- Times are Unix milliseconds, and 0 is none. Discord's ids are text, and '' is none.

CREATE TABLE duels (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild       TEXT    NOT NULL,
    channel     TEXT    NOT NULL,
    phase       TEXT    NOT NULL CHECK (phase IN ('open', 'live', 'finished', 'lapsed')),
    rules       TEXT    NOT NULL,
    terms       TEXT    NOT NULL,
    starter     TEXT    NOT NULL,
    gm          TEXT    NOT NULL,
    rematch     INTEGER NOT NULL,

    step        INTEGER NOT NULL,
    seq         INTEGER NOT NULL,
    step_seq    INTEGER NOT NULL,
    state_seq   INTEGER NOT NULL,

    rev         INTEGER NOT NULL,
    post_rev    INTEGER NOT NULL,
    ping_rev    INTEGER NOT NULL,
    last_actor  TEXT    NOT NULL,
    want_thread INTEGER NOT NULL,
    message     TEXT    NOT NULL,
    shown_rev   INTEGER NOT NULL,
    shown_seq   INTEGER NOT NULL,
    card_from   INTEGER NOT NULL,
    trouble     TEXT    NOT NULL,

    clock       INTEGER NOT NULL,
    deadline    INTEGER NOT NULL,
    clock_stage TEXT    NOT NULL,
    touched_at  INTEGER NOT NULL,
    due_at      INTEGER NOT NULL,

    ended_at    INTEGER NOT NULL,
    ending      TEXT    NOT NULL,
    rounds      INTEGER NOT NULL,
    versus_npc  INTEGER NOT NULL
) STRICT;
CREATE INDEX duels_by_guild ON duels (guild, phase, ended_at);
CREATE INDEX duels_due ON duels (due_at) WHERE due_at > 0;

CREATE TABLE seats (
    duel        INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    side        INTEGER NOT NULL,
    member      TEXT    NOT NULL,
    npc         INTEGER NOT NULL,
    veiled      INTEGER NOT NULL,
    late        INTEGER NOT NULL,
    name        TEXT    NOT NULL,
    author      TEXT    NOT NULL,
    sheet       TEXT    NOT NULL,
    sheet_key   INTEGER NOT NULL,
    style       TEXT    NOT NULL,
    flees_at    INTEGER NOT NULL,
    accepted    INTEGER NOT NULL,
    target      INTEGER NOT NULL,
    last_aim    TEXT    NOT NULL,
    auto_step   INTEGER NOT NULL,
    result      TEXT    NOT NULL,
    health_left INTEGER NOT NULL,
    PRIMARY KEY (duel, seat)
) STRICT, WITHOUT ROWID;

-- Every part that a member has had in a duel. Side -1 is a part without a seat.
CREATE TABLE parts (
    member TEXT    NOT NULL,
    guild  TEXT    NOT NULL,
    duel   INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    side   INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (member, guild, duel, side, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX parts_by_duel ON parts (duel);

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
) STRICT, WITHOUT ROWID;

-- The stakes, at seq 0, and narration, at its entry's seq.
CREATE TABLE words (
    duel   INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    author TEXT    NOT NULL,
    text   TEXT    NOT NULL,
    PRIMARY KEY (duel, seq)
) STRICT, WITHOUT ROWID;

-- Cards that a newer one has replaced, and that still have their controls.
CREATE TABLE old_cards (
    duel    INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    channel TEXT    NOT NULL,
    message TEXT    NOT NULL,
    PRIMARY KEY (duel, message)
) STRICT, WITHOUT ROWID;

CREATE TABLE sheets (
    owner TEXT NOT NULL,
    guild TEXT NOT NULL,
    shelf TEXT NOT NULL CHECK (shelf IN ('npc', 'character')),
    key   TEXT NOT NULL,
    body  TEXT NOT NULL,
    PRIMARY KEY (owner, guild, shelf, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE characters_in_use (
    owner   TEXT NOT NULL,
    guild   TEXT NOT NULL,
    channel TEXT NOT NULL,
    key     TEXT NOT NULL,
    PRIMARY KEY (owner, guild, channel)
) STRICT, WITHOUT ROWID;

-- An import that waits for its Confirm.
CREATE TABLE drafts (
    owner       TEXT    NOT NULL,
    guild       TEXT    NOT NULL,
    interaction TEXT    NOT NULL,
    body        BLOB    NOT NULL,
    at          INTEGER NOT NULL,
    PRIMARY KEY (owner, guild)
) STRICT;

CREATE TABLE guilds (
    guild      TEXT PRIMARY KEY,
    settings   TEXT    NOT NULL DEFAULT '',
    removed_at INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- Recent interactions that changed something, so that a repeat changes nothing.
CREATE TABLE interactions (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- When each gateway shard was last known to be connected.
CREATE TABLE pulses (
    shard INTEGER PRIMARY KEY,
    at    INTEGER NOT NULL
) STRICT;

-- One row for each deletion whose bytes may still be in the files.
CREATE TABLE scrubs (
    at INTEGER NOT NULL
) STRICT;
