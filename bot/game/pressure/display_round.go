package pressure

import (
	"cmp"
	"slices"
	"strings"

	"duelbot/bot/game"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/pressure"
)

// mostOutcomes keeps a round of a large fight to a few lines. Boxes and harm come first, and so are kept.
const mostOutcomes = 6

// RoundSummary has a pair's actions, in the order of their seats, and what each fighter won or lost.
func (d display) RoundSummary(n story.Narrator, round []rules.Event) string {
	var acts []pressure.Act
	var rest []string
	for _, event := range round {
		if e, is := event.(pressure.Revealed); is {
			acts = e.Acts
		}
		rest = append(rest, d.gainInBrief(n, event))
	}
	outcomes := grammar.NonEmpty(slices.Concat([]string{d.ticksInBrief(round)}, d.harmInBrief(n, round), rest))
	if len(outcomes) > mostOutcomes {
		outcomes = append(outcomes[:mostOutcomes], "…")
	}
	outcome := cmp.Or(strings.Join(outcomes, ", "), d.Say("brief.nothing"))
	if len(acts) != 2 {
		return outcome
	}
	return d.Say("brief.pair",
		lang.Text("First", d.actInBrief(acts[0])), lang.Text("Second", d.actInBrief(acts[1])), lang.Text("Outcome", outcome))
}

func (d display) actInBrief(act pressure.Act) string {
	if act.Action == pressure.NoAction {
		return d.Say("card.status.staggered")
	}
	return d.action(act.Action)
}

// harmInBrief tells how much health each fighter has lost in all.
func (d display) harmInBrief(n story.Narrator, round []rules.Event) []string {
	var victims rules.Seats
	var damage [rules.MaxSeats]int
	var lastHit [rules.MaxSeats]pressure.Hit
	for _, event := range round {
		hit, isHit := event.(pressure.Hit)
		if harmed, is := event.(pressure.Harmed); is {
			hit, isHit = asHit(harmed), true
		}
		if isHit {
			victims, lastHit[hit.On] = victims.With(hit.On), hit
			damage[hit.On] += hit.Damage
		}
	}
	var told []string
	for seat := range victims.All() {
		key := lang.Key("brief.takes")
		switch {
		case lastHit[seat].Beaten:
			key = "brief.takes_and_is_beaten"
		case lastHit[seat].Condition == pressure.Fallen:
			key = "brief.takes_and_is_down"
		}
		told = append(told, d.Say(key, n.Name("Fighter", seat), lang.Number("Damage", damage[seat])))
	}
	return told
}

// gainInBrief tells any other event that leaves a fighter better or worse off, or returns "".
func (d display) gainInBrief(n story.Narrator, event rules.Event) string {
	gains := func(seat rules.Seat, change rules.Change) string {
		if change.To <= change.From {
			return ""
		}
		return d.Say("brief.gains", n.Name("Fighter", seat), lang.Number("Points", change.To-change.From))
	}
	bothGain := func(seats [2]rules.Seat, changes [2]rules.Change) string {
		if len(n.Names) == 2 && bothRise(changes) {
			return d.Say("brief.both_gain")
		}
		return strings.Join(grammar.NonEmpty([]string{gains(seats[0], changes[0]), gains(seats[1], changes[1])}), ", ")
	}
	switch e := event.(type) {
	case pressure.Blocked:
		return gains(e.By, e.Pressure)
	case pressure.Pressed:
		return gains(e.Seat, e.Pressure)
	case pressure.Clashed:
		return bothGain(e.Seats, e.Pressure)
	case pressure.Standoff:
		return bothGain(e.Seats, e.Pressure)
	case pressure.Staggered:
		return d.Say("brief.staggered", n.Name("Fighter", e.Seat))
	case pressure.Withdrew:
		if e.Escaped {
			return d.Say("brief.escapes", n.Name("Fighter", e.Seat))
		}
		return d.Say("brief.gains_distance", n.Name("Fighter", e.Seat))
	case pressure.Triggered:
		if key := effects[e.Effect].inBrief; key != "" {
			return d.Say(key, n.Name("Fighter", e.On))
		}
		if e.Effect == pressure.Rattle {
			return gains(e.On, e.Pressure)
		}
	}
	return ""
}

func (d display) GainFrom(n story.Narrator, event rules.Event) game.Gain {
	hit, is := event.(pressure.Hit)
	if !is {
		return game.Gain{}
	}
	words := d.Say("pressure.past_hit", n.Name("Fighter", hit.By), lang.Text("Action", d.action(hit.Action)),
		n.Name("Foe", hit.On), lang.Number("Damage", hit.Damage))
	return game.Gain{By: hit.By, Size: hit.Damage, Text: words}
}

func (display) DealtWith(fighters rules.Seats, events []rules.Event) rules.Seats {
	var others rules.Seats
	for _, event := range events {
		if seats := seatsIn(event); seats&fighters != 0 {
			others |= seats
		}
	}
	return others &^ fighters
}
