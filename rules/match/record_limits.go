package match

import (
	"encoding/json"
	"fmt"
	"slices"
	"unicode/utf8"

	"duelbot/rules"
)

// The limits of a record bound the memory that reading and replaying it take. docs/reference/limits.md lists them.
const (
	// maxMoves is twice what twelve fighters can need in 500 rounds.
	maxMoves = 25_000
	// maxInterventions is lower, since a replay keeps the state after each.
	maxInterventions = 5000
	maxDice          = 1_000_000
	// maxPartBytes is for the options, one fighter or one entry.
	maxPartBytes = 64 << 10
	// maxNameText is for a name's length times the number of moves, since it is told again with each.
	maxNameText = 80 * maxMoves
)

// Fighters and moves are decoded into arrays with room for one item more than their limit. encoding/json
// drops what does not fit an array, so a list of millions of tiny items takes no more memory than that.
type (
	fighterArray [rules.MaxSeats + 1]json.RawMessage
	moveArray    [maxMoves + 1]json.RawMessage
)

// itemsIn returns the items that were decoded into such an array, or an error if they have filled it.
func itemsIn(key string, array []json.RawMessage) ([]json.RawMessage, error) {
	count := slices.IndexFunc(array, func(item json.RawMessage) bool { return item == nil })
	if count < 0 {
		return nil, fmt.Errorf("%s: the limit is %d, and there are more", key, len(array)-1)
	}
	return array[:count], nil
}

func checkPartSize(data []byte) error {
	if len(data) > maxPartBytes {
		return fmt.Errorf("it is over the limit of %d KiB", maxPartBytes>>10)
	}
	return nil
}

func (r Record) checkNameLengths() error {
	most := maxNameText / max(len(r.Moves), 1)
	for _, f := range r.Cast() {
		for _, name := range []string{f.Name, f.Sheet.Weapon.Name, f.Sheet.Skill.Name} {
			if length := utf8.RuneCountInString(name); length > most {
				return fmt.Errorf("with so many moves a name has %d characters at most, and %.20q… has %d", most, name, length)
			}
		}
	}
	return nil
}
