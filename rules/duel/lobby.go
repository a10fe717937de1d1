package duel

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/refusal"
)

// Join seats the actor in a lobby, as the given player. Where players pick sides they may name one, or change theirs.
func (d *Duel) Join(call Call, player Player, side rules.Side) error {
	if err := d.Allow(call.Actor, ToJoin); err != nil {
		return err
	}
	if found, invited := d.invitationOf(player.ID); invited {
		return d.acceptInvitation(call, player, found)
	}
	if !d.playersPickSides() {
		side = firstSide
	}
	if mine := d.seatsOf(call.Actor.ID) & d.players(); mine != 0 {
		if side == rules.NoSide || side == d.data.Seats[mine.First()].Side {
			return nil
		}
		d.unseat(call, mine.First())
	}
	if side != firstSide && side != secondSide {
		side = d.smallerSide()
	}
	if err := d.allowSide(call.Actor.ID, side); err != nil {
		return err
	}
	if d.data.GM == call.Actor.ID {
		d.data.GM = "" // A player has no powers.
	}
	if err := d.seatPlayer(call, player, side); err != nil {
		return err
	}
	d.noteName(player.Person)
	d.editCard(call)
	return nil
}

// playersPickSides holds unless the second side is the foes'.
func (d *Duel) playersPickSides() bool { return d.onSide(secondSide)&d.foes() == 0 }

func (d *Duel) smallerSide() rules.Side {
	if d.onSide(secondSide).Len() < d.onSide(firstSide).Len() {
		return secondSide
	}
	return firstSide
}

// Leave takes the actor out of a lobby. Whoever opened it is then its GM again.
func (d *Duel) Leave(call Call) error {
	if err := d.Allow(call.Actor, ToLeave); err != nil {
		return err
	}
	d.unseat(call, (d.seatsOf(call.Actor.ID) & d.players()).First())
	return nil
}

// Begin closes a lobby and starts its fight.
func (d *Duel) Begin(call Call) error {
	if err := d.closeLobby(call); err != nil {
		return err
	}
	return d.beginMatch(call)
}

func (d *Duel) closeLobby(call Call) error {
	if err := d.Allow(call.Actor, ToBegin); err != nil {
		return err
	}
	seats, err := d.lineUp()
	if err != nil {
		return err
	}
	d.data.Seats = seats
	return nil
}

// lineUp returns the seats in the order in which they would start: side by side, and on each the players first.
func (d *Duel) lineUp() ([]Seat, error) {
	if d.players() == 0 || d.onSide(d.playersSide()).Len() == len(d.data.Seats) {
		return nil, refusal.EmptySide
	}
	players := slices.DeleteFunc(slices.Clone(d.data.Seats), func(s Seat) bool { return s.NPC })
	npcs := slices.DeleteFunc(slices.Clone(d.data.Seats), func(s Seat) bool { return !s.NPC })
	bySide := func(a, b Seat) int { return cmp.Compare(a.Side, b.Side) }
	return slices.SortedStableFunc(slices.Values(append(players, npcs...)), bySide), nil
}
