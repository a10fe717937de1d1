package roster

import (
	"errors"

	"duelbot/bot/roster/foelist"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// ParseParty reads a list of foes as people type it, such as "4 goblins and a wolf, Boss x2".
// It must fit into one fight, beside at least one player.
func ParseParty(language lang.Code, text string, known foelist.Known) ([]foelist.Group, error) {
	groups, err := foelist.Parse(language, text, known, rules.MaxSeats-1)
	if errors.Is(err, foelist.ErrNoRoom) {
		return nil, lang.Error("foes.no_room", lang.Number("Limit", rules.MaxSeats))
	}
	return groups, err
}
