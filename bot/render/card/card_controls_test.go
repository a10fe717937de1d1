package card

import (
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// A tournament's duel has no Rematch, and so may have no other button to stand beside.
func TestReviewCanBeACardsOnlyButton(t *testing.T) {
	var scene view.Scene
	scene.Phase, scene.TournamentName, scene.Fighters = duel.Finished, "Autumn Cup", make([]duel.Fighter, 2)
	var card render.Message
	scene.Rules = rulesets.Names()[0]
	newScene(lang.English(), scene).addCardControls(&card)
	if len(card.Rows) != 1 || card.Rows[0].Components[0].(discordgo.Button).Label != "Review" {
		t.Errorf("the card has the rows %+v", card.Rows)
	}
}
