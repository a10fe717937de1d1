// Package encounter keeps the fights that GMs prepare, and starts them with a channel's party.
package encounter

import (
	"context"
	"fmt"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/paging"
	"duelbot/bot/service/play"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Service runs the use cases of encounters.
type Service struct {
	DB        *store.DB
	Now       func() duel.Instant
	Play      *play.Service
	Oddsmaker *odds.Oddsmaker
}

// Listed is an encounter that a member can run.
type Listed struct {
	store.SavedEncounter
	// Label is its name or, if a co-GM has another of that name, its name and its number.
	Label string
	IsOwn bool
}

// usable lists the actor's encounters, and then those that their co-GMs share. Their own hide any of the same name.
func usable(tx *store.Tx, actor server.Actor) ([]Listed, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return nil, err
	}
	all, err := tx.Encounters(actor.Member(), house.UsesCoGMsNPCs(actor))
	owners := map[string][]server.MemberID{}
	for _, saved := range all {
		key := names.Key(saved.Name)
		owners[key] = append(owners[key], saved.Owner)
	}
	var listed []Listed
	for _, saved := range all {
		each := Listed{SavedEncounter: saved, Label: saved.Name, IsOwn: saved.Owner == actor.ID}
		if namesakes := owners[names.Key(saved.Name)]; !each.IsOwn && len(namesakes) > 1 {
			if slices.Contains(namesakes, actor.ID) {
				continue
			}
			each.Label = fmt.Sprintf("%s [%d]", saved.Name, saved.ID)
		}
		listed = append(listed, each)
	}
	return listed, err
}

// find returns the usable encounter that has a label: spelled so, or else the only one that is loosely the same.
func find(tx *store.Tx, actor server.Actor, name string) (Listed, error) {
	all, err := usable(tx, actor)
	if err != nil {
		return Listed{}, err
	}
	if at := slices.IndexFunc(all, func(e Listed) bool { return names.Key(e.Label) == names.Key(name) }); at >= 0 {
		return all[at], nil
	}
	switch alike := slices.DeleteFunc(all, func(e Listed) bool { return names.Loose(e.Name) != names.Loose(name) }); {
	case len(alike) == 1:
		return alike[0], nil
	case len(alike) > 1:
		return Listed{}, refusal.SeveralEncounters.With(lang.Excerpt("Typed", name))
	}
	return Listed{}, refusal.NoSuchEncounter.With(lang.Excerpt("Typed", name))
}

// Usable lists the encounters that the actor can run, their own first.
func (s *Service) Usable(ctx context.Context, actor server.Actor) ([]Listed, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Listed, error) { return usable(tx, actor) })
}

// List is a page of encounters.
type List struct {
	Page       paging.Page
	Encounters []Listed
}

// List returns a page, from 0, of the encounters that the actor can run.
func (s *Service) List(ctx context.Context, actor server.Actor, number int) (List, error) {
	all, err := s.Usable(ctx, actor)
	page, encounters := paging.Cut(number, all)
	return List{Page: page, Encounters: encounters}, err
}

// Delete deletes one of the actor's own encounters, and returns it so that one deleted by mistake can be typed back in.
func (s *Service) Delete(ctx context.Context, actor server.Actor, name string) (duel.Encounter, error) {
	found, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (Listed, error) { return find(tx, actor, name) })
	switch {
	case err != nil:
		return duel.Encounter{}, err
	case !found.IsOwn:
		return duel.Encounter{}, refusal.CoGMsEncounter
	}
	return found.Encounter, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return err
		}
		return tx.DeleteEncounter(found.ID, s.Now())
	})
}
