package lang

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/language"
)

//go:embed messages
var files embed.FS

// catalogue is the entries of one language.
type catalogue struct {
	localizer *i18n.Localizer
	// fixed has the entries without placeholders. Most labels are such, and a press needs many.
	fixed map[Key]string
	// sources has every entry as its file has it, or its plural form.
	sources map[Key]string
}

var englishCatalogue = sync.OnceValue(func() *catalogue { return newCatalogue(language.English, englishMessages()) })

// englishMessages panics for a file that cannot be read, since the files are part of the program.
func englishMessages() []*i18n.Message {
	messages, err := readMessages(language.English)
	if err != nil {
		panic(err)
	}
	return messages
}

func readMessages(tag language.Tag) ([]*i18n.Message, error) {
	paths, err := fs.Glob(files, "messages/"+tag.String()+"/*.yaml")
	if err != nil {
		return nil, err
	}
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

func newCatalogue(tag language.Tag, messages []*i18n.Message) *catalogue {
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	c := &catalogue{localizer: i18n.NewLocalizer(bundle), fixed: map[Key]string{}, sources: map[Key]string{}}
	for _, message := range messages {
		c.sources[Key(message.ID)] = message.Other
		if message.One == "" && !strings.Contains(message.Other, "{{") {
			c.fixed[Key(message.ID)] = message.Other
		}
	}
	return c
}

// Source returns an English entry with its placeholders left in, so that a test can recognise it.
func Source(key Key) string { return englishCatalogue().sources[key] }

var strictParser = &template.TextParser{Option: "missingkey=error"}

func (c *catalogue) fill(p Phrase, writer valueWriter) (string, error) {
	if text, isFixed := c.fixed[p.Key]; isFixed {
		return text, nil
	}
	// The template package takes values of any type, and the theme's words are the one that is no string.
	data := map[string]any{"Theme": writer.language.themeWords}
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
	return text, nil
}
