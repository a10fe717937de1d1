package bot

import (
	"strings"
	"testing"

	"duelbot/rules/pressure"
)

func TestProtectIsOnePressWithOneAllyAndTwoWithMore(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Wolf x2", "control:me")
	ayla, brann, cass := players[0], players[1], players[2]
	ayla.presses, gm.presses = 0, 0

	ayla.Press("Protect").Want("Whom does **Ayla** **Protect**?", "[Brann] [Cass] [Back]")
	table.WantCard("Waiting for @Ayla")
	ayla.Pick("Cass").Want("You chose **Protect** for **Cass**")
	wantPresses(table, 2, ayla)
	gm.Press("Protect").Want("**Wolf 1** chose **Protect** for **Wolf 2**")
	wantPresses(table, 1, gm)

	ayla.Pick("Target: Wolf 2").Want("You chose **Protect** for **Cass**")
	gm.Pick("Target: Cass")
	gm.Pick("Heavy")
	exchange(brann, "Light", cass, "Defend")
	table.WantCard("**Ayla** steps between **Cass** and **Wolf 2**'s Heavy", "Heavy beats Protect", "Protect beats Light")
	ayla.Press("Light").Want("**Light** at **Wolf 2**")
	table.WantGolden("protect")
}

func TestOnlyAPlayerWithAnAllyIsOfferedProtect(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Wolf")
	gm.Run("/gm add", "npcs:Wolf x2")
	table.WantCard("Wolf 3", "![Protect]")
	ayla.Press("My panel").Want("[Heavy]", "![Protect]")
}

func TestMeleeIsAHouseRule(t *testing.T) {
	table := newTable(t)
	admin := table.Manager("Admin")
	fight := func(options ...string) pressure.Melee {
		gm, _ := skirmish(table, append(options, "npcs:Wolf")...)
		offered := strings.Contains(table.Card().Text(), "[Protect]")
		gm.Run("/gm end")
		gm.Pick("Confirm")
		records := table.Records()
		melee := records[len(records)-1].Options.Melee
		if offered != (melee == pressure.Flank) {
			t.Errorf("with melee %s, Protect is offered: %t", melee, offered)
		}
		return melee
	}
	admin.Run("/duel config", "health:5").Want("melee flank")
	usual, asked := fight(), fight("melee:open")
	admin.Run("/duel config", "melee:open")
	admin.Run("/duel config", "health:6").Want("melee open")
	house, askedAgain := fight(), fight("melee:flank")
	if usual != pressure.Flank || asked != pressure.Open || house != pressure.Open || askedAgain != pressure.Flank {
		t.Error("the four fights were", usual, asked, house, askedAgain)
	}
}

func TestADuelOfTwoDoesNotMentionFaces(t *testing.T) {
	table := newTable(t)
	table.Member("Ayla").Run("/duel start", "npc:Boss")
	table.WantCard("!faces")
}

func TestAVeiledBossShowsItsFacesOnlyByUsingThem(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Boss", "control:me")
	table.WantCard("!faces")
	gm.Press("Light")
	players[0].Press("Protect")
	players[0].Pick("Brann")
	exchange(players[1], "Defend", players[2], "Defend")
	table.WantCard("**Boss** faces **Ayla**, **Brann** and **Cass** at once", "· faces 3")
}

func TestThePanelWarnsOfATargetAtDistance(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Wolf x2", "control:me")
	ayla := players[0]
	gm.Press("Evade")
	gm.Pick("Defend")
	exchange(players[1], "Defend", players[2], "Defend")
	table.Dice(1, 1, 1, 1, 1, 6)
	ayla.Press("Defend")
	table.WantCard("**Wolf 1** is at distance")
	ayla.Press("Heavy").Want("**Heavy** at **Wolf 1**", "an attack falls short")
	ayla.Pick("Target: Wolf 2").Want("**Heavy** at **Wolf 2**", "!falls short")
}

func TestTheCardOfAnAmbushThatTheBotPlaysSaysThatItWasOne(t *testing.T) {
	table := newTable(t)
	skirmish(table, "npcs:Minion x4", "surprise:players")
	table.WantCard("__Round 1__", "**An ambush:**")
}
