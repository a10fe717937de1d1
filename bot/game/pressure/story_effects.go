package pressure

import (
	"fmt"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/theme"
	"duelbot/rules/pressure"
)

// triggered tells an effect under its own name, or that of the skill which has it.
func (n teller) triggered(e pressure.Triggered) string {
	name, themeLine := grammar.Capitalise(e.Effect), n.Between(theme.Moment(e.Effect), e.By, e.On)
	if skill := n.SkillOf(e.By); e.BySkill && skill != "" {
		cast := n.CastOfTwo(e.By, e.On)
		cast[theme.Skill] = skill
		name, themeLine = skill, grammar.Sentences(n.ThemeLine(theme.SkillUsed, e.By, cast), themeLine)
	}
	return n.Describe("✨", themeLine, fmt.Sprintf("%s: %s.", name, effects[e.Effect].triggered(n, e)))
}

// harmed tells the damage that an effect deals by itself.
func (n teller) harmed(e pressure.Harmed) string {
	asHit := pressure.Hit{Health: e.Health, Condition: e.Condition, Beaten: e.Beaten, Veiled: e.Veiled}
	asHit.On = e.Seat
	words, themeLine := effects[e.Cause].harm, n.fallLine(asHit)
	if words.moment != "" {
		themeLine = grammar.Sentences(n.About(words.moment, e.Seat), themeLine)
	}
	explanation := fmt.Sprintf("%s %s for 1 damage.%s", words.opening, n.Names[e.Seat], n.victimsNumbers(asHit))
	return n.Describe(words.icon, themeLine, explanation)
}
