package npc

import (
	"slices"

	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// manner is how a style fights in a group. It adjusts the scores of the learned policy.
type manner struct {
	// skill scales the learned scores: at 0 they count for nothing.
	skill float64
	// bonus adds to the score of an act. Each point makes it about three times as likely.
	bonus func(*tactics.Situation, pressure.Act) float64
}

// manners has no entry for a style that follows the learned policy as it is.
var manners = map[Style]manner{
	Hunter:    {skill: 1, bonus: hunterBonus},
	Brute:     {skill: 0.3, bonus: bruteBonus},
	Guardian:  {skill: 0.4, bonus: guardianBonus},
	Trickster: {skill: 0.4, bonus: tricksterBonus},
}

// actInGroup chooses an action and its target among three or more fighters.
func (c pressureChoice) actInGroup() pressure.Act {
	var room [tactics.MaxOptions]tactics.Option
	options := tactics.Learned(c.table.Options.Melee).Options(c.Situation, room[:0])
	// Anyone who has read a foe makes good use of it, as in a duel.
	if manner, hasManner := manners[c.player.Style]; hasManner && !c.Reading() {
		for i, option := range options {
			options[i].Score = manner.skill*option.Score + manner.bonus(c.Situation, option.Act)
		}
	}
	if c.isSkilledBoss() {
		for i, option := range options {
			options[i].Score += habitWeight * gainFromHabits(c.Situation, option.Action)
		}
	}
	for i, option := range options {
		options[i].Score += vitalBonus(c.Situation, option.Act) + effectBonus(c.Situation, option.Act)
		options[i].Score += c.crowdBonus(option.Act)
	}
	return options[tactics.Draw(options, c.random)].Act
}

// crowdBonus favours a Heavy while more than six fight to the last, since the learned caution would drag that out.
// The first round is left as it is, so that nobody falls at once.
func (c pressureChoice) crowdBonus(act pressure.Act) float64 {
	const smallestCrowd, bonus = 7, 1.5
	isCrowd := c.Foes().Len()+c.Allies().Len()+1 >= smallestCrowd
	return pointsIf(bonus, isCrowd && !c.hasGoal() && c.table.Rounds > 0 && act.Action == pressure.Heavy)
}

// vitalBonus favours attacking a vital foe, and protecting a vital ally. The learned policy has met neither.
func vitalBonus(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect && situation.Self().Vital {
		return -5
	}
	attacks := act.Action == pressure.Light || act.Action == pressure.Heavy
	return pointsIf(1.5, situation.Fighter(act.Target).Vital && (attacks || act.Action == pressure.Protect))
}

// hunterBonus favours attacking the weakest foe, and answering what each foe does most.
func hunterBonus(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect {
		return 0
	}
	counts := situation.Fighter(act.Target).Tells.Counts
	most, all := slices.Max(counts[:]), int16(0)
	for _, count := range counts {
		all += count
	}
	favourite := pressure.Actions()[slices.Index(counts[:], most)]
	hasHabit := most >= 2 && 2*most > all
	return pointsIf(1.5, act.Target == situation.WeakestFoe()) +
		pointsIf(1.5, hasHabit && act.Action == answerTo[favourite])
}

// bruteBonus favours attacking whoever aimed at the brute, and keeping the same target. A brute protects nobody.
func bruteBonus(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect {
		return -5
	}
	return pointsIf(2.8, act.Action == pressure.Heavy) +
		pointsIf(1.5, act.Action == pressure.Light) +
		pointsIf(2, situation.Fighter(act.Target).Tells.LastTarget.Has(situation.Seat())) +
		pointsIf(1, situation.Self().Tells.LastTarget.Has(act.Target))
}

// guardianBonus favours protecting an ally who is worse off, and else waiting for whoever aimed at the guardian.
func guardianBonus(situation *tactics.Situation, act pressure.Act) float64 {
	target := situation.Fighter(act.Target)
	if act.Action == pressure.Protect {
		return 1 + pointsIf(2.5, inTrouble(target) && !inTrouble(situation.Self()))
	}
	return pointsIf(1.5, act.Action == pressure.Defend) +
		pointsIf(0.8, act.Action == pressure.Counter) +
		pointsIf(1, target.Tells.LastTarget.Has(situation.Seat()))
}

// tricksterBonus favours answering the last move of a foe who aimed at the trickster, a Light at those
// who are busy elsewhere, and an Evade when in trouble.
func tricksterBonus(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect {
		return -1
	}
	foe := &situation.Fighter(act.Target).Tells
	cameAtIt := foe.LastTarget.Has(situation.Seat())
	return pointsIf(3, cameAtIt && act.Action == answerTo[foe.Last]) +
		pointsIf(1.5, !cameAtIt && act.Action == pressure.Light) +
		pointsIf(4, inTrouble(situation.Self()) && act.Action == pressure.Evade)
}

// inTrouble reports whether a fighter is badly hurt, or about to stagger.
func inTrouble(f *pressure.FighterView) bool {
	return f.Condition == pressure.BadlyHurt || f.Pressure > 0 && f.Pressure >= f.Sheet.Composure-1
}

func pointsIf(worth float64, earned bool) float64 {
	if earned {
		return worth
	}
	return 0
}
