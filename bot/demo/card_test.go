package demo

import (
	"testing"

	"duelbot/bot/standin"
)

func messageWithButtons(customIDs ...string) standin.Message {
	const button = 2
	var row standin.Component
	for _, id := range customIDs {
		row.Components = append(row.Components, standin.Component{Type: button, CustomID: id})
	}
	return standin.Message{Components: []standin.Component{row}}
}

func TestScriptedPlayersNeverDescribe(t *testing.T) {
	const describe, move = "1:describe:7:2:0:light", "1:move:7:3::light"
	card := messageWithButtons(describe, move)
	if moves := movesOn(card); len(moves) != 1 || moves[0].CustomID != move {
		t.Errorf("the moves are %+v", moves)
	}
	if step := turnOf(card).step; step != "3" {
		t.Errorf("the card is read as step %s", step)
	}
	if turnOf(messageWithButtons(describe)) != (turn{}) {
		t.Error("a message that only offers Describe is taken for a card")
	}
}
