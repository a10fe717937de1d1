package match

import (
	"encoding/json"
	"fmt"
	"unicode/utf8"
)

// The limits of a record bound the memory that reading and replaying it take. docs/record.md lists them.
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

// listLength is decoded from a list without keeping any of it. Of a key that comes twice it has the longer list.
type listLength int

// skipped is any JSON value. A slice of them takes no memory.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

func (l *listLength) UnmarshalJSON(data []byte) error {
	var items []skipped
	_ = json.Unmarshal(data, &items) // What is no list is refused when it is read.
	*l = max(*l, listLength(len(items)))
	return nil
}

// recordLengths is read before the lists themselves.
type recordLengths struct {
	Fighters listLength `json:"fighters"`
	Moves    listLength `json:"moves"`
	Dice     listLength `json:"dice"`
}

func (l recordLengths) check(set *ruleSet) error {
	switch {
	case int(l.Fighters) > set.maxFighters:
		return fmt.Errorf("fighters: %w", set.checkFighterCount(int(l.Fighters)))
	case l.Moves > maxMoves:
		return fmt.Errorf("moves: the limit is %d, and there are %d", maxMoves, l.Moves)
	case l.Dice > maxDice:
		return fmt.Errorf("dice: the limit is %d, and there are %d", maxDice, l.Dice)
	}
	return nil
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
