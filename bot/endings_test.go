package bot

import (
	"testing"
)

func TestHealthSetAboveTheSheetsRaisesTheMaximum(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "control:me")
	gm.Run("/gm set", "fighter:Bandit", "health:10")
	exchange(ayla, "Heavy", gm, "Defend")
	table.WantCard("hits **Bandit** for 2", "**Bandit** ❤️ hurt")
	gm.Run("/gm panel").Want("❤️ 8/10")
}

func TestADuelThatStopsShortIsToldAsOne(t *testing.T) {
	t.Parallel()
	for until, want := range map[string]struct{ name, ending string }{
		"first_blood": {"to first blood", "**Ayla** wins by first blood"},
		"bloodied":    {"until bloodied", "**Ayla** wins the duel until bloodied"},
	} {
		t.Run(until, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel("until:" + until)
			table.WantCard(want.name, "is beaten.")
			exchange(ayla, "Heavy", brann, "Defend")
			table.WantCard("**Brann** is beaten", "2/4 · beaten", want.ending)
			brann.Run("/duel history").Want("pressure "+want.name, want.ending)
			brann.Run("/duel history", "match:1").Want(want.ending)
			brann.Run("/duel stats").Want("0 won, 1 lost (1 "+want.name+")", "1 won (1 "+want.name+"), 0 lost")
			brann.Press("Rematch")
			table.WantCard(want.name)
			table.Records()
		})
	}
}

func TestFellingTheLeaderEndsTheFight(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/npc save", "name:Chief", "health:2", "vital:true").Want("vital")
	gm.Run("/duel skirmish", "npcs:Chief, Thug", "control:me")
	table.WantCard("**Chief** · vital", "a side gives up")
	exchange(ayla, "Join", gm, "Start")
	gm.Press("Defend")
	gm.Pick("Defend")
	ayla.Press("Heavy")
	table.WantCard("gives up: **Thug**", "**Ayla** wins")
}

func TestTheGMHasAFighterEscape(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Mook")
	gm.Run("/gm remove", "fighter:Cass", "escaped:true")
	table.WantCard("**Cass** gets away", "Escaped: Cass")
	confirm(gm, "/gm undo")
	table.WantCard("!escaped")
	gm.Run("/gm remove", "fighter:Cass", "escaped:true")
	confirm(gm, "/gm end")
	players[2].Run("/duel stats").Want("1 escaped")
	players[0].Run("/duel stats").Want("!drawn")
	players[0].Run("/duel history", "player:"+players[0].ID).Want("without a winner")
	table.Records()
}
