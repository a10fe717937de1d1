package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Rematch opens a finished duel again, with the current sheets and house rules.
// A second press leads to the same rematch.
func (s *Service) Rematch(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.rematch(ctx, actor, id, sameFoes)
}

// FightNextFoe is Rematch against the next stronger of the ready-made foes.
func (s *Service) FightNextFoe(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.rematch(ctx, actor, id, nextFoes)
}

// whichFoes says whom the duel that follows a finished one is against.
type whichFoes int

const (
	sameFoes whichFoes = iota
	nextFoes
)

func (s *Service) rematch(ctx context.Context, actor server.Actor, id duel.ID, which whichFoes) (view.Panel, error) {
	fresh, foes, err := s.prepareRematch(ctx, actor, id, which)
	if err != nil {
		return view.Panel{}, err
	}
	next, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (*ledger.Loaded, error) {
		call := s.callBy(actor)
		if err := ledger.Once(tx, actor.Interaction, call.Now); err != nil {
			return nil, err
		}
		return saveRematch(tx, call, id, fresh)
	})
	if err != nil {
		return view.Panel{}, err
	}
	s.Saved(next.Changes())
	panel := view.NewPanel(*next, next.Panel(actor))
	if next == fresh {
		panel.Unknown, panel.Chance = duel.UnknownAmong(foes), s.chanceIn(ctx, actor, next.Duel)
	}
	return panel, nil
}

// prepareRematch returns a rematch that is ready to be stored, and its foes. It returns nil if one is under way.
func (s *Service) prepareRematch(
	ctx context.Context, actor server.Actor, id duel.ID, which whichFoes,
) (fresh *ledger.Loaded, foes []duel.Foe, err error) {
	err = s.DB.Read(ctx, func(tx *store.Tx) error {
		old, underWay, err := loadWithRematch(tx, actor, id)
		if underWay != nil && underWay.HasNextFoe() != (which == nextFoes) {
			return refusal.OtherDuelFollows.With(lang.Number("Duel", underWay.ID()))
		}
		if err != nil || underWay != nil {
			return err
		}
		fighters, err := rematchFighters(tx, actor, old.Duel)
		if err != nil {
			return err
		}
		if which == nextFoes {
			if err := old.UseStrongerFoes(actor, &fighters); err != nil {
				return err
			}
		}
		toldIn, err := ledger.ThemeOrUsual(tx, actor.Guild, old.AskedTheme(), fighters.House)
		if err != nil {
			return err
		}
		fighters.Theme = toldIn.ForDuel()
		for _, foe := range fighters.Foes {
			foes = append(foes, foe.Foe)
		}
		next, err := old.Rematch(s.callBy(actor), fighters)
		fresh = &ledger.Loaded{Duel: next, OwnTheme: toldIn.Read}
		return err
	})
	if err != nil || fresh == nil {
		return nil, nil, err
	}
	return fresh, foes, s.tuneChallenge(ctx, actor, fresh.Duel)
}

// loadWithRematch returns a duel of which the actor may ask a rematch, and its rematch if that has not ended.
func loadWithRematch(tx *store.Tx, actor server.Actor, id duel.ID) (ledger.Loaded, *ledger.Loaded, error) {
	old, err := ledger.LoadFor(tx, actor, id)
	if err != nil {
		return old, nil, err
	}
	if err := old.Allow(actor, duel.ToRematch); err != nil || old.RematchID() == 0 {
		return old, nil, err
	}
	underWay, err := ledger.LoadFor(tx, actor, old.RematchID())
	if err != nil || underWay.Ended() {
		return old, nil, err
	}
	return old, &underWay, nil
}

// rematchFighters looks up what is stored now of the fighters of a finished duel.
func rematchFighters(tx *store.Tx, actor server.Actor, old *duel.Duel) (duel.RematchFighters, error) {
	fighters, err := old.PlanRematch(actor)
	if err != nil {
		return fighters, err
	}
	fighters.House, err = ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return fighters, err
	}
	for i, player := range fighters.Players {
		fighters.Players[i], err = sheets.Player(tx, actor, player.Person)
		if err != nil {
			return fighters, err
		}
	}
	if err := lookUpRematchFoes(tx, actor, fighters.Foes); err != nil {
		return fighters, err
	}
	words, err := tx.Words(old.ID())
	fighters.Stakes = words[duel.StakesSeq]
	return fighters, err
}

// lookUpRematchFoes looks up each foe as it is saved now. A duel of players reads no roster.
func lookUpRematchFoes(tx *store.Tx, actor server.Actor, foes []duel.NPCToSeat) error {
	if len(foes) == 0 {
		return nil
	}
	known, err := sheets.FoesOf(tx, actor)
	if err != nil {
		return err
	}
	return known.AllAgain(foes)
}

// saveRematch stores the fresh rematch or, if another is under way, has the actor agree to that one.
func saveRematch(tx *store.Tx, call duel.Call, id duel.ID, fresh *ledger.Loaded) (*ledger.Loaded, error) {
	old, underWay, err := loadWithRematch(tx, call.Actor, id)
	if err != nil {
		return nil, err
	}
	if underWay == nil && fresh == nil {
		// The rematch that was under way a moment ago has ended since.
		ended, err := ledger.LoadFor(tx, call.Actor, old.RematchID())
		return &ended, err
	}
	if underWay != nil {
		if err := underWay.AgreeToRematch(call); err != nil {
			return nil, err
		}
		return underWay, saveAfterPress(tx, *underWay, call)
	}
	// Someone may have been forgotten since the rematch was prepared.
	if _, err := old.PlanRematch(call.Actor); err != nil {
		return nil, err
	}
	if err := saveNew(tx, *fresh, call); err != nil {
		return nil, err
	}
	old.SetRematch(fresh.ID())
	return fresh, ledger.Save(tx, old.Duel, call.Now)
}
