package lesson_test

import (
	"testing"

	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

func has[E rules.Event](p press) bool {
	_, found := lesson.FirstEvent[E](p.after.News)
	return found
}

func hitIn(p press) pressure.Hit {
	hit, _ := lesson.FirstEvent[pressure.Hit](p.after.News)
	return hit
}

func hitBy(cause pressure.Cause) func(press) bool {
	return func(p press) bool { return hitIn(p).Cause == cause }
}

func partnerUses(action pressure.Action) func(press) bool {
	return func(p press) bool {
		revealed, _ := lesson.FirstEvent[pressure.Revealed](p.after.News)
		return revealed.Acts[lesson.Partner].Action == action
	}
}

func staggersPartner(p press) bool {
	return p.after.Match.Lineup[lesson.Partner].Status == rules.Staggered
}

func evadeFails(p press) bool {
	roll, rolled := lesson.FirstEvent[pressure.EvadeRolled](p.after.News)
	return rolled && !roll.Evaded
}

func partnerHolds(points int) func(press) bool {
	return func(p press) bool {
		return p.before.Match.Table.(pressure.View).Fighters[lesson.Partner].Pressure == points
	}
}

func TestThePressureCoachTellsTheTruth(t *testing.T) {
	kept := func(p press) press {
		return press{p.T, pressure.Keep, p.after, open(p.T, p.after.After(pressure.Keep))}
	}
	checkClaims(t, rules.Pressure, claims{
		"about to use Defend":     partnerUses(pressure.Defend),
		"Mook will use Heavy":     partnerUses(pressure.Heavy),
		"Mook will use Counter":   partnerUses(pressure.Counter),
		"will use Light again":    partnerUses(pressure.Light),
		"Mook loses this round":   partnerUses(pressure.NoAction),
		"put Mook's at 3":         partnerHolds(3),
		"Mook's Pressure at 4":    partnerHolds(4),
		"still one point short":   partnerHolds(4),
		"those 5 points":          partnerHolds(5),
		"being blocked costs":     has[pressure.Blocked],
		"The block cost":          has[pressure.Blocked],
		"two guards only watch":   has[pressure.Standoff],
		"You both waited":         has[pressure.Standoff],
		"The price is":            has[pressure.Clashed],
		"The clash cost":          has[pressure.Clashed],
		"Lucky":                   has[pressure.Withdrew],
		"Right.":                  hitBy(pressure.HeavyBeatsDefend),
		"Defend stops only Light": hitBy(pressure.HeavyBeatsDefend),
		"The best answer":         hitBy(pressure.CounterBeatsHeavy),
		"what Counter waits for":  hitBy(pressure.CounterBeatsHeavy),
		"too quick for Counter":   hitBy(pressure.LightBeatsCounter),
		"only glances":            hitBy(pressure.FailedEvade),
		"cash it in":              hitBy(pressure.TargetStaggered),
		"the bad roll":            evadeFails,
		"On a 6 you would have":   evadeFails,
		"and that staggers":       staggersPartner,

		"the dice made it 3":        func(p press) bool { return hitIn(p).Damage == 3 && hitIn(p).Bonus == 2 },
		"and does 1 more":           func(p press) bool { return hitIn(p.instead("heavy")).Damage == hitIn(p).Damage+1 },
		"would have broken through": func(p press) bool { return hitIn(p.instead("heavy")).Cause == pressure.HeavyBeatsDefend },
		"would have clashed":        func(p press) bool { return has[pressure.Clashed](p.instead("light")) },
		"Light would have hit":      func(p press) bool { return len(hitIn(p.instead("light")).Dice) == 3 },
		"staggered Mook.":           func(p press) bool { return !staggersPartner(p) && staggersPartner(p.instead("defend")) },
		"A 6!": func(p press) bool {
			return p.after.Match.Table.(pressure.View).Readers == rules.SeatsOf(lesson.Learner)
		},
		"would clash with": func(p press) bool { return has[pressure.Clashed](kept(p)) },
		"would block":      func(p press) bool { return has[pressure.Blocked](kept(p)) },
		"would lose to":    func(p press) bool { return hitIn(kept(p)).Cause == pressure.LightBeatsCounter },
		"would need a 6":   func(p press) bool { return has[pressure.EvadeRolled](kept(p)) },
	})
}

func TestTheLearnerIsNeverDownOrStaggered(t *testing.T) {
	everyPress(t, rules.Pressure, func(p press) {
		if status := p.after.Match.Lineup[lesson.Learner].Status; status != rules.Fighting {
			t.Errorf("the learner is %s", status)
		}
	})
}
