package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Settings returns a server's settings as JSON, or "".
func (tx *Tx) Settings(guild server.GuildID) (string, error) {
	return valueOrZero[string](tx, `SELECT settings FROM guilds WHERE guild = ?`, guild)
}

// PutSettings saves a server's settings.
func (tx *Tx) PutSettings(guild server.GuildID, settings string) error {
	return tx.exec(`INSERT INTO guilds (guild, settings) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET settings = ?2`,
		guild, settings)
}

// IsPastWelcome reports whether a server needs no welcome: it has had one, or has set a house rule.
func (tx *Tx) IsPastWelcome(guild server.GuildID) (bool, error) {
	return valueOrZero[bool](tx, `SELECT welcomed OR settings != '' FROM guilds WHERE guild = ?`, guild)
}

// MarkWelcomed notes that a manager of a server has been welcomed.
func (tx *Tx) MarkWelcomed(guild server.GuildID) error {
	return tx.exec(`INSERT INTO guilds (guild, welcomed) VALUES (?, 1) ON CONFLICT DO UPDATE SET welcomed = 1`, guild)
}

// MarkPresent notes that the bot is in a server.
func (tx *Tx) MarkPresent(guild server.GuildID) error {
	return tx.exec(`INSERT INTO guilds (guild) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = 0 WHERE removed_at > 0`,
		guild)
}

// MarkRemoved notes when the bot was first known to have been removed from a server.
func (tx *Tx) MarkRemoved(guild server.GuildID, now duel.Instant) error {
	return tx.exec(`UPDATE guilds SET removed_at = ? WHERE guild = ? AND removed_at = 0`, now, guild)
}

// Guilds lists a shard's servers that may have data here.
func (tx *Tx) Guilds(shard Shard) ([]server.GuildID, error) {
	return values[server.GuildID](tx, `SELECT guild FROM guilds WHERE `+inShard, shard.Count, shard.Index)
}

// RemovedBy lists a shard's servers from which the bot was removed at that moment or before.
func (tx *Tx) RemovedBy(shard Shard, moment duel.Instant) ([]server.GuildID, error) {
	return values[server.GuildID](tx, `SELECT guild FROM guilds WHERE removed_at BETWEEN 1 AND ? AND `+inShard,
		moment, shard.Count, shard.Index)
}
