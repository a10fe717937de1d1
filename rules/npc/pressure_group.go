package npc

import (
	"slices"

	"duelbot/rules/internal/tactics"
	"duelbot/rules/pressure"
)

// manner is how a style fights in a group. It bends the scores of the learned policy.
type manner struct {
	// skill scales the learned scores: at 0 they count for nothing.
	skill float64
	// leaning adds to the score of an act. Each point makes it about three times as likely.
	leaning func(*tactics.Situation, pressure.Act) float64
}

// manners has no entry for a style that follows the learned policy as it is.
var manners = map[Style]manner{
	Hunter:    {skill: 1, leaning: hunterLeaning},
	Brute:     {skill: 0.3, leaning: bruteLeaning},
	Guardian:  {skill: 0.4, leaning: guardianLeaning},
	Trickster: {skill: 0.4, leaning: tricksterLeaning},
}

// openingWariness makes a Heavy rarer in the first round. A fall in that round takes two Heavies,
// one countered and one that lands, and it leaves a player to watch the rest of the fight.
const openingWariness = 0.7

// actInGroup chooses an action and its target among three or more fighters.
func (c pressureChoice) actInGroup() pressure.Act {
	var room [tactics.MostOptions]tactics.Option
	options := tactics.Learned(c.table.Options.Melee).Options(c.Situation, room[:0])
	// Anyone who has read a foe makes good use of it, as in a duel.
	if manner, bends := manners[c.player.Style]; bends && !c.Reading() {
		for i, option := range options {
			options[i].Score = manner.skill*option.Score + manner.leaning(c.Situation, option.Act)
		}
	}
	if c.watchesSeveral() {
		for i, option := range options {
			options[i].Score += habitWeight * gainFromHabits(c.Situation, option.Action)
		}
	}
	for i, option := range options {
		options[i].Score += vitalLeaning(c.Situation, option.Act) + effectLeaning(c.Situation, option.Act)
	}
	if c.table.Rounds == 0 {
		for i, option := range options {
			options[i].Score -= points(openingWariness, option.Action == pressure.Heavy)
		}
	}
	return options[tactics.Draw(options, c.random)].Act
}

// vitalLeaning is to go for a vital foe, and to cover a vital ally. The learned policy has met neither.
func vitalLeaning(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect && situation.Self().Vital {
		return -5
	}
	attacks := act.Action == pressure.Light || act.Action == pressure.Heavy
	return points(1.5, situation.Fighter(act.Target).Vital && (attacks || act.Action == pressure.Protect))
}

// hunterLeaning is to run down the weakest foe, and to answer what each foe does most.
func hunterLeaning(situation *tactics.Situation, act pressure.Act) float64 {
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
	return points(1.5, act.Target == situation.WeakestFoe()) + points(1.5, hasHabit && act.Action == answerTo[favourite])
}

// bruteLeaning is to swing at whoever came at it, and to keep at them. It protects nobody.
func bruteLeaning(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect {
		return -5
	}
	return points(2.8, act.Action == pressure.Heavy) +
		points(1.5, act.Action == pressure.Light) +
		points(2, situation.Fighter(act.Target).Tells.LastTarget.Has(situation.Seat())) +
		points(1, situation.Self().Tells.LastTarget.Has(act.Target))
}

// guardianLeaning is to cover an ally who is worse off than itself, and else to wait for whoever came at it.
func guardianLeaning(situation *tactics.Situation, act pressure.Act) float64 {
	target := situation.Fighter(act.Target)
	if act.Action == pressure.Protect {
		return 1 + points(2.5, inTrouble(target) && !inTrouble(situation.Self()))
	}
	return points(1.5, act.Action == pressure.Defend) +
		points(0.8, act.Action == pressure.Counter) +
		points(1, target.Tells.LastTarget.Has(situation.Seat()))
}

// tricksterLeaning is to answer the last move of a foe who came at it, to stab at those
// who are busy elsewhere, and to slip away when in trouble.
func tricksterLeaning(situation *tactics.Situation, act pressure.Act) float64 {
	if act.Action == pressure.Protect {
		return -1
	}
	foe := &situation.Fighter(act.Target).Tells
	cameAtIt := foe.LastTarget.Has(situation.Seat())
	return points(3, cameAtIt && act.Action == answerTo[foe.Last]) +
		points(1.5, !cameAtIt && act.Action == pressure.Light) +
		points(3, inTrouble(situation.Self()) && act.Action == pressure.Evade)
}

// inTrouble reports whether a fighter is badly hurt, or about to stagger.
func inTrouble(f *pressure.FighterView) bool {
	return f.Condition == pressure.BadlyHurt || f.Pressure > 0 && f.Pressure >= f.Sheet.Composure-1
}

func points(worth float64, earned bool) float64 {
	if earned {
		return worth
	}
	return 0
}
