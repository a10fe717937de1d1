package story

import (
	"fmt"

	"duelbot/rules/pressure"
)

// triggered tells an effect under its own name, or that of the skill which has it.
func (n Narrator) triggered(e pressure.Triggered) string {
	name := Title(e.Effect)
	if e.BySkill && int(e.By) < len(n.Skills) && n.Skills[e.By] != "" {
		name = n.Skills[e.By]
	}
	return fmt.Sprintf("✨ %s: %s.", name, n.effectOf(e))
}

func (n Narrator) effectOf(e pressure.Triggered) string {
	user, foe := n.Names[e.By], n.Names[e.On]
	switch e.Effect {
	case pressure.Brutal:
		return fmt.Sprintf("%s's %s rolls two more dice", user, Action(e.Action))
	case pressure.Rattle:
		return fmt.Sprintf("%s's Pressure %s", foe, rise(e.Pressure))
	case pressure.Steady:
		return fmt.Sprintf("%s's Pressure %s", user, change(e.Pressure))
	case pressure.Daze:
		return foe + " cannot read next round"
	case pressure.Stun:
		return foe + " is staggered: no action next round, and open to every attack"
	case pressure.Poison:
		return foe + " is poisoned, and will lose 1 health in each of the next two rounds"
	case pressure.Disarm:
		return foe + " is disarmed, and fights the next round without their weapon's damage and effects"
	case pressure.Drain:
		if e.Veiled {
			return user + " draws strength from the blow"
		}
		if e.Health.From == e.Health.To {
			return user + " gains nothing, having all the health that they began with"
		}
		return fmt.Sprintf("%s draws strength from the blow, and their health %s", user, rise(e.Health))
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
	cause := "💥 The riposte hits"
	if e.Cause == pressure.Poison {
		cause = "🧪 The poison works on"
	}
	asHit := pressure.Hit{Health: e.Health, Condition: e.Condition, Beaten: e.Beaten, Veiled: e.Veiled}
	asHit.On = e.Seat
	return fmt.Sprintf("%s %s for 1 damage.%s", cause, n.Names[e.Seat], n.aftermath(asHit))
}
