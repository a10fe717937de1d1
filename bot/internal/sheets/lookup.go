package sheets

import (
	"errors"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/store"
)

// Player returns a member with the character that they use where the actor is.
// With wounds, it also looks up the health that their last fight left.
func Player(tx *store.Tx, actor duel.Actor, person duel.Person, wounds bool) (duel.Player, error) {
	member := store.Member{Guild: actor.Guild, ID: person.ID}
	character, err := characterInUse(tx, actor, member)
	player := duel.Player{Person: person, Character: character}
	if err != nil || !wounds {
		return player, err
	}
	var key store.SheetKey
	if character != nil {
		key = duel.SheetKeyOf(character.Name)
	}
	health, err := tx.HealthLeft(member, key)
	if errors.Is(err, store.ErrNotFound) {
		return player, nil
	}
	player.HealthLeft = &health
	return player, err
}

// Foe returns the one NPC of that name.
func Foe(tx *store.Tx, actor duel.Actor, name string) (duel.Foe, error) {
	name, err := roster.CleanName(name)
	if err != nil {
		return duel.Foe{}, refusal.Invalid.With(err)
	}
	known, err := knownFoe(tx, actor, name)
	return duel.Foe{Name: name, Count: 1, Known: known}, err
}

// Party reads a list of foes, such as "Goblin x4, Boss". The actor's roster settles any doubt.
func Party(tx *store.Tx, actor duel.Actor, list string) ([]duel.Foe, error) {
	var lookupErr error
	groups, parseErr := roster.ParseParty(list, func(name string) bool {
		known, err := knownFoe(tx, actor, name)
		if err != nil {
			lookupErr = err
		}
		return known != nil
	})
	if lookupErr != nil {
		return nil, lookupErr
	}
	if parseErr != nil {
		return nil, refusal.Invalid.With(parseErr)
	}
	var foes []duel.Foe
	for _, group := range groups {
		foe, err := Foe(tx, actor, group.Name)
		if err != nil {
			return nil, err
		}
		foe.Count = group.Count
		foes = append(foes, foe)
	}
	return foes, nil
}

// knownFoe looks in the actor's own roster, and then among the ready-made foes. It returns nil for neither.
func knownFoe(tx *store.Tx, actor duel.Actor, name string) (*roster.NPC, error) {
	own, err := find(tx, rosterOf(actor), name)
	if err != nil || own != nil {
		return own, err
	}
	return readyMade(name), nil
}

// readyMade returns the ready-made foe of that name, or nil.
func readyMade(name string) *roster.NPC {
	for _, foe := range roster.ReadyMade() {
		if roster.Key(foe.Name) == roster.Key(name) {
			return &foe
		}
	}
	return nil
}
