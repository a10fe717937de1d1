package pressure

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// teller implements story.Teller.
type teller struct{ story.Narrator }

// Arrange adds the events that only the story has, and sorts a group's round into clusters.
func (n teller) Arrange(round []rules.Event) []rules.Event {
	round = noteChangedActions(round)
	if len(n.Lineup) > 2 {
		round = sortIntoClusters(round)
	}
	return noteIdleGuards(round)
}

// changedActions is the readers who have changed their action.
type changedActions rules.Seats

func (changedActions) Kind() rules.EventKind { return "changed_actions" }

// noteChangedActions puts a changedActions, if there is one, before the reveal.
func noteChangedActions(round []rules.Event) []rules.Event {
	for at, event := range round {
		if e, is := event.(pressure.Revealed); is && e.Changed != 0 {
			return slices.Concat(round[:at], []rules.Event{changedActions(e.Changed)}, round[at:])
		}
	}
	return round
}

// action returns an action's name in the theme.
func (n teller) action(action pressure.Action) string {
	return n.Theme.Word(theme.Word(action.Verb()))
}

func (n teller) pressureWord() string { return n.Theme.Word(theme.Pressure) }

func (n teller) healthWord() string { return n.Theme.Word(theme.Health) }

func dice(faces []rules.Die) string {
	if len(faces) == 0 {
		return ""
	}
	return " (🎲 " + strings.Trim(fmt.Sprint(faces), "[]") + ")"
}

func (n teller) Line(event rules.Event) string {
	switch e := event.(type) {
	case pressure.Predicted:
		return n.predicted(e)
	case changedActions:
		return n.changedActions(rules.Seats(e))
	case idleGuard:
		return n.idleGuard(e)
	case pressure.Revealed:
		return n.revealed(e)
	case pressure.EvadeRolled:
		return n.evadeRolled(e)
	case pressure.Missed:
		return n.missed(e)
	case pressure.Blocked:
		return n.blocked(e)
	case pressure.Clashed:
		return n.Describe(n.Theme.Icon(theme.ClashIcon), n.Between(theme.Clash, e.Seats[0], e.Seats[1]),
			"Two attacks clash, and nobody is hurt. "+n.pressureOfBoth(e.Seats, e.Pressure))
	case pressure.Hit:
		return n.hit(e)
	case pressure.Triggered:
		return n.triggered(e)
	case pressure.Harmed:
		return n.harmed(e)
	case pressure.Standoff:
		return n.standoff(e)
	case pressure.Withdrew:
		return n.withdrew(e)
	case pressure.Staggered:
		return n.Describe("💫", n.About(theme.Stagger, e.Seat), fmt.Sprintf(
			"%s is staggered by full %s: no action next round, and open to every attack.", n.Names[e.Seat], n.pressureWord()))
	}
	return n.groupLine(event)
}

func (n teller) predicted(e pressure.Predicted) string {
	if !e.Read {
		return ""
	}
	return n.Describe("👁️", n.About(theme.ReadMade, e.Seat), fmt.Sprintf(
		"%s makes a read%s: they see their foe's action, and may change their own.", n.Names[e.Seat], dice(e.Dice)))
}

func (n teller) changedActions(readers rules.Seats) string {
	var told []string
	for seat := range readers.All() {
		told = append(told, n.About(theme.Rethink, seat))
	}
	return n.Describe("👁️", grammar.Sentences(told...), fmt.Sprintf("Having made a read, %s changed action.", n.All(readers)))
}

func (n teller) revealed(e pressure.Revealed) string {
	var acts []string
	for seat, act := range e.Acts {
		if act.Action != pressure.NoAction {
			acts = append(acts, n.Names[seat]+": "+n.action(act.Action))
		}
	}
	if acts == nil {
		return n.Describe("💫", n.ThemeLine(theme.Lull, 0, nil), "Nobody can act, and the round passes.")
	}
	return n.Note("", strings.Join(acts, " · "))
}

func (n teller) evadeRolled(e pressure.EvadeRolled) string {
	attempt := fmt.Sprintf("%s's %s", n.Names[e.Seat], n.action(e.Action))
	moment, explanation := theme.FailedEvade, fmt.Sprintf("%s fails%s: it needed a 6.", attempt, dice(e.Dice))
	if e.Evaded {
		moment, explanation = theme.Evade, fmt.Sprintf("%s succeeds%s.", attempt, dice(e.Dice))
	}
	if e.ExtraDice > 0 {
		explanation += " Each flanking attack added a die."
	}
	return n.Describe("💨", n.About(moment, e.Seat), explanation)
}

func (n teller) missed(e pressure.Missed) string {
	attack, target := fmt.Sprintf("%s's %s", n.Names[e.By], n.action(e.Action)), n.Names[e.On]
	moment, explanation := theme.Miss, fmt.Sprintf("%s misses: %s has evaded.", attack, target)
	switch e.Cause {
	case pressure.OutOfReach:
		moment = theme.OutOfReach
		explanation = fmt.Sprintf("%s falls short: %s is at distance, and facing someone else.", attack, target)
	case pressure.TargetGone:
		gone := "out of the fight"
		if status := n.StatusOf(e.On); status == rules.Down || status == rules.Beaten {
			gone = string(status)
		}
		moment, explanation = theme.Wasted, fmt.Sprintf("%s is wasted: %s is already %s.", attack, target, gone)
	}
	return n.Describe("💨", n.Between(moment, e.By, e.On), explanation)
}

// beats is the rule that has decided between two actions.
func (n teller) beats(winner, loser pressure.Action) string {
	return n.action(winner) + " beats " + n.action(loser)
}

func (n teller) blocked(e pressure.Blocked) string {
	guard := pressure.Defend
	if e.ByProtector {
		guard = pressure.Protect
	}
	return n.Describe(n.guardIcon(), n.Between(theme.Block, e.On, e.By), fmt.Sprintf(
		"%s: %s's %s %s.", n.beats(guard, pressure.Light), n.Names[e.By], n.pressureWord(), story.RiseText(e.Pressure)))
}

func (n teller) guardIcon() string { return n.Theme.Icon(theme.Icon(pressure.Defend.Verb())) }

func (n teller) standoff(e pressure.Standoff) string {
	explanation := "A standoff: neither attacks."
	if e.Tense {
		explanation += " " + n.pressureOfBoth(e.Seats, e.Pressure)
	}
	return n.Describe("👀", n.Between(theme.Standoff, e.Seats[0], e.Seats[1]), explanation)
}

func (n teller) withdrew(e pressure.Withdrew) string {
	if e.Escaped {
		return n.Describe("🏃", n.About(theme.Escape, e.Seat), n.Names[e.Seat]+" has escaped.")
	}
	return n.Describe("🏃", n.About(theme.Withdraw, e.Seat),
		fmt.Sprintf("%s is at distance, and may %s next round. Their %s %s.",
			n.Names[e.Seat], n.action(pressure.Escape), n.pressureWord(), story.ChangeText(e.Pressure)))
}

func (n teller) pressureOfBoth(seats [2]rules.Seat, changes [2]rules.Change) string {
	return fmt.Sprintf("%s: %s %s, %s %s.",
		n.pressureWord(), n.Names[seats[0]], story.ChangeText(changes[0]), n.Names[seats[1]], story.ChangeText(changes[1]))
}
