package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/store"
)

type choices = []*discordgo.ApplicationCommandOptionChoice

// suggester completes an option from what has been typed so far.
type suggester func(ctx context.Context, in interaction, typed string) (choices, error)

const maxChoices = 25

// suggest has no way to explain itself, so whatever would be refused gets no suggestions.
func (r *router) suggest(ctx context.Context, in interaction) choices {
	for _, o := range r.commands[in.path].options {
		if typed := in.options[o.Name]; typed == nil || !typed.Focused || o.suggest == nil || in.actor.ID == "" {
			continue
		}
		found, err := o.suggest(ctx, in, text[string](in, o.Name))
		if _, refusal := errors.AsType[*duel.Refusal](err); err != nil && !refusal {
			r.log.Error("suggesting failed", "what", in.what(), "cause", err)
		}
		found = slices.DeleteFunc(found, func(choice *discordgo.ApplicationCommandOptionChoice) bool { return choice == nil })
		return found[:min(len(found), maxChoices)]
	}
	return nil
}

func namesAsChoices(names []string, err error) (all choices, _ error) {
	for _, name := range names {
		all = append(all, render.Choice(name, name))
	}
	return all, err
}

func (b *Bot) suggestSheets(kind store.SheetKind) suggester {
	return func(ctx context.Context, in interaction, typed string) (choices, error) {
		return namesAsChoices(b.duels.SuggestSheets(ctx, in.actor, in.shelf(kind), typed))
	}
}

func (b *Bot) suggestFoes(ctx context.Context, in interaction, typed string) (choices, error) {
	return namesAsChoices(b.duels.SuggestFoes(ctx, in.actor, typed))
}

func (b *Bot) suggestContenders(ctx context.Context, in interaction, typed string) (choices, error) {
	characters, charactersErr := b.suggestSheets(store.Characters)(ctx, in, typed)
	foes, foesErr := b.suggestFoes(ctx, in, typed)
	return append(characters, foes...), cmp.Or(charactersErr, foesErr)
}

// suggestParty completes the last name of a list, and keeps what comes before it.
func (b *Bot) suggestParty(ctx context.Context, in interaction, typed string) (choices, error) {
	last := strings.TrimLeft(typed[strings.LastIndex(typed, ",")+1:], " 0123456789×")
	names, err := b.duels.SuggestFoes(ctx, in.actor, last)
	for i, name := range names {
		names[i] = strings.TrimSuffix(typed, last) + name
	}
	return namesAsChoices(names, err)
}

func suggestWeapons(_ context.Context, _ interaction, typed string) (all choices, _ error) {
	for _, weapon := range pressure.StockWeapons() {
		if strings.Contains(weapon.Name, roster.Key(typed)) {
			all = append(all, render.Choice(weapon.Name, weapon.Name))
		}
	}
	return all, nil
}

func (b *Bot) suggestFighters(ctx context.Context, in interaction, typed string) (all choices, _ error) {
	panel, err := b.duels.GMPanel(ctx, in.actor, in.match())
	for seat, name := range panel.Names() {
		if strings.Contains(roster.Key(name), roster.Key(typed)) {
			all = append(all, render.Choice(name, duel.SeatRef(rules.Seat(seat))))
		}
	}
	return all, err
}
