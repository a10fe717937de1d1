package command

import (
	"context"
	"errors"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/internal/render"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/pressure"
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
	suggestions, err := focused.suggest(ctx, in, text[string](in, focused.Name))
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

// suggestNames offers each name after the text that is to stay before it.
func suggestNames(before string, names []string) []suggestion {
	var suggestions []suggestion
	for _, name := range names {
		suggestions = append(suggestions, suggestion{name: before + name, value: before + name})
	}
	return suggestions
}

func (h *Handlers) suggestSheets(kind store.SheetKind) suggester {
	return func(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
		names, err := h.Sheets.Suggest(ctx, in.actor, in.shelf(kind), typed)
		return suggestNames("", names), err
	}
}

func (h *Handlers) suggestFoes(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	names, err := h.Sheets.SuggestFoes(ctx, in.actor, typed)
	return suggestNames("", names), err
}

func (h *Handlers) suggestContenders(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	names, err := h.Sheets.SuggestContenders(ctx, in.actor, typed)
	return suggestNames("", names), err
}

// suggestParty completes the last name of a list, and keeps what comes before it.
func (h *Handlers) suggestParty(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	lastGroup := typed[strings.LastIndex(typed, ",")+1:]
	lastName := strings.TrimLeft(lastGroup, " 0123456789×")
	names, err := h.Sheets.SuggestFoes(ctx, in.actor, lastName)
	return suggestNames(strings.TrimSuffix(typed, lastName), names), err
}

func suggestWeapons(_ context.Context, _ interaction, typed string) ([]suggestion, error) {
	var names []string
	for _, weapon := range pressure.StockWeapons() {
		if strings.Contains(weapon.Name, roster.Key(typed)) {
			names = append(names, weapon.Name)
		}
	}
	return suggestNames("", names), nil
}

func (h *Handlers) suggestFighters(ctx context.Context, in interaction, typed string) ([]suggestion, error) {
	names, err := h.Play.FighterNames(ctx, in.actor, in.duel())
	var suggestions []suggestion
	for seat, name := range names {
		if strings.Contains(roster.Key(name), roster.Key(typed)) {
			suggestions = append(suggestions, suggestion{name: name, value: duel.SeatRef(rules.Seat(seat))})
		}
	}
	return suggestions, err
}
