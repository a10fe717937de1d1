package sheets

import (
	"context"
	"slices"
	"strings"

	"duelbot/bot/roster/foelist"
	"duelbot/bot/service/ledger"
	"duelbot/rules/names"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// maxSuggestions is the most that Discord shows.
const maxSuggestions = 25

// Suggestion is a text that completes an option.
type Suggestion struct {
	Text string
	// Namesake is the sheet meant, if others have its name. It is there to tell them apart by.
	Namesake *sheet.Fighter
}

// suggest lists the names that hold the text typed so far, without those that a nearer collection hides.
func (c *nameIndex) suggest(tx *store.Tx, typed string) ([]Suggestion, error) {
	var suggestions []Suggestion
	for _, e := range c.search(typed, maxSuggestions) {
		meant := c.matches(e.Key)
		if !slices.Contains(meant, e) {
			continue
		}
		sheet, err := e.load(tx)
		if err != nil {
			return nil, err
		}
		suggestion := Suggestion{Text: sheet.Name}
		if len(meant) > 1 {
			suggestion = Suggestion{Text: sheet.Name + e.tag(), Namesake: &sheet.Fighter}
		}
		suggestions = append(suggestions, suggestion)
	}
	return suggestions, nil
}

// Suggest lists the names in a collection that hold the text typed so far.
func (s *Service) Suggest(
	ctx context.Context, actor server.Actor, asked Collection, typed string,
) ([]Suggestion, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Suggestion, error) {
		known, err := openIndex(tx, actor, asked, toSee)
		if err != nil {
			return nil, err
		}
		return known.suggest(tx, typed)
	})
}

// SuggestFoes is Suggest for the NPCs that the actor can seat.
func (s *Service) SuggestFoes(ctx context.Context, actor server.Actor, typed string) ([]Suggestion, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Suggestion, error) {
		foes, err := FoesOf(tx, actor)
		if err != nil {
			return nil, err
		}
		return foes.known.suggest(tx, typed)
	})
}

// SuggestList completes the last name of a list of foes, and keeps what comes before it.
func (s *Service) SuggestList(ctx context.Context, actor server.Actor, typed string) ([]Suggestion, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Suggestion, error) {
		foes, err := FoesOf(tx, actor)
		if err != nil {
			return nil, err
		}
		return completeList(tx, foes.known, typed)
	})
}

// completeList tries each reading of where the last name begins, the longest first. A name is offered for only one.
func completeList(tx *store.Tx, known *nameIndex, typed string) ([]Suggestion, error) {
	var all []Suggestion
	offered := map[string]bool{}
	readings := foelist.LastNames(known.language, typed, names.MaxLength)
	for i, lastName := range readings {
		found, err := known.suggest(tx, lastName)
		if err != nil {
			return nil, err
		}
		isPlainReading := i == len(readings)-1
		for _, suggestion := range found {
			begins := strings.HasPrefix(names.Loose(suggestion.Text), names.Loose(lastName))
			if offered[suggestion.Text] || !begins && !isPlainReading {
				continue
			}
			offered[suggestion.Text] = true
			suggestion.Text = strings.TrimSuffix(typed, lastName) + suggestion.Text
			all = append(all, suggestion)
		}
	}
	return all, nil
}

// SuggestContenders is Suggest for the fighters that the actor may ask about.
func (s *Service) SuggestContenders(ctx context.Context, actor server.Actor, typed string) ([]Suggestion, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Suggestion, error) {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return nil, err
		}
		contenders, err := ContendersOf(tx, actor, house)
		if err != nil {
			return nil, err
		}
		return contenders.known.suggest(tx, typed)
	})
}
