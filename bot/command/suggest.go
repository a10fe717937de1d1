package command

import (
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/render/sheet"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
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
	err := r.gates[typing].Do(ctx, in.actor.Member(), func() (err error) {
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

// suggestSheetNames turns the answer of a use case into suggestions.
func suggestSheetNames(found []sheets.Suggestion, err error) ([]suggestion, error) {
	var suggestions []suggestion
	for _, each := range found {
		suggestions = append(suggestions, suggestion{name: sheet.SuggestionLabel(each), value: each.Text})
	}
	return suggestions, err
}

func (h *Handlers) suggestSheets(kind store.SheetKind) suggester {
	return func(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
		return suggestSheetNames(h.Sheets.Suggest(ctx, in.actor, in.collection(kind), typed))
	}
}

func (h *Handlers) suggestFoes(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	return suggestSheetNames(h.Sheets.SuggestFoes(ctx, in.actor, typed))
}

func (h *Handlers) suggestContenders(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	return suggestSheetNames(h.Sheets.SuggestContenders(ctx, in.actor, typed))
}

func (h *Handlers) suggestNPCList(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	return suggestSheetNames(h.Sheets.SuggestList(ctx, in.actor, typed))
}

// matching leaves the suggestions whose name has the typed text in it.
func matching(typed string, all []suggestion) []suggestion {
	return slices.DeleteFunc(all, func(s suggestion) bool { return !names.Holds(s.name, typed) })
}

func fightersOf(panel view.Panel) []suggestion {
	var all []suggestion
	for seat, name := range panel.Names() {
		value := duel.SeatRef(rules.Seat(seat))
		if panel.Match == nil {
			value = name // A lobby's seats move up when someone leaves.
		}
		all = append(all, suggestion{name: name, value: value})
	}
	return all
}

func (h *Handlers) suggestFighters(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	return matching(typed, fightersOf(panel)), err
}

func (h *Handlers) suggestAllies(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	if err != nil {
		return nil, err
	}
	return matching(typed, append(fightersOf(panel), suggestion{name: "The players", value: duel.ThePlayers})), nil
}

func (h *Handlers) suggestRemovals(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	panel, err := h.Play.FightersAsGM(ctx, in.actor, in.duel())
	all := fightersOf(panel)
	for _, invited := range panel.Invited {
		all = append(all, suggestion{name: invited.Name + " · asked to join", value: server.Mention(invited.ID)})
	}
	return matching(typed, all), err
}
