package story

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/review"
	"duelbot/rules/sim"
)

// causes has each cause's label, and what is said of it. {loser} is the fighter who lost ground.
var causes = map[review.Cause]struct{ label, telling string }{
	review.Mistake:    {"a mistake", ""},
	review.Guess:      {"a fair guess that lost", ""},
	review.Read:       {"the read rolls", "The read rolls went against {loser}."},
	review.Dice:       {"the dice", "The dice went against {loser}."},
	review.Assumption: {"a hidden sheet", "It went worse for {loser} than the default sheet allows."},
	review.Yield:      {"a yield", "{loser} yielded, with a chance still left."},
	review.Escape:     {"an escape", "{loser} left the field, with a chance still left."},
	review.Time:       {"the clock", "Time ran out, at {loser}'s cost."},
	review.Abandoned:  {"no more moves", "The duel was abandoned, with {loser} ahead."},
	review.GMChange:   {"the GM", "The GM changed a number, at {loser}'s cost."},
	review.GMEnd:      {"the GM", "The GM ended the duel, at {loser}'s cost."},
}

func (n Narrator) reviewMoment(m review.Moment, whose rules.Seat) ReviewMoment {
	cause := causes[m.Cause]
	heading := fmt.Sprintf("%s %d · %s → %s · %s", n.RoundName(), m.Round, chance(m.From), chance(m.To), cause.label)
	telling := strings.ReplaceAll(cause.telling, "{loser}", n.Names[m.Against])
	lines := []string{telling}
	if d := m.Decision; d != nil {
		lines = []string{sentences(n.meeting(m.Against, d), n.verdict(d), telling), n.bestPlay(d)}
	}
	if parts := n.parts(m.Swing); len(parts) > 1 {
		split := fmt.Sprintf("In points for %s: %s.", n.Names[whose], strings.Join(parts, ", "))
		if n.Beneath != nil {
			split = n.Beneath(split)
		}
		lines = append(lines, split)
	}
	return ReviewMoment{Heading: heading, Lines: lines}
}

func (n Narrator) moveName(verb rules.Verb) string { return ruleSetNamed(n.Rules).moveName(n, verb) }

// meeting says which moves met, and who knew of whose.
func (n Narrator) meeting(seat rules.Seat, d *review.Decision) string {
	fighter, foe, move := n.Names[seat], n.Names[1-seat], n.moveName(d.Move)
	if d.Met == "" {
		return fmt.Sprintf("%s chose %s.", fighter, move)
	}
	met := n.moveName(d.Met)
	switch {
	case d.Read && d.FoeRead:
		return fmt.Sprintf("Both made a read, and %s's %s then met %s's %s.", fighter, move, foe, met)
	case d.Read:
		return fmt.Sprintf("%s read %s's %s, and answered with %s.", fighter, foe, met, move)
	case d.FoeRead:
		return fmt.Sprintf("%s read %s's %s, and answered with %s.", foe, fighter, move, met)
	}
	return fmt.Sprintf("%s's %s met %s's %s.", fighter, move, foe, met)
}

func (n Narrator) verdict(d *review.Decision) string {
	move := Title(n.moveName(d.Move))
	if d.Cost == 0 {
		return move + " was a sound choice."
	}
	return fmt.Sprintf("%s was a mistake: against best play it gives up %s.", move, Count(points(d.Cost), "point"))
}

// bestPlay says in a sentence what best play does, and why.
func (n Narrator) bestPlay(d *review.Decision) string {
	best := "Best play " + n.mix(d.Best)
	isPlayed := slices.ContainsFunc(d.Best, func(share sim.Share) bool { return share.Move == d.Move })
	switch {
	case d.Cost == 0 && !isPlayed:
		return fmt.Sprintf("%s, but %s does about as well.", best, n.moveName(d.Move))
	case d.Met == "":
		return fmt.Sprintf("%s, because %s.", best, ruleSetNamed(n.Rules).whyUnopposed)
	case d.Read && !d.FoeRead:
		return fmt.Sprintf("%s, because %s.", best, n.whyBetter(d))
	case d.Cost == 0 && len(d.Best) > 1:
		return fmt.Sprintf("%s, so that no one reply beats it; %s is there to meet %s.",
			best, n.moveName(d.Move), n.moveName(d.Reason.Move))
	}
	return fmt.Sprintf("%s, because a good foe picks %s %s of the time here, and %s.",
		best, n.moveName(d.Reason.Move), chance(d.Reason.Chance), n.whyBetter(d))
}

// whyBetter gives the rule that makes best play's answer better than the move, if there is one.
func (n Narrator) whyBetter(d *review.Decision) string {
	matchup := ruleSetNamed(n.Rules).matchup
	if rule := matchup(n, d.Reason.Move, d.Move); rule != "" && d.Cost > 0 {
		return rule
	}
	if rule := matchup(n, d.Answer, d.Reason.Move); rule != "" {
		return rule
	}
	if d.Cost == 0 {
		return fmt.Sprintf("%s holds up against %s", n.moveName(d.Move), n.moveName(d.Reason.Move))
	}
	return fmt.Sprintf("against %s, %s does better than %s",
		n.moveName(d.Reason.Move), n.moveName(d.Answer), n.moveName(d.Move))
}

func (n Narrator) mix(shares []sim.Share) string {
	if len(shares) == 1 {
		return "is " + n.moveName(shares[0].Move)
	}
	var parts []string
	for _, share := range shares {
		parts = append(parts, n.moveName(share.Move)+" "+chance(share.Chance))
	}
	return "mixes " + List(parts)
}
