package play_test

import (
	"testing"
	"time"

	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
)

func TestAnNPCChoosesAsSoonAsItIsAsked(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Open(versusBot("Mook"))
	want(t, "the round that her own press resolves", ayla.Move("defend").Match.Rounds, 1)
	table.WantRound(2, "Ayla")
}

func TestAnNPCsTurnWaitsInTheDatabase(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	table.SweeperIsStopped = true
	ayla.Open(versusBot("Mook"))
	ayla.Move("defend")
	table.WantRound(1, "")
	table.SweeperIsStopped = false
	table.Settle()
	table.WantRound(2, "Ayla")
}

func TestForcingHasTheBotChooseForTheAbsent(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{})
	exchange(ayla, "defend", brann, "defend")
	ayla.Move("defend")
	gm.Force()
	table.WantRound(3, "Ayla, Brann")
}

func dueDuels(table *servicetest.Table) (ids []duel.ID) {
	table.Helper()
	due, err := table.Play.Due(table.Context(), servicetest.Shard, table.Now())
	table.Must(err)
	for _, each := range due {
		ids = append(ids, each.ID)
	}
	return ids
}

func TestADuelThatCannotBeAdvancedMakesWayForItsStartersNext(t *testing.T) {
	table := newTable(t)
	table.SweeperIsStopped = true
	for _, name := range []string{"Ayla", "Ayla", "Brann"} {
		table.Member(name).Open(versusBot("Mook"))
		table.Pass(time.Second)
	}
	want(t, "the duels due, one for each starter", dueDuels(table), []duel.ID{1, 3})

	table.Exec(`UPDATE duels SET terms = 'no JSON' WHERE id = 1`)
	if table.Play.RunDue(t.Context(), 1, table.Now()) == nil {
		t.Error("a damaged duel is advanced without an error")
	}
	want(t, "the duels due after the failure", dueDuels(table), []duel.ID{2, 3})
	for _, id := range dueDuels(table) {
		table.Must(table.Play.RunDue(t.Context(), id, table.Now()))
	}
	table.Pass(time.Minute)
	want(t, "the duels due later", dueDuels(table), []duel.ID{1})
}
