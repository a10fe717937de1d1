// Package command takes each interaction to its handler. Each feature has a file, which begins with its routes:
// one row for each slash command or control, with its cost and its handler. routes.go lists the features.
// A handler decodes, calls one use case, and renders its result. It decides nothing, and never sees a duel's state.
package command

import (
	"context"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/encounter"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/history"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/play"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Handlers has a method for each command and control, and holds the use cases that they call.
type Handlers struct {
	Play        *play.Service
	Sheets      *sheets.Service
	Encounters  *encounter.Service
	History     *history.Service
	Oddsmaker   *odds.Oddsmaker
	Tournaments *tournament.Service
	Guilds      *guild.Service
	Cards       Cards
}

// Cards is what answering a press needs of the publisher.
type Cards interface {
	// HoldFor has a duel's card wait until the press is answered.
	HoldFor(duel.ID) (answered func())
	// Retry tries once more a card that Discord refused.
	Retry(duel.ID)
}

// handler decodes an interaction, calls one use case, and returns the reply.
type handler func(context.Context, interaction) (render.Message, error)

// route is one thing that a member can ask for: a slash command, or a button, select or modal.
type route struct {
	// path is a slash command's words, such as "gm set". Its description is the entry command.gm_set.
	path    string
	options []option
	// isUserCommand is set for a command in a member's context menu. Its path is its whole name.
	isUserCommand bool
	// action is set instead for a button, a select or a modal.
	action control.Action

	cost cost
	run  handler
}

func (r route) isCommand() bool { return r.path != "" }

// routes lists those of every feature. Discord is told the commands in this order.
func (h *Handlers) routes() []route {
	return slices.Concat(
		h.menuRoutes(), h.menuCharacterRoutes(), h.menuFightRoutes(),
		h.duelRoutes(), h.lessonRoutes(), h.helpRoutes(), h.moveRoutes(), h.ordersRoutes(),
		h.speechRoutes(), h.historyRoutes(), h.oddsRoutes(), h.settingsRoutes(),
		h.fighterRoutes(), h.equipRoutes(), h.gmRoutes(), h.npcRoutes(), h.sheetRoutes(), h.partyRoutes(), h.gearRoutes(),
		h.encounterRoutes(), h.stuntRoutes(), h.offerRoutes(), h.themeRoutes(), h.tournamentRoutes(),
	)
}

// Definitions returns the commands, nested as Discord wants them. Their names are English in every language.
func (h *Handlers) Definitions() []*discordgo.ApplicationCommand {
	root := new(discordgo.ApplicationCommandOption)
	var userCommands []*discordgo.ApplicationCommand
	for _, c := range h.routes() {
		if c.isUserCommand {
			command := discordgo.ApplicationCommand{Type: discordgo.UserApplicationCommand, Name: c.path}
			userCommands = append(userCommands, &command)
		}
		if !c.isCommand() || c.isUserCommand {
			continue
		}
		node := root
		words := strings.Fields(c.path)
		for i, word := range words {
			node = groupIn(node, word)
			description := lang.KeyOf("command", strings.Join(words[:i+1], " "))
			node.Description, node.DescriptionLocalizations = inEveryLanguage(saying(description))
		}
		node.Type = discordgo.ApplicationCommandOptionSubCommand
		for _, o := range c.options {
			node.Options = append(node.Options, o.definition())
		}
	}
	var definitions []*discordgo.ApplicationCommand
	for _, top := range root.Options {
		definitions = append(definitions, &discordgo.ApplicationCommand{
			Name:                     top.Name,
			Description:              top.Description,
			DescriptionLocalizations: &top.DescriptionLocalizations,
			Options:                  top.Options,
		})
	}
	return append(definitions, userCommands...)
}

// groupIn returns the parent's group of that name, which it adds if need be.
func groupIn(parent *discordgo.ApplicationCommandOption, name string) *discordgo.ApplicationCommandOption {
	for _, group := range parent.Options {
		if group.Name == name {
			return group
		}
	}
	group := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommandGroup, Name: name}
	parent.Options = append(parent.Options, group)
	return group
}
