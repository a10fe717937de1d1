package pressure

import (
	"cmp"
	"strconv"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// effectSentences says what the weapon and the skill add to an action.
func (d display) effectSentences(sheet pressure.Sheet, action pressure.Action) []string {
	var sentences []string
	if effect := sheet.Weapon.Effects.On(action); effect != "" {
		sentences = append(sentences, d.effectRule(d.Say(lang.KeyOf("effect.title", effect)), effect))
	}
	if sheet.Skill.On == action {
		sentences = append(sentences, d.effectRule(d.skillName(sheet.Skill), sheet.Skill.Effect))
	}
	return sentences
}

// effectRule says what an effect does, under its own name or a skill's.
func (d display) effectRule(name string, effect pressure.Effect) string {
	return d.Say(lang.KeyOf("effect.rule", effect), lang.Text("Name", name))
}

func (d display) effectName(effect pressure.Effect) string {
	return d.Say(lang.KeyOf("effect.name", effect))
}

// skillName stands in for the name of a skill whose author has been forgotten.
func (d display) skillName(skill pressure.Skill) string {
	name := cmp.Or(d.Vocabulary().Skills.Show(skill.Name), d.Say("pressure.unnamed_skill"))
	return markdown.ShortName(name, markdown.GroupNameLength)
}

func (d display) effectOn(effect pressure.Effect, action pressure.Action) string {
	return d.Say("pressure.effect_on", lang.Text("Effect", d.effectName(effect)), lang.Text("Action", d.action(action)))
}

func (d display) skillLine(skill pressure.Skill) string {
	return d.skillName(skill) + " (" + d.effectOn(skill.Effect, skill.On) + ")"
}

func (d display) gearLine(sheet pressure.Sheet) string {
	line := d.weaponLine(markdown.ShortName(d.theme.WeaponName(sheet.Weapon.Name), markdown.GroupNameLength), sheet.Weapon)
	if sheet.Skill.Effect != "" {
		line += " · ✨ " + d.skillLine(sheet.Skill)
	}
	return line
}

func (d display) weaponLine(name string, w pressure.Weapon) string {
	effect := func(action pressure.Action) string {
		if w.Effects.On(action) == "" {
			return ""
		}
		return " (" + d.effectName(w.Effects.On(action)) + ")"
	}
	line := d.Say("pressure.weapon", lang.Text("Weapon", name),
		lang.Text("Light", strconv.Itoa(w.Light)+effect(pressure.Light)),
		lang.Text("Heavy", strconv.Itoa(w.Heavy)+effect(pressure.Heavy)),
		lang.Text("Counter", strconv.Itoa(w.Counter)+effect(pressure.Counter)))
	for _, guard := range []pressure.Action{pressure.Defend, pressure.Evade} {
		if effect(guard) != "" {
			line += "; " + d.action(guard) + effect(guard)
		}
	}
	return line
}

// foesGear warns of the effects that a panel's target is known to have. It is empty if there are none.
func (d display) foesGear(p *game.PanelView, table pressure.View) []string {
	target := p.Foe()
	if target == rules.NoSeat {
		return nil
	}
	foe, key := table.Fighters[target], lang.Key("pressure.foe_has")
	weapon, skill := foe.Sheet.Weapon, foe.Sheet.Skill
	if foe.Veiled {
		weapon.Effects, skill, key = foe.Tells.Effects, foe.Tells.Skill, "pressure.foe_has_shown"
	}
	var known []string
	for _, action := range pressure.Actions() {
		if effect := weapon.Effects.On(action); effect != "" {
			known = append(known, d.effectOn(effect, action))
		}
	}
	if skill.Effect != "" {
		skill.Name = p.Fighters[target].Skill
		known = append(known, d.skillLine(skill))
	}
	if known == nil {
		return nil
	}
	return []string{d.Say(key, lang.Text("Foe", p.BoldNames[target]), lang.Text("Effects", strings.Join(known, ", ")))}
}

// WeaponLine shows a weapon outside any duel, in the rules' own words. The name must be ready to appear.
func WeaponLine(l lang.Language, name string, weapon pressure.Weapon) string {
	return newDisplay(l, theme.Rulebook(l.Code())).weaponLine(name, weapon)
}

// ActionsGuide says what each action does with a sheet's gear, outside any duel and in the rules' own words.
func ActionsGuide(l lang.Language, sheet pressure.Sheet) string {
	return markdown.JoinLines(newDisplay(l, theme.Rulebook(l.Code())).actionLines(sheet)...)
}
