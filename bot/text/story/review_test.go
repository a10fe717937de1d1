package story_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/review"
	"duelbot/rules/sim"
	"duelbot/rules/swords"
)

// randomMatch has both fighters pick any legal move, which brings up every kind of mistake.
func randomMatch(t *testing.T, setup match.Setup, seed uint64) match.Record {
	t.Helper()
	random, record := rand.New(rand.NewPCG(seed, 0)), match.Record{Setup: setup}
	turn, err := match.Begin(setup)
	for err == nil && !turn.After.Progress().Over {
		seat := turn.After.Waiting().First()
		moves := turn.After.Sight(seat).Moves()
		entry := match.Entry{Seat: seat, Move: moves[random.IntN(len(moves))]}
		turn, err = turn.After.Apply(entry, rules.RandomDice{Rand: random})
		record.Moves, record.Dice = append(record.Moves, entry), append(record.Dice, turn.Dice...)
	}
	if err != nil {
		t.Fatal(err)
	}
	return record
}

func TestAdviceAgreesWithTheRulesAndWithBestPlay(t *testing.T) {
	const small = `"health": 3, "composure": 2`
	for fields, matches := range map[string]uint64{
		`"rules": "pressure", "fighters": [{}, {}]`: 12,
		`"rules": "pressure", "options": {"ties_add_pressure": true}, "fighters": [{` + small + `}, {"reflexes": 3, ` + small + `}]`:          40,
		`"rules": "pressure", "fighters": [{"weapon": {"light": 2, "heavy": 1, "counter": 3}, ` + small + `}, {"agility": 5, ` + small + `}]`: 40,
		`"rules": "swords", "fighters": [{"tokens": 18}, {"tokens": 18}]`:                                                                     8,
		`"rules": "swords", "options": {"bidding": "alternating", "blind_pays": false}, "fighters": [{"tokens": 18}, {"tokens": 18}]`:         8,
	} {
		setup, advised := setupOf(t, fields), 0
		for seed := range matches {
			question := review.Question{Record: randomMatch(t, setup, seed), Audience: rules.Audience{GM: true}, Seat: rules.Seat(seed % 2)}
			reviewed, err := question.Review(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			text := reviewNarrator(setup.Rules).Review(reviewed)
			for i, point := range reviewed.TurningPoints {
				lines := text.TurningPoints[i].Lines
				if len(lines) > 1 {
					advised++
					checkAdvice(t, setup, point, lines[1])
				} else if d := point.Decision; d != nil && point.Cause == review.Guess {
					trial{t, setup, [2]rules.Verb{d.Move, d.Met}}.wantTrueRule(lines[0])
				}
			}
		}
		if advised == 0 {
			t.Errorf("there was no advice for %s", fields)
		}
	}
}

var (
	foesMoveInAdvice   = regexp.MustCompile(`foe picks (\w+)`)
	punishmentInAdvice = regexp.MustCompile(`can answer with (\w+)`)
	betterMoveInAdvice = regexp.MustCompile(`answer was (\w+)|(\w+) does better|(\w+) makes the most|(\w+ \+ \w+) leaves`)
)

// checkAdvice reads advice as a player would: which moves it speaks of, and which rule it gives for them.
func checkAdvice(t *testing.T, setup match.Setup, point review.TurningPoint, advice string) {
	t.Helper()
	d := point.Decision
	if !strings.HasPrefix(advice, reviewNarrator(setup.Rules).Names[point.Against]) {
		d = point.Unpunished
	}
	if strings.Contains(advice, "mistake") != (d.Cost > 0) {
		t.Errorf("%q is said of a move that costs %f", advice, d.Cost)
	}
	named := func(pattern *regexp.Regexp, among []sim.Share, otherwise rules.Verb) rules.Verb {
		found := pattern.FindStringSubmatch(advice)
		if found == nil {
			return otherwise
		}
		name := strings.Join(found[1:], "")
		i := slices.IndexFunc(among, func(share sim.Share) bool { return coachOf(setup).MoveName(share.Move) == name })
		if i < 0 {
			t.Fatalf("%q names %s, which is not among %v", advice, name, among)
		}
		return among[i].Move
	}
	moves := [2]rules.Verb{named(betterMoveInAdvice, d.Best, d.Move), named(foesMoveInAdvice, d.FoeBest, d.Met)}
	moves[1] = named(punishmentInAdvice, []sim.Share{{Move: d.IfRead}}, moves[1])
	if strings.Contains(advice, "time to give up") {
		moves[0] = d.Best[0].Move
	}
	if setup.Rules == rules.Swords && swords.PhaseOf(moves[0]) == swords.BidPhase {
		moves[1] = ""
	}
	trial{t, setup, moves}.wantTrueRule(advice)

	// No move is praised for what beats it, and none is urged as if it were the rule when the rule is otherwise.
	outcome := func(move rules.Verb) story.Outcome { return coachOf(setup).Matchup(move, moves[1]).Outcome }
	isPraised := strings.Contains(advice, "It pays") || strings.Contains(advice, "It holds up")
	isUrged := strings.Contains(advice, "Against that") || strings.Contains(advice, "answer was")
	if isPraised && outcome(d.Move) == story.Loses || isUrged && outcome(moves[0]) <= outcome(d.Move) {
		t.Errorf("%q is at odds with the rules", advice)
	}
}

func TestTheSummarySaysWhoWonAndWhy(t *testing.T) {
	for cause, want := range map[review.Cause][2]string{
		review.Mistake:    {"Ayla won, mostly by making better choices.", "Ayla lost, mostly by making worse choices."},
		review.Guess:      {"guessing right", "guessing wrong"},
		review.Read:       {"thanks to luck with the reads", "bad luck with the reads"},
		review.Dice:       {"thanks to the dice", "bad luck with the dice"},
		review.HeadStart:  {"by being stronger", "Brann was stronger"},
		review.Assumption: {"Ayla won", "Ayla lost"},
		review.Yield:      {"Brann yielded", "Ayla yielded"},
		review.Escape:     {"Brann left", "Ayla left"},
		review.Time:       {"Brann ran out of time", "Ayla ran out of time"},
		review.GMChange:   {"Ayla won", "Brann won"},
		review.GMEnd:      {"Ayla was given the win", "Brann was given the win"},
	} {
		for i, result := range []float64{1, 0} {
			reviewed := review.Review{Chances: []float64{0.5, result}, Over: true, DecidedBy: cause}
			if got := reviewNarrator(rules.Pressure).Review(reviewed).Summary; !strings.Contains(got, want[i]) {
				t.Errorf("%s: %q does not say %q", cause, got, want[i])
			}
		}
	}
}
