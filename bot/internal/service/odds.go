package duel

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/sim"
	"duelbot/store"
)

// OddsQuery asks about two fighters, each given by a name, by stats, or both.
type OddsQuery struct {
	RuleChoices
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

// Odds works out two fighters' chances. One question is worked on at a time and
// on one core, and a member may ask one at a time, so that duels never wait for it.
func (s *Service) Odds(ctx context.Context, actor Actor, query OddsQuery) (Odds, error) {
	setup, err := fetch(ctx, s.read, actor, func(c *call) (match.Setup, error) { return c.oddsSetup(query) })
	if err != nil {
		return Odds{}, err
	}
	if !s.oddsAskers.add(actor.ID) {
		return Odds{}, Refuse("I am still working out your last question. Ask again once it is answered.")
	}
	defer s.oddsAskers.remove(actor.ID)
	select {
	case s.oddsTurn <- struct{}{}:
		defer func() { <-s.oddsTurn }()
	case <-ctx.Done():
		return Odds{}, Refuse("Too many are asking for odds just now. Try again in a minute.")
	}
	ctx, cancel := context.WithTimeout(ctx, oddsTimeout)
	defer cancel()
	odds, err := sim.Question{Setup: setup, Matches: oddsMatches, Workers: 1, Mind: s.mind}.Odds(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = Refuse("That setup takes too long to work out here. Try lower health, composure or `max_rounds`.")
	}
	return Odds{setup, odds}, err
}

func (c *call) oddsSetup(query OddsQuery) (match.Setup, error) {
	settings, err := c.settings()
	if err != nil {
		return match.Setup{}, err
	}
	request := Request{RuleChoices: query.RuleChoices}
	setup := match.Setup{Options: query.over(settings.Options)}
	for seat, cells := range query.Fighters {
		fighter, err := c.contender(cmp.Or(cells[roster.NameColumn], [2]string{"First", "Second"}[seat]), settings.sheet())
		if err != nil {
			return setup, err
		}
		delete(cells, roster.NameColumn)
		if problems := fighter.Apply(cells); problems != nil {
			return setup, Invalid(problems[0].Err)
		}
		if _, given := cells[roster.Column(rules.TokensStat)]; given {
			request.Players.Tokens = &fighter.Tokens
		}
		if _, given := cells[roster.Column(rules.HealthStat)]; given {
			request.Players.Health = &fighter.Health
		}
		setup.Fighters = append(setup.Fighters, match.Fighter{Name: fighter.Name, Side: rules.Side(seat), Sheet: fighter.Sheet})
	}
	if setup.Rules, err = request.ruleSet(settings.Rules); err != nil {
		return setup, err
	}
	return setup, Invalid(setup.Check())
}

// contender looks among the actor's characters first, and then as for any foe.
func (c *call) contender(name string, sheet match.Sheet) (roster.NPC, error) {
	character, found, err := c.sheet(store.Shelf{Owner: c.actor.member(), Kind: store.Characters}, name)
	if err != nil || found {
		return character, err
	}
	return c.foe(name, sheet)
}

type memberSet struct{ members sync.Map }

// add reports whether the member was not yet in the set.
func (s *memberSet) add(member store.MemberID) bool {
	_, present := s.members.LoadOrStore(member, true)
	return !present
}

func (s *memberSet) remove(member store.MemberID) { s.members.Delete(member) }
