package pressure

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// hitCauses has each cause's moment, and the entry that gives the rule by which the hit lands.
var hitCauses = map[pressure.Cause]struct {
	moment theme.Moment
	key    lang.Key
}{
	pressure.HeavyBeatsDefend:  {theme.HeavyHit, "hit.heavy_beats_defend"},
	pressure.HeavyBeatsProtect: {theme.HeavyHit, "hit.heavy_beats_protect"},
	pressure.LightBeatsCounter: {theme.LightHit, "hit.light_beats_counter"},
	pressure.CounterBeatsHeavy: {theme.CounterHit, "hit.counter_beats_heavy"},
	pressure.FailedEvade:       {theme.GlancingHit, "hit.glancing"},
	pressure.TargetStaggered:   {theme.OpenHit, "hit.on_staggered"},
	pressure.TargetHeldOff:     {theme.Blindside, "hit.on_held_off"},
	pressure.TargetElsewhere:   {theme.Blindside, "hit.on_busy"},
}

func (n teller) hit(e pressure.Hit) string {
	cause := hitCauses[e.Cause]
	if e.Damage == 0 {
		cause.moment = theme.HarmlessHit
	}
	cast := n.CastOfTwo(e.By, e.On)
	if e.Disarmed {
		cast[theme.Weapon] = n.EscapeThemeText(n.Theme.WeaponName("unarmed"))
	}
	sentences := []string{n.Say(cause.key, n.Name("Fighter", e.By), n.Name("Foe", e.On),
		lang.Text("Action", n.action(e.Action)), lang.Number("Damage", e.Damage))}
	if e.Disarmed {
		sentences = append(sentences, n.Say("hit.disarmed", n.Name("Fighter", e.By)))
	}
	sentences = append(sentences, n.addedByDice(e))
	if e.Absorbed {
		sentences = append(sentences, n.Say("hit.absorbed"))
	}
	themeLine := grammar.Sentences(n.ThemeLine(cause.moment, cast), n.fallLine(e))
	return n.EventLine("💥", themeLine, grammar.Sentences(append(sentences, n.victimAfter(e))...))
}

// addedByDice says how much of the damage came from dice, or returns "" if none were rolled.
func (n teller) addedByDice(e pressure.Hit) string {
	var key lang.Key
	switch {
	case len(e.Dice) == 0:
		return ""
	case e.Bonus == 0:
		return n.Say("hit.dice_add_nothing", dice(e.Dice))
	case e.Brutal && e.Pressure > 0:
		key = "hit.from_pressure_and_brutal"
	case e.Brutal:
		key = "hit.from_brutal"
	default:
		key = "hit.from_pressure"
	}
	return n.Say(key, lang.Number("Bonus", e.Bonus), dice(e.Dice))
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

// victimAfter says what a hit has made of its victim.
func (n teller) victimAfter(e pressure.Hit) string {
	victim := n.Name("Fighter", e.On)
	switch {
	case e.Beaten:
		return n.Say("hit.beaten", victim)
	case e.Condition == pressure.Fallen:
		return n.Say("story.is_down", victim)
	case n.NumbersFollow:
		return ""
	case e.Veiled:
		return n.Say(lang.KeyOf("hit.looks", e.Condition), victim)
	}
	return n.Say("hit.health_left", victim, lang.Number("Health", e.Health.To))
}
