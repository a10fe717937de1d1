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
		return heading(e.first, n.sidesOf(e))
	case meanwhile:
		if e.first {
			return heading(true, n.withActions(e.seats, engaged(e)))
		}
		return heading(false, "Meanwhile: "+n.withActions(e.seats, engaged(e)))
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
		return fmt.Sprintf("🔥 %s was harried, so their Pressure %s.", n.Names[e.Seat], rise(e.Pressure))
	}
	return ""
}

// heading opens an engagement, and parts it from the one before with an empty line.
func heading(first bool, text string) string {
	if first {
		return "▸ " + text
	}
	return "\n▸ " + text
}

// sidesOf names the fighters of an engagement, side against side. A side that cannot act comes last.
func (n Narrator) sidesOf(e engaged) string {
	var acting, helpless []string
	for rest := e.seats; rest != 0; {
		side := rest & n.Lineup.OnSide(n.Lineup[rest.First()].Side)
		if side&actors(e.acts) != 0 {
			acting = append(acting, n.withActions(side, e))
		} else {
			helpless = append(helpless, n.withActions(side, e))
		}
		rest &^= side
	}
	return strings.Join(append(acting, helpless...), " against ")
}

// withActions lists some fighters of an engagement, each with what they chose.
func (n Narrator) withActions(seats rules.Seats, e engaged) string {
	var names []string
	for seat := range seats.All() {
		name := n.Names[seat]
		switch act := e.acts[seat]; {
		case act.Action == pressure.Protect:
			name += fmt.Sprintf(" (Protect %s)", n.Names[act.Target])
		case isAttack(act.Action) && !e.seats.Has(act.Target):
			name += fmt.Sprintf(" (%s at %s)", Action(act.Action), n.Names[act.Target])
		case act.Action != pressure.NoAction:
			name += fmt.Sprintf(" (%s)", Action(act.Action))
		}
		names = append(names, name)
	}
	return List(names)
}
