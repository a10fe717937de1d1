package bot

import (
	"encoding/json"
	"strings"
	"testing"

	"duelbot/rules/refusal"
)

const theseAreHitPoints = "These are hit points"

func TestThreeCharactersWithHitPointsFightTwice(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann, cass := table.Manager("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Cass")
	gm.Run("/duel config", "carry:true")
	ayla.Run("/fighter save", "name:Sir Garrick", "hp:44", "archetype:knight", "weapon:longsword").Want("44 hp")
	brann.Run("/fighter save", "name:Mira", "hp:33", "archetype:wizard")
	cass.Run("/fighter save", "name:Tam", "health:27", "archetype:rogue").Want("Nothing is saved yet")
	cass.Pick(theseAreHitPoints).Want("27 hp", "in use in this channel")
	gm.Import("Monster,AC,Max HP,Weapon,Style\nGoblin,15,7 (2d6),dagger,brute\nOgre,11,59 (7d10+21),maul,brute\n"+
		"Baron,18,52,rapier,veteran").Want("hp 59", "!"+theseAreHitPoints)
	gm.Pick("Confirm")

	table.note("— The first fight: an ogre and its goblins —")
	gm.Run("/duel skirmish", "npcs:Ogre, Goblin x2", "control:me")
	for _, player := range []*member{ayla, brann, cass} {
		player.Press("Join")
	}
	gm.Press("Start").Want("Ogre (59 → 7), Goblin 1, 2 (7 → 1)")
	table.WantCard("8.7 hp to 1 health: Sir Garrick (44 → 5), Mira (33 → 4), Tam (27 → 3)", "!59")
	gmPlays := func(moves ...string) {
		gm.Press("My panel")
		for _, move := range moves {
			gm.Pick(move)
		}
	}
	gmPlays("Heavy", "Counter", "Counter")
	exchange(ayla, "Defend", brann, "Light")
	cass.Press("Light")
	for range 4 {
		if _, over := controlOn(table.Card(), "Rematch"); !over {
			gmPlays("Defend")
			exchange(ayla, "Heavy", brann, "Heavy")
			cass.Press("Heavy")
		}
	}
	table.WantCard("Sir Garrick loses 26 hp (44 → 18)", "Mira and Tam lose no hp", "A clean win", "!59")
	gm.Panel().Want("Ogre loses 59 hp (59 → 0)", "Goblin 1 and 2 lose 7 hp each (7 → 0)")
	gm.Run("/party show").Want("18/44 hp", "33/33 hp")

	table.note("— The party rests, and the bot restarts —")
	gm.Run("/party rest").Want("18/44 → 44/44 hp")
	table.Restart()

	table.note("— The second fight: Sir Garrick calls out the Baron —")
	gm.Run("/duel odds", "first:Sir Garrick", "second:Baron").Want("11 hp to 1 health: Sir Garrick (44 → 4), Baron (52 → 5)")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "control:me")
	exchange(ayla, "Counter", gm, "Light")
	exchange(ayla, "Heavy", gm, "Defend")
	gm.Run("/gm remove", "fighter:Baron", "escaped:true").Want("Baron loses 21 hp (52 → 31)")
	table.WantCard("Sir Garrick loses 22 hp (44 → 22)", "Won at a cost.\n", "!52")
	gm.Run("/party show").Want("22/44 hp", "31/52 hp")
	gm.Run("/npc export")
	table.WantGolden("hit-points")

	exported, err := json.Marshal(table.Records()[1])
	const result = `"hit_points":[{"seat":0,"full":44,"from":44,"to":22},{"seat":1,"full":52,"from":52,"to":31}]`
	if err != nil || !strings.Contains(string(exported), result) {
		t.Errorf("the record is %s, %v", exported, err)
	}
}

// duelOfHitPoints has a GM set a baron of 52 hit points on a character of 44.
func duelOfHitPoints(t *table, options ...string) (gm, ayla *member) {
	gm, ayla = t.Manager("GM"), t.Member("Ayla")
	ayla.Run("/fighter save", "name:Garrick", "hp:44")
	gm.Run("/npc save", "name:Baron", "hp:52")
	gm.Run("/duel start", append(options, "opponent:"+ayla.ID, "npc:Baron", "control:me")...)
	return gm, ayla
}

func TestWoundsAreKeptInHitPoints(t *testing.T) {
	table := newTable(t)
	gm, ayla := duelOfHitPoints(table, "carry:true")
	ayla.Run("/fighter save", "name:Garrick", "wounds:10").Want("34/44 hp")
	ayla.Press("Light")
	table.WantCard("3/4", "Garrick (34/44 → 3/4)")
	confirm(gm, "/gm end")
	table.WantCard("Garrick loses no hp")
	gm.Run("/party show").Want("34/44 hp")

	gm.Press("Rematch")
	exchange(ayla, "Defend", gm, "Heavy")
	confirm(gm, "/gm end")
	table.WantCard("Garrick loses 23 hp (34 → 11)")
	gm.Run("/party show").Want("11/44 hp")
	confirm(gm, "/gm undo")
	gm.Run("/party show").Want("34/44 hp")
}

func TestAFightWoundsASheetInTheUnitThatItHasByThen(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/fighter save", "name:Garrick")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	exchange(ayla, "Defend", brann, "Heavy")
	ayla.Run("/fighter save", "name:Garrick", "hp:44")
	confirm(ayla, "/duel yield")
	ayla.Run("/party show").Want("22/44 hp")
	ayla.Run("/fighter save", "name:Garrick", "health:6").Want("health 3/6")
}

func TestHitPointsGiveWayToWhatACommandSays(t *testing.T) {
	table := newTable(t)
	gm, _ := duelOfHitPoints(table, "health:9", "npc_health:2")
	table.WantCard("9/9")
	gm.Panel().Want("2/2")

	gm.Run("/fighter save", "name:Both", "hp:44", "health:4").Want("either health or hp")
	gm.Run("/fighter save", "name:Both", "hp:44", "health:44").Want("either health or hp")
}

func TestAFightWithoutBodilyHarmCostsNoHitPoints(t *testing.T) {
	table := newTable(t)
	for option, move := range map[string]string{"theme:wits": "light", "rules:swords": "blind rock paper"} {
		gm, ayla := duelOfHitPoints(table, option)
		ayla.Press(move)
		confirm(gm, "/gm end", "winner:Garrick")
		table.WantCard("Garrick** wins", "!no hp")
	}
}

func TestALatecomerGetsTheScaleOfTheFight(t *testing.T) {
	table := newTable(t)
	gm, ayla := duelOfHitPoints(table)
	ayla.Press("Light")
	gm.Run("/npc save", "name:Ogre", "hp:66", "flees_at:20")
	gm.Run("/gm add", "npcs:Ogre").Want("**Ogre** ❤️ 6/6", "**Baron** ❤️ 5/5")
}

func TestALatePlayerIsNotScaledByTheNPCs(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/npc save", "name:Goblin", "hp:7")
	brann.Run("/fighter save", "name:Garrick", "hp:44")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me").Want("7/7", "no player here has `hp`")
	ayla.Press("Light")
	gm.Run("/gm add", "player:"+brann.ID)
	brann.Press("Accept").Want("**Garrick** ❤️ 4/4", "Garrick (44 → 4)", "!Goblin (")
	gm.Run("/gm panel").Want("From hp to health: Goblin (7 → 7)")
}

func TestAHighHealthIsSavedOnlyOnceItIsConfirmed(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("GM")
	golem := gm.Run("/npc save", "name:Golem", "health:30", "weapon:maul")
	ogre := gm.Run("/npc save", "name:Ogre", "health:59", "wounds:9")
	gm.Run("/npc save", "name:Wall", "health:30", "wounds:30").Want("wounds must be less")
	gm.Run("/npc list").Want("0 NPCs")
	table.Restart()
	gm.PressOn(golem.Message, "Confirm").Want("**Golem** · health 30", "maul")
	gm.PressOn(ogre.Message, theseAreHitPoints).Want("**Ogre** · 50/59 hp")
	gm.Refused(refusal.QuestionGone, func() answer { return gm.PressOn(ogre.Message, "Confirm") })

	gm.Run("/npc save", "name:Troll", "health:19").Want("Saved")
	gm.Run("/duel config", "health:20")
	gm.Run("/npc save", "name:Giant", "health:40").Want("Saved")
}

func TestAnImportOfHighHealthCanBeTakenAsHitPoints(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/npc save", "name:Ogre", "health:4", "wounds:2")
	const file = "Name,Health\nOgre,60\nGoblin,7"
	gm.Import(file).Want("Health is 20 or more for 1 of these")
	gm.Pick(theseAreHitPoints).Want("Imported: 2")
	gm.Run("/npc list").Want("**Ogre** · 30/60 hp", "**Goblin** · 7 hp")
	gm.Import(file).Want("health (hp 60) → 60")
	gm.Pick("Confirm")
	gm.Run("/npc list").Want("**Ogre** · health 30/60", "**Goblin** · health 7")
}

// Save is Run for a save whose high health is meant as such, and so may need a Confirm.
func (m *member) Save(command string, options ...string) answer {
	m.table.Helper()
	reply := m.Run(command, options...)
	if _, asks := m.table.findControl(reply.Message, theseAreHitPoints); asks {
		return m.Pick("Confirm")
	}
	return reply
}

func TestAFightThatWouldDragOnIsScaledInOnePress(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	ayla.Save("/fighter save", "name:Garrick", "health:44")
	gm.Save("/npc save", "name:Baron", "health:52")
	offer := gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "control:me").Want("Is the health of Garrick and Baron meant")
	ayla.Press("Heavy").Want("44/44", "!hit points")
	gm.PressOn(offer.Message, theseAreHitPoints).
		Want("from now on: **Baron**", "this fight only: **Garrick**", "5/5", "!would drag on")
	table.WantCard("4/4", "Garrick (44 → 4)")
	gm.Refused(refusal.TooLateToScale, func() answer { return gm.PressOn(offer.Message, theseAreHitPoints) })
	gm.Press("Defend")
	table.WantCard("Heavy beats Defend") // Her sealed move has stood.
	exchange(ayla, "Defend", gm, "Heavy")
	confirm(gm, "/gm end")
	gm.Run("/npc list").Want("**Baron** · 52 hp")
	ayla.Run("/fighter list").Want("health 22/44")
	if record := table.Records()[0]; record.Fighters[0].Sheet.Health != 4 || len(record.Moves) != 5 {
		t.Errorf("the record is %+v", record)
	}
}

func TestALobbyAndAFittedFightAreScaledToo(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Save("/fighter save", "name:Garrick", "health:44")
	gm.Save("/npc save", "name:Ogre", "health:59")
	gm.Save("/npc save", "name:Goblin", "health:7")
	gm.Run("/duel skirmish", "npcs:Ogre, Goblin x2, Captain").Want("health of Ogre, Goblin 1 and 2 meant")
	gm.Pick(theseAreHitPoints).Want("from now on: **Ogre** and **Goblin**")
	gm.Run("/npc list").Want("**Goblin** · 7 hp")
	gm.Press("Call off")

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Boss", "difficulty:hard").Want("health of Garrick meant")
	gm.Pick(theseAreHitPoints).Want("from now on: **Garrick**", "4/4", "**hard** made")
}

func TestOnlyAFightThatWouldDragOnIsQuestioned(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	ayla.Save("/fighter save", "name:Garrick", "health:44")
	gm.Save("/npc save", "name:Baron", "health:52")
	gm.Run("/duel start", "opponent:"+brann.ID, "npc:Baron").Want("!hit points")
	for _, option := range []string{"until:first_blood", "max_rounds:1", "rules:swords"} {
		gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", option).Want("!hit points")
	}
	gm.Run("/duel start", "opponent:"+brann.ID, "npc:Mook", "health:30", "npc_health:30").Want("!hit points")

	// A player cannot change the numbers once the other has accepted them.
	brann.Save("/fighter save", "name:Oak", "health:60")
	offer := ayla.Run("/duel start", "opponent:"+brann.ID).Want("would drag on")
	brann.Press("Light")
	ayla.Refused(refusal.TooLateToScale, func() answer { return ayla.PressOn(offer.Message, theseAreHitPoints) })
}

func TestTheMenuTakesHitPoints(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/fighter save", "name:Garrick")
	ayla.Run("/duel menu")
	screen := ayla.Pick("Character")
	ayla.OpenForm(screen.Message, "Hit points…").Submit("4d10").Want("not a whole number")
	ayla.OpenForm(screen.Message, "Hit points…").Submit(" 44 ").Want("44 hp")
	ayla.Pick("Health: 5").Want("health 5", "!44")
}

func TestOnePressLeavesSheetsAloneThatAreRight(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann, cass := table.Manager("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Cass")
	ayla.Save("/fighter save", "name:Garrick", "health:44")
	brann.Run("/fighter save", "name:Oak", "health:6")
	cass.Run("/fighter save", "name:Mira", "health:14")
	gm.Save("/npc save", "name:Ogre", "health:59")
	gm.Run("/duel skirmish", "npcs:Ogre")
	exchange(ayla, "Join", brann, "Join")
	cass.Press("Join")
	offer := gm.Press("Start").Want("health of Garrick, Mira and Ogre meant")
	gm.Run("/npc save", "name:Ogre", "health:7")
	gm.PressOn(offer.Message, theseAreHitPoints).Want("from now on: **Garrick** and **Mira**", "this fight only: **Ogre**", "6/6")
	gm.Run("/npc list").Want("**Ogre** · health 7")
}

func TestHitPointsTypedIntoACommandAreCaught(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/fighter save", "name:Garrick", "hp:44")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Troll", "npc_health:84", "control:me").Want("84/84", "health of Troll meant")
	gm.Pick(theseAreHitPoints).Want("8/8", "!from now on", "!this fight only")
	ayla.Press("Light")
	gm.Run("/gm set", "fighter:Garrick", "health:34").Want("For 34 hp, give `health:3`")
	gm.Run("/gm set", "fighter:Garrick", "health:3").Want("3/4")

	brann.Save("/fighter save", "name:Oak", "health:60")
	gm.Run("/tournament open", "name:The Joust")
	brann.Press("Join").Want("If that health is hit points")
	ayla.Press("Join").Want("44 hp", "!If that health")
}
