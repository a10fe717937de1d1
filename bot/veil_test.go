package bot

import (
	"testing"

	"duelbot/bot/internal/refusal"
)

func TestNobodyPlaysAgainstASheetThatTheyHaveRead(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	joiner, reader, latecomer := table.Manager("Joiner"), table.Manager("Reader"), table.Manager("Latecomer")
	gm.Run("/npc save", "name:Lich", "health:77", "style:guardian")
	gm.Run("/duel skirmish", "npcs:Lich").Want("health 77")
	joiner.Run("/duel gm panel").Want("Lich", "!77", "!guardian")
	exchange(joiner, "Join", ayla, "Join")
	gm.Press("Start")

	reader.Run("/duel gm panel").Want("77/77")
	gm.Refused(refusal.HasSeenSheets, func() answer { return gm.Run("/duel gm assign", "fighter:Ayla", "to:"+reader.ID) })
	gm.Run("/duel gm assign", "fighter:Lich", "to:"+reader.ID).Want("Done")

	// What leaves no trace of a manager's look shows them no sheet either.
	latecomer.Run("/duel history", "match:1").Want("Lich", "!77")
	latecomer.Run("/duel gm end").Want("!77")
	gm.Run("/duel gm assign", "fighter:Ayla", "to:"+latecomer.ID).Want("Done")
}

func TestReadingAFinishedDuelKeepsAManagerFromItsSeats(t *testing.T) {
	table := newTable(t)
	gm, ayla, reader := table.Member("GM"), table.Member("Ayla"), table.Manager("Reader")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Lich", "npc_health:77")
	ayla.Press("Evade")
	gm.Run("/duel gm end")
	gm.Pick("Confirm")
	reader.Run("/duel history", "match:1").Want("77").File(".json")
	gm.Undo()
	gm.Refused(refusal.HasSeenSheets, func() answer { return gm.Run("/duel gm assign", "fighter:Ayla", "to:"+reader.ID) })
}
