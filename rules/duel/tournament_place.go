package duel

import "duelbot/rules/lang"

// TournamentRound names a knockout's round by how many entrants it has room for: 2 is the final.
type TournamentRound int

// LeagueRound is the only round of a league.
const LeagueRound TournamentRound = 0

// Name returns what the round is called.
func (r TournamentRound) Name() lang.Phrase {
	switch r {
	case LeagueRound:
		return lang.New("bracket.league")
	case 2:
		return lang.New("bracket.final")
	case 4:
		return lang.New("bracket.semi_final")
	case 8:
		return lang.New("bracket.quarter_final")
	}
	return lang.New("bracket.last", lang.Number("Entrants", r))
}

// TournamentPlace says where in its tournament a duel is.
type TournamentPlace struct {
	Round TournamentRound `json:"round"`
	// Number counts a pairing's duels from 1, and there can be Most of them. Its replays are counted apart.
	Number int  `json:"number"`
	Most   int  `json:"most"`
	Replay bool `json:"replay,omitempty"`
}

// roundLabel says where in its tournament the duel is, such as "Final, duel 2 of up to 3".
func (t Terms) roundLabel() lang.Phrase {
	if t.Place == (TournamentPlace{}) {
		return lang.New("bracket.stored_label", lang.Text("Label", t.EnglishPlace))
	}
	round := t.Place.Round.Name()
	number, most := lang.Number("Number", t.Place.Number), lang.Number("Most", t.Place.Most)
	switch {
	case t.Place.Replay:
		return lang.New("bracket.replay", lang.Part("Round", round), number, most)
	case t.Place.Most > 1:
		return lang.New("bracket.duel_of_several", lang.Part("Round", round), number, most)
	}
	return round
}
