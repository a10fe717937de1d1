package match

import (
	"encoding/json"

	"duelbot/rules"
	"duelbot/rules/swords"
)

var swordsRules = ruleSet{
	name:        rules.Swords,
	minFighters: 2,
	maxFighters: 2,

	start:     startSwords,
	summarize: summarizeSwords,

	decodeState: swords.Decode,
	events: []eventDecoder{
		decodeEvent[swords.BlindsLaid],
		decodeEvent[swords.BidMade],
		decodeEvent[swords.Folded],
		decodeEvent[swords.Thrown],
	},

	parseOptions:  parseSwordsOptions,
	encodeOptions: encodeSwordsOptions,
	parseFighter:  parseSwordsFighter,
	encodeFighter: encodeSwordsFighter,
}

// Swords returns the options that swords uses.
func (o Options) Swords() swords.Options {
	return swords.Options{MaxRounds: o.MaxRounds, OwnOptions: o.SwordsOptions}
}

func startSwords(setup Setup) rules.State {
	var entrants [2]swords.Entrant
	for seat, fighter := range setup.Fighters {
		entrants[seat] = swords.Entrant{Side: fighter.Side, Tokens: fighter.Sheet.Tokens}
	}
	return swords.New(setup.Options.Swords(), entrants)
}

func summarizeSwords(view rules.View) []FighterSummary {
	var fighters []FighterSummary
	for _, f := range view.(swords.View).Fighters {
		fighters = append(fighters, FighterSummary{Status: f.Status, Tokens: &f.Tokens})
	}
	return fighters
}

func parseSwordsOptions(data []byte, setup *Setup) error {
	into := &setup.Options
	in := into.Swords()
	if err := decode(data, &in); err != nil {
		return err
	}
	into.MaxRounds, into.SwordsOptions = in.MaxRounds, in.OwnOptions
	return nil
}

func encodeSwordsOptions(options Options) ([]byte, error) {
	return json.Marshal(options.Swords())
}

type swordsFighterJSON struct {
	fighterJSON
	Tokens int `json:"tokens"`
}

func parseSwordsFighter(data []byte, into *Fighter) error {
	in := swordsFighterJSON{into.sharedJSON(), into.Sheet.Tokens}
	if err := decode(data, &in); err != nil {
		return err
	}
	into.Sheet.Tokens = in.Tokens
	into.Veiled = in.Veiled
	return nil
}

func encodeSwordsFighter(f Fighter) ([]byte, error) {
	return json.Marshal(swordsFighterJSON{f.sharedJSON(), f.Sheet.Tokens})
}
