package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/render"
	"duelbot/rules"
)

// command is a slash command: what Discord is told of it, and what it does.
type command struct {
	// path is its words, such as "duel gm set".
	path, description string
	options           []option
	run               handler
}

// handler decodes an interaction, calls one use case, and returns the reply.
type handler func(context.Context, interaction) (render.Message, error)

type option struct {
	discordgo.ApplicationCommandOption
	suggest suggester
}

func (b *Bot) commandList() []command {
	return slices.Concat(b.duelCommands(), b.lookupCommands(), b.serverCommands(), b.gmCommands(), b.sheetCommands())
}

var groupDescriptions = map[string]string{
	"duel":    "Fight a duel with hidden moves",
	"gm":      "A GM's powers over a duel",
	"npc":     "Your own roster of NPCs",
	"fighter": "Your characters in this server",
}

// definitions nests the commands as Discord wants them.
func definitions(commands []command) (all []*discordgo.ApplicationCommand) {
	root := new(discordgo.ApplicationCommandOption)
	for _, c := range commands {
		parent := root
		for word := range strings.FieldsSeq(c.path) {
			at := slices.IndexFunc(parent.Options, func(o *discordgo.ApplicationCommandOption) bool { return o.Name == word })
			if at < 0 {
				at, parent.Options = len(parent.Options), append(parent.Options, &discordgo.ApplicationCommandOption{
					Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: word, Description: groupDescriptions[word],
				})
			}
			parent = parent.Options[at]
		}
		parent.Type, parent.Description = discordgo.ApplicationCommandOptionSubCommand, c.description
		for _, o := range c.options {
			parent.Options = append(parent.Options, &o.ApplicationCommandOption)
		}
	}
	for _, top := range root.Options {
		all = append(all, &discordgo.ApplicationCommand{Name: top.Name, Description: top.Description, Options: top.Options, DMPermission: new(false)})
	}
	return all
}

func newOption(kind discordgo.ApplicationCommandOptionType, name, description string) option {
	return option{ApplicationCommandOption: discordgo.ApplicationCommandOption{Type: kind, Name: name, Description: description}}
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

func (o option) suggesting(suggest suggester) option {
	o.Autocomplete, o.suggest = true, suggest
	return o
}
