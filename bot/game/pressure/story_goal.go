package pressure

import (
	"slices"

	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// tickMoments has the theme's moment for each way to tick the boxes of each kind of goal.
var tickMoments = map[pressure.GoalKind]map[pressure.TickReason]theme.Moment{
	pressure.EscapeGoal: {
		pressure.Unopposed:      theme.RunsFree,
		pressure.OwnActionWon:   theme.SlipsPast,
		pressure.OtherActionWon: theme.ClearsTheWay,
	},
	pressure.HoldGoal: {
		pressure.Unopposed:      theme.DigsIn,
		pressure.OwnActionWon:   theme.HoldsFirm,
		pressure.OtherActionWon: theme.BuysTime,
	},
}

// laterTick is any tick of a round after its first. A group's card has room for the theme's line of only one.
type laterTick struct{ pressure.Ticked }

// arrangeTicks marks the later ticks, and leaves out the failed roll or the idle guard of whoever ticks unopposed.
func arrangeTicks(round []rules.Event) []rules.Event {
	var ticked, unopposed rules.Seats
	round = slices.Clone(round)
	for i, event := range round {
		if e, is := event.(pressure.Ticked); is {
			if ticked != 0 {
				round[i] = laterTick{e}
			}
			ticked = ticked.With(e.Seat)
			if e.Why == pressure.Unopposed {
				unopposed = unopposed.With(e.Seat)
			}
		}
	}
	return slices.DeleteFunc(round, func(event rules.Event) bool {
		switch e := event.(type) {
		case pressure.EvadeRolled:
			return !e.Evaded && unopposed.Has(e.Seat)
		case idleGuard:
			return e.guards&^unopposed == 0
		}
		return false
	})
}

// tickWords returns what an event's line is made of: the icon, the theme's line, and who ticks how many boxes and why.
func (n teller) tickWords(e pressure.Ticked) (icon, themeLine, explanation string) {
	explanation = n.Say(lang.KeyOf("goal.tick", e.Why), n.Name("Fighter", e.Seat),
		lang.Text("Action", n.action(e.Action)), lang.Count(e.Boxes.To-e.Boxes.From))
	return story.GoalIcon(n.Goal.Kind), n.About(tickMoments[n.Goal.Kind][e.Why], e.Seat), explanation
}

// ticksInBrief says how many boxes a round has ticked in all, or returns "".
func (d display) ticksInBrief(round []rules.Event) string {
	boxes := 0
	for _, event := range round {
		if e, is := event.(pressure.Ticked); is {
			boxes += e.Boxes.To - e.Boxes.From
		}
	}
	if boxes == 0 {
		return ""
	}
	return d.Say("goal.ticks_in_brief", lang.Count(boxes))
}
