package pressure

import (
	"slices"

	"duelbot/bot/text/story"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// groupLine tells the events that only a fight of more than two has.
func (n teller) groupLine(event rules.Event) string {
	switch e := event.(type) {
	case clusterHeading:
		return n.heading(e.first, n.sidesOf(e))
	case othersHeading:
		return n.others(clusterHeading(e))
	case cutShort:
		return n.MinorEventLine("🚫", n.About(theme.CutShort, e.seat),
			n.Say("round.too_late", n.Name("Fighter", e.seat), lang.Text("Action", n.action(e.action))))
	case pressure.Faced:
		cast := n.CastOf(e.Seat)
		cast[theme.Foes] = n.AllInTheme(e.Foes)
		return n.MinorEventLine("🎯", n.ThemeLine(theme.FaceMany, cast),
			n.Say("round.faces", n.Name("Fighter", e.Seat), lang.Text("Foes", n.All(e.Foes))))
	case pressure.SteppedIn:
		cast := n.CastOfTwo(e.On, e.By)
		cast[theme.Ally] = n.Names[e.For]
		return n.MinorEventLine("🤝", n.ThemeLine(theme.StepIn, cast), n.Say("round.steps_in",
			n.Name("Fighter", e.On), n.Name("Ally", e.For), n.Name("Foe", e.By), lang.Text("Action", n.action(e.Action))))
	case pressure.Harried:
		return n.MinorEventLine("🌀", n.Between(theme.Harry, e.By, e.On), n.Say("round.harries",
			n.Name("Fighter", e.By), n.Name("Foe", e.On), lang.Text("Others", n.All(e.BusyWith))))
	case harriedBy:
		return n.MinorEventLine("🌀", "", n.Say("round.harry_in_short",
			lang.Text("Fighters", n.All(e.fighters)), lang.Count(e.fighters.Len()), n.Name("Foe", e.foe)))
	case pressure.Pressed:
		explanation := n.Say("round.harried_at_full_pressure", n.Name("Fighter", e.Seat))
		if points := e.Pressure.To - e.Pressure.From; points > 0 {
			explanation = n.Say("round.harried", n.Name("Fighter", e.Seat), lang.Number("Points", points))
		}
		return n.MinorEventLine("🔥", n.About(theme.Pressed, e.Seat), explanation)
	}
	return ""
}

// heading opens a cluster, and parts it from the one before with an empty line. A short telling has none.
func (n teller) heading(first bool, text string) string {
	switch {
	case n.isShort():
		return ""
	case first:
		return n.Note("▸", text)
	case n.Style == story.StoryOnly:
		return "\n\n"
	}
	return n.Note("\n▸", text)
}

// others names the actions that have met no other.
func (n teller) others(e clusterHeading) string {
	switch {
	case n.isShort():
		return n.unopposed(e)
	case e.first:
		return n.heading(true, n.withActions(e.seats, e))
	}
	return n.heading(false, n.Say("round.meanwhile", lang.Text("Fighters", n.withActions(e.seats, e))))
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
	sides := slices.Concat(acting, helpless)
	text := sides[0]
	for _, side := range sides[1:] {
		text = n.Say("round.against", lang.Text("First", text), lang.Text("Second", side))
	}
	return text
}

// withActions lists some fighters of a cluster, each with what they chose.
func (n teller) withActions(seats rules.Seats, e clusterHeading) string {
	var names []string
	for seat := range seats.All() {
		act := e.acts[seat]
		switch fighter := n.Name("Fighter", seat); {
		case act.Action == pressure.NoAction:
			names = append(names, n.Names[seat])
		case act.Action == pressure.Protect:
			names = append(names, n.Say("round.protecting", fighter, n.Name("Ally", act.Target)))
		case isAttack(act.Action) && !e.seats.Has(act.Target):
			names = append(names,
				n.Say("round.attacking", fighter, lang.Text("Action", n.action(act.Action)), n.Name("Foe", act.Target)))
		default:
			names = append(names, n.Names[seat]+" ("+n.action(act.Action)+")")
		}
	}
	return n.List(names)
}
