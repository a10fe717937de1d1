package match

import (
	"encoding/json"
	"fmt"

	"duelbot/rules"
)

type storedMatch struct {
	State  json.RawMessage           `json:"state"`
	Sealed map[rules.Seat]rules.Move `json:"sealed,omitempty"`
	Ending Ending                    `json:"ending,omitempty"`
}

// Encode writes the match, secrets included, for storing.
func (m Match) Encode() ([]byte, error) {
	state, err := json.Marshal(m.state)
	if err != nil {
		return nil, err
	}
	stored := storedMatch{State: state, Sealed: map[rules.Seat]rules.Move{}, Ending: m.ending}
	chosen := m.Asks() &^ m.Waiting()
	for seat := range chosen.All() {
		stored.Sealed[seat] = m.sealed[seat]
	}
	return json.Marshal(stored)
}

// Decode reads a match of the given rule set that Encode wrote.
func Decode(name rules.Name, data []byte) (Match, error) {
	var stored storedMatch
	if err := json.Unmarshal(data, &stored); err != nil {
		return Match{}, fmt.Errorf("stored match: %w", err)
	}
	set, err := ruleSetNamed(name)
	if err != nil {
		return Match{}, fmt.Errorf("stored match: %w", err)
	}
	state, err := set.decodeState(stored.State)
	if err != nil {
		return Match{}, fmt.Errorf("stored state: %w", err)
	}
	m := Match{ruleSet: set, state: state, ending: stored.Ending}
	for seat := range state.Asks().All() {
		m.sealed[seat] = stored.Sealed[seat]
	}
	return m, nil
}
