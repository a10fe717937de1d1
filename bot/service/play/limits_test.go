package play_test

import (
	"testing"

	"duelbot/rules/duel"
	"duelbot/rules/refusal"
)

func TestAMemberCanStartOnlySoManyDuels(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	brann.Move("light")
	brann.Yield()
	for range duel.MaxStartedPerMember {
		ayla.Open(duel.Request{})
	}
	ayla.Refused(refusal.TooManyStarted).Open(duel.Request{})
	ayla.On(1).Refused(refusal.TooManyStarted).Rematch()
	ids, all := list(table, ayla)
	want(t, "the duels listed, and those open", []int{len(ids), all.Total}, []int{20, duel.MaxStartedPerMember})

	brann.Open(duel.Request{Opponent: &ayla.Person})
	ayla.On(2).CallOff()
	ayla.Open(duel.Request{})
}

func TestChoosingAgainHasALimitAndTheLastChoiceStands(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	for range duel.MaxChoicesInStep - 1 {
		ayla.Move("light")
	}
	ayla.Move("heavy")
	ayla.Refused(refusal.ChosenTooOften).Move("light")
	brann.Move("defend")
	table.WantHealth("Ayla 4/4, Brann 2/4")
	ayla.Move("light")
}

func TestAGMsChangesInOneStepHaveALimit(t *testing.T) {
	gm, ayla, brann := newTable(t).RefereedDuel(duel.Request{})
	for range duel.MaxChangesInStep {
		gm.Narrate("And then…")
	}
	gm.Refused(refusal.TooManyChanges).Narrate("And then…")
	exchange(ayla, "defend", brann, "defend")
	gm.Narrate("At last.")
}

func TestAFighterCanSpeakOnlySoOften(t *testing.T) {
	ayla, brann := newTable(t).Duel(duel.Request{})
	brann.Move("light")
	for range duel.MaxSpeechesPerFighter {
		ayla.Say("", "And another thing.")
	}
	ayla.Refused(refusal.TooManySpeeches).Say("", "And finally.")
	brann.Say("", "Are you done?")
}
