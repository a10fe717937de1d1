package bot

import "testing"

func TestFriendsFightReadyMadeFoesWithoutAGM(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/duel skirmish", "npcs:Minion x2").Want("You can **Join** too")
	ayla.Press("Join")
	ayla.Press("Leave").Want("GM's panel")
	ayla.Press("Join").Want("!GM's panel", "![Odds]")
	brann.Run("/npc save", "name:Minion", "health:9")
	brann.Press("Join")
	brann.Press("Start").Want("Only whoever opened")
	table.WantCard("!**GM:**", "[Join]")
	ayla.Press("Start").Want("!1/1")
	ayla.Run("/gm set", "fighter:Minion 1", "health:0").Want("GM", "!Done", "!went wrong")
	playOut(table, []*member{ayla, brann}, "Counter", "Light")
	table.WantCard("**Ayla** and **Brann** win", "[Next: Mook]")

	won := table.Card()
	brann.Press("Rematch").Want("You are in", "!GM's panel")
	ayla.PressOn(won, "Next: Mook").Want("Duel #2 has already followed")
	confirm(brann, "/duel yield", "match:2")
	brann.Panel().Want("**Minion 1, 2**", "brute", "You can **Join** too")
	brann.Press("Call off")
	ayla.PressOn(won, "Next: Mook").Want("You are in")
	table.WantCard("Mook 1, 2", "🔵 **Ayla**", "!rematch", "!**GM:**")
}

func TestAnOpenerWhoHasJoinedIsNotToldWhatADifficultyChanged(t *testing.T) {
	ayla := newTable(t).Member("Ayla")
	ayla.Run("/duel skirmish", "npcs:Boss", "difficulty:easy")
	ayla.Press("Join")
	ayla.Press("Start").Want("❤️ unhurt", "!⚖️", "!→")
}

func TestAGMCannotJoinAgainstSecretFoes(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Run("/npc save", "name:Boss", "health:9")
	for _, options := range [][]string{{"npcs:Boss"}, {"npcs:Mook, Xorn"}, {"npcs:Mook", "control:me"}} {
		gm.Run("/duel skirmish", options...).Want("!You can **Join** too")
		gm.Press("Join").Want("can Join only against ready-made foes")
	}
}

func TestPracticeTellsTheChanceAndLeadsOnAfterAWin(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/duel start", "npc:Boss").Want("you win fewer than 1 in 10")
	confirm(ayla, "/duel yield")
	table.WantCard("[Rematch]", "!Next:")

	ayla.Run("/duel start", "npc:Mook").Want("you win about 9 in 10")
	playOut(table, []*member{ayla}, "Light", "Heavy", "Light")
	won := table.Card()
	brann.Press("Next: Thug").Want("Only those who fought")
	ayla.Press("Next: Thug").Want("Duel #3", "**Thug**", "you win about")
	ayla.PressOn(won, "Next: Thug").Want("Duel #3")

	brann.Run("/duel start", "opponent:"+ayla.ID, "npc:Mook").Want("!you win")
}
