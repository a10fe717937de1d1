package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/roster"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// given returns an option's value, or nil if it is missing or of another type.
func given[T string | float64 | bool](in interaction, name string) *T {
	if option := in.options[name]; option != nil {
		if value, fits := option.Value.(T); fits {
			return &value
		}
	}
	return nil
}

// text returns a string option, or an id, as one of our types. A missing one is empty.
func text[T ~string](in interaction, name string) T {
	if value := given[string](in, name); value != nil {
		return T(strings.TrimSpace(*value))
	}
	return ""
}

func (in interaction) flag(name string) bool {
	value := given[bool](in, name)
	return value != nil && *value
}

func (in interaction) number(name string) *int {
	if value := given[float64](in, name); value != nil {
		return new(int(*value))
	}
	return nil
}

func (in interaction) numberOrZero(name string) int { return *cmp.Or(in.number(name), new(0)) }

// duel returns the duel that the command names or the control belongs to, or 0.
func (in interaction) duel() duel.ID {
	if number := in.number("match"); number != nil {
		return duel.ID(*number)
	}
	return in.control.Duel
}

func (in interaction) person(option string) *server.Person {
	return in.personWithID(text[string](in, option))
}

func (in interaction) personWithID(id string) *server.Person {
	if id == "" {
		return nil
	}
	user := in.resolved.Users[id]
	if user == nil {
		user = &discordgo.User{ID: id}
	}
	member := in.resolved.Members[id]
	person := personOf(in.language, in.actor.Guild, user, member)
	person.Reach = reachOf(member)
	return &person
}

// reachOf takes the member whom an option names. Discord sends none for a user who is not in the server.
func reachOf(member *discordgo.Member) server.Reach {
	switch {
	case member == nil:
		return server.OutsideServer
	case !grants(member.Permissions, discordgo.PermissionViewChannel):
		return server.OutsideChannel
	}
	return server.WithinReach
}

// cells returns the options that begin with the prefix, as a row of a sheet.
func (in interaction) cells(prefix string) roster.Cells {
	cells := roster.Cells{}
	for name, option := range in.options {
		if column, has := strings.CutPrefix(name, prefix); has {
			cells[roster.Column(column)] = fmt.Sprint(option.Value)
		}
	}
	return cells
}
