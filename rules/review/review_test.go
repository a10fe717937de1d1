package review_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/review"
	"duelbot/rules/sim"
)

var (
	knowsAll = rules.Audience{Seats: rules.SeatsOf(0, 1), GM: true}
	nearly   = cmpopts.EquateApprox(0, 1e-8)
)

// record takes a setup's JSON without its braces. A move is "0 light", or a GM's entry in JSON.
func record(t testing.TB, setup string, moves ...string) match.Record {
	t.Helper()
	var entries []string
	for _, move := range moves {
		if !strings.HasPrefix(move, "{") {
			move = fmt.Sprintf(`{"by": %c, "move": %q}`, move[0], move[2:])
		}
		entries = append(entries, move)
	}
	r, err := match.ParseRecord(fmt.Appendf(nil, `{"format": 2, %s, "moves": [%s]}`, setup, strings.Join(entries, ",")))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func reviewFor(t testing.TB, audience rules.Audience, r match.Record) review.Review {
	t.Helper()
	reviewed, err := review.Question{Record: r, Audience: audience}.Review(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return reviewed
}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if diff := cmp.Diff(wanted, got, nearly); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// lastRound is small enough to solve by hand: any hit wins, no hit draws, and nobody can evade.
func lastRound(reflexes int, dice string) string {
	sheet := fmt.Sprintf(`{"health": 1, "agility": 0, "reflexes": %d}`, reflexes)
	return `"rules": "pressure", "options": {"max_rounds": 1}, "fighters": [` + sheet + `,` + sheet + `], "dice": [` + dice + `]`
}

const (
	defaults      = `"rules": "pressure", "fighters": [{}, {}]`
	defaultSwords = `"rules": "swords", "fighters": [{}, {}]`
)

func TestAMoveOutsideTheEquilibriumIsAMistake(t *testing.T) {
	// A blocked Light only draws, so Light is never beaten, and best play needs no other move. Evade loses to it.
	r := reviewFor(t, knowsAll, record(t, lastRound(0, ""), "0 evade", "1 light"))
	want(t, "chances", r.Chances, []float64{0.5, 0})
	point := r.TurningPoints[0]
	want(t, "cause", point.Cause, review.Mistake)
	want(t, "against", point.Against, 0)
	want(t, "swing", point.Swing, review.Swing{Mistakes: [2]float64{-0.5, 0}})
}

func TestAMoveInsideTheEquilibriumThatLostIsAGuess(t *testing.T) {
	// Best play opens with Light 76%, Heavy 13% and Defend 10%.
	r := reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 1]`, "0 defend", "1 heavy"))
	point := r.TurningPoints[0]
	want(t, "cause", point.Cause, review.Guess)
	want(t, "swing", point.Swing, review.Swing{Guesses: point.To - 0.5})
	want(t, "what Defend is for", point.Decision.Reason.Move, "light")
	var mix []string
	for _, share := range point.Decision.Best {
		mix = append(mix, fmt.Sprintf("%s %.0f", share.Move, 100*share.Chance))
	}
	want(t, "best play", mix, []string{"light 76", "heavy 13", "defend 10"})
	want(t, "over", r.Over, false)
}

func TestCounterIsNoOpening(t *testing.T) {
	r := reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 1]`, "0 light", "1 counter"))
	point := r.TurningPoints[0]
	want(t, "cause", point.Cause, review.Mistake)
	want(t, "against", point.Against, 1)
	want(t, "the reason", point.Decision.Reason.Move, "light")
	want(t, "its part", point.Swing.Mistakes, [2]float64{0, point.Decision.Cost})
}

func TestAMistakeThatWonIsStillAMistake(t *testing.T) {
	r := reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 1]`, "0 heavy", "1 counter"))
	point := r.TurningPoints[0]
	want(t, "against", point.Against, 0)
	want(t, "cause", point.Cause, review.Guess)
	want(t, "the winner's move", point.Unpunished.Move, "counter")
	want(t, "its part", point.Swing.Mistakes, [2]float64{0, point.Unpunished.Cost})
}

func TestAReadIsLuckAndItsAnswerIsJudgedAgainstWhatWasSeen(t *testing.T) {
	// Seat 0 sees a Heavy, so Counter wins for certain. Defend loses for certain.
	won := reviewFor(t, knowsAll, record(t, lastRound(1, "6, 1"), "0 light", "1 heavy", "0 counter"))
	want(t, "the right answer", won.Swings[0].Mistakes[0], 0)
	want(t, "guesses", won.Swings[0].Guesses, 0)

	lost := reviewFor(t, knowsAll, record(t, lastRound(1, "6, 1"), "0 light", "1 heavy", "0 defend"))
	want(t, "the read", lost.Swings[0].Reads, won.Swings[0].Reads)
	want(t, "the decision", *lost.TurningPoints[0].Decision, review.Decision{
		Move: "defend", Met: "heavy", Read: true, Cost: 1,
		Best: []sim.Share{{Move: "counter", Chance: 1}}, Reason: sim.Share{Move: "heavy", Chance: 1}, Answer: "counter",
		FoeBest: []sim.Share{{Move: "heavy", Chance: 1}},
	})
}

func TestBeingReadIsNeitherAGuessNorAMistake(t *testing.T) {
	r := reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 6]`, "0 heavy", "1 light", "1 counter"))
	want(t, "cause", r.TurningPoints[0].Cause, review.Read)
	want(t, "swing", r.Swings[0], review.Swing{Reads: r.Chances[1] - 0.5})
}

func TestAReadersFirstChoiceStaysSecret(t *testing.T) {
	after := func(first string) review.Review {
		return reviewFor(t, rules.Audience{}, record(t, defaults+`, "dice": [1, 6]`, "0 heavy", "1 "+first, "1 counter"))
	}
	want(t, "review", after("light"), after("evade"))
}

func TestTheDiceAreToldFromTheMoves(t *testing.T) {
	// Heavy does 2 to a staggered foe with 3 health, and its one die adds the third on 4 or more. Else it is a draw.
	const setup = `"rules": "pressure", "options": {"max_rounds": 1, "opening_pressure": 1},
		"fighters": [{}, {"health": 3, "surprised": true}], "dice": [3]`
	r := reviewFor(t, knowsAll, record(t, setup, "0 heavy"))
	want(t, "chances", r.Chances, []float64{0.75, 0.5})
	want(t, "swing", r.Swings[0], review.Swing{Dice: -0.25})
	want(t, "cause", r.TurningPoints[0].Cause, review.Dice)

	r = reviewFor(t, knowsAll, record(t, setup, "0 light"))
	want(t, "swing of a Light, which cannot kill", r.Swings[0], review.Swing{Mistakes: [2]float64{-0.25, 0}})
}

func TestWhatBreaksAMatchOffIsNobodysMove(t *testing.T) {
	const setup = defaults + `, "options": {"max_rounds": 3}, "dice": [1, 1]`
	for entry, wanted := range map[string]struct {
		cause  review.Cause
		result float64
	}{
		"0 yield":                                                {review.Yield, 0},
		`{"gm": "time", "seats": [1]}`:                           {review.Time, 1},
		`{"gm": "remove", "seat": 1}`:                            {review.GMEnd, 1},
		`{"gm": "escape", "seat": 0}`:                            {review.Escape, 0},
		`{"gm": "end", "winner": 1}`:                             {review.GMEnd, 0},
		`{"gm": "set", "seat": 1, "stat": "health", "value": 0}`: {review.GMEnd, 1},
	} {
		r := reviewFor(t, knowsAll, record(t, setup, "0 light", "1 light", entry))
		want(t, entry, r.Chances, []float64{0.5, 0.5, wanted.result})
		want(t, entry, r.Swings[1], review.Swing{Other: wanted.result - 0.5})
		want(t, entry, r.TurningPoints[0].Cause, wanted.cause)
	}
}

func TestAGMsHealingIsAMomentOfItsOwn(t *testing.T) {
	heal := `{"gm": "set", "seat": 0, "stat": "health", "value": 5}`
	r := reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 1]`, heal, "0 light", "1 light"))
	want(t, "cause", r.TurningPoints[0].Cause, review.GMChange)
	want(t, "the score of health 5 in docs/reference/balance.md", math.Round(1000*r.TurningPoints[0].To), 616)
	want(t, "its part", r.Swings[0].Other, r.TurningPoints[0].To-0.5)
	want(t, "exact", r.Exact, true)
}

func TestSeat1HasTheRestOfTheScore(t *testing.T) {
	question := review.Question{Record: record(t, lastRound(0, ""), "0 light", "1 counter"), Audience: knowsAll, Seat: 1}
	r, err := question.Review(t.Context())
	want(t, "error", err, nil)
	want(t, "chances", r.Chances, []float64{0.5, 0})
	want(t, "swing", sum(r.Swings[0]), -0.5)
	want(t, "against", r.TurningPoints[0].Against, 1)
}

func TestAVeiledFighterIsTakenToHaveTheDefaultSheet(t *testing.T) {
	play := func(audience rules.Audience, sheet string) review.Review {
		setup := `"rules": "pressure", "options": {"max_rounds": 6}, "fighters": [{}, {` + sheet + `}], "dice": [1,1,1,1,1,1,1,1,1,1,1,1]`
		r := record(t, setup, "0 light", "1 counter", "0 light", "1 light", "0 yield")
		r.Fighters[1].Veiled = true
		return reviewFor(t, audience, r)
	}
	player := rules.Audience{Seats: rules.SeatsOf(0)}
	plain := play(player, ``)
	want(t, "against a strong sheet", play(player, `"health": 900, "reflexes": 3, "composure": 9, "weapon": {"heavy": 9}`), plain)
	want(t, "assumed", plain.Assumed, rules.SeatsOf(1))
	want(t, "exact", plain.Exact, false)
	want(t, "where the assumption is right", plain.Chances, play(knowsAll, ``).Chances)
}

func TestAMistakeThatOnlyAReadPunishesSaysSo(t *testing.T) {
	// A good foe's Light is blocked, and so only one who reads the Defend can break through it.
	r := reviewFor(t, knowsAll, record(t, lastRound(1, "1, 1"), "0 defend", "1 heavy"))
	want(t, "the foe's answer", r.TurningPoints[0].Decision.IfRead, "heavy")

	r = reviewFor(t, knowsAll, record(t, defaults+`, "dice": [1, 1]`, "0 counter", "1 light"))
	want(t, "the answer to a move that loses unread", r.TurningPoints[0].Decision.IfRead, "")
}

func TestWhatDecidedAMatch(t *testing.T) {
	const (
		giant    = `"rules": "pressure", "fighters": [{"health": 8}, {"health": 1}], "dice": [1, 1]`
		fourDice = defaults + `, "dice": [1, 1, 1, 1]`
	)
	for wanted, r := range map[review.Cause]match.Record{
		review.Mistake:   record(t, lastRound(0, ""), "0 evade", "1 light"),
		review.Guess:     record(t, fourDice, "0 heavy", "1 defend", "0 heavy", "1 defend"),
		review.Read:      record(t, lastRound(1, "6, 1"), "0 light", "1 heavy", "0 counter"),
		review.HeadStart: record(t, giant, "0 light", "1 counter"),
		review.Yield:     record(t, defaults, "0 yield"),
		"":               record(t, fourDice, "0 heavy", "1 defend"),
	} {
		want(t, "the cause", reviewFor(t, knowsAll, r).DecidedBy, wanted)
	}
}

func TestWhatCannotBeReviewed(t *testing.T) {
	for wanted, r := range map[error]match.Record{
		review.ErrGroup:    record(t, `"rules": "pressure", "fighters": [{}, {}, {}]`),
		review.ErrTooLarge: record(t, `"rules": "pressure", "fighters": [{"health": 99}, {"health": 99}]`),
	} {
		if _, err := (review.Question{Record: r, Audience: knowsAll}).Review(t.Context()); !errors.Is(err, wanted) {
			t.Errorf("got %v, want %v", err, wanted)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := (review.Question{Record: record(t, defaults)}).Review(stopped); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// exchange has each seat bid three times on a shape, and then throw another, or the same.
func exchange(bids, throws [2]string) (moves []string) {
	for range 3 {
		moves = append(moves, "0 bid "+bids[0]+" "+bids[0], "1 bid "+bids[1]+" "+bids[1])
	}
	return append(moves, "0 throw "+throws[0], "1 throw "+throws[1])
}

const oneHand = `"rules": "swords", "options": {"max_rounds": 1}, "fighters": [{}, {}]`

var blinds = []string{"0 blind rock paper", "1 blind rock paper"}

func TestAFoldThatGivesUpTheMatchIsAMistake(t *testing.T) {
	r := reviewFor(t, knowsAll, record(t, oneHand, append(blinds, "0 fold", "1 bid rock rock")...))
	want(t, "chances", r.Chances, []float64{0.5, 0})
	want(t, "cause", r.TurningPoints[0].Cause, review.Mistake)
	want(t, "exact", r.Exact, false)
}

func TestALostThrowIsAGuess(t *testing.T) {
	moves := exchange([2]string{"rock", "rock"}, [2]string{"rock", "paper"})
	r := reviewFor(t, knowsAll, record(t, oneHand, append(blinds, moves...)...))
	want(t, "cause", r.TurningPoints[0].Cause, review.Guess)
	want(t, "move", r.TurningPoints[0].Decision.Move, "throw rock")
	want(t, "dice", r.Swings[0].Dice+r.Swings[0].Reads, 0)
}

func sum(s review.Swing) float64 {
	return s.Mistakes[0] + s.Mistakes[1] + s.Guesses + s.Reads + s.Dice + s.Other
}

// The reference cases hold every effect, option and ending.
func TestReferenceCasesAddUp(t *testing.T) {
	for _, name := range []string{"pressure", "melee", "swords"} {
		file, err := os.ReadFile("../match/testdata/" + name + ".jsonl")
		want(t, "error", err, nil)
		for i, line := range bytes.Split(bytes.TrimSpace(file), []byte("\n")) {
			var c struct {
				Record json.RawMessage
				Want   match.Summary
			}
			want(t, "error", json.Unmarshal(line, &c), nil)
			r, err := match.ParseRecord(c.Record)
			want(t, "error", err, nil)
			if len(r.Cast()) == 2 && (*proofs || isQuick(r) && i%12 == 0) {
				t.Run(fmt.Sprint(name, i), func(t *testing.T) {
					t.Parallel()
					checkCase(t, r, c.Want)
				})
			}
		}
	}
}

var proofs = flag.Bool("proofs", false, "review every reference case, also those that are slow to solve")

func isQuick(r match.Record) bool {
	first, second := r.Fighters[0].Sheet, r.Fighters[1].Sheet
	return r.Rules == rules.Swords || first.Health*second.Health*first.Composure*second.Composure <= 400
}

func checkCase(t *testing.T, record match.Record, end match.Summary) {
	r := reviewFor(t, knowsAll, record)
	for i, swing := range r.Swings {
		want(t, "the parts of a swing", sum(swing), r.Chances[i+1]-r.Chances[i])
		if brokenOff := end.Over && i == len(r.Swings)-1; !brokenOff {
			want(t, "what is unexplained", swing.Other, 0)
		}
	}
	if extra := len(r.Swings) - end.Rounds; extra != 0 && (extra != 1 || !end.Over) {
		t.Errorf("%d figures for %d rounds", len(r.Chances), end.Rounds)
	}
	if end.Over {
		result := 0.5
		switch {
		case end.Winner == nil:
		case *end.Winner == record.Fighters[0].Side:
			result = 1
		default:
			result = 0
		}
		want(t, "the last figure", r.Chances[len(r.Chances)-1], result)
	}
	if r.Exact && record.Fighters[0].Side == 0 {
		odds, err := sim.Question{Setup: record.Setup}.Odds(t.Context())
		want(t, "error", err, nil)
		want(t, "the first figure", r.Chances[0], odds.Score)
	}
}
