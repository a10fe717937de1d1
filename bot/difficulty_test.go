package bot

import (
	"testing"

	"duelbot/rules/refusal"
)

func TestAGMWeighsAndFitsAFight(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Goblin x4, Boss")
	gm.Refused(refusal.EmptySide, func() answer { return gm.Pick("Odds") })
	ayla.Press("Join").Want("![Odds]")
	gm.Run("/gm panel")
	gm.Pick("Odds").Want("The party wins fewer than 1 in 10", "falls in nearly all of these fights", "[Odds]")
	gm.Press("Call off")

	gm.Save("/npc save", "name:Ogre", "health:135", "weapon:maul")
	gm.Run("/duel skirmish", "npcs:Ogre, Minion x2", "difficulty:fair").Want("fitted to the party when the fight starts")
	exchange(ayla, "Join", brann, "Join")
	gm.Pick("Odds").Want("The party wins about 7 in 10", "would make these changes", "Ogre: health 135 → ")
	gm.Press("Start").Want("**fair** made these changes", "Ogre: health 135 → ", "would win about 7 in 10", "![Odds]")
	table.WantCard("!fair", "!135")
	ayla.Press("My panel").Want("!fair", "!135")
	table.WantGolden("difficulty")
	gm.Run("/npc list").Want("**Ogre** · health 135")

	gm.Run("/gm end")
	gm.Pick("Confirm")
	gm.Press("Rematch").Want("Ogre: health 135,", "maul deals Light 1, Heavy 3", "fitted to the party when the fight starts")
	ayla.Press("Join")
	gm.Press("Start").Want("Ogre: health 135 → ")
	if records := table.Records(); records[0].Fighters[2].Sheet.Health > 10 || len(records[0].Fighters) != 5 {
		t.Errorf("the fight had %+v", records[0].Fighters)
	}
}

func TestAGMIsToldWhenThereAreTooManyFoesToFit(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Goblin x4, Boss", "difficulty:easy")
	exchange(ayla, "Join", brann, "Join")
	gm.Pick("Odds").Want("Boss: health 8 → 1", "Fewer foes would make a better fight")
}

func TestOnlyTheGMGetsTheOdds(t *testing.T) {
	table := newTable(t)
	gm, ayla, admin := table.Member("GM"), table.Member("Ayla"), table.Manager("Admin")
	panel := gm.Run("/duel skirmish", "npcs:Minion").Message
	ayla.Press("Join")
	// Discord would not let them press it, and the bot does not rely on that.
	for _, m := range []*member{ayla, admin} {
		panel.For = m.ID
		m.Refused(refusal.OddsAreForGM, func() answer { return m.PressOn(panel, "Odds") })
	}
	admin.Run("/gm panel").Want("!Odds")
	odds := gm.Pick("Odds").Want("The party wins").Message
	gm.Press("Start")
	gm.Refused(refusal.LobbyClosed, func() answer { return gm.PressOn(odds, "Odds") })
}

func TestADifficultyInADuelOfTwo(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Red", "health:8")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "difficulty:hard").Want("Bandit: health 4 → 9", "about 5 in 10")
	ayla.Press("Light").Want("!hard")
	gm.Run("/gm end")
	gm.Pick("Confirm")
	gm.Press("Rematch").Want("**Bandit** ❤️ 9/9")

	ayla.Run("/duel start", "npc:Bandit", "max_rounds:1", "difficulty:easy").Want("**easy** cannot be reached")
	ayla.Refused(refusal.OptionsWithoutNPC, func() answer { return ayla.Run("/duel start", "difficulty:easy") })
}

func TestADifficultyInSwordsChangesTokens(t *testing.T) {
	ayla := newTable(t).Member("Ayla")
	ayla.Run("/duel start", "npc:Bandit", "rules:swords", "tokens:21", "npc_tokens:21", "difficulty:easy").
		Want("Bandit: tokens 21 → ", "would win about 9 in 10")
}
