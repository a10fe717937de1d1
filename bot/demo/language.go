package demo

import (
	"errors"
	"slices"
)

// Language is one that the page offers.
type Language struct {
	Name string `json:"name"`
	// Locale is Discord's name for it.
	Locale string `json:"locale"`
}

// SetLocale sets the language of the server and of every member's client, as if in Discord's own settings.
func (t *Table) SetLocale(locale string) error {
	if !slices.ContainsFunc(t.languages, func(l Language) bool { return l.Locale == locale }) {
		return errors.New("there is no such language")
	}
	t.server.SetLocale(GuildID, locale)
	return nil
}
