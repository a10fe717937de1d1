package pressure

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// triggered tells an effect under its own name, or that of the skill which has it.
func (n teller) triggered(e pressure.Triggered) string {
	name, skillLine := n.Say(lang.KeyOf("effect.title", e.Effect)), ""
	if skill := n.SkillOf(e.By); e.BySkill && skill != "" {
		cast := n.CastOfTwo(e.By, e.On)
		cast[theme.Skill] = skill
		name, skillLine = skill, n.ThemeLine(theme.SkillUsed, cast)
	}
	themeLine := grammar.Sentences(skillLine, n.Between(theme.Moment(e.Effect), e.By, e.On))
	explanation := n.Say(triggeredKey(e), lang.Text("Name", name), n.Name("Fighter", e.By), n.Name("Foe", e.On),
		lang.Text("Action", n.action(e.Action)))
	return n.MinorEventLine("✨", themeLine, explanation)
}

// triggeredKey returns the entry for what an effect has done, which may be nothing.
func triggeredKey(e pressure.Triggered) lang.Key {
	switch {
	case e.Effect == pressure.Drain && e.Veiled:
		return "effect.drain_unseen"
	case e.Effect == pressure.Drain && e.Health.From == e.Health.To:
		return "effect.drain_in_vain"
	case e.Effect == pressure.Rattle && e.Pressure.From == e.Pressure.To:
		return "effect.rattle_in_vain"
	case e.Effect == pressure.Steady && e.Pressure.From == e.Pressure.To:
		return "effect.steady_in_vain"
	}
	return lang.KeyOf("effect.triggered", e.Effect)
}

// effectSet tells a GM's stunt. No theme has a line for one, since only the GM knows how it came about.
func (n teller) effectSet(e pressure.EffectSet) string {
	key := lang.KeyOf("stunt.given", e.Effect)
	if e.Cure {
		key = lang.KeyOf("stunt.cured", e.Effect)
	}
	return n.Note("🎭", n.Say(key, n.Name("Fighter", e.Seat)))
}

// harmed tells the damage that an effect deals by itself.
func (n teller) harmed(e pressure.Harmed) string {
	words, themeLine := effects[e.Cause].harm, ""
	if words.moment != "" {
		themeLine = n.About(words.moment, e.Seat)
	}
	return n.EventLine(words.icon, grammar.Sentences(themeLine, n.fallLine(asHit(e))),
		grammar.Sentences(n.Say(words.key, n.Name("Fighter", e.Seat)), n.victimAfter(asHit(e))))
}

func asHit(e pressure.Harmed) pressure.Hit {
	return pressure.Hit{
		Blow: pressure.Blow{On: e.Seat}, Damage: 1,
		Health: e.Health, Condition: e.Condition, Beaten: e.Beaten, Veiled: e.Veiled,
	}
}
