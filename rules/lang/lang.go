// Package lang is the message catalogue: every sentence that a member reads, in files that go-i18n reads.
// Code names an entry by its key, and gives it values by name. It knows nothing of duels or of Discord.
// It is under rules so that a rule can say why it refuses.
package lang

import (
	"strings"
	"testing"
)

// Key names an entry, such as "card.waiting_for". Its first word is the name of the entry's file.
type Key string

// KeyOf returns the key of one value of an enum: "status" and "down" give "status.down".
func KeyOf[Name ~string](group Key, name Name) Key {
	return group + "." + Key(strings.ReplaceAll(string(name), " ", "_"))
}

// Language says entries in one language. The zero value is English.
type Language struct {
	catalogue *catalogue
	// commandLinks turns a command in backticks into one that can be clicked. It may be nil.
	commandLinks *strings.Replacer
	// themeWords fill placeholders such as {{.Theme.light}}. Without them, the words are the rulebook's.
	themeWords map[string]string
}

// English is the language of the command line, the logs and the records.
func English() Language { return Language{} }

// Of returns the language of a code.
func Of(code Code) Language { return Language{catalogue: catalogues(code)} }

// Code returns the language's code, such as "de".
func (l Language) Code() Code { return l.entries().code }

// Vocabulary returns the language's single words and names.
func (l Language) Vocabulary() *Vocabulary { return l.entries().vocabulary }

// SwitchTo returns the language of a code, with the same links to commands.
func (l Language) SwitchTo(code Code) Language {
	if code.OrEnglish() == l.Code() {
		return l
	}
	return Language{catalogue: catalogues(code), commandLinks: l.commandLinks}
}

// WithThemeWords returns the language with a theme's words, by their keys in a theme's file.
func (l Language) WithThemeWords(words map[string]string) Language {
	l.themeWords = words
	return l
}

// WithCommandLinks returns the language with a link for each command, by its path such as "duel start".
// A command that an entry has in backticks, without options, then appears as its link.
func (l Language) WithCommandLinks(links map[string]string) Language {
	var pairs []string
	for path, link := range links {
		pairs = append(pairs, "`/"+path+"`", link)
	}
	l.commandLinks = strings.NewReplacer(pairs...)
	return l
}

// Say returns an entry with its placeholders filled in. Each text among the values must be ready to appear.
func (l Language) Say(key Key, values ...Value) string { return l.Render(New(key, values...), nil) }

// Render says a phrase. Its texts and causes may be a member's own words, so they pass through quote, if there is one.
func (l Language) Render(p Phrase, quote func(string) string) string {
	return l.render(p, valueWriter{language: l, quote: quote})
}

func (l Language) render(p Phrase, writer valueWriter) string {
	text, err := l.entries().fill(p, writer)
	if err != nil {
		// A test must fail, but a duel should go on with one bad sentence.
		if testing.Testing() {
			panic(err)
		}
		return string(p.Key)
	}
	if l.commandLinks != nil && strings.Contains(text, "`/") {
		return l.commandLinks.Replace(text)
	}
	return text
}

func (l Language) entries() *catalogue {
	if l.catalogue == nil {
		return catalogues(EnglishCode)
	}
	return l.catalogue
}
