package duel

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/store"
)

// dueAtATime is more than one member can have open, so that nobody's duels hide another's.
const dueAtATime = 4 * MaxStartedPerMember

// Due lists some of a shard's duels that need tending.
func (s *Service) Due(ctx context.Context, shard store.Shard) ([]store.Due, error) {
	return fetch(ctx, s.read, Actor{}, func(c *call) ([]store.Due, error) { return c.Due(shard, c.now, dueAtATime) })
}

// Tend makes the bot's moves in a duel, or else does what its clock has made due.
// The bot thinks outside any transaction, and a move counts only if its step still stands.
func (s *Service) Tend(ctx context.Context, id store.DuelID) error {
	seen, err := fetch(ctx, s.read, Actor{}, func(c *call) (*duel, error) { return c.load(id) })
	if err != nil {
		return err
	}
	var choices rules.Choices
	random := s.config.NPCRand(id, seen.Step)
	for seat := range seen.botSeats().All() {
		player := npc.Player{Style: npc.Style(seen.Seats[seat].Style), FleesAt: seen.Seats[seat].FleesAt}
		if choices[seat], err = s.mind.Choose(ctx, seen.match.Sight(seat), player, random); err != nil {
			return err
		}
	}
	return s.write(ctx, Actor{}, func(c *call) error {
		d, err := c.load(id)
		if err != nil {
			return err
		}
		if d.botSeats() == 0 {
			return d.ringAlarms()
		}
		for seat := range seen.botSeats().All() {
			// A yield or an assign changes the state within a step, and the bot then thinks again.
			if d.StateSeq == seen.StateSeq && d.botSeats().Has(seat) {
				if err := d.apply(match.Entry{Seat: seat, Move: choices[seat]}); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
