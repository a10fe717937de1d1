package standin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// defaultLocale is that of a server which is no Community.
const defaultLocale = "en-US"

// SetLocale sets a server's language, by Discord's name for it. It is also that of each member who has none.
func (s *Server) SetLocale(guild, locale string) {
	s.mu.Lock()
	defer s.unlockAndNotify()
	s.locales[guild] = locale
}

// Locale returns a server's language.
func (s *Server) Locale(guild string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.localeOf(guild)
}

func (s *Server) localeOf(guild string) string { return cmp.Or(s.locales[guild], defaultLocale) }

// Localizations has a text's translations, by locale.
type Localizations map[string]string

// longest returns the version of a text that counts towards a command's 8,000 characters.
func (l Localizations) longest(text string) string {
	for _, translated := range l {
		if utf16Length(translated) > utf16Length(text) {
			text = translated
		}
	}
	return text
}

func (l Localizations) check(what string) error {
	var problems []error
	for locale, text := range l {
		if _, known := discordgo.Locales[discordgo.Locale(locale)]; !known {
			problems = append(problems, fmt.Errorf("%s: Discord has no locale %q", what, locale))
		}
		problems = append(problems, checkLength(what+" in "+locale, text, 1, 100))
	}
	return errors.Join(problems...)
}

// CommandsIn returns commands as a client in that locale shows them.
func CommandsIn(locale string, commands []Command) []Command {
	shown := slices.Clone(commands)
	for i, c := range commands {
		shown[i].Description, shown[i].Descriptions = cmp.Or(c.Descriptions[locale], c.Description), nil
		shown[i].Options, shown[i].Choices = CommandsIn(locale, c.Options), nil
		for _, choice := range c.Choices {
			shown[i].Choices = append(shown[i].Choices,
				Choice{Name: cmp.Or(choice.Names[locale], choice.Name), Value: choice.Value})
		}
	}
	return shown
}
