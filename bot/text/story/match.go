package story

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
)

// waysToLeave tells each way to leave a fight. The format takes the fighter's name.
var waysToLeave = map[match.Ending]struct {
	icon   string
	moment theme.Moment
	format string
}{
	match.ByYield:  {"🏳️", theme.Yield, "%s yields."},
	match.OnTime:   {"⏰", theme.OutOfTime, "%s is out of time, and forfeits."},
	match.ByGM:     {"🎭", theme.Removal, "The GM takes %s out of the fight."},
	match.ByEscape: {"🏃", theme.Escape, "%s gets away, at the GM's word."},
}

// matchLine tells the events that belong to no one rule set.
func (n Narrator) matchLine(event rules.Event) string {
	switch e := event.(type) {
	case match.Left:
		how := waysToLeave[e.Why]
		return n.Describe(how.icon, n.About(how.moment, e.Seat), fmt.Sprintf(how.format, n.Names[e.Seat]))
	case match.Routed:
		return n.Describe("🏳️", n.ofSeveral(theme.Rout, e.Seats),
			fmt.Sprintf("With a vital fighter lost, the rest of that side gives up: %s.", n.All(e.Seats)))
	case match.Joined:
		return n.Describe("🎭", n.About(theme.Arrival, e.Seat), fmt.Sprintf("The GM brings %s into the fight.", n.Names[e.Seat]))
	case match.Assigned:
		return n.Note("🎭", n.assigned(e))
	case Remark:
		return string(e)
	case match.Forced:
		return n.Note("🎭", fmt.Sprintf("The GM has the bot choose for %s.", n.All(e.Seats)))
	case match.Said:
		return n.said(e)
	case rules.StatSet:
		return n.statSet(e)
	case freshChoices:
		return n.Note("🔄", "Any sealed choice is void: everyone chooses again.")
	case match.Undone:
		return n.Note("↩️", n.undone(e))
	case match.Ended:
		return n.ended(e)
	}
	return ""
}

func (n Narrator) ofSeveral(moment theme.Moment, fighters rules.Seats) string {
	return n.ThemeLine(moment, 0, theme.Cast{theme.Fighters: n.AllInTheme(fighters)})
}

func (n Narrator) said(e match.Said) string {
	switch {
	case e.Text == "":
		return n.Note("📜", "(words since forgotten)")
	case n.Narration != nil:
		return n.Describe("📜", n.Narration(e.Text), "")
	}
	return n.Describe("📜", n.Quote(e.Text), "")
}

// Remark is a line of the caller's own among the events, which is told as it is.
type Remark string

// Kind implements rules.Event.
func (Remark) Kind() rules.EventKind { return "remark" }

func (n Narrator) assigned(e match.Assigned) string {
	switch {
	case e.ToBot:
		return fmt.Sprintf("%s changes hands, and the bot plays them now.", n.Names[e.Seat])
	case e.To != "":
		return fmt.Sprintf("%s changes hands, and %s plays them now.", n.Names[e.Seat], n.Quote(e.To))
	}
	return fmt.Sprintf("%s changes hands.", n.Names[e.Seat])
}

func (n Narrator) statSet(e rules.StatSet) string {
	name, stat := n.Names[e.Seat], n.Theme.Word(theme.Word(e.Stat))
	if e.Veiled {
		return n.Note("🎭", fmt.Sprintf("The GM changes %s's %s.", name, stat))
	}
	explanation := fmt.Sprintf("The GM sets %s's %s: %s.", name, stat, ChangeText(e.Change))
	if e.Stat == rules.HealthStat && e.Change.To == 0 {
		return n.Describe("🎭", n.About(theme.Fall, e.Seat), fmt.Sprintf("%s %s is down.", explanation, name))
	}
	return n.Note("🎭", explanation)
}

func (n Narrator) undone(e match.Undone) string {
	round := fmt.Sprint(strings.ToLower(n.RoundName()), " ", e.Round)
	line := fmt.Sprintf("The GM undoes %s: it starts over, with fresh choices.", round)
	if e.Unplayed {
		line = fmt.Sprintf("The GM takes back the changes to %s: it starts over, with fresh choices.", round)
	}
	line = strings.TrimSpace(line + " " + n.CastAfterUndo(e))
	if e.BlindsShown {
		line += " Mind that both blinds were shown when the duel ended."
	}
	return line
}

// CastAfterUndo says who is back in the fight after an undo and who is not, or returns "" if that is nobody.
func (n Narrator) CastAfterUndo(e match.Undone) string {
	var sentences []string
	if e.BackIn != 0 {
		sentences = append(sentences, fmt.Sprintf("Back in the fight: %s.", n.All(e.BackIn)))
	}
	if e.OutAgain != 0 {
		sentences = append(sentences, fmt.Sprintf("Out of the fight again: %s.", n.All(e.OutAgain)))
	}
	if e.Gone != nil {
		var gone []string
		for _, name := range e.Gone {
			gone = append(gone, n.Quote(name))
		}
		sentences = append(sentences, fmt.Sprintf("Removed, because they came in later: %s.", grammar.List(gone)))
	}
	return strings.Join(sentences, " ")
}

// freshChoices follows a GM's change that has everyone choose again.
type freshChoices struct{}

func (freshChoices) Kind() rules.EventKind { return "fresh_choices" }

// noteFreshChoices adds a freshChoices if the events end on such a change, and so are told while it matters.
func noteFreshChoices(events []rules.Event) []rules.Event {
	if len(events) == 0 || !voidsChoices(events[len(events)-1]) {
		return events
	}
	return append(slices.Clip(events), freshChoices{})
}

func voidsChoices(event rules.Event) bool {
	switch e := event.(type) {
	case rules.StatSet, match.Joined:
		return true
	case match.Left:
		return e.Why == match.ByGM || e.Why == match.ByEscape
	}
	return false
}
