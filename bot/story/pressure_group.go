package story

import (
	"fmt"
	"strings"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// groupLine tells the events that only a fight of more than two has.
func (n Narrator) groupLine(event rules.Event) string {
	switch e := event.(type) {
	case engaged:
		return "▸ " + n.sidesOf(e)
	case meanwhile:
		return "▸ Meanwhile: " + n.withActions(e.seats, e.acts)
	case cutShort:
		return fmt.Sprintf("🚫 %s's %s comes too late.", n.Names[e.seat], Action(e.action))
	case pressure.Faced:
		return fmt.Sprintf("🎯 %s faces %s at once.", n.Names[e.Seat], n.All(e.Foes))
	case pressure.SteppedIn:
		return fmt.Sprintf("🤝 %s steps between %s and %s's %s.",
			n.Names[e.On], n.Names[e.For], n.Names[e.By], Action(e.Action))
	case pressure.Harried:
		return fmt.Sprintf("🌀 %s only harries %s, who is busy with %s: flanking does no damage.",
			n.Names[e.By], n.Names[e.On], n.All(e.BusyWith))
	case pressure.Pressed:
		return fmt.Sprintf("🔥 Being harried tells: %s's Pressure %s.", n.Names[e.Seat], rise(e.Pressure))
	}
	return ""
}

// sidesOf names the fighters of an engagement, side against side.
func (n Narrator) sidesOf(e engaged) string {
	var sides []string
	for rest := e.seats; rest != 0; {
		side := rest & n.Lineup.OnSide(n.Lineup[rest.First()].Side)
		sides = append(sides, n.withActions(side, e.acts))
		rest &^= side
	}
	return strings.Join(sides, " against ")
}

// withActions lists fighters, each with what they chose.
func (n Narrator) withActions(seats rules.Seats, acts []pressure.Act) string {
	var names []string
	for seat := range seats.All() {
		switch act := acts[seat]; act.Action {
		case pressure.NoAction:
			names = append(names, n.Names[seat])
		case pressure.Protect:
			names = append(names, fmt.Sprintf("%s (Protect %s)", n.Names[seat], n.Names[act.Target]))
		default:
			names = append(names, fmt.Sprintf("%s (%s)", n.Names[seat], Action(act.Action)))
		}
	}
	return List(names)
}
