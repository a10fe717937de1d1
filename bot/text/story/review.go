package story

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"duelbot/rules/review"
)

// ReviewText is a review in words.
type ReviewText struct {
	// Summary says whose chances these are, and how they went.
	Summary       string
	TurningPoints []TurningPointText
	// Total splits the whole change into its parts. It is "" if nothing moved the chances.
	Total string
	// Accuracy says whether the figures are exact, and if not, why.
	Accuracy string
}

// TurningPointText is one of the rounds that decided a match, in words. Its heading holds no name.
type TurningPointText struct {
	Heading string
	Lines   []string
}

// Review puts the review of a match of two into words.
func (n Narrator) Review(r review.Review) ReviewText {
	n = n.withWholeTheme()
	text := ReviewText{Summary: n.summary(r), Accuracy: n.accuracy(r)}
	for _, moment := range r.TurningPoints {
		text.TurningPoints = append(text.TurningPoints, n.turningPoint(moment, r.Seat))
	}
	if parts := n.changeByCause(r.Total()); parts != nil {
		text.Total = fmt.Sprintf("In all, in percentage points for %s: %s.", n.Names[r.Seat], strings.Join(parts, ", "))
	}
	return text
}

var results = map[float64]string{0: "in a loss", 0.5: "with no winner", 1: "in a win"}

// notableTurn is the least rise or fall that the summary tells of.
const notableTurn = 0.05

func (n Narrator) summary(r review.Review) string {
	start, end := r.Chances[0], r.Chances[len(r.Chances)-1]
	began := fmt.Sprintf("%s's chances under best play began at %s", n.Names[r.Seat], chance(start))
	if !r.Over {
		return fmt.Sprintf("%s, and stand at %s. The match is not over.", began, chance(end))
	}
	// What is worth telling of a win is how bad it once looked, and of any other result how good.
	before := r.Chances[:len(r.Chances)-1]
	verb, turn := "rose", slices.Max(before)
	if end == 1 {
		verb, turn = "fell", slices.Min(before)
	}
	if math.Abs(turn-start) >= notableTurn {
		round := strings.ToLower(n.RoundName())
		began += fmt.Sprintf(", %s to %s after %s %d", verb, chance(turn), round, slices.Index(before, turn))
	}
	return fmt.Sprintf("%s, and ended %s.", began, results[end])
}

func (n Narrator) accuracy(r review.Review) string {
	switch {
	case r.Assumed != 0:
		return fmt.Sprintf("Not exact: this assumes the default sheet for %s, with the effects that showed themselves, "+
			"since the real one is kept from the players.", n.All(r.Assumed))
	case !r.Exact:
		return n.teller().WhyInexact()
	}
	return "Exact: each figure is the chance if both play their best from then on. A draw counts as half a win."
}

// changeByCause splits a change in chances by its causes. It leaves out any that comes to under a point.
func (n Narrator) changeByCause(change review.Swing) []string {
	var parts []string
	add := func(name string, part float64) {
		if points := points(part); points > 0 {
			parts = append(parts, fmt.Sprintf("%s +%d", name, points))
		} else if points < 0 {
			parts = append(parts, fmt.Sprintf("%s −%d", name, -points))
		}
	}
	for seat, part := range change.Mistakes {
		add(n.Names[seat]+"'s mistakes", part)
	}
	add("guesses", change.Guesses)
	add("read rolls", change.Reads)
	add("dice", change.Dice)
	add("other causes", change.Other)
	return parts
}

func points(score float64) int { return int(math.Round(100 * score)) }

// chance keeps 0% and 100% for what is certain.
func chance(score float64) string {
	const certain = 1e-9
	if score > certain && score < 1-certain {
		return fmt.Sprint(min(max(points(score), 1), 99), "%")
	}
	return fmt.Sprint(points(score), "%")
}
