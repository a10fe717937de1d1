package sheets

import (
	"context"
	"slices"
	"strings"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/roster"
	"duelbot/store"
)

// maxSuggestions is the most that Discord shows.
const maxSuggestions = 25

// Suggest lists the names on a shelf that hold the text typed so far.
func (s *Service) Suggest(ctx context.Context, actor duel.Actor, asked Shelf, typed string) ([]string, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]string, error) {
		shelf, err := open(tx, actor, asked, toSee)
		if err != nil {
			return nil, err
		}
		sheets, err := search(tx, shelf, typed, 0, maxSuggestions)
		return namesOf(sheets), err
	})
}

// SuggestFoes is Suggest for the actor's roster, followed by the ready-made foes.
func (s *Service) SuggestFoes(ctx context.Context, actor duel.Actor, typed string) ([]string, error) {
	names, err := s.Suggest(ctx, actor, Shelf{Kind: store.NPCs}, typed)
	if err != nil {
		return nil, err
	}
	for _, foe := range roster.ReadyMade() {
		key := roster.Key(foe.Name)
		listed := slices.ContainsFunc(names, func(name string) bool { return roster.Key(name) == key })
		if !listed && strings.Contains(key, roster.Key(typed)) {
			names = append(names, foe.Name)
		}
	}
	return names, nil
}

// SuggestContenders lists the characters that the actor may ask about, followed by their foes.
func (s *Service) SuggestContenders(ctx context.Context, actor duel.Actor, typed string) ([]string, error) {
	own, err := s.Suggest(ctx, actor, Shelf{Kind: store.Characters}, typed)
	if err != nil {
		return nil, err
	}
	others, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]string, error) {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil || !house.SeesEveryCharacter(actor) {
			return nil, err
		}
		return characterNames(tx, actor.Guild, typed, maxSuggestions)
	})
	if err != nil {
		return nil, err
	}
	foes, err := s.SuggestFoes(ctx, actor, typed)
	names := own
	for _, name := range slices.Concat(others, foes) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}
