package command

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// option is an option of a command. Its suggester, if any, completes it as a member types.
type option struct {
	discordgo.ApplicationCommandOption
	description lang.Key
	// choiceLabel, if set, says what a choice means. Without it, a choice is shown as its value.
	choiceLabel func(l lang.Language, value string) string
	suggest     suggester
}

// definition returns the option as Discord is told it.
func (o option) definition() *discordgo.ApplicationCommandOption {
	defined := o.ApplicationCommandOption
	defined.Description, defined.DescriptionLocalizations = inEveryLanguage(saying(o.description))
	defined.Choices = nil
	for _, choice := range o.Choices {
		labelled := *choice
		if o.choiceLabel != nil {
			label := func(l lang.Language) string { return o.choiceLabel(l, choice.Name) }
			labelled.Name, labelled.NameLocalizations = inEveryLanguage(label)
		}
		defined.Choices = append(defined.Choices, &labelled)
	}
	return &defined
}

func saying(key lang.Key) func(lang.Language) string {
	return func(l lang.Language) string { return l.Say(key) }
}

// inEveryLanguage returns a text in English, and in each of Discord's locales in which it differs from that.
func inEveryLanguage(say func(lang.Language) string) (english string, byLocale map[discordgo.Locale]string) {
	english, byLocale = say(lang.English()), map[discordgo.Locale]string{}
	for _, code := range lang.Codes() {
		if text := say(lang.Of(code)); text != english {
			for _, locale := range code.Vocabulary().Locales {
				byLocale[discordgo.Locale(locale)] = text
			}
		}
	}
	return english, byLocale
}

func newOption(kind discordgo.ApplicationCommandOptionType, name string, description lang.Key) option {
	return option{
		ApplicationCommandOption: discordgo.ApplicationCommandOption{Type: kind, Name: name},
		description:              description,
	}
}

func textOption(name string, description lang.Key, longest int) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name, description)
	o.MaxLength = longest
	return o
}

// choiceOption labels each choice by its entry in choice.yaml.
func choiceOption[Word ~string](name string, description lang.Key, words ...Word) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name, description)
	for _, word := range words {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(word), Value: word})
	}
	o.choiceLabel = func(l lang.Language, value string) string { return l.Say(lang.KeyOf("choice", name+"."+value)) }
	return o
}

func numberOption(name string, description lang.Key, bounds rules.Range) option {
	o := newOption(discordgo.ApplicationCommandOptionInteger, name, description)
	o.MinValue, o.MaxValue = new(float64(bounds.Min)), float64(bounds.Max)
	return o
}

func flagOption(name string, description lang.Key) option {
	return newOption(discordgo.ApplicationCommandOptionBoolean, name, description)
}

func userOption(name string, description lang.Key) option {
	return newOption(discordgo.ApplicationCommandOptionUser, name, description)
}

func (o option) required() option {
	o.Required = true
	return o
}

// suggesting also makes room for the longest label, which a client may send in place of its value.
func (o option) suggesting(suggest suggester) option {
	o.Autocomplete, o.suggest = true, suggest
	o.MaxLength = max(o.MaxLength, render.MaxOptionText)
	return o
}

// withFirst moves the options that matter most to the front, since a phone shows only the first few.
func withFirst(options []option, names ...string) []option {
	var first []option
	rest := slices.Clone(options)
	for _, name := range names {
		at := slices.IndexFunc(rest, func(o option) bool { return o.Name == name })
		first = append(first, rest[at])
		rest = slices.Delete(rest, at, at+1)
	}
	return append(first, rest...)
}
