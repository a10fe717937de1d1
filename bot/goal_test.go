package bot

import "testing"

func TestAGoalBetweenTwoPlayersIsPlayedUndoneAndReviewed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("goal:escape")
	table.WantCard("**Escape:** **Ayla** wins by ticking every box", "**Escape** Ayla □□□□ 0/4")
	table.Dice(1, 1, 6, 6)
	exchange(ayla, "Evade", brann, "Defend")
	table.WantCard("**Ayla** ticks 2 boxes: Evade, and nobody attacks.", "■■□□ 2/4", "at distance", "![Escape]", "!may Escape")
	ayla.Panel().Want("Evade ticks 2", "![Escape]")
	exchange(ayla, "Evade", brann, "Counter")
	table.WantCard("The escape succeeds: **Ayla** wins!", "■■■■ 4/4", "!holds the field")
	brann.Press("Review").Want("With no attack against it, Evade ticks 2 boxes.")
	brann.Run("/duel stats").Want("1 lost (1 by a goal)")

	mod := table.Manager("Mod")
	confirm(mod, "/gm undo")
	table.WantCard("■■□□ 2/4")
}

func TestWhoseGoalItIs(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Cutpurse", "goal:catch")
	table.WantCard("**Cutpurse** wins by ticking every box", "0/4")
	ayla.Run("/duel start", "goal:catch")
	table.WantCard("whoever accepts wins by ticking")
	gm.Run("/duel skirmish", "npcs:Thug x3", "goal:hold")
	table.WantCard("the 🔵 side wins by ticking every box. Defend ticks 2")
	ayla.Press("Join")
	gm.Press("Start")
	table.WantCard("**Hold out** 🔵 □□□□ 0/4")
	ayla.Run("/duel start", "goal:hold", "rules:swords").Want("goal belongs to pressure")
}

func TestAtTheRoundLimitTheSideWithTheGoalLoses(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("goal:hold", "max_rounds:1")
	exchange(ayla, "Defend", brann, "Light")
	table.WantCard("The round limit comes before the last box: **Brann** wins.")
}

func TestLettingTheLastRunnerGoIsTheirWin(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Thug x2", "goal:escape")
	for _, player := range players {
		gm.Run("/gm remove", "fighter:"+player.Name, "escaped:true")
	}
	table.WantCard("**Ayla**, **Brann** and **Cass** win", "!holds the field")
}
