package duel

import (
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// EncounterRun is an encounter, and what is stored of those who are to fight it.
type EncounterRun struct {
	Encounter
	// Author wrote the opening and the stakes. A co-GM may be the one who runs it.
	Author server.MemberID
	House  server.HouseRules
	Theme  Theme
	Party  []Player
	// LookedUp is what Encounter.NPCs gives, with the sheets filled in.
	LookedUp []NPCToSeat
}

// OpenEncounter returns a new duel with the whole party in it, and the actor as its GM. Each player has yet to accept.
// One that NeedsTuning must be begun with BeginTuned before it is stored.
func OpenEncounter(call Call, run EncounterRun) (*Duel, error) {
	t, err := run.terms(run.House)
	t.HasOpening = run.Opening != ""
	switch {
	case err != nil:
		return nil, err
	case len(run.Party) == 0:
		return nil, refusal.NoParty
	case len(run.Party) > run.FreeSeats():
		return nil, refusal.PartyTooLarge.With(lang.Number("Players", len(run.Party)), lang.Number("Limit", run.FreeSeats()))
	}
	d := create(call, SkirmishRules, t, run.House, Words{Author: run.Author, Text: run.Stakes})
	d.setTheme(run.Theme)
	d.data.GM = call.Actor.ID
	if run.Opening != "" {
		d.addWords(Words{Seq: OpeningSeq, Author: run.Author, Text: run.Opening})
	}
	return d, d.seatAndBegin(call, run.Party, run.LookedUp)
}

// SeatedNPCs returns the allies and the foes as they were looked up.
func (run EncounterRun) SeatedNPCs() []Foe {
	var npcs []Foe
	for _, npc := range run.LookedUp {
		npcs = append(npcs, npc.Foe)
	}
	return npcs
}
