package story

import (
	"fmt"

	"duelbot/bot/text/theme"
	"duelbot/rules/pressure"
)

// triggered tells an effect under its own name, or that of the skill which has it.
func (n Narrator) triggered(e pressure.Triggered) string {
	name, telling := Title(e.Effect), n.between(theme.Moment(e.Effect), e.By, e.On)
	if skill := ofSeat(n.Skills, e.By); e.BySkill && skill != "" {
		cast := n.castOfTwo(e.By, e.On)
		cast[theme.Skill] = skill
		name, telling = skill, sentences(n.tell(theme.SkillUsed, e.By, cast), telling)
	}
	return n.say("✨", telling, fmt.Sprintf("%s: %s.", name, n.effectOf(e)))
}

func (n Narrator) effectOf(e pressure.Triggered) string {
	user, foe := n.Names[e.By], n.Names[e.On]
	health := n.Theme.Word(theme.Health)
	switch e.Effect {
	case pressure.Brutal:
		return fmt.Sprintf("%s's %s rolls two more dice", user, n.action(e.Action))
	case pressure.Rattle:
		return fmt.Sprintf("%s's %s %s", foe, n.pressureWord(), rise(e.Pressure))
	case pressure.Steady:
		return fmt.Sprintf("%s's %s %s", user, n.pressureWord(), change(e.Pressure))
	case pressure.Daze:
		return foe + " cannot read next round"
	case pressure.Stun:
		return foe + " is staggered: no action next round, and open to every attack"
	case pressure.Poison:
		return fmt.Sprintf("%s is poisoned, and will lose 1 %s in each of the next two rounds", foe, health)
	case pressure.Disarm:
		return foe + " is disarmed, and fights the next round without their weapon's damage and effects"
	case pressure.Drain:
		if e.Veiled {
			return user + " may regain 1 " + health
		}
		if e.Health.From == e.Health.To {
			return fmt.Sprintf("%s gains nothing, having all the %s that they began with", user, health)
		}
		return fmt.Sprintf("%s's %s %s", user, health, rise(e.Health))
	case pressure.Armour:
		return fmt.Sprintf("the next hit on %s deals 1 less", user)
	case pressure.Focus:
		return user + " rolls two more dice for a read next round"
	case pressure.Riposte:
		return fmt.Sprintf("%s strikes back at %s", user, foe)
	}
	return ""
}

func (n Narrator) harmed(e pressure.Harmed) string {
	asHit := pressure.Hit{Health: e.Health, Condition: e.Condition, Beaten: e.Beaten, Veiled: e.Veiled}
	asHit.On = e.Seat
	harm := fmt.Sprintf("%s for 1 damage.%s", n.Names[e.Seat], n.aftermath(asHit))
	if e.Cause == pressure.Poison {
		telling := sentences(n.about(theme.PoisonWorks, e.Seat), n.downfall(asHit))
		return n.say("🧪", telling, "The poison works on "+harm)
	}
	return n.say("💥", n.downfall(asHit), "The riposte hits "+harm)
}
