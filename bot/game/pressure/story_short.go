package pressure

// This file shortens a round for a group's card, and for a panel.

import (
	"slices"

	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

func (n teller) isShort() bool { return n.Style == story.Highlights || n.Style == story.FactsOnly }

// harriedBy is all who harry one fighter in a round.
type harriedBy struct {
	fighters rules.Seats
	foe      rules.Seat
}

func (harriedBy) Kind() rules.EventKind { return "harried_by" }

// shorten tells in one line all who harry the same fighter, and leaves out a read whose change is told anyway.
func shorten(round []rules.Event) []rules.Event {
	var changed rules.Seats
	var harriers [rules.MaxSeats]rules.Seats
	for _, event := range round {
		switch e := event.(type) {
		case changedActions:
			changed = rules.Seats(e)
		case pressure.Harried:
			harriers[e.On] = harriers[e.On].With(e.By)
		}
	}
	var short []rules.Event
	for _, event := range round {
		switch e := event.(type) {
		case pressure.Predicted:
			if !changed.Has(e.Seat) {
				short = append(short, e)
			}
		case pressure.Harried:
			if harriers[e.On] != 0 {
				short = append(short, harriedBy{fighters: harriers[e.On], foe: e.On})
				harriers[e.On] = 0
			}
		default:
			short = append(short, event)
		}
	}
	return short
}

// withoutOthers leaves out the events that concern none of some fighters.
func withoutOthers(round []rules.Event, fighters rules.Seats) []rules.Event {
	return slices.DeleteFunc(round, func(event rules.Event) bool {
		seats := seatsIn(event)
		switch e := event.(type) {
		case pressure.SteppedIn:
			seats = seats.With(e.For)
		case pressure.Predicted:
			seats = rules.SeatsOf(e.Seat)
		case changedActions:
			seats = rules.Seats(e)
		case harriedBy:
			seats = e.fighters.With(e.foe)
		case idleGuard:
			seats = e.guards
		case pressure.Ticked:
			seats = rules.SeatsOf(e.Seat)
		case laterTick:
			seats = rules.SeatsOf(e.Seat)
		case cutShort:
			seats = rules.SeatsOf(e.seat)
		}
		return seats != 0 && seats&fighters == 0
	})
}

// unopposed names the actions that have met no other. Those who dodge, guard against nothing
// or tick a goal's boxes get a line anyway.
func (n teller) unopposed(e clusterHeading) string {
	seats := e.seats
	for _, event := range idleGuards(e.seats, e.acts) {
		seats &^= event.(idleGuard).guards
	}
	for seat := range seats.All() {
		action := e.acts[seat].Action
		ticks := n.Goal.IsFor(n.Lineup[seat].Side) && action == n.Goal.Kind.OwnAction()
		if isDodge(action) || ticks {
			seats &^= rules.SeatsOf(seat)
		}
	}
	if n.Only != 0 {
		seats &= n.Only
	}
	if isInHeading := n.Only.Len() == 1; seats == 0 || isInHeading {
		return ""
	}
	return n.MinorEventLine("👀", "", n.Say("round.unopposed", lang.Text("Fighters", n.withActions(seats, e))))
}
