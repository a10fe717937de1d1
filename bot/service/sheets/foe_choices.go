package sheets

import (
	"context"
	"slices"
	"strconv"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// FoeID stands for a foe in a custom id. It is a saved NPC's number, or the start of a ready-made foe's English name.
type FoeID string

// maxFoeIDLength lets several foes fit in one custom id.
const maxFoeIDLength = 9

func (e entry) foeID() FoeID {
	if e.ID == 0 {
		name := names.Unspaced(e.readyMade.englishName)
		return FoeID(name[:min(len(name), maxFoeIDLength)])
	}
	return FoeID(strconv.FormatInt(int64(e.ID), 10))
}

// FoePick is so many of a foe that was picked from a list.
type FoePick struct {
	ID    FoeID
	Count int
}

// MaxFoes leaves one seat of a fight to a player.
const MaxFoes = rules.MaxSeats - 1

// Picked returns the foes that were picked, as they are saved now.
func (f Foes) Picked(picks []FoePick) ([]duel.Foe, error) {
	var foes []duel.Foe
	total := 0
	for _, pick := range picks {
		at := slices.IndexFunc(f.known.entries, func(e entry) bool { return e.foeID() == pick.ID })
		if at < 0 {
			return nil, refusal.NoLongerSaved
		}
		known, err := f.known.entries[at].load(f.tx)
		if err != nil {
			return nil, err
		}
		foes = append(foes, duel.Foe{Name: known.Name, Count: pick.Count, Known: &known})
		total += pick.Count
	}
	if total > MaxFoes {
		return nil, refusal.FightFull.With(lang.Number("Limit", rules.MaxSeats))
	}
	return foes, nil
}

// FoeChoices is the foes that a GM has picked, and a page of those that they can pick.
type FoeChoices struct {
	// Picked has a foe for each pick, in the same order.
	Picked []duel.Foe
	// Offered has a page of the saved NPCs, and then the basic ready-made foes, which are on every page.
	// The modern ones come once, after all the rest.
	Offered     []FoeChoice
	Page, Pages int
}

// FoeChoice is a foe that can be picked.
type FoeChoice struct {
	ID    FoeID
	Sheet sheet.Fighter
}

// FoeChoices returns a page, from 0, of at most so many foes.
func (s *Service) FoeChoices(
	ctx context.Context, actor server.Actor, picks []FoePick, page, pageLength int,
) (FoeChoices, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (choices FoeChoices, err error) {
		foes, err := FoesOf(tx, actor)
		if err != nil {
			return choices, err
		}
		if choices.Picked, err = foes.Picked(picks); err != nil {
			return choices, err
		}
		saved, readyMade := foes.known.visible()
		basic := filter(readyMade, func(e entry) bool { return !e.isModernFoe() })
		paged := slices.Concat(saved, filter(readyMade, entry.isModernFoe))
		perPage := pageLength - len(basic)
		choices.Pages = max((len(paged)+perPage-1)/perPage, 1)
		choices.Page = min(max(page, 0), choices.Pages-1)
		paged = paged[choices.Page*perPage:]
		paged = paged[:min(len(paged), perPage)]
		isSaved := func(e entry) bool { return e.ID != 0 }
		for _, e := range slices.Concat(filter(paged, isSaved), basic, filter(paged, entry.isModernFoe)) {
			foe, err := e.load(tx)
			if err != nil {
				return choices, err
			}
			choices.Offered = append(choices.Offered, FoeChoice{ID: e.foeID(), Sheet: foe.Fighter})
		}
		return choices, nil
	})
}

func (e entry) isModernFoe() bool {
	return e.readyMade != nil && e.readyMade.isModern
}

// visible returns the entries that no nearer collection hides.
func (c *nameIndex) visible() (saved, readyMade []entry) {
	for i, e := range c.entries {
		isHidden := slices.ContainsFunc(c.byLooseName[c.looseNames[i]], func(other entry) bool {
			return other.Key == e.Key && other.rank < e.rank
		})
		switch {
		case isHidden:
		case e.ID == 0:
			readyMade = append(readyMade, e)
		default:
			saved = append(saved, e)
		}
	}
	return saved, readyMade
}
