package match

import "duelbot/rules"

// View is what one audience may know of a match.
type View struct {
	rules.Progress
	Lineup rules.Lineup
	// Table is the rule set's own view.
	Table         rules.View
	Asks, Waiting rules.Seats
	Ending        Ending
	// Sealed holds the audience's own choices, and their allies' where allies confer.
	Sealed rules.Choices
	// SeesChoicesOf holds the seats whose choices are in Sealed, once they are made.
	SeesChoicesOf rules.Seats
}

// View builds what the audience may know.
func (m Match) View(audience rules.Audience) View {
	view := View{
		Progress: m.Progress(), Lineup: m.Lineup(), Table: m.state.View(audience),
		Asks: m.Asks(), Waiting: m.Waiting(), Ending: m.ending,
	}
	view.SeesChoicesOf = audience.Seats
	if view.AlliesConfer {
		for seat := range audience.Seats.All() {
			view.SeesChoicesOf |= view.Lineup.OnSide(view.Lineup[seat].Side) &^ audience.ApartFrom
		}
	}
	for seat := range view.SeesChoicesOf.All() {
		view.Sealed[seat] = m.sealed[seat]
	}
	return view
}

// Tell returns earlier events of this match as the audience may know them.
func (m Match) Tell(events []rules.Event, audience rules.Audience) []rules.Event {
	told := make([]rules.Event, len(events))
	for i, event := range events {
		told[i] = m.state.Tell(event, audience)
	}
	return told
}
