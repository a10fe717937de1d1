package swords_test

import (
	"testing"

	"pgregory.net/rapid"

	"duelbot/rules"
	"duelbot/rules/internal/rulestest"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

func TestConformance(t *testing.T) {
	rulestest.Suite{
		Setup: func(t *rapid.T) match.Setup {
			setup := match.Setup{Rules: rules.Swords, Options: match.DefaultOptions()}
			setup.Options.MaxRounds = rapid.IntRange(1, 12).Draw(t, "max_rounds")
			setup.Options.Bidding = rapid.SampledFrom(swords.Biddings()).Draw(t, "bidding")
			setup.Options.BlindPays = rapid.Bool().Draw(t, "blind_pays")
			for side := range rules.Side(2) {
				fighter := match.Fighter{Side: side, Sheet: match.DefaultSheet()}
				fighter.Sheet.Tokens = rapid.IntRange(9, 60).Draw(t, "tokens")
				setup.Fighters = append(setup.Fighters, fighter)
			}
			return setup
		},
		Settable: func(match.Fighter) []rules.Range {
			return []rules.Range{{Stat: rules.TokensStat, Max: 60}}
		},
		PhasesPerRound: 7,
		// The end of the match shows both blinds.
		StaysSecret: func(move rules.Move, after match.Match, _, _ rules.Seat) bool {
			return swords.PhaseOf(move.Verb) == swords.BlindPhase && !after.Progress().Over
		},
	}.Run(t)
}

func TestTheTableLearnsOnlyThePartOfABlindThatWasUsed(t *testing.T) {
	for name, c := range map[string]struct {
		blindPays bool
		second    swords.Shape
		known     [2][3]bool
		tokens    [2]int
	}{
		"a win":                    {true, swords.Scissors, [2][3]bool{{swords.Rock: true}}, [2]int{32, 21}},
		"a win that the bids paid": {false, swords.Scissors, [2][3]bool{}, [2]int{30, 21}},
		"a tie":                    {false, swords.Rock, [2][3]bool{{swords.Rock: true}, {swords.Rock: true}}, [2]int{25, 21}},
	} {
		options := swords.DefaultOptions()
		options.BlindPays = c.blindPays
		state := swords.New(options, [2]swords.Entrant{{Side: 0, Tokens: 30}, {Side: 1, Tokens: 30}})
		bid := swords.Bid(swords.Rock, swords.Rock)
		for _, choices := range []rules.Choices{
			{swords.Blind(swords.Rock, swords.Paper), swords.Blind(swords.Paper, swords.Rock)},
			{bid, bid}, {bid, bid}, {bid, bid}, {swords.Throw(swords.Rock), swords.Throw(c.second)},
		} {
			state, _ = state.Resolve(&choices, nil)
		}
		for seat, f := range state.View(rules.Audience{GM: true}).(swords.View).Fighters {
			if f.BlindKnown != c.known[seat] || f.Tokens != c.tokens[seat] || f.Blind[swords.Paper] != 0 {
				t.Errorf("%s: seat %d shows %+v", name, seat, f)
			}
		}
	}
}
