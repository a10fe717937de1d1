package story

import (
	"cmp"
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/rules"
	"duelbot/rules/review"
)

// causeWords is how a cause is told.
type causeWords struct {
	// loss labels it when the chances fell, and gain when they rose, if that differs.
	loss, gain string
	// sentence is what is said of it beyond the move. {loser} is the fighter who lost ground.
	sentence string
}

var causes = map[review.Cause]causeWords{
	review.Mistake:    {"a mistake", "the foe's mistake", ""},
	review.Guess:      {"a fair guess that lost", "the foe's fair guess lost", ""},
	review.Read:       {"unlucky read rolls", "lucky read rolls", "The read rolls went against {loser}."},
	review.Dice:       {"unlucky dice", "lucky dice", "The dice went against {loser}."},
	review.Assumption: {"a hidden sheet", "", "It went worse for {loser} than the default sheet allows."},
	review.Yield:      {"a yield", "", "{loser} yielded, and gave up those chances."},
	review.Escape:     {"an escape", "", "{loser} left the field, and gave up those chances."},
	review.Time:       {"the clock", "", "Time ran out, at {loser}'s cost."},
	review.Abandoned:  {"no more moves", "", "The duel was abandoned, with {loser} ahead."},
	review.GMChange:   {"the GM", "", "The GM changed a number, at {loser}'s cost."},
	review.GMEnd:      {"the GM", "", "The GM ended the duel, at {loser}'s cost."},
}

func (n Narrator) wordsFor(cause review.Cause) causeWords {
	if cause == review.GMEnd && n.InTournament {
		return causeWords{loss: "an early end", sentence: "The duel was stopped, at {loser}'s cost."} // It has no GM.
	}
	return causes[cause]
}

func (n Narrator) turningPoint(m review.TurningPoint, whose rules.Seat) TurningPointText {
	words := n.wordsFor(m.Cause)
	label := words.loss
	if m.Against != whose {
		label = cmp.Or(words.gain, words.loss)
	}
	heading := fmt.Sprintf("%s %d · %s → %s · %s", n.RoundName(), m.Round, chance(m.From), chance(m.To), label)

	themeLine := strings.ReplaceAll(words.sentence, "{loser}", n.Names[m.Against])
	lines := []string{themeLine}
	if d := m.Decision; d != nil {
		lines = []string{grammar.Sentences(n.meeting(m.Against, d), n.verdict(m.Against, d), themeLine), n.bestPlay(d)}
	} else if m.Cause == review.Dice {
		lines = []string{grammar.Sentences(n.Names[m.Against]+" had no move to make.", themeLine)}
	}
	if d := m.Unpunished; d != nil {
		lines = append(lines, n.unpunished(1-m.Against, d))
	}
	if parts := n.changeByCause(m.Swing); len(parts) > 1 {
		split := fmt.Sprintf("In points for %s: %s.", n.Names[whose], strings.Join(parts, ", "))
		if n.Beneath != nil {
			split = n.Beneath(split)
		}
		lines = append(lines, split)
	}
	return TurningPointText{Heading: heading, Lines: lines}
}

// meeting says which moves met, and who knew of whose.
func (n Narrator) meeting(seat rules.Seat, d *review.Decision) string {
	fighter, foe, move := n.Names[seat], n.Names[1-seat], n.teller().MoveName(d.Move)
	if d.Met == "" {
		return fmt.Sprintf("%s chose %s.", fighter, move)
	}
	met := n.teller().MoveName(d.Met)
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

func (n Narrator) verdict(seat rules.Seat, d *review.Decision) string {
	move := n.Names[seat] + "'s " + n.teller().MoveName(d.Move)
	if d.Cost == 0 {
		return move + " was a sound choice."
	}
	return fmt.Sprintf("%s was a mistake: against best play it gives up %s.", move, grammar.Count(points(d.Cost), "point"))
}

func (n Narrator) unpunished(seat rules.Seat, d *review.Decision) string {
	return fmt.Sprintf("%s got away with a mistake: %s gives up %s, where best play %s.",
		n.Names[seat], n.teller().MoveName(d.Move), grammar.Count(points(d.Cost), "point"), n.mix(d.Best))
}
