package roster

import (
	"errors"
	"fmt"

	"duelbot/bot/roster/foelist"
	"duelbot/rules"
	"duelbot/rules/names"
)

// Group is so many of one NPC.
type Group struct {
	Name  string
	Count int
}

// ParseParty reads a list of foes as people type it, such as "4 goblins and a wolf, Boss x2".
// Known says whether the roster has a name, which decides where one is in doubt.
// A name that is given twice makes one group.
func ParseParty(text string, known func(name string) bool) ([]Group, error) {
	foes, err := foelist.Parse(text, foelist.Roster{
		Knows:         known,
		Key:           names.Key,
		CleanName:     names.Clean,
		MaxNameLength: names.MaxLength,
	}, rules.MaxSeats-1)
	if errors.Is(err, foelist.ErrNoRoom) {
		return nil, fmt.Errorf("a fight has room for %d fighters, players included", rules.MaxSeats)
	}
	if err != nil {
		return nil, err
	}
	groups := make([]Group, len(foes))
	for i, foe := range foes {
		groups[i] = Group(foe)
	}
	return groups, nil
}
