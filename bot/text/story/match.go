package story

import (
	"slices"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// waysToLeave tells each way to leave a fight. The entry takes the Fighter.
var waysToLeave = map[match.Ending]struct {
	icon   string
	moment theme.Moment
	key    lang.Key
}{
	match.ByYield:  {"🏳️", theme.Yield, "story.yields"},
	match.OnTime:   {"⏰", theme.OutOfTime, "story.out_of_time"},
	match.ByGM:     {"🎭", theme.Removal, "story.removed"},
	match.ByEscape: {"🏃", theme.Escape, "story.let_go"},
}

// matchLine tells the events that belong to no one rule set.
func (n Narrator) matchLine(event rules.Event) string {
	switch e := event.(type) {
	case match.Left:
		how := waysToLeave[e.Why]
		return n.EventLine(how.icon, n.About(how.moment, e.Seat), n.Say(how.key, n.Name("Fighter", e.Seat)))
	case match.Routed:
		return n.EventLine("🏳️", n.ofSeveral(theme.Rout, e.Seats),
			n.Say("story.routed", lang.Text("Fighters", n.All(e.Seats))))
	case match.Joined:
		return n.EventLine("🎭", n.About(theme.Arrival, e.Seat), n.Say("story.joined", n.Name("Fighter", e.Seat)))
	case match.Assigned:
		return n.Note("🎭", n.assigned(e))
	case Remark:
		return string(e)
	case match.Forced:
		return n.Note("🎭", n.Say("story.forced", lang.Text("Fighters", n.All(e.Seats))))
	case match.Said:
		return n.said(e)
	case rules.StatSet:
		return n.statSet(e)
	case freshChoices:
		return n.Note("🔄", n.Say("story.fresh_choices"))
	case match.Undone:
		return n.Note("↩️", n.undone(e))
	case match.Ended:
		return n.ended(e)
	}
	return n.offerLine(event)
}

func (n Narrator) ofSeveral(moment theme.Moment, fighters rules.Seats) string {
	return n.ThemeLine(moment, theme.Cast{theme.Fighters: n.AllInTheme(fighters)})
}

func (n Narrator) said(e match.Said) string {
	if e.Text == "" {
		return n.Note("📜", n.ownWords(e.Text))
	}
	return n.EventLine("📜", n.ownWords(e.Text), "")
}

// ownWords makes a member's text safe to show, or says that it has been forgotten.
func (n Narrator) ownWords(text string) string {
	switch {
	case text == "":
		return n.Say("story.words_forgotten")
	case n.Narration != nil:
		return n.Narration(text)
	}
	return n.Quote(text)
}

// Remark is a line of the caller's own among the events, which is told as it is.
type Remark string

// Kind implements rules.Event.
func (Remark) Kind() rules.EventKind { return "remark" }

func (n Narrator) assigned(e match.Assigned) string {
	switch {
	case e.ToBot:
		return n.Say("story.handed_to_bot", n.Name("Fighter", e.Seat))
	case e.To != "":
		return n.Say("story.handed_to_member", n.Name("Fighter", e.Seat), lang.Text("Member", n.Quote(e.To)))
	}
	return n.Say("story.handed_over", n.Name("Fighter", e.Seat))
}

func (n Narrator) statSet(e rules.StatSet) string {
	fighter, stat := n.Name("Fighter", e.Seat), lang.Text("Stat", n.Theme.Word(theme.Word(e.Stat)))
	if e.Veiled {
		return n.Note("🎭", n.Say("story.stat_changed", fighter, stat))
	}
	explanation := n.Say("story.stat_set", fighter, stat,
		lang.Number("From", e.Change.From), lang.Number("To", e.Change.To))
	if e.Change.From == e.Change.To {
		explanation = n.Say("story.stat_kept", fighter, stat, lang.Number("Number", e.Change.To))
	}
	if e.Stat == rules.HealthStat && e.Change.To == 0 {
		return n.EventLine("🎭", n.About(theme.Fall, e.Seat), grammar.Sentences(explanation, n.Say("story.is_down", fighter)))
	}
	return n.Note("🎭", explanation)
}

func (n Narrator) undone(e match.Undone) string {
	key, blinds := lang.Key("story.undone"), ""
	if e.Unplayed {
		key = "story.changes_undone"
	}
	if e.BlindsShown {
		blinds = n.Say("story.blinds_were_shown")
	}
	undone := n.Say(key, lang.Text("Round", n.RoundName()), lang.Number("Number", e.Round))
	return grammar.Sentences(undone, n.CastAfterUndo(e), blinds)
}

// CastAfterUndo says who is back in the fight after an undo and who is not, or returns "" if that is nobody.
func (n Narrator) CastAfterUndo(e match.Undone) string {
	var sentences []string
	if e.BackIn != 0 {
		sentences = append(sentences, n.Say("story.back_in", lang.Text("Fighters", n.All(e.BackIn))))
	}
	if e.OutAgain != 0 {
		sentences = append(sentences, n.Say("story.out_again", lang.Text("Fighters", n.All(e.OutAgain))))
	}
	if e.Gone != nil {
		var gone []string
		for _, name := range e.Gone {
			gone = append(gone, n.Quote(name))
		}
		sentences = append(sentences, n.Say("story.came_later", lang.Text("Fighters", n.List(gone))))
	}
	return grammar.Sentences(sentences...)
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
	case rules.StatSet, pressure.EffectSet, match.Joined:
		return true
	case match.Left:
		return e.Why == match.ByGM || e.Why == match.ByEscape
	}
	return false
}
