package duel

import (
	"cmp"
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/store"
)

// npcSide is the NPCs' side in a skirmish, the players' being 0.
const npcSide rules.Side = 1

// Skirmish opens the lobby of a group fight, with the actor as its GM.
func (s *Service) Skirmish(ctx context.Context, actor Actor, request Request) (Panel, error) {
	request.Rules = rules.Pressure
	return s.open(ctx, actor, request, Skirmish, func(d *duel, t terms) error {
		if d.GM = actor.ID; request.NPCs.Names == "" {
			return nil
		}
		groups, err := d.call.party(request.NPCs.Names)
		if err != nil {
			return err
		}
		return d.seatNPCs(groups, request.NPCs, npcSide, t)
	})
}

// inLobby runs work on a lobby that is still open, and returns the actor's panel.
func (s *Service) inLobby(ctx context.Context, actor Actor, id store.DuelID, work func(*duel, terms) error) (Panel, error) {
	return on(ctx, s.writeOnce, actor, id, func(d *duel) (Panel, error) {
		t, err := d.terms()
		switch {
		case err != nil:
		case d.ended():
			err = d.refuseEnded()
		case d.begun() || t.Kind != Skirmish:
			err = Refuse("The fight has begun and its lobby is closed. Its newest card has the controls.")
		default:
			err = work(d, t)
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) onSide(side rules.Side) rules.Seats {
	return d.seatsWhere(func(s store.Seat) bool { return s.Side == side })
}

// Join seats the actor in a lobby. Without NPCs they may name a side; rules.NoSide is the smaller one.
func (s *Service) Join(ctx context.Context, actor Actor, id store.DuelID, side rules.Side) (Panel, error) {
	return s.inLobby(ctx, actor, id, func(d *duel, t terms) error {
		if d.npcs() != 0 && d.GM == actor.ID {
			return Refuse("You are this fight's GM, so you cannot be one of its players too. Press **Start** when they have joined.")
		}
		if d.npcs() != 0 {
			side = 0
		}
		if mine := d.mine(); mine != 0 {
			if side == rules.NoSide || side == d.Seats[mine.First()].Side {
				return nil
			}
			if err := d.leaveLobby(); err != nil {
				return err
			}
		}
		if side != 0 && side != 1 {
			if side = 0; d.onSide(1).Len() < d.onSide(0).Len() {
				side = 1
			}
		}
		if d.GM == actor.ID {
			d.GM = "" // A player has no powers.
		}
		d.editCard()
		return d.seatPlayer(actor.Person, side, t)
	})
}

// Leave takes the actor out of a lobby.
func (s *Service) Leave(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return s.inLobby(ctx, actor, id, func(d *duel, _ terms) error { return d.leaveLobby() })
}

func (d *duel) leaveLobby() error {
	actor, seat := d.call.actor, (d.mine() &^ d.npcs()).First()
	if seat == rules.NoSeat {
		return Refuse("You have not joined this fight. **Join** takes a seat.")
	}
	if d.Seats = slices.Delete(d.Seats, int(seat), int(seat)+1); d.Starter == actor.ID {
		d.GM = actor.ID
	}
	d.editCard()
	return d.call.DropPlayerParts(d.ID, actor.member())
}

// Begin closes a lobby and starts its fight.
func (s *Service) Begin(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return s.inLobby(ctx, actor, id, func(d *duel, _ terms) error {
		powers, err := d.hasPowers()
		switch {
		case err != nil:
			return err
		case !powers && d.Starter != actor.ID:
			return Refuse("Only whoever opened this lobby can start the fight. Press **Join** to be in it.")
		case d.onSide(0) == 0 || d.onSide(1) == 0:
			return Refuse("Each side needs a fighter first. Wait for players to press **Join**.")
		}
		slices.SortStableFunc(d.Seats, func(a, b store.Seat) int { return cmp.Compare(a.Side, b.Side) })
		return d.begin()
	})
}
