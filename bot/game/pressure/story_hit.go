package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules/pressure"
)

func (n teller) hit(e pressure.Hit) string {
	moment, why := n.whyItHits(e)
	if e.Damage == 0 {
		moment = theme.HarmlessHit
	}
	cast := n.CastOfTwo(e.By, e.On)
	if e.Disarmed {
		cast[theme.Weapon] = n.EscapeThemeText(n.Theme.WeaponName("unarmed"))
	}
	explanation := fmt.Sprintf("%s for %d damage%s.", why, e.Damage, n.bonus(e))
	return n.Describe("💥", grammar.Sentences(n.ThemeLine(moment, e.By, cast), n.fallLine(e)), explanation+n.victimsNumbers(e))
}

// whyItHits returns a hit's moment, and the rule by which it lands.
func (n teller) whyItHits(e pressure.Hit) (theme.Moment, string) {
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

// fallLine tells of a victim whom a hit has put out, or returns "".
func (n teller) fallLine(e pressure.Hit) string {
	switch {
	case e.Beaten:
		return n.About(theme.Beaten, e.On)
	case e.Condition == pressure.Fallen:
		return n.About(theme.Fall, e.On)
	}
	return ""
}

// victimsNumbers says what a hit has made of its victim.
func (n teller) victimsNumbers(e pressure.Hit) string {
	victim := n.Names[e.On]
	var changes []string
	if !e.Veiled {
		changes = append(changes, n.healthWord()+" "+story.ChangeText(e.Health))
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
func (n teller) bonus(e pressure.Hit) string {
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

func (n teller) addedByDice(e pressure.Hit) string {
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
	return fmt.Sprintf(" + %d from %s%s", e.Bonus, grammar.List(sources), rolled)
}
