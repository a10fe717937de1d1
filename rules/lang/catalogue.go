package lang

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

//go:embed messages/*/*.yaml
var files embed.FS

// catalogue is the entries of one language.
type catalogue struct {
	code       Code
	vocabulary *Vocabulary
	localizer  *i18n.Localizer
	// fixed has the entries without placeholders. Most labels are such, and a press needs many.
	fixed map[Key]string
	// sources has every entry as its file has it, or its plural form.
	sources map[Key]string
}

var catalogues = PerLanguage(func(code Code) *catalogue { return newCatalogue(code, messagesOf(code)) })

func messagesOf(code Code) []*i18n.Message { return mustRead(readMessages(code)) }

func readMessages(code Code) ([]*i18n.Message, error) {
	paths, err := fs.Glob(files, "messages/"+string(code)+"/*.yaml")
	if err != nil {
		return nil, err
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, vocabularyFile) })
	var messages []*i18n.Message
	for _, path := range paths {
		data, err := files.ReadFile(path)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, path, map[string]i18n.UnmarshalFunc{"yaml": yaml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

func newCatalogue(code Code, messages []*i18n.Message) *catalogue {
	c := &catalogue{code: code, vocabulary: code.Vocabulary(), fixed: map[Key]string{}, sources: map[Key]string{}}
	for _, message := range messages {
		c.sources[Key(message.ID)] = message.Other
		if message.One == "" && !strings.Contains(message.Other, "{{") {
			c.fixed[Key(message.ID)] = message.Other
		}
		if message.One != "" {
			// Spanish, French and Portuguese have this form only for whole millions.
			message.Many = cmp.Or(message.Many, message.Other)
		}
		for _, form := range formsOf(message) {
			*form = c.vocabulary.markSoundChanges(*form)
		}
	}
	tag := language.MustParse(string(code))
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	c.localizer = i18n.NewLocalizer(bundle)
	return c
}

// formsOf returns an entry's text in each of Unicode's plural forms. Most are empty.
func formsOf(m *i18n.Message) []*string {
	return []*string{&m.Zero, &m.One, &m.Two, &m.Few, &m.Many, &m.Other}
}

// Source returns an English entry with its placeholders left in, so that a test can recognise it.
func Source(key Key) string { return catalogues(EnglishCode).sources[key] }

var strictParser = &template.TextParser{Option: "missingkey=error"}

func (c *catalogue) fill(p Phrase, writer valueWriter) (string, error) {
	if text, isFixed := c.fixed[p.Key]; isFixed {
		return text, nil
	}
	// The template package takes values of any type, and the theme's words are the one that is no string.
	data := map[string]any{"Theme": c.vocabulary.Rulebook}
	if words := writer.language.themeWords; words != nil {
		data["Theme"] = words
	}
	request := &i18n.LocalizeConfig{MessageID: string(p.Key), TemplateData: data, TemplateParser: strictParser}
	for _, value := range p.values {
		data[string(value.name)] = writer.textOf(value)
		if value.name == countName {
			request.PluralCount = value.text
		}
	}
	text, err := c.localizer.Localize(request)
	if err != nil {
		return "", fmt.Errorf("the entry %s: %w", p.Key, err)
	}
	return c.vocabulary.applySoundChanges(text), nil
}
