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

// forRandomReviews calls check with the reviews of many matches, for each fighter by turns.
func forRandomReviews(t *testing.T, check func(match.Setup, review.Review, story.ReviewText)) {
	t.Helper()
	const small = `"health": 3, "composure": 2`
	for fields, matches := range map[string]uint64{
		`"rules": "pressure", "fighters": [{}, {}]`: 40,
		`"rules": "pressure", "options": {"ties_add_pressure": true}, "fighters": [{` + small + `}, {"reflexes": 3, ` + small + `}]`:          40,
		`"rules": "pressure", "fighters": [{"weapon": {"light": 2, "heavy": 1, "counter": 3}, ` + small + `}, {"agility": 5, ` + small + `}]`: 40,
		`"rules": "swords", "fighters": [{"tokens": 18}, {"tokens": 18}]`:                                                                     15,
		`"rules": "swords", "options": {"bidding": "alternating", "blind_pays": false}, "fighters": [{"tokens": 18}, {"tokens": 18}]`:         15,
	} {
		setup := setupOf(t, fields)
		for seed := range matches {
			question := review.Question{Record: randomMatch(t, setup, seed), Audience: rules.Audience{GM: true}, Seat: rules.Seat(seed % 2)}
			reviewed, err := question.Review(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			check(setup, reviewed, reviewNarrator(setup.Rules).Review(reviewed))
		}
	}
}

func TestAReviewAgreesWithItselfTheRulesAndBestPlay(t *testing.T) {
	advised := map[rules.Name]int{}
	forRandomReviews(t, func(setup match.Setup, reviewed review.Review, text story.ReviewText) {
		checkSummary(t, reviewed, text)
		for i, point := range reviewed.TurningPoints {
			told := text.TurningPoints[i]
			checkHeading(t, reviewNarrator(setup.Rules).Names[reviewed.Seat], told)
			if len(told.Lines) > 1 {
				advised[setup.Rules]++
				checkAdvice(t, setup, point, told.Lines[1])
			} else if d := point.Last; d != nil && point.Cause == review.Guess {
				trial{t, setup, [2]rules.Verb{d.Move, d.Met}}.wantTrueRule(told.Lines[0])
			}
		}
	})
	if advised[rules.Pressure] == 0 || advised[rules.Swords] == 0 {
		t.Errorf("the pieces of advice were %v", advised)
	}
}

// checkSummary wants the cause that the summary names in the heading of a round that went the winner's way.
func checkSummary(t *testing.T, reviewed review.Review, text story.ReviewText) {
	t.Helper()
	hasWon := strings.Contains(text.Summary, " won, ")
	for _, cause := range []string{"mistake", "guess", "reads", "dice"} {
		shown := 0
		for i, point := range reviewed.TurningPoints {
			heading, _, _ := strings.Cut(text.TurningPoints[i].Heading, ", ") // Leave out a mistake beside the luck.
			if point.To > point.From == hasWon && strings.Contains(heading, cause) {
				shown++
			}
		}
		if strings.Contains(text.Summary, cause) && shown == 0 || strings.Contains(text.Summary, cause+"s") && shown < 2 {
			t.Errorf("%q stands above %q", text.Summary, text.TurningPoints)
		}
	}
}

// checkHeading wants a heading and its text to name the same fighter's mistake, or none, and the same luck.
func checkHeading(t *testing.T, reader string, told story.TurningPointText) {
	t.Helper()
	text := strings.Join(told.Lines, "\n")
	agrees := strings.Contains(told.Heading, "mistake") == strings.Contains(text, "mistake")
	if agrees && strings.Contains(text, "mistake") {
		agrees = strings.Contains(told.Heading, "the foe's") != strings.HasPrefix(told.Lines[1], reader)
	}
	for inHeading, inText := range map[string]string{"dice": "dice", "reads": "read", "slight": "slight", "despite": "unpunished"} {
		agrees = agrees && (!strings.Contains(told.Heading, inHeading) || strings.Contains(text, inText))
	}
	if !agrees {
		t.Errorf("%q stands above %q", told.Heading, text)
	}
}

var (
	foesMoveInAdvice   = regexp.MustCompile(`foe picks (\w+)|not lose to (\w+)`)
	punishmentInAdvice = regexp.MustCompile(`can answer with (\w+)`)
	betterMoveInAdvice = regexp.MustCompile(`answer was (\w+)|(\w+) (?:does better|is the better bet, above|makes the most)|A (bid of .+) leaves`)
	bidInVerdict       = regexp.MustCompile(`^\w+'s (first|second|third) bid \((2 on \w+|1 on \w+ and 1 on \w+)\) was`)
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
		if d.Move != swords.Fold && !bidInVerdict.MatchString(advice) {
			t.Errorf("%q does not say which bid it means", advice)
		}
	}
	trial{t, setup, moves}.wantTrueRule(advice)

	// No move is praised for what beats it, and none is urged as if it were the rule when the rule is otherwise.
	outcome := func(move rules.Verb) story.Outcome { return coachOf(setup).Matchup(move, moves[1]).Outcome }
	isPraised := strings.Contains(advice, "It pays") || strings.Contains(advice, "It holds up")
	isUrged := strings.Contains(advice, "Against that") || strings.Contains(advice, "answer was") ||
		strings.Contains(advice, "better bet, above") && !strings.Contains(advice, "As things stand")
	if isPraised && outcome(d.Move) == story.Loses || isUrged && outcome(moves[0]) <= outcome(d.Move) {
		t.Errorf("%q is at odds with the rules", advice)
	}

	// A dodge's good side is told only for a dodge that is sound or urged, and its bad side only for one that is faulted.
	isFaulted := d.Cost > 0 && moves[0] == d.Move
	if strings.Contains(advice, "only glances") && isFaulted || strings.Contains(advice, "it fails") && !isFaulted {
		t.Errorf("%q gives the wrong side of the rule", advice)
	}
	if strings.Contains(advice, "of the time") && d.Reason.Chance < d.FoeBest[0].Chance {
		t.Errorf("%q rests on the chance of a move that is not the foe's likeliest", advice)
	}
}

func TestTheSummarySaysWhoWonAndWhy(t *testing.T) {
	for cause, want := range map[review.Cause][2]string{
		review.Mistake:     {"Ayla won, mostly thanks to mistakes by Brann.", "Ayla lost, mostly through mistakes."},
		review.SmallGains:  {"won, little by little", "lost, little by little"},
		review.Guess:       {"guessing right", "guessing wrong"},
		review.Read:        {"thanks to luck with the reads", "bad luck with the reads"},
		review.Dice:        {"thanks to the dice", "bad luck with the dice"},
		review.HeadStart:   {"by being stronger", "Brann was stronger"},
		review.Assumption:  {"Ayla won", "Ayla lost"},
		review.Yield:       {"Brann yielded", "Ayla yielded"},
		review.AgreedTerms: {"Brann gave in on terms", "Ayla gave in on terms"},
		review.Escape:      {"Brann left", "Ayla left"},
		review.Time:        {"Brann ran out of time", "Ayla ran out of time"},
		review.GMChange:    {"Ayla won", "Brann won"},
		review.Stunt:       {"Ayla won, mostly through a stunt", "Brann won, mostly through a stunt"},
		review.GMEnd:       {"Ayla was given the win", "Brann was given the win"},
	} {
		for i, result := range []float64{1, 0} {
			reviewed := review.Review{Chances: []float64{0.5, result}, Over: true, DecidedBy: cause}
			if got := reviewNarrator(rules.Pressure).Review(reviewed).Summary; !strings.Contains(got, want[i]) {
				t.Errorf("%s: %q does not say %q", cause, got, want[i])
			}
		}
	}
}
