package command

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
)

// suggestion is a name to show, and the value that picking it fills in.
type suggestion struct{ name, value string }

// suggester completes an option from what has been typed so far.
type suggester func(ctx context.Context, in interaction, typed string) ([]suggestion, error)

const maxChoices = 25

// suggest has no way to explain itself, so whatever would be refused gets no suggestions.
func (r *Router) suggest(ctx context.Context, in interaction) []*discordgo.ApplicationCommandOptionChoice {
	focused := r.focusedOption(in)
	if focused.suggest == nil || in.actor.ID == "" {
		return nil
	}
	var suggestions []suggestion
	err := r.inTurn(ctx, typing, in.actor.Member(), func(ctx context.Context) (err error) {
		if in, err = r.inServersLanguage(ctx, in); err != nil {
			return err
		}
		suggestions, err = focused.suggest(ctx, in, text[string](in, focused.Name))
		return err
	})
	if _, refused := errors.AsType[*refusal.Refusal](err); err != nil && !refused {
		r.config.Log.Error("suggesting failed", "what", in.what(), "cause", err)
	}
	var choices []*discordgo.ApplicationCommandOptionChoice
	for _, s := range suggestions {
		if choice := render.Choice(s.name, s.value); choice != nil && len(choices) < maxChoices {
			choices = append(choices, choice)
		}
	}
	return choices
}

// focusedOption returns the option that the member is typing, or the zero one.
func (r *Router) focusedOption(in interaction) option {
	for _, o := range r.commands[in.path].options {
		if typed := in.options[o.Name]; typed != nil && typed.Focused {
			return o
		}
	}
	return option{}
}

// matching leaves the suggestions whose name has the typed text in it.
func matching(typed string, all []suggestion) []suggestion {
	return slices.DeleteFunc(all, func(s suggestion) bool { return !names.Holds(s.name, typed) })
}
