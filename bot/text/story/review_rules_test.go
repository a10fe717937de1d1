package story_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

func reviewNarrator(name rules.Name) story.Narrator {
	words := theme.Rulebook(lang.EnglishCode)
	return story.Narrator{Language: words.In(lang.English()), Theme: words, Rules: rulesets.Must(name), Names: []string{"Ayla", "Brann"}}
}

func coachOf(setup match.Setup) story.Coach {
	n := reviewNarrator(setup.Rules)
	return n.Rules.Teller(n).Coach(setup.Options)
}

func setupOf(t *testing.T, fields string) match.Setup {
	t.Helper()
	record, err := match.ParseRecord([]byte(`{"format": 2, ` + fields + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return record.Setup
}

// trial is two moves that meet, by seat, on the real rules. In pressure the second is "" for a foe who is staggered.
type trial struct {
	*testing.T
	setup match.Setup
	moves [2]rules.Verb
}

// play makes the moves that lead up to the trial's, and then those, with every die showing one face.
func (t trial) play(face rules.Die) []rules.Event {
	t.Helper()
	setup, steps := t.setup, [][2]rules.Verb{}
	setup.Fighters = []match.Fighter{{Side: 0, Sheet: match.DefaultSheet()}, {Side: 1, Sheet: match.DefaultSheet()}}
	setup.Fighters[0].Sheet.Reflexes, setup.Fighters[1].Sheet.Reflexes = 0, 0
	setup.Options.MaxRounds = rules.DefaultMaxRounds
	if setup.Rules == rules.Swords {
		setup.Options.Bidding = swords.Simultaneous
		steps = append(steps, [2]rules.Verb{"blind rock paper", "blind scissors rock"})
	}
	if swords.PhaseOf(t.moves[0]) == swords.ThrowPhase {
		steps = append(steps, slices.Repeat([][2]rules.Verb{{"bid rock paper", "bid rock scissors"}}, swords.BiddingRounds)...)
	}
	turn, err := match.Begin(setup)
	apply := func(entry match.Entry, face rules.Die) {
		if err == nil {
			turn, err = turn.After.Apply(entry, &rules.Script{Faces: slices.Repeat([]rules.Die{face}, 20)})
		}
	}
	step := func(moves [2]rules.Verb, face rules.Die) {
		for seat, verb := range moves {
			if verb != "" {
				apply(match.Entry{Seat: rules.Seat(seat), Move: rules.Untargeted(verb)}, face)
			}
		}
	}
	for _, moves := range steps {
		step(moves, face)
	}
	if setup.Rules == rules.Pressure {
		// Both hold some Pressure, and have evaded, which allows an Escape. A block then staggers a foe who is to be.
		step([2]rules.Verb{"evade", "evade"}, 6)
		apply(match.Entry{GM: match.Set, Seat: 0, Stat: rules.PressureStat, Value: 2}, face)
		apply(match.Entry{GM: match.Set, Seat: 1, Stat: rules.PressureStat, Value: 2}, face)
		if t.moves[1] == "" {
			apply(match.Entry{GM: match.Set, Seat: 1, Stat: rules.PressureStat, Value: 4}, face)
			step([2]rules.Verb{"defend", "light"}, face)
		}
	}
	step(t.moves, face)
	if err != nil {
		t.Fatalf("%v: %v", t.moves, err)
	}
	return turn.Events
}

func eventIn[E rules.Event](events []rules.Event) (first E, found bool) {
	for _, event := range events {
		if e, is := event.(E); is {
			return e, true
		}
	}
	return first, false
}

func (t trial) hit(face rules.Die) pressure.Hit {
	hit, _ := eventIn[pressure.Hit](t.play(face))
	return hit
}

func (t trial) hurtsNobody() bool { return t.hit(1).Cause == "" && t.hit(6).Cause == "" }

func hitsBy(cause pressure.Cause) func(trial) bool {
	return func(t trial) bool { return t.hit(1).Cause == cause && t.hit(6).Cause == cause }
}

func rises(change rules.Change, by int) bool { return change.To == change.From+by }

func isClash(t trial) bool {
	e, found := eventIn[pressure.Clashed](t.play(1))
	return found && rises(e.Pressure[0], 1) && rises(e.Pressure[1], 1) && t.hurtsNobody()
}

func isStandoffFor(gain int) func(trial) bool {
	return func(t trial) bool {
		e, found := eventIn[pressure.Standoff](t.play(1))
		return found && rises(e.Pressure[0], gain) && rises(e.Pressure[1], gain) && t.hurtsNobody()
	}
}

func (t trial) throw() swords.Thrown {
	thrown, _ := eventIn[swords.Thrown](t.play(1))
	return thrown
}

// foldCosts3 also checks that a fold costs the other nothing, and that a lost throw costs 9.
func foldCosts3(t trial) bool {
	if t.moves[1] == "" {
		t.moves[1] = "bid rock rock"
	}
	events := t.play(1)
	fold, found := eventIn[swords.Folded](events)
	_, ended := eventIn[rules.RoundEnded](events)
	t.moves = [2]rules.Verb{"throw rock", "throw paper"}
	return found && ended && rises(fold.Tokens, -3) && rises(t.throw().Tokens[0], -9)
}

// ruleChecks has every rule that a review can state, with what must happen when the two moves meet.
func ruleChecks() map[string]func(trial) bool {
	checks := map[string]func(trial) bool{
		"Light beats Counter.":                             hitsBy(pressure.LightBeatsCounter),
		"Counter beats Heavy.":                             hitsBy(pressure.CounterBeatsHeavy),
		"Heavy beats Defend.":                              hitsBy(pressure.HeavyBeatsDefend),
		"The staggered cannot defend, so any attack hits.": hitsBy(pressure.TargetStaggered),
		"The staggered cannot attack, so a guard has nothing to stop.": func(t trial) bool {
			return t.moves[1] == "" && t.hurtsNobody()
		},
		"Two guards only watch each other.":                      isStandoffFor(0),
		"Two guards only watch each other, for 1 Pressure each.": isStandoffFor(1),
		"Defend blocks Light, whose attacker gains 1 Pressure.": func(t trial) bool {
			e, found := eventIn[pressure.Blocked](t.play(1))
			return found && rises(e.Pressure, 1) && t.hurtsNobody()
		},
		"Any two attacks clash: no damage, and 1 Pressure each.": isClash,
		"Any two attacks clash, so an attack also stops Heavy, for 1 Pressure each.": func(t trial) bool {
			return isClash(t) && t.moves[1] == "heavy"
		},
		"Fold ends the exchange for 3, where a lost throw costs 9.":      foldCosts3,
		"Fold costs 3 for certain, and only a throw can cost the foe 9.": foldCosts3,
		"The more you bid on the shape that you win with, the more you take back.": func(t trial) bool {
			payout := func(bids int) int {
				return t.setup.Options.Payout(swords.Hand{Shape: swords.Paper, Bids: bids}, swords.Hand{Shape: swords.Rock})
			}
			return swords.PhaseOf(t.moves[0]) == swords.BidPhase && payout(2) > payout(1)
		},
		"A split bid adds 1 to each of two shapes, and so keeps both open.": func(t trial) bool {
			first, second := swords.SpreadOf(t.moves[0]).BidShapes()
			return first != second
		},
		"With the same shape, the greater stake takes back the difference + 3.": func(t trial) bool {
			e := t.throw()
			return t.moves[0] == t.moves[1] && e.Payout == e.Hands[e.Winner].Stake()-e.Hands[1-e.Winner].Stake()+3
		},
	}
	for _, dodge := range []string{"Evade", "Escape"} {
		isMade := func(t trial) bool { return slices.Contains(t.moves[:], rules.Verb(strings.ToLower(dodge))) }
		isDodgedOnlyBy6 := func(t trial) bool {
			glance := t.hit(5)
			return isMade(t) && t.hit(6).Cause == "" && glance.Cause == pressure.FailedEvade && glance.Bonus == 0
		}
		isOwnDodge := func(t trial) bool { return isDodgedOnlyBy6(t) && t.winner() == 1 }
		checks[dodge+" needs a 6, or else it fails and the attack hits."] = isOwnDodge
		checks[dodge+" avoids an attack on a 6, and otherwise the hit only glances, with no extra dice."] = isOwnDodge
		checks["Against "+dodge+", an attack lands unless the foe rolls a 6."] = func(t trial) bool {
			return isDodgedOnlyBy6(t) && t.winner() == 0
		}
		checks["With no attack to dodge, "+dodge+" risks nothing, and each 6 sheds 1 Pressure."] = func(t trial) bool {
			e, _ := eventIn[pressure.Withdrew](t.play(6))
			return isMade(t) && t.hurtsNobody() && rises(e.Pressure, -match.DefaultSheet().Agility)
		}
	}
	for _, loser := range swords.Shapes() {
		blinds := [2]swords.Spread{swords.SpreadOf("blind rock paper"), swords.SpreadOf("blind scissors rock")}
		for paid, timesBlind := range map[string]int{"stake": 1, "bids": 0} {
			checks[fmt.Sprintf("A throw of %s beats %s, and takes back its %s + 3.", loser.BeatenBy(), loser, paid)] = func(t trial) bool {
				e := t.throw()
				hand := e.Hands[e.Winner]
				return hand.Shape == loser.BeatenBy() && e.Hands[1-e.Winner].Shape == loser &&
					e.Payout == hand.Bids+timesBlind*blinds[e.Winner][hand.Shape]+3
			}
		}
	}
	return checks
}

// wantTrueRule fails unless a text ends with a rule that holds for the trial's moves.
func (t trial) wantTrueRule(text string) {
	t.Helper()
	for rule, holds := range ruleChecks() {
		if strings.HasSuffix(text, rule) {
			if !holds(t) {
				t.Errorf("%q is false of %v", text, t.moves)
			}
			return
		}
	}
	t.Errorf("%q has no rule", text)
}

// winner returns the seat that gains by the moves alone, or NoSeat. An attack gains from a dodge that fails.
func (t trial) winner() rules.Seat {
	events := t.play(1)
	if hit, found := eventIn[pressure.Hit](events); found {
		return hit.By
	}
	if blocked, found := eventIn[pressure.Blocked](events); found {
		return blocked.On
	}
	if thrown, found := eventIn[swords.Thrown](events); found && t.moves[0] != t.moves[1] {
		return thrown.Winner
	}
	return rules.NoSeat
}

func TestTheCoachHasATrueRuleForEveryPairOfMoves(t *testing.T) {
	actions := []rules.Verb{"light", "heavy", "defend", "counter", "evade", "escape", ""}
	bids, throws := rules.VerbsOf(swords.Moves(swords.BidPhase)), rules.VerbsOf(swords.Moves(swords.ThrowPhase))
	outcomes := map[rules.Seat]story.Outcome{0: story.Wins, 1: story.Loses, rules.NoSeat: story.Even}
	for fields, phases := range map[string][][]rules.Verb{
		`"rules": "pressure"`: {actions},
		`"rules": "pressure", "options": {"ties_add_pressure": true, "damage": "flat", "melee": "open"}`: {actions},
		`"rules": "swords"`: {bids, throws},
		`"rules": "swords", "options": {"blind_pays": false}`: {bids, throws},
	} {
		setup := setupOf(t, fields+`, "fighters": [{}, {}]`)
		for _, verbs := range phases {
			for _, move := range verbs {
				for _, other := range verbs {
					if move == "" || move == "escape" && other == "" { // Whoever has just staggered a foe has not evaded.
						continue
					}
					meeting, matchup := trial{t, setup, [2]rules.Verb{move, other}}, coachOf(setup).Matchup(move, other)
					meeting.wantTrueRule(matchup.Rule)
					if matchup.Outcome != outcomes[meeting.winner()] {
						t.Errorf("%s against %s has the outcome %d", move, other, matchup.Outcome)
					}
				}
			}
		}
	}
}
