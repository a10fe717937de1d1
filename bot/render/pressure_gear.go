package render

import (
	"cmp"
	"fmt"
	"strings"

	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// effectRules says what each effect does, to the fighter who has it.
var effectRules = map[pressure.Effect]string{
	pressure.Brutal:  "two more dice",
	pressure.Rattle:  "your foe gains 1 Pressure",
	pressure.Steady:  "you shed 1 Pressure",
	pressure.Daze:    "your foe cannot read next round",
	pressure.Stun:    "your foe is staggered next round, unless they are now",
	pressure.Poison:  "your foe loses 1 health in each of the next two rounds",
	pressure.Disarm:  "your foe's weapon has no damage or effects next round",
	pressure.Drain:   "you regain 1 health, up to what you began with",
	pressure.Armour:  "the next hit on you deals 1 less",
	pressure.Focus:   "two more dice for your next round's read",
	pressure.Riposte: "your attacker loses 1 health",
}

func gearGuide() []string {
	lines := []string{"A weapon sets the damage of Light, Heavy and Counter. It has up to two effects, and a skill " +
		"is one more. Each works when its action wins, which Evade does when an attack misses."}
	for _, effect := range pressure.AllEffects() {
		lines = append(lines, fmt.Sprintf("*%s*: %s", effect, effectRules[effect]))
	}
	return lines
}

// effectSentences says what the weapon and the skill add to an action, each after a full stop.
func (set pressureSet) effectSentences(sheet pressure.Sheet, action pressure.Action) string {
	said := ""
	if effect := sheet.Weapon.Effects.On(action); effect != "" {
		said += fmt.Sprintf(". %s: %s", story.Title(effect), set.reword(effectRules[effect]))
	}
	if sheet.Skill.On == action {
		said += fmt.Sprintf(". %s: %s", skillName(sheet.Skill), set.reword(effectRules[sheet.Skill.Effect]))
	}
	return said
}

// skillName stands in for the name of a skill whose author has been forgotten.
func skillName(skill pressure.Skill) string { return shortName(cmp.Or(skill.Name, "Skill"), groupName) }

func (set pressureSet) skillLine(skill pressure.Skill) string {
	return fmt.Sprintf("%s (%s on %s)", skillName(skill), skill.Effect, set.action(skill.On))
}

func (set pressureSet) gearLine(sheet pressure.Sheet) string {
	line := shortName(set.theme.WeaponName(sheet.Weapon.Name), groupName) + " " + set.weaponNumbers(sheet.Weapon)
	if sheet.Skill.Effect != "" {
		line += " · ✨ " + set.skillLine(sheet.Skill)
	}
	return line
}

// weaponNumbers is all of a weapon but its name.
func (set pressureSet) weaponNumbers(w pressure.Weapon) string {
	effect := func(action pressure.Action) string {
		if w.Effects.On(action) == "" {
			return ""
		}
		return fmt.Sprintf(" (%s)", w.Effects.On(action))
	}
	line := fmt.Sprintf(set.reword("deals Light %d%s, Heavy %d%s, Counter %d%s"),
		w.Light, effect(pressure.Light), w.Heavy, effect(pressure.Heavy), w.Counter, effect(pressure.Counter))
	for _, guard := range []pressure.Action{pressure.Defend, pressure.Evade} {
		if effect(guard) != "" {
			line += "; " + set.action(guard) + effect(guard)
		}
	}
	return line
}

// marksOf lists what effects have left on a fighter.
func marksOf(marks pressure.Marks) []string {
	var words []string
	if marks.Poison > 0 {
		words = append(words, "poisoned for "+story.Count(int(marks.Poison), "round"))
	}
	if marks.Disarmed {
		words = append(words, "disarmed")
	}
	if marks.Armoured {
		words = append(words, "armoured")
	}
	if marks.Focused {
		words = append(words, "focused")
	}
	return words
}

// foesGear warns of the effects that a panel's target is known to have. It is empty if there are none.
func (set pressureSet) foesGear(p panel, table pressure.View) []string {
	target := p.Target
	if foes := p.Match.Lineup.Enemies(p.Seat); foes.Len() == 1 {
		target = foes.First()
	}
	if target == rules.NoSeat {
		return nil
	}
	foe, verb := table.Fighters[target], "has"
	weapon, skill := foe.Sheet.Weapon, foe.Sheet.Skill
	if foe.Veiled {
		weapon.Effects, skill, verb = foe.Tells.Effects, foe.Tells.Skill, "has shown"
	}
	var known []string
	for _, action := range pressure.Actions() {
		if effect := weapon.Effects.On(action); effect != "" {
			known = append(known, fmt.Sprintf("%s on %s", effect, set.action(action)))
		}
	}
	if skill.Effect != "" {
		skill.Name = p.Fighters[target].Skill
		known = append(known, set.skillLine(skill))
	}
	if known == nil {
		return nil
	}
	return []string{fmt.Sprintf("✨ %s %s %s", p.names[target], verb, strings.Join(known, ", "))}
}
