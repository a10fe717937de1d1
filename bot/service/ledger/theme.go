package ledger

import (
	"slices"

	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// ThemeNamed returns the server's own theme of a name, or else the stock one. No name gives the default.
func ThemeNamed(tx *store.Tx, guild server.GuildID, name string) (duel.StoredTheme, error) {
	named, found, err := FindTheme(tx, guild, name)
	if err == nil && !found {
		return named, refusal.NoSuchTheme.With(name)
	}
	return named, err
}

// FindTheme is ThemeNamed for a name that may have been deleted since it was given.
func FindTheme(tx *store.Tx, guild server.GuildID, name string) (named duel.StoredTheme, found bool, err error) {
	if name == "" || theme.IsDefault(name) {
		return duel.StoredTheme{}, true, nil
	}
	row, err := OwnTheme(tx, guild, name)
	if stock := theme.Stock(name); row == nil && stock != nil {
		row = &store.Theme{ID: duel.ThemeID(stock.Name), Name: stock.Name}
	}
	if err != nil || row == nil {
		return duel.StoredTheme{}, false, err
	}
	read, err := Theme(tx, guild, row.ID)
	return duel.StoredTheme{ID: row.ID, Name: row.Name, Read: read}, true, err
}

// OwnTheme returns the server's own theme of a name, or nil.
func OwnTheme(tx *store.Tx, guild server.GuildID, name string) (*store.Theme, error) {
	own, err := tx.Themes(guild)
	at := slices.IndexFunc(own, func(t store.Theme) bool { return t.Key == names.Loose(name) })
	if at < 0 {
		return nil, err
	}
	return &own[at], err
}

// Theme returns the theme of an id.
func Theme(tx *store.Tx, guild server.GuildID, id duel.ThemeID) (theme.Lazy, error) {
	return theme.Find(theme.ID(id), func() ([]byte, error) { return tx.ThemeFile(guild, id) })
}
