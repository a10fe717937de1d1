package store

import (
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Theme is one of a server's own themes, without its file.
type Theme struct {
	ID duel.ThemeID
	// Key is its name as names are compared.
	Key, Name string
}

// Themes lists a server's own themes, in the order of their keys.
func (tx *Tx) Themes(guild server.GuildID) ([]Theme, error) {
	return structs[Theme](tx,
		`SELECT id, key, name FROM themes WHERE guild = ? AND key != '' ORDER BY key`, guild)
}

// ThemeFile returns a theme's file, also if the theme was retired. It is nil if the server has no such theme.
func (tx *Tx) ThemeFile(guild server.GuildID, id duel.ThemeID) ([]byte, error) {
	return valueOrZero[[]byte](tx, `SELECT file FROM themes WHERE guild = ? AND id = ?`, guild, id)
}

// PutTheme saves a theme, and retires any other with its key.
func (tx *Tx) PutTheme(guild server.GuildID, theme Theme, file []byte, now duel.Instant) error {
	if err := tx.RetireTheme(guild, theme.Key, now); err != nil {
		return err
	}
	return tx.exec(`REPLACE INTO themes VALUES (?, ?, ?, ?, ?)`, guild, theme.ID, theme.Key, theme.Name, file)
}

// RetireTheme takes a theme off the server's list. Its file stays, since a duel may be about to open in it.
// Those that were retired earlier go, unless a duel or a tournament is told in them.
func (tx *Tx) RetireTheme(guild server.GuildID, key string, now duel.Instant) error {
	err := tx.erase(now, `
		DELETE FROM themes WHERE guild = ?1 AND key = ''
		AND NOT EXISTS (SELECT 1 FROM duels WHERE theme != '' AND theme = themes.id AND duels.guild = ?1)
		AND id NOT IN (SELECT theme FROM tournaments WHERE guild = ?1)`, guild)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE themes SET key = '' WHERE guild = ? AND key = ?`, guild, key)
}
