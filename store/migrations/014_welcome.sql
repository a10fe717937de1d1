-- Whether a manager of the server has had the note for a first evening. Servers that had the bot before need none.
ALTER TABLE guilds ADD COLUMN welcomed INTEGER NOT NULL DEFAULT 0;

UPDATE guilds SET welcomed = 1;
