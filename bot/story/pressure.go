package story

import (
	"fmt"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

var pressureRules = ruleSet{
	name:      rules.Pressure,
	roundName: "Round",
	line:      Narrator.pressureLine,
	gather:    Narrator.gatherPressure,
}

// gatherPressure tells a group's round by its engagements.
func (n Narrator) gatherPressure(round []rules.Event) []rules.Event {
	round = noteChangedActions(round)
	if len(n.Lineup) > 2 {
		round = gatherEngagements(round)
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

// Action returns an action's name as the rules write it.
func Action(action pressure.Action) string { return Title(action.Verb()) }

func dice(faces []rules.Die) string {
	if len(faces) == 0 {
		return ""
	}
	return " (🎲 " + strings.Trim(fmt.Sprint(faces), "[]") + ")"
}

// missFormats takes the attacker's name, the action and the target's name.
var missFormats = map[pressure.Cause]string{
	pressure.TargetGone:   "💨 %s's %s is wasted: %s is already out of the fight.",
	pressure.OutOfReach:   "💨 %s's %s falls short: %s is at distance, and facing someone else.",
	pressure.TargetEvaded: "💨 %s's %s misses: %s has evaded.",
}

func (n Narrator) pressureLine(event rules.Event) string {
	switch e := event.(type) {
	case pressure.Predicted:
		if e.Read {
			return fmt.Sprintf("👁️ %s makes a read%s: they see their foe's action, and may change their own.",
				n.Names[e.Seat], dice(e.Dice))
		}
	case changedActions:
		return fmt.Sprintf("👁️ Having made a read, %s changed action.", n.All(rules.Seats(e)))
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
		return fmt.Sprintf("⚔️ Two attacks clash: %s, and nobody is hurt. %s",
			n.pick("steel rings on steel", "the weapons lock", "sparks fly"), n.pressureOfBoth(e.Seats, e.Pressure))
	case pressure.Hit:
		return n.hit(e)
	case pressure.Triggered:
		return n.triggered(e)
	case pressure.Harmed:
		return n.harmed(e)
	case pressure.Standoff:
		line := fmt.Sprintf("👀 A standoff: %s and %s only %s.", n.Names[e.Seats[0]], n.Names[e.Seats[1]],
			n.pick("watch each other", "circle each other", "wait for an opening"))
		if e.Tense {
			return line + " " + n.pressureOfBoth(e.Seats, e.Pressure)
		}
		return line
	case pressure.Withdrew:
		if e.Escaped {
			return fmt.Sprintf("🏃 %s gets away, and has escaped.", n.Names[e.Seat])
		}
		return fmt.Sprintf("🏃 %s is at distance, and may Escape next round. Their Pressure %s.",
			n.Names[e.Seat], change(e.Pressure))
	case pressure.Staggered:
		return fmt.Sprintf("💫 %s is staggered by full Pressure: no action next round, and open to every attack.",
			n.Names[e.Seat])
	}
	return n.groupLine(event)
}

func (n Narrator) missed(e pressure.Missed) string {
	if status := n.statusOf(e.On); e.Cause == pressure.TargetGone && (status == rules.Down || status == rules.Beaten) {
		return fmt.Sprintf("💨 %s's %s is wasted: %s is already %s.", n.Names[e.By], Action(e.Action), n.Names[e.On], status)
	}
	return fmt.Sprintf(missFormats[e.Cause], n.Names[e.By], Action(e.Action), n.Names[e.On])
}

func (n Narrator) evadeRolled(e pressure.EvadeRolled) string {
	line := fmt.Sprintf("💨 %s's %s fails%s: it needed a 6.", n.Names[e.Seat], Action(e.Action), dice(e.Dice))
	if e.Evaded {
		line = fmt.Sprintf("💨 %s's %s succeeds%s.", n.Names[e.Seat], Action(e.Action), dice(e.Dice))
	}
	if e.ExtraDice > 0 {
		line += " Each flanking attack added a die."
	}
	return line
}

// guardName names the action with which a fighter met a blow.
func guardName(protecting bool) string {
	if protecting {
		return Action(pressure.Protect)
	}
	return Action(pressure.Defend)
}

func (n Narrator) blocked(e pressure.Blocked) string {
	guard := guardName(e.ByProtector)
	return fmt.Sprintf("🛡️ %s beats Light: %s %s the attack, and %s's Pressure %s.",
		guard, n.Names[e.On], n.pick("turns aside", "blocks", "parries"), n.Names[e.By], rise(e.Pressure))
}

func rise(c rules.Change) string {
	if c.From == c.To {
		return change(c)
	}
	return "rises " + change(c)
}

func (n Narrator) pressureOfBoth(seats [2]rules.Seat, changes [2]rules.Change) string {
	return fmt.Sprintf("Pressure: %s %s, %s %s.",
		n.Names[seats[0]], change(changes[0]), n.Names[seats[1]], change(changes[1]))
}

func (n Narrator) revealed(e pressure.Revealed) string {
	var acts []string
	for seat, act := range e.Acts {
		if act.Action != pressure.NoAction {
			acts = append(acts, n.Names[seat]+": "+Action(act.Action))
		}
	}
	if acts == nil {
		return "💫 Nobody can act, and the round passes."
	}
	return strings.Join(acts, " · ")
}

func (n Narrator) hit(e pressure.Hit) string {
	attacker, victim := n.Names[e.By], n.Names[e.On]
	var blow string
	switch e.Cause {
	case pressure.HeavyBeatsDefend, pressure.HeavyBeatsProtect:
		guard := guardName(e.Cause == pressure.HeavyBeatsProtect)
		verb := n.pick("breaks through", "batters down", "crushes")
		blow = fmt.Sprintf("Heavy beats %s: %s %s %s's guard", guard, attacker, verb, victim)
	case pressure.TargetHeldOff:
		blow = fmt.Sprintf("%s's %s hits %s, whom a protector holds off,", attacker, Action(e.Action), victim)
	case pressure.LightBeatsCounter:
		verb := n.pick("is too quick for", "darts in on", "beats the timing of")
		blow = fmt.Sprintf("Light beats Counter: %s %s %s", attacker, verb, victim)
	case pressure.CounterBeatsHeavy:
		verb := n.pick("punishes", "steps inside", "cuts under")
		blow = fmt.Sprintf("Counter beats Heavy: %s %s %s's swing", attacker, verb, victim)
	case pressure.FailedEvade:
		blow = fmt.Sprintf("A failed Evade takes a glancing hit: %s's %s grazes %s", attacker, Action(e.Action), victim)
	case pressure.TargetStaggered:
		blow = fmt.Sprintf("The staggered cannot defend: %s's %s hits %s", attacker, Action(e.Action), victim)
	default:
		blow = fmt.Sprintf("%s's %s hits %s, who is facing someone else,", attacker, Action(e.Action), victim)
	}
	return fmt.Sprintf("💥 %s for %d damage%s.%s", blow, e.Damage, bonus(e), n.aftermath(e))
}

// aftermath says what a hit has made of its victim.
func (n Narrator) aftermath(e pressure.Hit) string {
	victim := n.Names[e.On]
	var changes []string
	if !e.Veiled {
		changes = append(changes, "health "+change(e.Health))
	}
	if e.Pressure > 0 && e.Condition != pressure.Fallen {
		changes = append(changes, fmt.Sprintf("Pressure %d → 0", e.Pressure))
	}
	said := ""
	if changes != nil {
		said = fmt.Sprintf(" %s's %s.", victim, strings.Join(changes, ", "))
	}
	switch {
	case e.Beaten:
		said += fmt.Sprintf(" %s is beaten.", victim)
	case e.Veiled || e.Condition == pressure.Fallen:
		said += fmt.Sprintf(" %s is %s.", victim, e.Condition)
	}
	return said
}

// bonus accounts for the difference between a hit's damage and the weapon's own.
func bonus(e pressure.Hit) string {
	base, terms := e.Damage-e.Bonus, addedByDice(e)
	if e.Absorbed {
		base, terms = base+1, terms+" − 1 for their armour, which is now spent"
	}
	switch {
	case e.Disarmed:
		return ": 0 while disarmed" + terms
	case terms == "":
		return ""
	}
	return fmt.Sprint(": ", base, terms)
}

func addedByDice(e pressure.Hit) string {
	var sources []string
	if e.Pressure > 0 {
		sources = append(sources, "their Pressure")
	}
	if e.Brutal {
		sources = append(sources, "brutal")
	}
	if sources == nil {
		return ""
	}
	rolled := dice(e.Dice)
	if someAddedNothing := e.Bonus < len(e.Dice); someAddedNothing {
		rolled = strings.TrimSuffix(rolled, ")") + "; a die under 4 adds nothing)"
	}
	return fmt.Sprintf(" + %d from %s%s", e.Bonus, List(sources), rolled)
}
