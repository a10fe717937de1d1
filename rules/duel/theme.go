package duel

import (
	"duelbot/bot/text/theme"
)

// StoredTheme is one version of a theme, which a duel keeps for good. The zero one is the rule set's default.
type StoredTheme struct {
	ID   ThemeID
	Name string
	Read theme.Lazy
}

// AskedTheme names the theme that the duel's command gave, if it gave one.
func (d *Duel) AskedTheme() string {
	if d.terms.Given == nil {
		return ""
	}
	return d.terms.Given.Theme
}

func (d *Duel) setTheme(chosen StoredTheme) { d.row.Theme, d.readTheme = chosen.ID, chosen.Read }

func (d *Duel) theme() *theme.Theme {
	var own *theme.Theme
	if d.readTheme != nil {
		own = d.readTheme()
	}
	return own.For(d.row.Rules)
}
