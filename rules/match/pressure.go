package match

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
)

var pressureRules = ruleSet{
	name:        rules.Pressure,
	minFighters: 2,
	maxFighters: rules.MaxSeats,
	hasTargets:  true,

	start:      startPressure,
	reinforce:  reinforcePressure,
	letEscape:  pressure.LetEscape,
	escapees:   pressureEscapees,
	applyStunt: pressure.ApplyStunt,
	summarize:  summarizePressure,

	decodeState: pressure.Decode,
	events: []eventDecoder{
		decodeEvent[pressure.Predicted],
		decodeEvent[pressure.Revealed],
		decodeEvent[pressure.EvadeRolled],
		decodeEvent[pressure.Missed],
		decodeEvent[pressure.Blocked],
		decodeEvent[pressure.Clashed],
		decodeEvent[pressure.Hit],
		decodeEvent[pressure.Triggered],
		decodeEvent[pressure.Harmed],
		decodeEvent[pressure.Standoff],
		decodeEvent[pressure.Withdrew],
		decodeEvent[pressure.Staggered],
		decodeEvent[pressure.Faced],
		decodeEvent[pressure.SteppedIn],
		decodeEvent[pressure.Harried],
		decodeEvent[pressure.Pressed],
		decodeEvent[pressure.EffectSet],
		decodeEvent[pressure.Ticked],
	},

	parseOptions:  parsePressureOptions,
	encodeOptions: encodePressureOptions,
	parseFighter:  parsePressureFighter,
	encodeFighter: encodePressureFighter,
}

// Pressure returns the options that pressure uses.
func (o Options) Pressure() pressure.Options {
	return pressure.Options{MaxRounds: o.MaxRounds, OwnOptions: o.PressureOptions}
}

func pressureEntrant(f Fighter) pressure.Entrant {
	return pressure.Entrant{Side: f.Side, Sheet: f.Sheet.Sheet, Veiled: f.Veiled}
}

func startPressure(setup Setup) rules.State {
	entrants := make([]pressure.Entrant, len(setup.Fighters))
	for seat, fighter := range setup.Fighters {
		entrants[seat] = pressureEntrant(fighter)
	}
	return pressure.New(setup.Options.Pressure(), entrants)
}

func reinforcePressure(state rules.State, fighter Fighter) (rules.State, error) {
	return pressure.Reinforce(state, pressureEntrant(fighter))
}

func pressureEscapees(events []rules.Event) rules.Seats {
	var seats rules.Seats
	for _, event := range events {
		if withdrew, is := event.(pressure.Withdrew); is && withdrew.Escaped {
			seats = seats.With(withdrew.Seat)
		}
	}
	return seats
}

func summarizePressure(view rules.View) []FighterSummary {
	var fighters []FighterSummary
	for _, f := range view.(pressure.View).Fighters {
		fighters = append(fighters, FighterSummary{Status: f.Status, Health: &f.Health, Pressure: &f.Pressure})
	}
	return fighters
}
