package sheets

import (
	"errors"
	"slices"

	"duelbot/bot/roster"
	"duelbot/bot/roster/foelist"
	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Player returns a member with the character that they use where the actor is, and their wounds.
func Player(tx *store.Tx, actor server.Actor, person server.Person) (duel.Player, error) {
	member := server.Member{Guild: actor.Guild, ID: person.ID}
	character, err := characterInUse(tx, actor, member)
	player := duel.Player{Person: person, Character: character}
	if err != nil || character != nil {
		return player, err
	}
	own, err := tx.Toughness(duel.WoundOwner{Member: member})
	player.Wounds = own.Wounds
	return player, err
}

// Foes finds the NPCs that one member can seat: their own, their co-GMs', and the ready-made.
type Foes struct {
	tx    *store.Tx
	known *nameIndex
}

// FoesOf returns the actor's Foes, which are good for as long as the transaction.
func FoesOf(tx *store.Tx, actor server.Actor) (Foes, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return Foes{}, err
	}
	known, err := foeIndex(tx, actor, house)
	return Foes{tx: tx, known: known}, err
}

// Language returns the one in which lists are read, and ready-made foes named.
func (f Foes) Language() lang.Code { return f.known.language }

// OneOrListed reads a name or a list. A text is a list only if that is beyond doubt: all its foes are known,
// or it has a plain count. Any other is one foe's name, such as "Seven of Nine" or "Grog, Son of Ug".
func (f Foes) OneOrListed(text string) ([]duel.Foe, error) {
	groups, err := roster.ParseParty(f.Language(), text, f.known.knows)
	isUnknown := func(group foelist.Group) bool { return !f.known.knows(group.Name) }
	switch {
	case f.known.knows(text):
	case foelist.HasPlainCount(text):
		return f.Listed(text)
	case err == nil && !slices.ContainsFunc(groups, isUnknown):
		return f.allNamed(groups)
	}
	return f.allNamed([]foelist.Group{{Name: text, Count: 1}})
}

// Again returns a foe as it is saved now. Of several sheets with its name, it takes the one that was meant before.
func (f Foes) Again(foe duel.NPCToSeat) (duel.Foe, error) {
	// After a change of language, its old name may mean nothing, and its new one an NPC who has nothing to do with it.
	if readyMade := foe.ReadyMade(f.Language()); readyMade != nil && !f.known.hasSaved(foe.Name) {
		return duel.Foe{Name: readyMade.Name, Count: foe.Count, Known: readyMade}, nil
	}
	namesakes := f.known.matches(foe.Name)
	if foe.SheetID() != 0 {
		namesakes = f.known.byLooseName[names.Loose(foe.Name)] // A co-GM's sheet counts even if the actor's own hides it.
	}
	same := filter(namesakes, func(e entry) bool { return e.ID == foe.SheetID() })
	if same == nil {
		return f.Named(foe.Name, foe.Count)
	}
	known, err := loadOnlyMatch(f.tx, foe.Name, same)
	return duel.Foe{Name: foe.Name, Count: foe.Count, Known: known}, err
}

// AllAgain fills in, as Again returns it, each foe whose sheet is not known yet.
func (f Foes) AllAgain(foes []duel.NPCToSeat) (err error) {
	for i, foe := range foes {
		if foe.Known != nil {
			continue
		}
		if foes[i].Foe, err = f.Again(foe); err != nil {
			return err
		}
	}
	return nil
}

// MeantByTypo returns the name of which an unknown one is most likely a typo, or "".
func (f Foes) MeantByTypo(name string) (string, error) { return f.known.meantByTypo(f.tx, name) }

// Named returns so many of the NPC of that name.
func (f Foes) Named(name string, count int) (duel.Foe, error) {
	known, err := f.known.find(f.tx, name)
	if err != nil || known != nil {
		return duel.Foe{Name: name, Count: count, Known: known}, err
	}
	name, err = names.Clean(name)
	if err != nil {
		return duel.Foe{}, refusal.IfInvalid(err)
	}
	nearest, err := f.nearest(name)
	return duel.Foe{Name: name, Count: count, Nearest: nearest}, err
}

// nearest returns the name of which this one may be a typo, or else one that contains it, or "".
func (f Foes) nearest(name string) (string, error) {
	meant, err := f.known.nearest(f.tx, name, names.Length(name)/2)
	if err != nil || meant != "" {
		return meant, err
	}
	longer := f.known.search(name, 1)
	if len(longer) == 0 {
		return "", nil
	}
	sheet, err := longer[0].load(f.tx)
	return sheet.Name, err
}

// Listed reads a list of foes, such as "Goblin x4, Boss". The known names settle any doubt.
func (f Foes) Listed(list string) ([]duel.Foe, error) {
	groups, err := roster.ParseParty(f.Language(), list, f.known.knows)
	if err != nil {
		return nil, refusal.IfInvalid(err)
	}
	return f.allNamed(groups)
}

// Entered is Listed for a tournament, which has room for more. Past that it returns the error full.
func (f Foes) Entered(list string, most int, full error) ([]duel.Foe, error) {
	groups, err := foelist.Parse(f.Language(), list, f.known.knows, most)
	if errors.Is(err, foelist.ErrNoRoom) {
		return nil, full
	}
	if err != nil {
		return nil, refusal.IfInvalid(err)
	}
	return f.allNamed(groups)
}

func (f Foes) allNamed(groups []foelist.Group) ([]duel.Foe, error) {
	var foes []duel.Foe
	for _, group := range groups {
		foe, err := f.Named(group.Name, group.Count)
		if err != nil {
			return nil, err
		}
		foes = append(foes, foe)
	}
	return foes, nil
}
