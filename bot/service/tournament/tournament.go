// Package tournament runs tournaments: a lobby, and then a bracket that opens its own duels through play.
// A Tournament is a value that decides, and the Service loads and saves it.
package tournament

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// Tournament is one tournament. If a method returns an error, the value may be half changed: store nothing.
type Tournament struct {
	row   *store.Tournament
	terms Terms
	// entrants is by seed, once there is a bracket.
	entrants []Entrant
	// bracket is nil until the start.
	bracket *bracket.Bracket
	// house is the current house rules, which say who has a GM's standing.
	house server.HouseRules
}

// Terms is what a tournament was opened with. All its duels are fought under them.
type Terms struct {
	Format  bracket.Format     `json:"format"`
	BestOf  int                `json:"best_of"`
	Rules   rules.Name         `json:"rules"`
	Choices server.RuleChoices `json:"choices"`
	Clock   time.Duration      `json:"clock"`
	Thread  bool               `json:"thread"`
	House   server.HouseRules  `json:"house"`
	// Language is that of its board and of all its duels.
	Language lang.Code `json:"language,omitempty"`
	// OpenedBy tells the tournament from one of the same number in another database. Older ones have none.
	OpenedBy server.InteractionID `json:"opened_by,omitempty"`
}

func decode(row *store.Tournament) (*Tournament, error) {
	t := &Tournament{row: row, entrants: make([]Entrant, len(row.Entrants))}
	err := json.Unmarshal([]byte(row.Terms), &t.terms)
	if err == nil && row.Bracket != "" {
		err = json.Unmarshal([]byte(row.Bracket), &t.bracket)
	}
	for i := 0; err == nil && i < len(row.Entrants); i++ {
		t.entrants[i], err = decodeEntrant(row.Entrants[i])
	}
	if err != nil {
		return nil, fmt.Errorf("tournament %d: %w", row.ID, err)
	}
	return t, nil
}

// encode brings the row up to date, and returns it.
func (t *Tournament) encode() *store.Tournament {
	t.row.Terms, t.row.Entrants = asJSON(t.terms), nil
	if t.bracket != nil {
		t.row.Bracket = asJSON(*t.bracket)
	}
	for _, e := range t.entrants {
		entrant := store.Entrant{Author: e.Author, SharedBy: e.SharedBy, NPC: e.NPC, Body: asJSON(e)}
		t.row.Entrants = append(t.row.Entrants, entrant)
	}
	return t.row
}

// asJSON cannot fail, since all of these are plain data.
func asJSON[T Terms | Entrant | bracket.Bracket](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func (t *Tournament) ended() bool {
	return t.row.Phase == duel.Finished || t.row.Phase == duel.Lapsed
}

// touch has the board drawn again, also if Discord refused it the last time.
func (t *Tournament) touch() { t.row.Rev++ }

func (t *Tournament) end(phase duel.Phase, now duel.Instant) {
	t.row.Phase, t.row.EndedAt, t.row.DueAt, t.row.ForgottenOrganiser = phase, now, 0, 0
	t.touch()
}

// Pace returns that of the tournament's duels.
func (t Terms) Pace() server.Pace { return cmp.Or(t.Choices.Pace, t.House.Pace) }
