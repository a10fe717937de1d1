package sheets

import (
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Contenders finds the fighters whom one member can ask about: their own characters, else their NPCs,
// else for a GM any player's character, else a ready-made foe.
type Contenders struct {
	tx    *store.Tx
	actor server.Actor
	known *nameIndex
}

// ContendersOf returns the actor's Contenders, which are good for as long as the transaction.
func ContendersOf(tx *store.Tx, actor server.Actor, house server.HouseRules) (Contenders, error) {
	known, err := collectionIndex(tx, charactersOf(actor.Member()))
	if err != nil {
		return Contenders{}, err
	}
	if err := known.addRosters(tx, actor, house); err != nil {
		return Contenders{}, err
	}
	if house.SeesEveryCharacter(actor) {
		everyones, err := tx.CharacterRefs(actor.Guild)
		if err != nil {
			return Contenders{}, err
		}
		known.add(everyones)
	}
	known.addReadyMade(actor.Language)
	return Contenders{tx: tx, actor: actor, known: known}, nil
}

// Named returns the fighter of that name, or nil. Of several players' characters, it takes the one in use here.
func (c Contenders) Named(name string) (*sheet.Saved, error) {
	found := c.known.matches(name)
	var inUse []entry
	for _, e := range found {
		key, err := c.tx.CharacterInUse(server.Member{Guild: c.actor.Guild, ID: e.Owner}, c.actor.Channel, c.actor.Parent)
		if err != nil {
			return nil, err
		}
		if key == e.Key {
			inUse = append(inUse, e)
		}
	}
	if inUse != nil {
		found = inUse
	}
	return loadOnlyMatch(c.tx, name, found)
}

// Nearest returns the name of which this one may be a typo, or "".
func (c Contenders) Nearest(name string) (string, error) {
	return c.known.meantByTypo(c.tx, name)
}
