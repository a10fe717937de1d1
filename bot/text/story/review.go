package story

import (
	"cmp"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/review"
)

// ReviewText is a review in words.
type ReviewText struct {
	// Summary is one sentence: who won or lost, and mostly why.
	Summary       string
	TurningPoints []TurningPointText
	// Accuracy says whether the figures are exact, and if not, why.
	Accuracy string
}

// TurningPointText is one of the rounds that decided a match, in words. Its heading holds no name.
type TurningPointText struct {
	Heading string
	Lines   []string
}

// Coach has a rule set's part of a review.
type Coach interface {
	// MoveName returns what a review calls a move.
	MoveName(rules.Verb) string
	// DecisionName is like MoveName, but also says which move of its round it was, where there are several.
	DecisionName(*review.Decision) string
	// Matchup returns the rule for a move that meets another. The other is "" if the foe had none to make.
	Matchup(move, other rules.Verb) Matchup
	// Explain gives the reason and the rule for a decision that is no guess at the foe's move. Otherwise it returns "".
	Explain(*review.Decision) string
	// WhyInexact says what is approximate in a review that is not exact, although every sheet is known.
	WhyInexact() string
}

// Matchup is what the rules make of two moves.
type Matchup struct {
	// Rule is a whole sentence.
	Rule    string
	Outcome Outcome
	// Upside is the side of the rule that speaks for a move which loses. It is "" if there is none.
	Upside string
}

// ruleInFavour returns the rule as it is told of a move that is praised or urged.
func (m Matchup) ruleInFavour() string { return cmp.Or(m.Upside, m.Rule) }

// Outcome is how a move fares against another, by the rules alone. A greater one is better.
type Outcome int

// The outcomes. Even is also that of two moves between which the stakes decide.
const (
	Loses Outcome = iota - 1
	Even
	Wins
)

// reviewTeller puts one review into words.
type reviewTeller struct {
	Narrator
	coach  Coach
	review review.Review
}

// Review puts the review of a match of two into words.
func (n Narrator) Review(r review.Review) ReviewText {
	n = n.withWholeTheme()
	t := reviewTeller{Narrator: n, coach: n.teller().Coach(r.Options), review: r}
	text := ReviewText{Summary: t.summary(), Accuracy: t.accuracy()}
	for _, point := range r.TurningPoints {
		text.TurningPoints = append(text.TurningPoints, TurningPointText{Heading: t.heading(point), Lines: t.lines(point)})
	}
	return text
}

// decidedOtherwise has the sentences for a win that did not come of the play. Both fighters read the same one.
var decidedOtherwise = map[review.Cause]lang.Key{
	review.Yield:       "review.decided.yield",
	review.AgreedTerms: "offer.review.decided",
	review.Escape:      "review.decided.escape",
	review.Time:        "review.decided.time",
	review.GMChange:    "review.decided.gm_change",
	review.Stunt:       "stunt.review.decided",
	review.GMEnd:       "review.decided.stopped",
}

func (t reviewTeller) summary() string {
	r := t.review
	fighter, last := lang.Text("Fighter", t.Names[r.Seat]), r.Chances[len(r.Chances)-1]
	if !r.Over {
		return t.Say("review.not_over", fighter, lang.Text("Chance", t.chance(last)))
	}
	if r.DecidedBy == "" {
		return t.summaryWithoutWinner()
	}
	winner := r.Seat
	if last == 0 {
		winner = 1 - r.Seat
	}
	if key, is := decidedOtherwise[r.DecidedBy]; is {
		return t.Say(key, lang.Text("Winner", t.Names[winner]), lang.Text("Loser", t.Names[1-winner]))
	}
	key, foe := lang.KeyOf("review.won", r.DecidedBy), lang.Text("Foe", t.Names[1-r.Seat])
	if winner != r.Seat {
		key = lang.KeyOf("review.lost", r.DecidedBy)
	}
	if r.DecidedBy == review.Mistake {
		return t.Say(key, fighter, foe, lang.Count(t.mistakesShownOf(1-winner)))
	}
	return t.Say(key, fighter, foe)
}

func (t reviewTeller) mistakesShownOf(seat rules.Seat) (count int) {
	for _, point := range t.review.TurningPoints {
		if point.Against == seat && point.Cause == review.Mistake {
			count++
		}
	}
	return count
}

// clearLead is the least chance at which a fighter is said to be ahead.
const clearLead = 0.6

func (t reviewTeller) summaryWithoutWinner() string {
	r := t.review
	switch beforeEnd := r.Chances[max(len(r.Chances)-2, 0)]; {
	case beforeEnd >= clearLead:
		return t.Say("review.no_winner_despite_lead", lang.Text("Fighter", t.Names[r.Seat]))
	case 1-beforeEnd >= clearLead:
		return t.Say("review.no_winner_despite_lead", lang.Text("Fighter", t.Names[1-r.Seat]))
	}
	return t.Say("review.no_winner")
}

func (t reviewTeller) accuracy() string {
	switch r := t.review; {
	case r.Assumed != 0:
		return t.Say("review.assumed", lang.Text("Fighters", t.All(r.Assumed)))
	case !r.Exact:
		return t.coach.WhyInexact()
	}
	return t.Say("review.exact", lang.Text("Fighter", t.Names[t.review.Seat]))
}

// chance keeps 0% and 100% for what is certain.
func (t reviewTeller) chance(score float64) string {
	const certain = 1e-9
	if score > certain && score < 1-certain {
		score = min(max(score, 0.01), 0.99)
	}
	return t.Percent(score)
}
