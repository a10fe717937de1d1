package duel

import (
	"testing"

	"duelbot/rules/refusal"
	"duelbot/rules/sim"
)

func TestNPCsFittedToOnePartyDoNotFightAnother(t *testing.T) {
	for name, change := range map[string]func(*table){
		"one more":    func(t *table) { t.do(cass, join) },
		"one less":    func(t *table) { t.do(brann, (*Duel).Leave) },
		"another one": func(t *table) { t.do(brann, (*Duel).Leave).do(cass, join) },
	} {
		t.Run(name, func(t *testing.T) {
			request := Request{Skirmish: true, NPCs: NPCChoices{Difficulty: sim.Hard}}
			lobby := open(t, gm, request, "Wolf").do(ayla, join).do(brann, join)
			tuning, err := lobby.load().Simulation()
			lobby.must(err)
			change(lobby)
			begin := func(d *Duel, call Call) error { return d.BeginTuned(call, sim.Tuned{Setup: tuning.Run.Setup}) }
			lobby.wantRefusal(lobby.try(gm, begin), refusal.PartyChanged)

			tuning, err = lobby.load().Simulation()
			lobby.must(err)
			lobby.do(gm, begin)
		})
	}
}
