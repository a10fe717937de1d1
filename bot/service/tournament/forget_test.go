package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

func (j joust) wantNoTraceOf(texts ...string) {
	j.Helper()
	for _, row := range j.Rows() {
		for _, text := range texts {
			if strings.Contains(row, text) {
				j.Errorf("%q is still in the row %s", text, row)
			}
		}
	}
}

func TestAnEntrantWhoIsForgottenIsDropped(t *testing.T) {
	j := newJoust(t).start(tournament.Request{BestOf: 3}, "Zedekiah", "Brann")
	j.firstHits(1)
	j.Member("Zedekiah").Forget()
	j.wantChampion("Brann")
	j.wantNoTraceOf("Zedekiah")
}

func TestForgettingAChampionLeavesTheBoardAlone(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, "Ayla", "Brann")
	champion, _ := j.firstHits(1)
	before := j.Board(1).Rev
	champion.Forget()
	want(t, "the board's revision", j.Board(1).Rev, before)
	j.wantNoTraceOf(champion.Name)
}

func TestTheLobbyOfAnOrganiserWhoIsForgottenIsCalledOff(t *testing.T) {
	j := newJoust(t).open(tournament.Request{}, "Ayla")
	j.olga.Forget()
	want(t, "the phase", j.Board(1).Phase, duel.Lapsed)
	j.wantNoTraceOf("Olga", "The Joust")
}

func TestAForgottenOrganisersNPCsFightOnWithoutTheirNames(t *testing.T) {
	j := newJoust(t)
	j.olga.SaveNPC(roster.Cells{"name": "Vexation", "weapon": "Soulreaver", "style": "guardian"})
	j.olga.SaveNPC(roster.Cells{"name": "Wight", "style": "guardian"})
	j.start(tournament.Request{Format: bracket.League, NPCs: "Vexation, Wight"}, "Ayla", "Brann")
	j.olga.Forget()
	j.wantNoTraceOf("Olga", "Vexation", "Soulreaver", "Wight")

	seed := slices.IndexFunc(j.Board(1).Entrants, func(e tournament.Entrant) bool { return e.NPC })
	board := j.Manager("Mod").Drop(fmt.Sprint("Forgotten entrant ", seed+1))
	dropped := make([]bool, 4)
	dropped[seed] = true
	want(t, "those dropped", board.Bracket.Dropped, dropped)
}

func TestForgettingACoGMTakesTheirWordsOffAnNPCThatTheyShared(t *testing.T) {
	j := newJoust(t)
	j.Configure(server.Amendment{SharedRoster: new(true)})
	coGM := j.Manager("Zedekiah")
	coGM.SaveNPC(roster.Cells{"name": "Lich", "weapon": "Soulreaver"})
	j.olga.ManagesServer = true
	j.open(tournament.Request{NPCs: "Lich"})
	want(t, "who has shared the NPC", j.Board(1).Entrants[0].SharedBy, coGM.ID)
	coGM.Forget()
	j.wantNoTraceOf("Zedekiah", "Soulreaver")
	want(t, "the entrants", j.entrants(), []string{"Lich"})
}
