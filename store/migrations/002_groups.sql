-- From this version on, states, events and sheets can hold the keys of group fights, which an older build would misread.

-- A GM finds a player's character by its name, without knowing whose it is.
CREATE INDEX sheets_by_name ON sheets (guild, shelf, key);
