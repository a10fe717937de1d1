package bot

import (
	"testing"

	"duelbot/rules/refusal"
)

func TestNobodyPlaysAgainstASheetThatTheyHaveRead(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	joiner, reader, latecomer := table.Manager("Joiner"), table.Manager("Reader"), table.Manager("Latecomer")
	gm.Save("/npc save", "name:Lich", "health:77", "style:guardian")
	gm.Run("/duel skirmish", "npcs:Lich").Want("health 77")
	joiner.Run("/gm panel").Want("Lich", "!77", "!guardian")
	exchange(joiner, "Join", ayla, "Join")
	gm.Press("Start")

	reader.Run("/gm panel").Want("77/77")
	gm.Refused(refusal.HasSeenSheets, func() answer { return gm.Run("/gm assign", "fighter:Ayla", "to:"+reader.ID) })
	gm.Run("/gm assign", "fighter:Lich", "to:"+reader.ID).Want("Done")

	// What leaves no trace of a manager's look shows them no sheet either.
	latecomer.Run("/duel history", "match:1").Want("Lich", "!77")
	latecomer.Run("/gm end").Want("!77")
	gm.Run("/gm assign", "fighter:Ayla", "to:"+latecomer.ID).Want("Done")
}

func TestReadingAFinishedDuelKeepsAManagerFromItsSeats(t *testing.T) {
	table := newTable(t)
	gm, ayla, reader := table.Member("GM"), table.Member("Ayla"), table.Manager("Reader")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Lich", "npc_health:77")
	ayla.Press("Evade")
	gm.Run("/gm end")
	gm.Pick("Confirm")
	reader.Run("/duel history", "match:1").Want("77").File(".json")
	gm.Undo()
	gm.Refused(refusal.HasSeenSheets, func() answer { return gm.Run("/gm assign", "fighter:Ayla", "to:"+reader.ID) })
}

func TestASavedNPCStaysVeiledFromTheChannelInPractice(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Save("/npc save", "name:Lich", "health:77", "weapon:Soulreaver", "skill:Grave Chill, defend: daze", "style:brute")
	gm.Run("/duel start", "npc:Lich", "health:3").Want("77/77")
	table.WantCard("unhurt", "!77", "!Soulreaver", "!Grave Chill")
	gm.Press("Defend")
	confirm(gm, "/duel yield")
	table.Channel().Want("!77", "!Soulreaver", "!Grave Chill")

	onlookers := ayla.Run("/duel history", "match:1").Want("Lich", "!77", "!Soulreaver")
	owners := gm.Run("/duel history", "match:1").Want("77/77")
	if onlookers.File(".json") != nil || owners.File(".json") == nil {
		t.Error("the record must go to the NPC's owner, and not to an onlooker")
	}
	gm.Press("Rematch")
	table.WantCard("Duel #2", "unhurt", "!77")

	table.Manager("Mod").Run("/gm add", "npcs:Boss", "npc_health:55")
	gm.Press("My panel").Want("Boss", "!55")

	ayla.Run("/duel start", "npc:Mook", "npc_health:33")
	table.WantCard("33/33")
}
