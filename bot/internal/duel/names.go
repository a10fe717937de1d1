package duel

import (
	"strconv"
	"strings"

	"duelbot/bot/internal/refusal"
	"duelbot/bot/roster"
	"duelbot/rules"
)

// SeatRef is how a list of suggestions names a seat, since two fighters can have one name.
func SeatRef(at rules.Seat) string { return "seat " + strconv.Itoa(int(at)) }

// seatNamed finds a fighter by SeatRef, by name, by a mention of their player, or by a part of the name.
func (d *Duel) seatNamed(text string) (rules.Seat, error) {
	key := roster.Key(text)
	for at := range rules.Seat(len(d.seats)) {
		if key == SeatRef(at) {
			return at, nil
		}
	}
	byName := func(s *seat) bool { return key == roster.Key(s.Name) }
	byMention := func(s *seat) bool { return !s.NPC && key == "<@"+string(s.Author)+">" }
	byPartOfName := func(s *seat) bool { return key != "" && strings.Contains(roster.Key(s.Name), key) }
	for _, fits := range []func(*seat) bool{byName, byMention, byPartOfName} {
		found := d.seatsWhere(fits)
		if found.Len() == 1 {
			return found.First(), nil
		}
		if found.Len() > 1 {
			return rules.NoSeat, refusal.SeveralFighters.With(text)
		}
	}
	return rules.NoSeat, refusal.NoSuchFighter.With(d.row.ID, text)
}
