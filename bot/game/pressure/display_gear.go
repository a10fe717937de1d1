package pressure

import (
	"cmp"
	"fmt"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// effectSentences says what the weapon and the skill add to an action, each after a full stop.
func (d display) effectSentences(sheet pressure.Sheet, action pressure.Action) string {
	said := ""
	if effect := sheet.Weapon.Effects.On(action); effect != "" {
		said += fmt.Sprintf(". %s: %s", grammar.Capitalise(effect), d.reword(effects[effect].rule))
	}
	if sheet.Skill.On == action {
		said += fmt.Sprintf(". %s: %s", skillName(sheet.Skill), d.reword(effects[sheet.Skill.Effect].rule))
	}
	return said
}

// skillName stands in for the name of a skill whose author has been forgotten.
func skillName(skill pressure.Skill) string {
	return markdown.ShortName(cmp.Or(skill.Name, "Skill"), markdown.GroupNameLength)
}

func (d display) skillLine(skill pressure.Skill) string {
	return fmt.Sprintf("%s (%s on %s)", skillName(skill), skill.Effect, d.action(skill.On))
}

func (d display) gearLine(sheet pressure.Sheet) string {
	line := markdown.ShortName(d.theme.WeaponName(sheet.Weapon.Name), markdown.GroupNameLength) + " " +
		d.weaponNumbers(sheet.Weapon)
	if sheet.Skill.Effect != "" {
		line += " · ✨ " + d.skillLine(sheet.Skill)
	}
	return line
}

// weaponNumbers is all of a weapon but its name.
func (d display) weaponNumbers(w pressure.Weapon) string {
	effect := func(action pressure.Action) string {
		if w.Effects.On(action) == "" {
			return ""
		}
		return fmt.Sprintf(" (%s)", w.Effects.On(action))
	}
	line := fmt.Sprintf(d.reword("deals Light %d%s, Heavy %d%s, Counter %d%s"),
		w.Light, effect(pressure.Light), w.Heavy, effect(pressure.Heavy), w.Counter, effect(pressure.Counter))
	for _, guard := range []pressure.Action{pressure.Defend, pressure.Evade} {
		if effect(guard) != "" {
			line += "; " + d.action(guard) + effect(guard)
		}
	}
	return line
}

// foesGear warns of the effects that a panel's target is known to have. It is empty if there are none.
func (d display) foesGear(p game.PanelView, table pressure.View) []string {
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
			known = append(known, fmt.Sprintf("%s on %s", effect, d.action(action)))
		}
	}
	if skill.Effect != "" {
		skill.Name = p.Fighters[target].Skill
		known = append(known, d.skillLine(skill))
	}
	if known == nil {
		return nil
	}
	return []string{fmt.Sprintf("✨ %s %s %s", p.BoldNames[target], verb, strings.Join(known, ", "))}
}

// WeaponLine shows a weapon outside any duel, in the rules' own words. The name must be ready to appear.
func WeaponLine(l lang.Language, name string, weapon pressure.Weapon) string {
	return name + " " + rulebook(l).weaponNumbers(weapon)
}

// ActionsGuide says what each action does with a sheet's gear, outside any duel and in the rules' own words.
func ActionsGuide(l lang.Language, sheet pressure.Sheet) string {
	return markdown.JoinLines(rulebook(l).actionLines(sheet)...)
}

func rulebook(l lang.Language) display {
	return display{Language: theme.Rulebook().In(l), theme: theme.Rulebook()}
}
