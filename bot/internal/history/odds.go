package history

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/refusal"
	"duelbot/bot/internal/sheets"
	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/sim"
	"duelbot/store"
)

// OddsQuery asks about two fighters, each given by a name, by stats, or both.
type OddsQuery struct {
	duel.RuleChoices
	Fighters [2]roster.Cells
}

// Odds is the answer to an OddsQuery.
type Odds struct {
	Setup match.Setup
	sim.Odds
}

const (
	oddsMatches = 400
	oddsTimeout = 45 * time.Second
)

// Oddsmaker works out fighters' chances. It works on one question at a time and on
// one core, and a member may ask one at a time, so that duels never wait for it.
type Oddsmaker struct {
	db   *store.DB
	mind *npc.Mind
	// turn is held while a question is worked on.
	turn chan struct{}
	// askers holds the members whose question is waiting, or being worked on.
	askers sync.Map
}

// NewOddsmaker returns an oddsmaker whose NPCs think with the given mind.
func NewOddsmaker(db *store.DB, mind *npc.Mind) *Oddsmaker {
	return &Oddsmaker{db: db, mind: mind, turn: make(chan struct{}, 1)}
}

// Odds works out two fighters' chances.
func (o *Oddsmaker) Odds(ctx context.Context, actor duel.Actor, query OddsQuery) (Odds, error) {
	setup, err := ledger.Read(ctx, o.db, func(tx *store.Tx) (match.Setup, error) { return setupOf(tx, actor, query) })
	if err != nil {
		return Odds{}, err
	}
	if _, asking := o.askers.LoadOrStore(actor.ID, true); asking {
		return Odds{}, refusal.OddsUnderWay
	}
	defer o.askers.Delete(actor.ID)
	select {
	case o.turn <- struct{}{}:
		defer func() { <-o.turn }()
	case <-ctx.Done():
		return Odds{}, refusal.OddsBusy
	}

	ctx, cancel := context.WithTimeout(ctx, oddsTimeout)
	defer cancel()
	odds, err := sim.Question{Setup: setup, Matches: oddsMatches, Workers: 1, Mind: o.mind}.Odds(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return Odds{}, refusal.OddsTooSlow
	}
	return Odds{Setup: setup, Odds: odds}, err
}

// setupOf returns the match that a query describes. As in a duel, health or tokens alone choose the rule set.
func setupOf(tx *store.Tx, actor duel.Actor, query OddsQuery) (match.Setup, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return match.Setup{}, err
	}
	request := duel.Request{RuleChoices: query.RuleChoices}
	setup := match.Setup{Options: query.Over(house.Options)}
	defaultNames := [2]string{"First", "Second"}
	for seat, cells := range query.Fighters {
		fighter, err := sheets.Contender(tx, actor, cmp.Or(cells[roster.NameColumn], defaultNames[seat]))
		if err != nil {
			return match.Setup{}, err
		}
		if err := sheets.Fill(&fighter, cells); err != nil {
			return match.Setup{}, err
		}
		if _, given := cells[roster.Column(rules.TokensStat)]; given {
			request.Players.Tokens = &fighter.Tokens
		}
		if _, given := cells[roster.Column(rules.HealthStat)]; given {
			request.Players.Health = &fighter.Health
		}
		seated := match.Fighter{Name: fighter.Name, Side: rules.Side(seat), Sheet: fighter.Sheet}
		setup.Fighters = append(setup.Fighters, seated)
	}
	setup.Rules, err = request.RuleSet(house)
	if err != nil {
		return match.Setup{}, err
	}
	return setup, refusal.IfInvalid(setup.Check())
}
