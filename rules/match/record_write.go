package match

import (
	"encoding/json"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// The types below are the record's JSON. A nil pointer is a key left out.

type recordJSON struct {
	Format   int               `json:"format"`
	Number   int64             `json:"match,omitempty"`
	Rules    rules.Name        `json:"rules"`
	Stakes   string            `json:"stakes,omitempty"`
	Options  json.RawMessage   `json:"options"`
	Fighters []json.RawMessage `json:"fighters"`
	Moves    []json.RawMessage `json:"moves"`
	Dice     []rules.Die       `json:"dice"`
	Ending   Ending            `json:"ending,omitempty"`

	HitPoints []HitPointsResult `json:"hit_points,omitempty"`
}

type fighterJSON struct {
	Name   *string     `json:"name,omitempty"`
	Side   *rules.Side `json:"side"`
	Veiled bool        `json:"veiled,omitempty"`
}

// sharedJSON returns the keys that a fighter has in every rule set. Decoding
// into the result writes the name and the side straight to the fighter.
func (f *Fighter) sharedJSON() fighterJSON {
	return fighterJSON{Name: &f.Name, Side: &f.Side, Veiled: f.Veiled}
}

type entryJSON struct {
	By     *rules.Seat `json:"by,omitempty"`
	Move   rules.Verb  `json:"move,omitempty"`
	Target *rules.Seat `json:"target,omitempty"`

	GM      Intervention    `json:"gm,omitempty"`
	Seat    *rules.Seat     `json:"seat,omitempty"`
	Stat    rules.Stat      `json:"stat,omitempty"`
	Value   *int            `json:"value,omitempty"`
	Effect  pressure.Effect `json:"effect,omitempty"`
	Cure    bool            `json:"cure,omitempty"`
	Fighter json.RawMessage `json:"fighter,omitempty"`
	Seats   []rules.Seat    `json:"seats,omitempty"`
	Winner  *rules.Side     `json:"winner,omitempty"`
	Text    string          `json:"text,omitempty"`
}

// MarshalJSON writes the record in the newest format, with every value spelled out.
func (r Record) MarshalJSON() ([]byte, error) {
	set, err := ruleSetNamed(r.Rules)
	if err != nil {
		return nil, err
	}
	out := recordJSON{
		Format:   newestFormat,
		Number:   r.Number,
		Rules:    r.Rules,
		Stakes:   r.Stakes,
		Ending:   r.Ending,
		Fighters: make([]json.RawMessage, len(r.Fighters)),
		Moves:    make([]json.RawMessage, len(r.Moves)),
		Dice:     append([]rules.Die{}, r.Dice...),

		HitPoints: r.HitPoints,
	}
	out.Options, err = set.encodeOptions(r.Options)
	if err != nil {
		return nil, err
	}
	for seat, fighter := range r.Fighters {
		out.Fighters[seat], err = set.encodeFighter(fighter)
		if err != nil {
			return nil, err
		}
	}
	for i, entry := range r.Moves {
		out.Moves[i], err = entry.Encode()
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(out)
}

// Encode writes the entry as the record spells it.
func (e Entry) Encode() ([]byte, error) {
	out := entryJSON{GM: e.GM, Move: e.Move.Verb, Stat: e.Stat, Seats: e.Seats, Text: e.Text}
	if e.GM.concernsSeat() {
		out.Seat = &e.Seat
	}
	switch {
	case e.GM == "":
		out.By = &e.Seat
		if e.Move.Target != rules.NoSeat {
			out.Target = &e.Move.Target
		}
	case e.GM == Set:
		out.Value = &e.Value
	case e.GM == Stunt:
		out.Effect, out.Cure = e.Stunt.Effect, e.Stunt.Cure
	case e.GM.namesWinner() && e.Winner != rules.NoSide:
		out.Winner = &e.Winner
	case e.GM == Add:
		fighter, err := reinforcementRules.encodeFighter(*e.Fighter)
		if err != nil {
			return nil, err
		}
		out.Fighter = fighter
	}
	return json.Marshal(out)
}
