package play_test

import (
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/service/history"
	"duelbot/bot/service/play"
	"duelbot/bot/service/servicetest"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/swords"
)

func undoPlan(table *servicetest.Table, gm member) duel.UndoPlan {
	table.Helper()
	_, plan, err := table.Play.ConsiderUndo(table.Context(), gm.Interact(), 0)
	table.Must(err)
	return plan
}

func TestUndoTakesBackWhatTheGMChangedInTheRound(t *testing.T) {
	table := newTable(t)
	gm, ayla, _, cass := table.Skirmish("Goblin")
	gm.Remove("Brann")
	gm.SetHealth("Ayla", 9)
	gm.AddNPCs("Wolf")
	next := gm.Move("defend") // The panel moves on to the Wolf.
	gm.OnCard(duel.Press{Duel: next.ID, Step: next.Step, Seat: next.Seat}).Move("defend")
	exchange(ayla, "defend", cass, "defend")
	table.WantRound(2, "Ayla, Cass, GM")
	table.WantHealth("Ayla 9/9, Brann 4/4 out, Cass 4/4, Goblin veiled, Wolf veiled")

	gm.Undo()
	table.WantRound(1, "Ayla, Brann, Cass, GM")
	table.WantHealth("Ayla 4/4, Brann 4/4, Cass 4/4, Goblin veiled")
	gm.Refused(refusal.NothingToUndo).Undo()
}

func TestUndoOfAMistakeKeepsTheRoundBeforeIt(t *testing.T) {
	for name, mistake := range map[string]func(gm member){
		"end":    func(gm member) { gm.End("") },
		"fell":   func(gm member) { gm.SetHealth("Brann", 0) },
		"hurt":   func(gm member) { gm.SetHealth("Ayla", 1) },
		"remove": func(gm member) { gm.Remove("Brann") },
		"add":    func(gm member) { gm.Add(duel.Addition{Choices: playedByGM("Wolf")}) },
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, ayla, brann := table.RefereedDuel(duel.Request{})
			exchange(ayla, "heavy", brann, "defend")
			mistake(gm)
			want(t, "the round is unplayed", undoPlan(table, gm).Unplayed, true)
			gm.Undo()
			table.WantRound(2, "Ayla, Brann")
			table.WantHealth("Ayla 4/4, Brann 2/4")

			gm.Undo()
			table.WantRound(1, "Ayla, Brann")
			table.WantHealth("Ayla 4/4, Brann 4/4")
			exchange(ayla, "heavy", brann, "defend")
			exchange(ayla, "heavy", brann, "defend")
			want(t, "the moves on record", len(table.Records()[0].Moves), 4)
		})
	}
}

func TestUndoOfAMistakeBeforeTheFirstRound(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{RuleChoices: server.RuleChoices{Bidding: swords.Alternating}})
	before := table.Newest().PublicScene()
	_, err := table.Play.Set(t.Context(), gm.Interact(), play.Target{Fighter: "Ayla"}, duel.FighterChange{Amounts: []duel.Amount{{Stat: rules.TokensStat, Value: 99}}})
	table.Must(err)
	gm.Undo()
	after := table.Newest().PublicScene()
	want(t, "the match", after.Match, before.Match)
	want(t, "those challenged", after.Challenged, before.Challenged)
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	gm.Refused(refusal.NothingToUndo).Undo()
}

func TestUndoReachesPastTheRoundsThatTheBotPlayedAlone(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.SaveNPC(roster.Cells{"name": "Ogre", "style": "brute", "health": "50"})
	ayla.SaveCharacter(roster.Cells{"name": "Ayla", "health": "50", "composure": "2"})
	gm.Open(setOn(ayla, "Ogre"))
	exchange(gm, "light", ayla, "light")
	exchange(gm, "light", ayla, "light") // A second clash staggers her.
	gm.AssignToBot("Ogre", "")
	table.WantRound(4, "Ayla")

	gm.Undo()
	table.WantRound(2, "Ayla")
	table.WantHealth("Ayla 50/50, Ogre veiled")
	gm.Undo()
	table.WantRound(1, "Ayla")
}

func TestUndoDoesNotRollAnAmbushAgain(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Open(duel.Request{Opponent: &ayla.Person, NPCs: duel.NPCChoices{Names: "Mook"}, Surprise: duel.AmbushPlayers})
	ayla.Accept()
	table.WantRound(2, "Ayla")
	gm.Refused(refusal.NothingToUndo).Undo()
}

func TestUndoNeverReachesPastALaterDuel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Open(setOn(ayla, "Bandit"))
	ayla.Move("evade")
	gm.Remove("Bandit")
	want(t, "the round to return to", undoPlan(table, gm).Round, 1)

	gm.Open(setOn(ayla, "Bandit"))
	gm.Remove("Bandit")
	gm.Refused(refusal.NeverFought).Undo()
}

func TestALatecomerWhoIsUndoneCanBeAskedAgain(t *testing.T) {
	table := newTable(t)
	gm, _, _, _ := table.Skirmish("Boss")
	dara := table.Member("Dara")
	for range 2 {
		gm.Invite(dara)
		dara.Accept()
		want(t, "those who came later", undoPlan(table, gm).Gone, []string{"Dara"})
		want(t, "the fighters", gm.Undo().Names(), []string{"Ayla", "Brann", "Cass", "Boss"})
	}
	gm.End("Ayla")
	want(t, "Dara's duels", len(dara.History(history.Query{Player: dara.ID}).Duels), 0)
}
