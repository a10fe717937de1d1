package story

import (
	"fmt"
	"strings"

	"duelbot/bot/text/theme"
	"duelbot/rules/pressure"
)

func (n Narrator) hit(e pressure.Hit) string {
	moment, why := n.whyItHits(e)
	if e.Damage == 0 {
		moment = theme.HarmlessHit
	}
	cast := n.castOfTwo(e.By, e.On)
	if e.Disarmed {
		cast[theme.Weapon] = n.escape(n.Theme.WeaponName("unarmed"))
	}
	account := fmt.Sprintf("%s for %d damage%s.", why, e.Damage, n.bonus(e))
	return n.say("💥", sentences(n.tell(moment, e.By, cast), n.downfall(e)), account+n.aftermath(e))
}

// whyItHits returns a hit's moment, and the rule by which it lands.
func (n Narrator) whyItHits(e pressure.Hit) (theme.Moment, string) {
	const lands = ": a hit"
	action := n.action(e.Action)
	switch e.Cause {
	case pressure.HeavyBeatsDefend:
		return theme.HeavyHit, n.beats(pressure.Heavy, pressure.Defend) + lands
	case pressure.HeavyBeatsProtect:
		return theme.HeavyHit, n.beats(pressure.Heavy, pressure.Protect) + lands
	case pressure.LightBeatsCounter:
		return theme.LightHit, n.beats(pressure.Light, pressure.Counter) + lands
	case pressure.CounterBeatsHeavy:
		return theme.CounterHit, n.beats(pressure.Counter, pressure.Heavy) + lands
	case pressure.FailedEvade:
		return theme.GlancingHit, fmt.Sprintf("A failed %s takes a glancing hit: %s grazes", n.action(pressure.Evade), action)
	case pressure.TargetStaggered:
		return theme.OpenHit, fmt.Sprintf("The staggered cannot defend: %s hits", action)
	case pressure.TargetHeldOff:
		return theme.Blindside, action + " hits a foe whom a protector holds off,"
	}
	return theme.Blindside, action + " hits a foe who is facing someone else,"
}

// downfall tells of a victim whom a hit has put out, or returns "".
func (n Narrator) downfall(e pressure.Hit) string {
	switch {
	case e.Beaten:
		return n.about(theme.Beaten, e.On)
	case e.Condition == pressure.Fallen:
		return n.about(theme.Fall, e.On)
	}
	return ""
}

// aftermath says what a hit has made of its victim.
func (n Narrator) aftermath(e pressure.Hit) string {
	victim := n.Names[e.On]
	var changes []string
	if !e.Veiled {
		changes = append(changes, n.Theme.Word(theme.Health)+" "+change(e.Health))
	}
	if e.Pressure > 0 && e.Condition != pressure.Fallen {
		changes = append(changes, fmt.Sprintf("%s %d → 0", n.pressureWord(), e.Pressure))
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
func (n Narrator) bonus(e pressure.Hit) string {
	base, terms := e.Damage-e.Bonus, n.addedByDice(e)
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

func (n Narrator) addedByDice(e pressure.Hit) string {
	var sources []string
	if e.Pressure > 0 {
		sources = append(sources, "their "+n.pressureWord())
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
