package doctor

import (
	"duelbot/bot/render"
	"duelbot/bot/render/board"
	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// tournamentSamples renders a knockout of two. Its board is posted as a lobby, and gains its picture in the edit.
func tournamentSamples() ([]sample, error) {
	house := server.DefaultHouseRules()
	boardView := tournament.Board{
		Phase:     duel.Pending,
		Name:      "A sample from duelbot doctor",
		Organiser: ayla.ID,
		Terms:     tournament.Terms{Format: bracket.Knockout, BestOf: 1, Rules: house.Rules, House: house},
	}
	for _, person := range []server.Person{ayla, brann} {
		entrant := tournament.Entrant{Author: person.ID, Name: person.Name, Player: person.Name, Avatar: person.Avatar}
		boardView.Entrants = append(boardView.Entrants, entrant)
	}
	lobby, err := board.Public(lang.English(), boardView, render.Paint)
	if err != nil {
		return nil, err
	}

	boardView.Phase = duel.Live
	boardView.Bracket = bracket.New(boardView.Format, boardView.BestOf, len(boardView.Entrants))
	underWay, err := board.Public(lang.English(), boardView, render.Paint)
	if err != nil {
		return nil, err
	}

	const final, winner = 0, 0
	boardView.Bracket.Rule(final, winner)
	boardView.Phase = duel.Finished
	champion, err := board.Champion(lang.English(), boardView, render.Paint)
	return []sample{{"tournament board", lobby, underWay}, {"tournament champion", champion, champion}}, err
}
