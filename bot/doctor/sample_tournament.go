package doctor

import (
	"duelbot/bot/render"
	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// tournamentSamples renders a knockout of two. Its board is posted as a lobby, and gains its picture in the edit.
func tournamentSamples() ([]sample, error) {
	house := server.DefaultHouseRules()
	board := tournament.Board{
		Phase:     duel.Pending,
		Name:      "A sample from duelbot doctor",
		Organiser: ayla.ID,
		Terms:     tournament.Terms{Format: bracket.Knockout, BestOf: 1, Rules: house.Rules, House: house},
	}
	for _, person := range []server.Person{ayla, brann} {
		entrant := tournament.Entrant{Author: person.ID, Name: person.Name, Player: person.Name, Avatar: person.Avatar}
		board.Entrants = append(board.Entrants, entrant)
	}
	lobby, err := render.Board(board, render.Paint)
	if err != nil {
		return nil, err
	}

	board.Phase, board.Bracket = duel.Live, bracket.New(board.Format, board.BestOf, len(board.Entrants))
	underWay, err := render.Board(board, render.Paint)
	if err != nil {
		return nil, err
	}

	const final, winner = 0, 0
	board.Bracket.Rule(final, winner)
	board.Phase = duel.Finished
	champion, err := render.Champion(board, render.Paint)
	return []sample{{"tournament board", lobby, underWay}, {"tournament champion", champion, champion}}, err
}
