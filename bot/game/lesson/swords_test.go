package lesson_test

import (
	"fmt"
	"slices"
	"testing"

	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/swords"
)

func throwIn(p press) swords.Thrown {
	thrown, _ := lesson.FirstEvent[swords.Thrown](p.after.News)
	return thrown
}

func ownAfter(p press) swords.FighterView {
	return p.after.Match.Table.(swords.View).Fighters[lesson.Learner]
}

// paid returns how many tokens a press has cost a fighter.
func paid(p press, seat rules.Seat) int {
	return p.before.Match.Table.(swords.View).Fighters[seat].Tokens - p.after.Match.Table.(swords.View).Fighters[seat].Tokens
}

func TestTheSwordsCoachTellsTheTruth(t *testing.T) {
	all := claims{
		"Mook has bid on rock": func(p press) bool {
			return p.before.Match.Table.(swords.View).Fighters[lesson.Partner].Bids[swords.Rock] > 0
		},
		"A split bid": func(p press) bool { return ownAfter(p).Bids[ownAfter(p).Bids.Favourite()] == 1 },
		"all three shapes": func(p press) bool {
			stakes := ownAfter(p).Bids.Plus(ownAfter(p).Blind)
			return !slices.Contains(stakes[:], 0)
		},
		"No one shape leads": func(p press) bool {
			bids := ownAfter(p).Bids
			slices.Sort(bids[:])
			return bids[1] == bids[2]
		},
		"taken it back":           func(p press) bool { return has[swords.Folded](p) && p.after.Match.Table == p.before.Match.Table },
		"With the same shape":     func(p press) bool { return throwIn(p).BlindShown == [2]bool{true, true} },
		"You fooled Mook":         func(p press) bool { return paid(p, lesson.Learner) < paid(p, lesson.Partner) },
		"Mook knows that part":    func(p press) bool { return throwIn(p).BlindShown[lesson.Learner] },
		"a bluff into your blind": func(p press) bool { return throwIn(p).Hands[lesson.Learner].Blind == 0 },
		"what Mook expected": func(p press) bool {
			return throwIn(p).Winner == lesson.Partner && throwIn(p).Hands[lesson.Learner].Shape == p.before.Match.Table.(swords.View).Fighters[lesson.Learner].Bids.Favourite()
		},
		"you both pay 3":            func(p press) bool { return paid(p, lesson.Learner) == 3 && paid(p, lesson.Partner) == 3 },
		"your bid cost you nothing": func(p press) bool { return paid(p, lesson.Learner) == 0 && paid(p, lesson.Partner) == 3 },
	}
	for _, shape := range swords.Shapes() {
		says := func(format string, holds func(press) bool) { all[fmt.Sprintf(format, shape)] = holds }
		leads := func(p press) bool { return ownAfter(p).Bids.Favourite() == shape }
		says("So %s pays you best", func(p press) bool { return ownAfter(p).Blind[shape] == 2 })
		says("so %s pays more than Mook can see", func(p press) bool { return ownAfter(p).Blind[shape] > 0 })
		says("All on %s", func(p press) bool { return ownAfter(p).Bids[shape] == 4 })
		says("lean to %s", leads)
		says("Your bids say %s", leads)
		says("so will throw %s", func(p press) bool { return throwIn(p).Hands[lesson.Partner].Shape == shape })
		says("%s would have won", func(p press) bool { return throwIn(p.instead(swords.Throw(shape).Verb)).Winner == lesson.Learner })
	}
	checkClaims(t, rules.Swords, all)
}
