package play

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/sheets"
	"duelbot/rules/sim"
	"duelbot/store"
)

// Open starts a duel or a lobby, and returns its starter's panel.
func (s *Service) Open(ctx context.Context, actor duel.Actor, request duel.Request) (duel.Panel, error) {
	opening, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.Opening, error) {
		return lookUp(tx, actor, request)
	})
	if err != nil {
		return duel.Panel{}, err
	}
	call := s.callBy(actor)
	d, err := duel.Open(call, opening)
	if err != nil {
		return duel.Panel{}, err
	}
	if d.NeedsTuning() && !request.Skirmish {
		// The write checks this again. Here it spares a tuning for a duel that would be refused.
		if err := s.DB.Read(ctx, func(tx *store.Tx) error { return checkRoom(tx, actor) }); err != nil {
			return duel.Panel{}, err
		}
		tuned, err := s.tune(ctx, actor, d)
		if err != nil {
			return duel.Panel{}, err
		}
		call = s.callBy(actor) // Time has passed.
		if err := d.BeginTuned(call, tuned); err != nil {
			return duel.Panel{}, err
		}
	}
	err = s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor, call.Now); err != nil {
			return err
		}
		return saveNew(tx, d, call)
	})
	if err != nil {
		return duel.Panel{}, err
	}
	s.Saved(d.Changes())
	return d.Panel(actor), nil
}

// tune fits a duel's NPCs to its difficulty. That takes a second or two, so it happens outside any transaction.
func (s *Service) tune(ctx context.Context, actor duel.Actor, d *duel.Duel) (sim.Tuned, error) {
	tuning, err := d.Rehearsal()
	if err != nil {
		return sim.Tuned{}, err
	}
	return s.Oddsmaker.Tune(ctx, actor, tuning)
}

// lookUp finds the house rules, the characters and the NPCs that a request needs.
func lookUp(tx *store.Tx, actor duel.Actor, request duel.Request) (duel.Opening, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return duel.Opening{}, err
	}
	foes, err := lookUpFoes(tx, actor, request)
	if err != nil {
		return duel.Opening{}, err
	}
	opening := duel.Opening{Request: request, House: house, Foes: foes}
	for _, person := range request.People(actor) {
		player, err := sheets.Player(tx, actor, person, request.Carry)
		if err != nil {
			return duel.Opening{}, err
		}
		opening.Seated = append(opening.Seated, player)
	}
	return opening, nil
}

func lookUpFoes(tx *store.Tx, actor duel.Actor, request duel.Request) ([]duel.Foe, error) {
	switch {
	case request.NPCs.Names == "":
		return nil, nil
	case request.Skirmish:
		return sheets.Party(tx, actor, request.NPCs.Names)
	}
	foe, err := sheets.Foe(tx, actor, request.NPCs.Names)
	return []duel.Foe{foe}, err
}

// saveNew stores a duel that has just been opened, if there is room for one more.
func saveNew(tx *store.Tx, d *duel.Duel, call duel.Call) error {
	if err := checkRoom(tx, call.Actor); err != nil {
		return err
	}
	if err := tx.MarkPresent(call.Actor.Guild); err != nil {
		return err
	}
	return ledger.Save(tx, d, call.Now)
}

func checkRoom(tx *store.Tx, actor duel.Actor) error {
	inServer, started, err := tx.CountUnfinished(actor.Member())
	if err != nil {
		return err
	}
	return duel.CheckRoom(inServer, started)
}

// Rematch opens a finished duel again, on the same terms. A second press leads to the same rematch.
func (s *Service) Rematch(ctx context.Context, actor duel.Actor, id store.DuelID) (duel.Panel, error) {
	next, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (*duel.Duel, error) {
		call := s.callBy(actor)
		if err := ledger.Once(tx, actor, call.Now); err != nil {
			return nil, err
		}
		old, err := ledger.LoadFor(tx, actor, id)
		if err != nil {
			return nil, err
		}
		if err := old.Allow(actor, duel.ToRematch); err != nil {
			return nil, err
		}
		underWay, err := rematchUnderWay(tx, actor, old)
		if err != nil {
			return nil, err
		}
		if underWay == nil {
			return openRematch(tx, old, call)
		}
		underWay.AgreeToRematch(call)
		return underWay, ledger.Save(tx, underWay, call.Now)
	})
	if err != nil {
		return duel.Panel{}, err
	}
	s.Saved(next.Changes())
	return next.Panel(actor), nil
}

// rematchUnderWay returns a duel's rematch, or nil if it has none or that has ended too.
func rematchUnderWay(tx *store.Tx, actor duel.Actor, old *duel.Duel) (*duel.Duel, error) {
	if old.RematchID() == 0 {
		return nil, nil
	}
	next, err := ledger.LoadFor(tx, actor, old.RematchID())
	if err != nil || next.Ended() {
		return nil, err
	}
	return next, nil
}

func openRematch(tx *store.Tx, old *duel.Duel, call duel.Call) (*duel.Duel, error) {
	words, err := tx.Words(old.ID())
	if err != nil {
		return nil, err
	}
	next, err := old.Rematch(call, words[store.StakesSeq])
	if err != nil {
		return nil, err
	}
	if err := saveNew(tx, next, call); err != nil {
		return nil, err
	}
	old.SetRematch(next.ID())
	return next, ledger.Save(tx, old, call.Now)
}
