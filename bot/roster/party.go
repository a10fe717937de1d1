package roster

import (
	"errors"
	"fmt"

	"duelbot/bot/roster/foelist"
	"duelbot/rules"
)

// ParseParty reads a list of foes as people type it, such as "4 goblins and a wolf, Boss x2".
// It must fit into one fight, beside at least one player.
func ParseParty(text string, known foelist.Known) ([]foelist.Group, error) {
	groups, err := foelist.Parse(text, known, rules.MaxSeats-1)
	if errors.Is(err, foelist.ErrNoRoom) {
		return nil, fmt.Errorf("a fight has room for %d fighters, players included", rules.MaxSeats)
	}
	return groups, err
}
