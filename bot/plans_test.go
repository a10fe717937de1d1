package bot

import (
	"slices"
	"testing"
)

func TestAlliesPanelsFollowEveryChoice(t *testing.T) {
	table := newTable(t)
	_, players := skirmish(table, "npcs:Goblin x2", "control:me")
	ayla, brann, cass := players[0], players[1], players[2]
	exchange(ayla, "Heavy", brann, "Light")
	ayla.Panel().Want("**Brann** chose **Light**")
	cass.Panel().Want("**Ayla** chose **Heavy** at **Goblin 1**", "**Brann** chose **Light**")

	ayla.Pick("Target: Goblin 2")
	cass.Panel().Want("**Ayla** chose **Heavy** at **Goblin 2**")

	ayla.Pick("Protect")
	ayla.Pick("Cass")
	for _, ally := range []*member{brann, cass} {
		ally.Panel().Want("**Ayla** chose **Protect** for **Cass**", "!**Ayla** chose **Heavy**")
	}
}

func TestAPanelShowsThePlanOfAnAllyThatTheBotPlays(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	gm.Run("/gm add", "npcs:Squire", "ally:Ayla")
	players[0].Panel().Want("**Squire** chose")
	gm.Panel().Want("!**Squire** chose")
}

func TestAChoiceEditsNoPanelOutsideItsSide(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x2")
	foe, mod := table.Member("Foe"), table.Manager("Mod")
	gm.Run("/gm assign", "fighter:Goblin 1", "to:"+foe.ID)
	gm.Run("/gm add", "npcs:Squire", "ally:Ayla")
	gm.Run("/gm assign", "fighter:Squire", "to:"+mod.ID)
	for _, outsider := range []*member{gm, foe, mod} {
		outsider.Press("My panel")
	}

	before := len(table.privateRequests())
	players[0].Press("Heavy")
	players[0].Pick("Light")
	requests := table.privateRequests()[before:]
	for m, want := range map[*member]bool{players[1]: true, gm: false, foe: false, mod: false} {
		if got := slices.ContainsFunc(requests, func(r seenRequest) bool { return r.Member == m.ID }); got != want {
			t.Errorf("%s's panel was edited: %t, want %t", m.Name, got, want)
		}
	}
}

func TestAnAllysChoiceLeavesAPanelItsNewsAndItsFighter(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	ayla, brann, cass := players[0], players[1], players[2]
	gm.Press("Defend")
	exchange(ayla, "Defend", brann, "Defend")
	cass.Press("Defend")
	ayla.Press("Heavy")
	for _, reader := range []*member{brann, cass} {
		reader.Panel().Want("__Round 1__", "**Ayla** chose **Heavy**")
	}

	gm.Run("/gm assign", "fighter:Brann", "to:"+cass.ID)
	cass.Pick("Choose for: Cass")
	ayla.Pick("Light")
	cass.Panel().Want("Choosing for **Cass**", "**Ayla** chose **Light**")
}
