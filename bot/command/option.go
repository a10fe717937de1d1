package command

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/rules"
)

// option is an option of a command. Its suggester, if any, completes it as a member types.
type option struct {
	discordgo.ApplicationCommandOption
	suggest suggester
}

func newOption(kind discordgo.ApplicationCommandOptionType, name, description string) option {
	return option{
		ApplicationCommandOption: discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: description},
	}
}

func textOption(name, description string, longest int) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name, description)
	o.MaxLength = longest
	return o
}

func choiceOption[Word ~string](name, description string, words ...Word) option {
	o := newOption(discordgo.ApplicationCommandOptionString, name, description)
	for _, word := range words {
		o.Choices = append(o.Choices, &discordgo.ApplicationCommandOptionChoice{Name: string(word), Value: word})
	}
	return o
}

func numberOption(name, description string, bounds rules.Range) option {
	o := newOption(discordgo.ApplicationCommandOptionInteger, name, description)
	o.MinValue, o.MaxValue = new(float64(bounds.Min)), float64(bounds.Max)
	return o
}

func flagOption(name, description string) option {
	return newOption(discordgo.ApplicationCommandOptionBoolean, name, description)
}

func userOption(name, description string) option {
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
