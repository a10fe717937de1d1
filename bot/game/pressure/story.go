package pressure

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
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
	round = noteIdleGuards(round)
	if n.Goal.IsSet() {
		round = arrangeTicks(round)
	}
	if n.isShort() {
		round = shorten(round)
	}
	if n.Only != 0 {
		round = withoutOthers(round, n.Only)
	}
	return round
}

// Moves has the actions of a pair, or of the one fighter that the story is about and of their target.
// Those of a whole group stand above its clusters.
func (n teller) Moves(round []rules.Event) string {
	var acts []string
	for _, event := range round {
		if e, is := event.(pressure.Revealed); is {
			for _, seat := range n.seatsInHeading(e.Acts) {
				acts = append(acts, n.Names[seat]+n.Colon()+" "+n.action(e.Acts[seat].Action))
			}
		}
	}
	return strings.Join(acts, " · ")
}

func (n teller) seatsInHeading(acts []pressure.Act) []rules.Seat {
	acted := seatsThatActed(acts)
	if len(n.Lineup) <= 2 {
		return slices.Collect(acted.All())
	}
	own := n.Only.First()
	if n.Only.Len() != 1 || !acted.Has(own) {
		return nil
	}
	if target := acts[own].Target; acted.Has(target) {
		return []rules.Seat{own, target}
	}
	return []rules.Seat{own}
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

func (n teller) action(action pressure.Action) string { return actionIn(n.Theme, action) }

// dice gives the faces of a roll, as the value of a placeholder.
func dice(faces []rules.Die) lang.Value {
	return lang.Text("Dice", strings.Trim(fmt.Sprint(faces), "[]"))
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
		return n.MinorEventLine(n.Theme.Icon(theme.ClashIcon), n.Between(theme.Clash, e.Seats[0], e.Seats[1]),
			n.meeting("round.clash", "round.clash_at_full_pressure", e.Seats, e.Pressure))
	case pressure.Hit:
		return n.hit(e)
	case pressure.Triggered:
		return n.triggered(e)
	case pressure.EffectSet:
		return n.effectSet(e)
	case pressure.Harmed:
		return n.harmed(e)
	case pressure.Standoff:
		return n.MinorEventLine("👀", n.Between(theme.Standoff, e.Seats[0], e.Seats[1]),
			n.meeting("round.tense_standoff", "round.standoff", e.Seats, e.Pressure))
	case pressure.Withdrew:
		return n.withdrew(e)
	case pressure.Ticked:
		return n.EventLine(n.tickWords(e))
	case laterTick:
		return n.MinorEventLine(n.tickWords(e.Ticked))
	case pressure.Staggered:
		return n.EventLine("💫", n.About(theme.Stagger, e.Seat), n.Say("round.staggered", n.Name("Fighter", e.Seat)))
	}
	return n.groupLine(event)
}

func (n teller) predicted(e pressure.Predicted) string {
	if !e.Read {
		return ""
	}
	explanation := n.Say("round.read_without_dice", n.Name("Fighter", e.Seat))
	if len(e.Dice) > 0 {
		explanation = n.Say("round.read", n.Name("Fighter", e.Seat), dice(e.Dice))
	}
	return n.MinorEventLine("👁️", n.About(theme.ReadMade, e.Seat), explanation)
}

func (n teller) changedActions(readers rules.Seats) string {
	var told []string
	for seat := range readers.All() {
		told = append(told, n.About(theme.Rethink, seat))
	}
	return n.MinorEventLine("👁️", grammar.Sentences(told...),
		n.Say("round.changed_action", lang.Text("Fighters", n.All(readers)), lang.Count(readers.Len())))
}

// revealed tells only of a round in which nobody acts. Otherwise the actions are in its heading.
func (n teller) revealed(e pressure.Revealed) string {
	if seatsThatActed(e.Acts) != 0 {
		return ""
	}
	return n.EventLine("💫", n.ThemeLine(theme.Lull, nil), n.Say("round.lull"))
}

func (n teller) evadeRolled(e pressure.EvadeRolled) string {
	moment := theme.FailedEvade
	key, withoutDice := lang.Key("round.evade_fails"), lang.Key("round.evade_fails_without_dice")
	if e.Evaded {
		moment, key, withoutDice = theme.Evade, "round.evade_succeeds", "round.evade_succeeds_without_dice"
	}
	if len(e.Dice) == 0 {
		key = withoutDice
	}
	explanation := n.Say(key, n.Name("Fighter", e.Seat),
		lang.Text("Action", n.action(e.Action)), dice(e.Dice))
	if e.ExtraDice > 0 {
		explanation = grammar.Sentences(explanation, n.Say("round.flankers_add_dice"))
	}
	return n.MinorEventLine("💨", n.About(moment, e.Seat), explanation)
}

func (n teller) missed(e pressure.Missed) string {
	moment, key := theme.Miss, lang.Key("round.misses")
	switch status := n.StatusOf(e.On); {
	case e.Cause == pressure.OutOfReach:
		moment, key = theme.OutOfReach, "round.falls_short"
	case e.Cause == pressure.TargetGone && status == rules.Down:
		moment, key = theme.Wasted, "round.wasted_on_down"
	case e.Cause == pressure.TargetGone && status == rules.Beaten:
		moment, key = theme.Wasted, "round.wasted_on_beaten"
	case e.Cause == pressure.TargetGone:
		moment, key = theme.Wasted, "round.wasted_on_gone"
	}
	return n.MinorEventLine("💨", n.Between(moment, e.By, e.On),
		n.Say(key, n.Name("Fighter", e.By), lang.Text("Action", n.action(e.Action)), n.Name("Foe", e.On)))
}

func (n teller) blocked(e pressure.Blocked) string {
	guard, key := pressure.Defend, lang.Key("round.block")
	if e.ByProtector {
		guard = pressure.Protect
	}
	if e.Pressure.To == e.Pressure.From {
		key = "round.block_at_full_pressure"
	}
	return n.MinorEventLine(n.guardIcon(), n.Between(theme.Block, e.On, e.By),
		n.Say(key, lang.Text("Guard", n.action(guard)), n.Name("Fighter", e.On), n.Name("Foe", e.By)))
}

func (n teller) guardIcon() string { return n.Theme.Icon(theme.Icon(pressure.Defend.Verb())) }

// meeting explains a clash or a standoff. One entry says that both gain Pressure. The other says nothing of it.
func (n teller) meeting(bothGain, otherwise lang.Key, seats [2]rules.Seat, changes [2]rules.Change) string {
	first, second := n.Name("First", seats[0]), n.Name("Second", seats[1])
	if bothRise(changes) {
		return n.Say(bothGain, first, second)
	}
	return grammar.Sentences(n.Say(otherwise, first, second),
		n.pressureChange(seats[0], changes[0]), n.pressureChange(seats[1], changes[1]))
}

func bothRise(changes [2]rules.Change) bool {
	return changes[0].To > changes[0].From && changes[1].To > changes[1].From
}

// pressureChange says how much Pressure a fighter gains or sheds, or returns "" for none.
func (n teller) pressureChange(seat rules.Seat, change rules.Change) string {
	switch points := change.To - change.From; {
	case points > 0:
		return n.Say("round.gains_pressure", n.Name("Fighter", seat), lang.Number("Points", points))
	case points < 0:
		return n.Say("round.sheds_pressure", n.Name("Fighter", seat), lang.Number("Points", -points))
	}
	return ""
}

func (n teller) withdrew(e pressure.Withdrew) string {
	if e.Escaped {
		return n.EventLine("🏃", n.About(theme.Escape, e.Seat), n.Say("round.escaped", n.Name("Fighter", e.Seat)))
	}
	key := lang.Key("round.at_distance")
	if n.Goal.IsSet() {
		key = "goal.at_distance" // Nobody can choose Escape.
	}
	return n.MinorEventLine("🏃", n.About(theme.Withdraw, e.Seat),
		grammar.Sentences(n.Say(key, n.Name("Fighter", e.Seat)), n.pressureChange(e.Seat, e.Pressure)))
}
