package duel

import (
	"cmp"
	"context"
	"slices"

	"duelbot/store"
)

// Rematch opens a finished duel again, on the same terms. A second press leads to the same rematch.
func (s *Service) Rematch(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.writeOnce, actor, id, func(old *duel) (Panel, error) {
		if err := old.checkRematch(); err != nil {
			return Panel{}, err
		}
		if old.Rematch != 0 {
			d, err := old.call.load(old.Rematch)
			if err != nil {
				return Panel{}, err
			}
			if !d.ended() {
				if d.begun() {
					d.acceptNamed()
				}
				return d.panel(d.focus())
			}
		}
		d, err := old.rematch()
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) checkRematch() error {
	switch {
	case d.Phase != store.Finished:
		return Refuse("Duel #%d is not over, so there is no rematch yet.", d.ID)
	case d.GM != "" && d.GM != d.call.actor.ID:
		return Refuse("This was a GM's duel, so a rematch is the GM's to call. Ask them to press **Rematch**.")
	case d.GM == "" && d.mine() == 0:
		return Refuse("Only those who fought can ask for a rematch. Start your own duel with `/duel start`.")
	case slices.ContainsFunc(d.Seats, func(s store.Seat) bool { return s.Author == "" }):
		return Refuse("Someone in this duel has since been forgotten. Start a new one with `/duel start`.")
	}
	return nil
}

func (d *duel) rematch() (*duel, error) {
	t, termsErr := d.terms()
	words, wordsErr := d.call.Words(d.ID)
	if err := cmp.Or(termsErr, wordsErr); err != nil {
		return nil, err
	}
	if t.Kind == OpenChallenge {
		t.Kind = Challenge
	}
	row := &store.Duel{Rules: d.Rules, Terms: encode(t), GM: d.GM, Clock: store.Clock{PerStep: d.PerStep}}
	if t.Kind == Skirmish {
		row.GM = d.call.actor.ID
	}
	next, err := d.call.create(row, words[store.StakesSeq])
	if err != nil {
		return nil, err
	}
	d.Rematch = next.ID
	seats := slices.Clone(d.Seats)
	if t.Kind == Challenge && d.npcs() == 0 && seats[1].Author == d.call.actor.ID {
		// Seat 0 is the challenger's.
		seats[0], seats[1] = seats[1], seats[0]
		seats[0].Side, seats[1].Side = 0, 1
	}
	for _, seat := range seats {
		if seat.Late || t.Kind == Skirmish && !seat.NPC {
			continue
		}
		if seat.Member = seat.Author; seat.NPC && !t.GMPlays {
			seat.Member = ""
		}
		if err := next.addSeat(seat); err != nil {
			return nil, err
		}
	}
	if t.Kind == Skirmish {
		return next, nil
	}
	return next, next.begin()
}
