package ledger

import (
	"cmp"
	"slices"
	"strings"

	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// StoredTheme is one version of a theme, which a duel keeps for good. The zero one is the rule set's default.
type StoredTheme struct {
	ID   duel.ThemeID
	Name string
	Read theme.Lazy
}

// ForDuel returns what a duel must know of the theme.
func (t StoredTheme) ForDuel() duel.Theme {
	if t.Read == nil {
		return duel.Theme{}
	}
	isHarmless := func() bool { return t.Read() != nil && !t.Read().DoesBodilyHarm() }
	return duel.Theme{ID: t.ID, IsHarmless: isHarmless}
}

// ThemeNamed returns the server's own theme of a name, or else the stock one. No name gives the default.
func ThemeNamed(tx *store.Tx, guild server.GuildID, name string) (StoredTheme, error) {
	named, found, err := FindTheme(tx, guild, name)
	if err == nil && !found {
		return named, refusal.NoSuchTheme.With(lang.Excerpt("Typed", name))
	}
	return named, err
}

// FindTheme is ThemeNamed for a name that may have been deleted since it was given.
func FindTheme(tx *store.Tx, guild server.GuildID, name string) (named StoredTheme, found bool, err error) {
	if name == "" || theme.IsDefault(name) {
		return StoredTheme{}, true, nil
	}
	row, err := OwnTheme(tx, guild, name)
	if row == nil && theme.IsStock(name) {
		stock := strings.ToLower(name)
		row = &store.Theme{ID: duel.ThemeID(stock), Name: stock}
	}
	if err != nil || row == nil {
		return StoredTheme{}, false, err
	}
	named, err = Theme(tx, guild, row.ID)
	named.Name = row.Name
	return named, true, err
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

// Theme returns the theme of an id, without its name.
func Theme(tx *store.Tx, guild server.GuildID, id duel.ThemeID) (StoredTheme, error) {
	read, err := theme.Find(theme.ID(id), func() ([]byte, error) { return tx.ThemeFile(guild, id) })
	return StoredTheme{ID: id, Read: read}, err
}

// ThemeOrUsual returns a theme that was asked for some time ago, as it is now, or else the server's usual one.
func ThemeOrUsual(tx *store.Tx, guild server.GuildID, asked string, house server.HouseRules) (StoredTheme, error) {
	same, found, err := FindTheme(tx, guild, cmp.Or(asked, house.Theme))
	if err != nil || found {
		return same, err
	}
	return ThemeNamed(tx, guild, house.Theme)
}
