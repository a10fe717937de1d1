package duel

import (
	"cmp"

	"duelbot/bot/text/theme"
	"duelbot/store"
)

// StoredTheme is one version of a theme, which a duel keeps for good. The zero one is the rule set's default.
type StoredTheme struct {
	ID   store.ThemeID
	Name string
	Read theme.Lazy
}

// ThemeName names the theme of a duel with these choices. It is "" or theme.Default for the rule set's own.
func (r RuleChoices) ThemeName(house HouseRules) string { return cmp.Or(r.Theme, house.Theme) }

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
