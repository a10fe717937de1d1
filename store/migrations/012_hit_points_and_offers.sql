-- The hit points of the group's own game that a fighter's health stands for, as JSON. Empty for a sheet with health.
ALTER TABLE seats ADD COLUMN hit_points TEXT NOT NULL DEFAULT '';

-- Saves of a sheet that wait for the answer to whether their health is meant as hit points.
CREATE TABLE pending_saves (
    owner       TEXT    NOT NULL,
    guild       TEXT    NOT NULL,
    interaction TEXT    NOT NULL,
    body        BLOB    NOT NULL,
    at          INTEGER NOT NULL,
    PRIMARY KEY (owner, guild, interaction)
) STRICT;

-- Every offer of terms in a duel, with its author and its words, as JSON. Empty if there has been none.
ALTER TABLE duels ADD COLUMN offers TEXT NOT NULL DEFAULT '';
