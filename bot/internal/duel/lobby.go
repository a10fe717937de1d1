package duel

import (
	"cmp"
	"slices"

	"duelbot/bot/internal/refusal"
	"duelbot/rules"
)

// Join seats the actor in a lobby, as the given player. Without NPCs they may name a side, or change theirs.
func (d *Duel) Join(call Call, player Player, side rules.Side) error {
	if err := d.Allow(call.Actor, ToJoin); err != nil {
		return err
	}
	if d.npcs() != 0 {
		side = firstSide
	}
	if mine := d.seatsOf(call.Actor.ID); mine != 0 {
		if side == rules.NoSide || side == d.seats[mine.First()].Side {
			return nil
		}
		if err := d.Leave(call); err != nil {
			return err
		}
	}
	if side != firstSide && side != secondSide {
		side = d.smallerSide()
	}
	if d.row.GM == call.Actor.ID {
		d.row.GM = "" // A player has no powers.
	}
	if err := d.seatPlayer(call, player, side); err != nil {
		return err
	}
	d.editCard(call)
	return nil
}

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
	member := call.Actor.ID
	d.seats = slices.DeleteFunc(d.seats, func(s seat) bool { return s.Member == member && !s.NPC })
	d.dropParts(member, isPlayerPart)
	if d.row.Starter == member {
		d.row.GM = member
	}
	d.editCard(call)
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
	d.seats = seats
	return nil
}

// lineUp returns the seats in the order in which they would start: side by side.
func (d *Duel) lineUp() ([]seat, error) {
	if d.onSide(firstSide) == 0 || d.onSide(secondSide) == 0 {
		return nil, refusal.EmptySide
	}
	bySide := func(a, b seat) int { return cmp.Compare(a.Side, b.Side) }
	return slices.SortedStableFunc(slices.Values(d.seats), bySide), nil
}
