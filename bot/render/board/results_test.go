package board

import (
	"testing"

	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/store"
)

func TestAPairingsLineSaysHowItWasWon(t *testing.T) {
	won := bracket.Game{Duel: 1, Result: bracket.Won, Winner: 0}
	lost := bracket.Game{Duel: 2, Result: bracket.Won, Winner: 1}
	wonOnTime := bracket.Game{Duel: 3, Result: bracket.Won, Winner: 0}
	view := tournament.Board{
		Entrants: []tournament.Entrant{{Name: "Ayla"}, {Name: "Brann"}},
		Duels:    map[duel.ID]store.TournamentDuel{wonOnTime.Duel: {Ending: duel.Ending(match.OnTime)}},
	}
	for how, p := range map[string]bracket.Pairing{
		"":                                    {Verdict: bracket.OnWins, Games: []bracket.Game{won}},
		" on time":                            {Verdict: bracket.OnWins, Games: []bracket.Game{wonOnTime}},
		", 2–1":                               {Verdict: bracket.OnWins, Games: []bracket.Game{won, lost, won}},
		", 2–0 on time":                       {Verdict: bracket.OnWins, Games: []bracket.Game{won, wonOnTime}},
		" as the better seed":                 {Verdict: bracket.BySeed, Games: []bracket.Game{won, lost}},
		" by a walkover":                      {Verdict: bracket.Walkover},
		" by a walkover, after losing 1 duel": {Verdict: bracket.Walkover, Games: []bracket.Game{lost}},
		" by a ruling":                        {Verdict: bracket.Ruled},
		" by a ruling, after losing 2 duels":  {Verdict: bracket.Ruled, Games: []bracket.Game{lost, lost}},
	} {
		p.Entrants = [2]bracket.Seed{0, 1}
		want := "**Ayla (1)** beat Brann (2)" + how
		if got := (board{lang.English(), view}).pairingLine(p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryFormatHasAName(t *testing.T) {
	for _, format := range bracket.Formats() {
		if lang.Source(lang.KeyOf("board.format", format)) == "" {
			t.Errorf("%s has no entry", format)
		}
	}
}
