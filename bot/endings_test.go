package bot

import "testing"

func TestHealthSetAboveTheSheetsRaisesTheMaximum(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "control:me")
	gm.Run("/duel gm set", "fighter:Bandit", "health:10")
	exchange(ayla, "Heavy", gm, "Defend")
	table.WantCard("for 2 damage", "**Bandit** is hurt")
	gm.Run("/duel gm panel").Want("❤️ 8/10")
}
