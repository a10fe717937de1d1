package story

import (
	"duelbot/bot/text/theme"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// goalEndings says how a fight with each kind of goal ends, in the rules' words and in the theme's.
var goalEndings = map[pressure.GoalKind]struct {
	reached, failed                       endingWords
	reachedMoment, failedMoment, followUp theme.Moment
}{
	pressure.EscapeGoal: {
		endingWords{"🏃", "goal.escape.reached"}, endingWords{"🏆", "goal.escape.failed"},
		theme.GotAway, theme.RunDown, theme.AfterGetaway,
	},
	pressure.HoldGoal: {
		endingWords{"🏰", "goal.hold.reached"}, endingWords{"🏆", "goal.hold.failed"},
		theme.HeldOut, theme.Overrun, theme.AfterHoldingOut,
	},
}

// GoalIcon stands for a kind of goal.
func GoalIcon(kind pressure.GoalKind) string { return goalEndings[kind].reached.icon }

// endingByGoal returns the words for a win that a goal has decided, for its side or against it.
// The side with a goal can also win as in any fight, and then isByGoal is unset.
func (n Narrator) endingByGoal(end match.Ended) (words endingWords, moment theme.Moment, isByGoal bool) {
	told := goalEndings[n.Goal.Kind]
	switch {
	case end.Why == match.ByGoal:
		return told.reached, told.reachedMoment, true
	case !n.Goal.IsAgainst(end.Winner):
	case end.Why == match.ByDefeat:
		return told.failed, told.failedMoment, true
	case end.Why == match.AtRoundLimit:
		return endingWords{"🏆", "goal.too_late"}, told.failedMoment, true
	}
	return endingWords{}, "", false
}
