package bot

import (
	"slices"
	"testing"

	"duelbot/rules/refusal"
)

func (m *member) WantSuggestions(command, option string, want ...string) {
	m.table.Helper()
	if got := m.Suggestions(command, option); !slices.Equal(got, want) {
		m.table.Errorf("%s %s offers %q, want %q", command, option, got, want)
	}
}

func TestANameIsFoundAsAPhoneTypesIt(t *testing.T) {
	t.Parallel()
	for typed, name := range map[string]string{"Ka’thar": "Ka'thar", "elodie": "Élodie"} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, ayla := table.Member("GM"), table.Member("Ayla")
			gm.Run("/npc save", "name:"+name, "health:7")
			gm.WantSuggestions("/duel start", "npc:"+typed, name)
			gm.Run("/npc save", "name:"+typed, "agility:5").Want("Changed **"+name+"**", "health 7")
			gm.Import("name,health\n" + typed + ",8").Want("0 new, 1 changed")
			gm.Pick("Confirm")
			gm.Run("/duel start", "opponent:"+ayla.ID, "npc:"+typed).Want("**"+name+"** ❤️ 8/8", "!default sheet")
			gm.WantSuggestions("/gm set", "fighter:"+typed, name)
			ayla.Press("Defend")
			confirm(gm, "/gm end", "winner:"+typed)
			gm.Run("/duel history", "npc:"+typed).Want("1 finished duel")
			gm.Run("/npc delete", "name:"+typed).Want("Deleted")

			ayla.Run("/fighter save", "name:"+name)
			ayla.Run("/fighter use")
			ayla.Run("/fighter use", "name:"+typed).Want("In use")
			ayla.Run("/fighter list").Want("in use here")
		})
	}
}

func TestNamesThatDifferOnlyInAnAccentBothOpen(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Import("name,health\nÉlodie,5\nElodie,6").Want("2 new")
	gm.Pick("Confirm")
	gm.Run("/duel skirmish", "npcs:élodie, elodie").Want("health 5", "health 6")
	gm.Refused(refusal.SeveralSheets, func() answer { return gm.Run("/duel start", "npc:Èlodie") })
}

func TestAnNPCWithTheDefaultSheetIsFlaggedToTheGM(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/npc save", "name:Goblin Archer")
	gm.Run("/duel skirmish", "npcs:Minoin x2, Archer, Xorn, Boss").Want(
		"called **Minoin**, so it has the default sheet. Did you mean **Minion**?",
		"called **Archer**, so it has the default sheet. Did you mean **Goblin Archer**?",
		"called **Xorn**, so it has the default sheet.\n", "!called **Boss**")
	gm.Run("/gm add", "npcs:Thgu").Want("Did you mean **Thug**?")
	table.WantCard("!default sheet")
}

func TestAListOfFoesIsReadFromTheRoster(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Import("name,health\nGoblin,2\nWolf,3\nTroll,7\n\"Troll, Elder\",9")
	gm.Pick("Confirm")
	for _, list := range []string{"2 goblins and a wolf", "Goblin x2; Wolf", "Goblin 1, Goblin 2, Wolf"} {
		gm.Run("/duel skirmish", "npcs:"+list).Want(
			"Goblin 1, 2: health 2", "Wolf: health 3", "!Goblin 3", "!default sheet")
	}
	gm.Run("/duel start", "npc:the wolf").Want("**Wolf** ❤️ 3/3")
	gm.Run("/duel skirmish", "npcs:Cyclops x2").Want("**Cyclops 1, 2**")
	gm.WantSuggestions("/duel skirmish", "npcs:Troll, Eld", "Troll, Elder")
	gm.WantSuggestions("/duel skirmish", "npcs:4x gob", "4x Goblin")
	gm.WantSuggestions("/duel skirmish", "npcs:Troll, wo", "Troll, Wolf")
}

func TestNamesakesAreToldApart(t *testing.T) {
	table := newTable(t)
	gm, first, second, brann := table.Member("GM"), table.Member("Sam"), table.Member("Sam"), table.Member("Brann")
	brann.Run("/fighter save", "name:sam")
	gm.Run("/duel skirmish", "npcs:Boss", "control:me")
	exchange(first, "Join", second, "Join")
	exchange(brann, "Join", gm, "Start")
	byUsername := "Sam (user" + second.ID + ")"
	table.WantCard("🔵 **Sam** ", "🔵 **Sam (user", "🔵 **sam (Brann)")
	gm.Press("My panel").Want("‹Target: Sam›", "‹Target: sam (Brann)›")
	gm.WantSuggestions("/gm set", "fighter:sam", "Sam", byUsername, "sam (Brann)")
}

func TestSavingChangesOnlyWhatIsSaid(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/fighter save", "name:Red", "weapon:maul", "health:8", "wounds:5")
	ayla.Run("/fighter save", "name:Red", "weapon:Stormbreaker").Want("Stormbreaker deals Light 1, Heavy 3 (daze), Counter 1", "health 3/8")
	ayla.Run("/fighter save", "name:Red", "weapon:rapier", "health:4").Want("rapier deals Light 2, Heavy 1", "health 1/4")
	ayla.Refused(refusal.Invalid, func() answer { return ayla.Run("/fighter save", "name:Red", "wounds:4") })
	ayla.Run("/fighter use")
	ayla.Run("/fighter save", "name:Red", "agility:3").Want("`/fighter use` picks")
	ayla.Run("/fighter list").Want("!in use")

	ayla.Run("/npc save", "name:boss", "style:brute").Want("Saved **Boss**", "health 8", "faces 3", "brute")
}

func TestAnImportTakesTheServersDefaultsAndKeepsWounds(t *testing.T) {
	gm := newTable(t).Manager("GM")
	gm.Run("/duel config", "health:6")
	gm.Run("/npc save", "name:Rival", "wounds:2")
	gm.Import("name\nRival\nImp\nBoss").Want("2 new, 0 changed, 1 unchanged", "In place of the ready-made\n│   Boss")
	gm.Pick("Confirm")
	gm.Run("/npc list").Want("**Imp** · health 6,", "**Rival** · health 4/6")
	gm.Import(string(gm.Run("/npc export").File(".csv"))).Want("3 unchanged")
	gm.Import("name,health,wounds\nRival,6,").Want("1 changed")
	gm.Pick("Confirm")
	gm.Run("/npc list").Want("**Rival** · health 6,")
}

func TestANameMustShow(t *testing.T) {
	table := newTable(t)
	gm := table.Member("\u3164")
	for _, blank := range []string{"\u200b", "\u3164 \u2800", "\ufe0f\u0301", "\U000e0041"} {
		gm.Run("/npc save", "name:"+blank).Want("only invisible characters")
		gm.Run("/fighter save", "name:Red", "weapon:"+blank).Want("only invisible characters")
		gm.Run("/duel start", "npc:"+blank).Want("only invisible characters")
		gm.Run("/duel skirmish", "npcs:Mook, "+blank+" x2").Want("only invisible characters")
	}
	gm.Run("/duel start", "npc:Mook")
	table.WantCard("user" + gm.ID + " vs Mook")
}

func TestAServersEmojiShowsAsItself(t *testing.T) {
	const crown, goblin = "<:iron_crown:123456789012345678>", "<a:gob_2:123456789012345679>"
	table := newTable(t)
	skirmish(table, "npcs:"+goblin+" Goblin x2", "stakes:The "+crown)
	table.WantCard("The "+crown, goblin+" Goblin 1, 2")
}

func TestACardTellsApartNamesThatBeginAlike(t *testing.T) {
	table := newTable(t)
	wood, burn := table.Member("Captain Blackwood"), table.Member("Captain Blackburn")
	wood.Run("/duel start", "opponent:"+burn.ID)
	exchange(wood, "Heavy", burn, "Defend")
	wood.Press("Light")
	table.WantCard("**…Blackwood** ❤️", "**…Blackburn** ❤️", "hits **Captain Blackburn** for 2", "!Captain Black…")
}
