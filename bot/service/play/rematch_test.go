package play_test

import (
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestASecondPressOnRematchAcceptsTheFirst(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	ayla.Refused(refusal.NotOver).Rematch()
	brann.Move("light")
	brann.Yield()
	table.Member("Cass").Refused(refusal.RematchIsForFighters).Rematch()

	asked := brann.On(1).Rematch()
	want(t, "the fighters", asked.Names(), []string{"Brann", "Ayla"})
	want(t, "the phase", asked.Phase, duel.Pending)
	agreed := ayla.On(1).Rematch()
	want(t, "the duel", agreed.ID, 2)
	want(t, "the phase", agreed.Phase, duel.Live)

	ayla.Yield()
	want(t, "the rematch once that one is over", ayla.On(1).Rematch().ID, 3)
}

func TestARematchTakesWhatIsTrueNow(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{RuleChoices: server.RuleChoices{Damage: pressure.Flat}})
	exchange(ayla, "defend", brann, "defend")
	ayla.Yield()

	table.Configure(server.Amendment{
		Handicap: withHealth(7), Clock: new(day), RuleChoices: server.RuleChoices{Damage: pressure.Sum, MaxRounds: new(9)},
	})
	ayla.SaveCharacter(roster.Cells{"name": "Red", "health": "6"})
	rematch := ayla.Rematch()
	table.WantHealth("Red 6/6, Brann 7/7")
	want(t, "the damage, which the command gave", rematch.Options.Damage, pressure.Flat)
	want(t, "the most rounds", rematch.Options.MaxRounds, 9)
	want(t, "the clock", rematch.PerStep, day)

	brann.Name = "Sir Brann"
	brann.Move("light")
	table.WantHealth("Red 6/6, Sir Brann 7/7")
}

func TestARematchFindsAnNPCThatWasSavedSince(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	opened := gm.Open(duel.Request{Opponent: &ayla.Person, NPCs: duel.NPCChoices{Names: "Agent 9", Style: npc.Brute}})
	want(t, "the foes that no roster has", len(opened.Unknown), 1)
	ayla.Move("defend")
	gm.End("")

	gm.SaveNPC(roster.Cells{"name": "agent 9", "health": "7"})
	rematch := gm.Rematch()
	want(t, "the fighters", health(rematch.Scene.Scene), "Ayla 4/4, agent 9 7/7")
	want(t, "the style, which the command gave", rematch.Fighters[1].Style, npc.Brute)
	want(t, "the foes that no roster has", len(rematch.Unknown), 0)
}

func TestTheRematchOfAnOpenChallengeIsOnEqualSheets(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	table.Configure(server.Amendment{Carry: new(true)})
	ayla.SaveCharacter(roster.Cells{"name": "Red", "health": "6"})
	ayla.Open(duel.Request{})
	brann.Accept()
	exchange(ayla, "heavy", brann, "defend")
	brann.Yield()
	ayla.Rematch()
	table.WantHealth("Ayla 4/4, Brann 4/4")
}

func TestARematchLeavesOutTheNPCsThatSomeoneElseAdded(t *testing.T) {
	table := newTable(t)
	ayla, mod := table.Member("Ayla"), table.Manager("Mod")
	ayla.Open(duel.Request{Skirmish: true})
	ayla.Join()
	mod.Add(duel.Addition{Choices: duel.NPCChoices{Names: "Lich", Style: npc.Guardian, Handicap: withHealth(17)}})
	want(t, "what Ayla sees", health(ayla.Begin().Scene.Scene), "Ayla 4/4, Lich veiled")
	mod.End("")
	want(t, "the fighters in the new lobby", ayla.Rematch().Names(), []string{})
}

func TestTheRematchOfNamesakesTellsThemApart(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.SaveCharacter(roster.Cells{"name": "Sam"})
	brann.SaveCharacter(roster.Cells{"name": "Sam"})
	want(t, "the fighters", ayla.Open(duel.Request{Opponent: &brann.Person}).Names(), []string{"Sam", "Sam (Brann)"})
	brann.Move("light")
	brann.Yield()
	want(t, "the fighters of the rematch", ayla.Rematch().Names(), []string{"Sam", "Sam 2"})
}

func TestThereIsNoRematchWithSomeoneWhoIsForgotten(t *testing.T) {
	ayla, brann := newTable(t).Duel(duel.Request{})
	brann.Move("light")
	brann.Forget()
	ayla.Refused(refusal.FighterForgotten).Rematch()
}

func TestAPlayerCanOpenALobbyAgainOnceItsGMIsForgotten(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Open(duel.Request{Skirmish: true})
	gm.Add(duel.Addition{Choices: duel.NPCChoices{Names: "Boss"}})
	ayla.Join()
	gm.Begin()
	gm.End("")
	gm.Forget()
	want(t, "the fighters in the new lobby", ayla.Rematch().Names(), []string{})
}
