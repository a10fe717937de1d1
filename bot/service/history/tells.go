package history

import (
	"context"
	"fmt"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// tellsDuels is how many of a player's latest duels their tells are drawn from.
const tellsDuels = 30

// Tells is what a player tends to do in one rule set.
type Tells struct {
	// Moves counts each move, and AfterSetback those that came right after a hit or a lost throw.
	Moves, AfterSetback map[rules.Verb]int
	// Signalled counts the moves that the player's open play had pointed to.
	Signalled int
}

// TellCounter is what this package needs of a rule set.
type TellCounter interface {
	// CountTells adds what a member did in one seat to their tells.
	CountTells(*Tells, duel.SeatHistory)
}

// Count notes one move of the player's.
func (t *Tells) Count(move rules.Verb, afterSetback bool) {
	t.Moves[move]++
	if afterSetback {
		t.AfterSetback[move]++
	}
}

func (s *Service) tellsOf(ctx context.Context, member server.Member) (map[rules.Name]*Tells, error) {
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]duel.ID, error) {
		return tx.Finished(store.HistoryFilter{Guild: member.Guild, Player: member.ID}, 0, tellsDuels)
	})
	if err != nil {
		return nil, err
	}
	tells := map[rules.Name]*Tells{}
	for name := range s.TellCounters {
		tells[name] = &Tells{Moves: map[rules.Verb]int{}, AfterSetback: map[rules.Verb]int{}}
	}
	for _, id := range ids {
		whole, err := s.readWhole(ctx, id)
		if err != nil {
			return nil, err
		}
		histories, err := whole.duel.SeatHistories(member.ID, whole.archive)
		if err != nil {
			return nil, err
		}
		name := whole.duel.Heading().Rules
		counter, known := s.TellCounters[name]
		if !known {
			return nil, fmt.Errorf("there is no rule set %q", name)
		}
		for _, played := range histories {
			counter.CountTells(tells[name], played)
		}
	}
	return tells, nil
}
