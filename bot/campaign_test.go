package bot

import "testing"

func TestACampaignOfThreeFights(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann, dara := table.Manager("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Dara")
	gm.Run("/duel config", "carry:true")
	gm.Run("/npc save", "name:Ka'thar", "health:7", "weapon:maul")
	gm.Run("/npc save", "name:Élodie", "health:2", "vital:true", "style:guardian")
	ayla.Run("/fighter save", "name:Red", "health:8")
	brann.Run("/fighter save", "name:Oak", "health:6", "weapon:shield")
	dara.Run("/fighter save", "name:Swift", "weapon:rapier")

	table.note("— The first fight: the rival gets away, wounded —")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Ka’thar", "control:me")
	exchange(ayla, "Defend", gm, "Heavy")
	exchange(ayla, "Counter", gm, "Heavy")
	gm.Run("/gm remove", "fighter:kathar", "escaped:true")
	gm.Run("/party show").Want("**Red** (Ayla) ❤️ ▰▰▰▰▰▱▱▱ 5/8", "**Ka'thar** ❤️ ▰▰▰▰▰▱▱ 5/7")

	table.note("— The second fight: a duel of honour, still hurt —")
	ayla.Run("/duel start", "opponent:"+brann.ID, "until:first_blood")
	table.WantCard("▱ 5/8")
	exchange(ayla, "Light", brann, "Counter")
	table.Restart()
	table.note("— The bot restarts, and the party rests —")
	gm.Run("/party rest").Want("5/8 → 8/8", "5/6 → 6/6")

	table.note("— The third fight: the rival returns for the witness —")
	gm.Run("/duel skirmish", "npcs:Kathar and a minoin", "control:me").Want("health 5/7", "Did you mean **Minion**?")
	gm.Run("/gm remove", "fighter:Minoin")
	gm.Run("/gm add", "npcs:elodie", "ally:players")
	exchange(ayla, "Join", brann, "Join")
	gm.Press("Start")
	gm.Press("My panel")
	gm.Pick("Target: Élodie")
	gm.Pick("Light")
	brann.Press("Protect")
	brann.Pick("Élodie")
	ayla.Press("Light")
	table.WantCard("Protect beats Light")
	gm.Run("/gm add", "player:"+dara.ID)
	dara.Press("Accept")
	for range 10 {
		if _, over := controlOn(table.Card(), "Rematch"); !over {
			gm.Press("Defend")
			exchange(ayla, "Heavy", brann, "Heavy")
			dara.Press("Heavy")
		}
	}
	table.WantCard("**Red**, **Oak**, **Élodie** and **Swift** win", "**Élodie** ❤️ unhurt", " · vital\n")
	ayla.Run("/duel stats")
	table.WantGolden("campaign")
	if fights := len(table.Records()); fights != 3 {
		t.Errorf("%d fights are on record", fights)
	}
}
