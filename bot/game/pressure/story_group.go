package pressure

import (
	"fmt"
	"strings"

	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/pressure"
)

// groupLine tells the events that only a fight of more than two has.
func (n teller) groupLine(event rules.Event) string {
	switch e := event.(type) {
	case clusterHeading:
		return n.heading(e.first, n.sidesOf(e))
	case othersHeading:
		if e.first {
			return n.heading(true, n.withActions(e.seats, clusterHeading(e)))
		}
		return n.heading(false, "Meanwhile: "+n.withActions(e.seats, clusterHeading(e)))
	case cutShort:
		return n.Describe("🚫", n.About(theme.CutShort, e.seat),
			fmt.Sprintf("%s's %s comes too late.", n.Names[e.seat], n.action(e.action)))
	case pressure.Faced:
		cast := n.CastOf(e.Seat)
		cast[theme.Foes] = n.AllInTheme(e.Foes)
		return n.Describe("🎯", n.ThemeLine(theme.FaceMany, e.Seat, cast),
			fmt.Sprintf("%s faces %s at once.", n.Names[e.Seat], n.All(e.Foes)))
	case pressure.SteppedIn:
		cast := n.CastOfTwo(e.On, e.By)
		cast[theme.Ally] = n.Names[e.For]
		return n.Describe("🤝", n.ThemeLine(theme.StepIn, e.On, cast), fmt.Sprintf("%s steps between %s and %s's %s.",
			n.Names[e.On], n.Names[e.For], n.Names[e.By], n.action(e.Action)))
	case pressure.Harried:
		return n.Describe("🌀", n.Between(theme.Harry, e.By, e.On),
			fmt.Sprintf("%s only harries %s, who is busy with %s: flanking does no damage.",
				n.Names[e.By], n.Names[e.On], n.All(e.BusyWith)))
	case pressure.Pressed:
		return n.Describe("🔥", n.About(theme.Pressed, e.Seat),
			fmt.Sprintf("%s was harried, so their %s %s.", n.Names[e.Seat], n.pressureWord(), story.RiseText(e.Pressure)))
	}
	return ""
}

// heading opens a cluster, and parts it from the one before with an empty line.
func (n teller) heading(first bool, text string) string {
	if first {
		return n.Note("▸", text)
	}
	if n.StoryOnly {
		return "\n"
	}
	return n.Note("\n▸", text)
}

// sidesOf names the fighters of a cluster, side against side. A side that cannot act comes last.
func (n teller) sidesOf(e clusterHeading) string {
	var acting, helpless []string
	for rest := e.seats; rest != 0; {
		side := rest & n.Lineup.OnSide(n.Lineup[rest.First()].Side)
		if side&seatsThatActed(e.acts) != 0 {
			acting = append(acting, n.withActions(side, e))
		} else {
			helpless = append(helpless, n.withActions(side, e))
		}
		rest &^= side
	}
	return strings.Join(append(acting, helpless...), " against ")
}

// withActions lists some fighters of a cluster, each with what they chose.
func (n teller) withActions(seats rules.Seats, e clusterHeading) string {
	var names []string
	for seat := range seats.All() {
		name := n.Names[seat]
		switch act := e.acts[seat]; {
		case act.Action == pressure.Protect:
			name += fmt.Sprintf(" (%s %s)", n.action(act.Action), n.Names[act.Target])
		case isAttack(act.Action) && !e.seats.Has(act.Target):
			name += fmt.Sprintf(" (%s at %s)", n.action(act.Action), n.Names[act.Target])
		case act.Action != pressure.NoAction:
			name += fmt.Sprintf(" (%s)", n.action(act.Action))
		}
		names = append(names, name)
	}
	return grammar.List(names)
}
