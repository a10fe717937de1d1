package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/service/sheets"
	"duelbot/bot/standin"
	"duelbot/rules/lang"
	"duelbot/rules/names"
)

func (m *member) preparePickOf(other *member) *standin.Interaction {
	m.table.Helper()
	on := m.Panel().Message
	selects := on.UserSelects()
	if len(selects) != 1 {
		m.table.Fatalf("%s finds no user select on:\n%s", m.Name, on.Text())
	}
	interaction, err := m.table.server.PickMembers(m.Member, on, selects[0].CustomID, other.Member)
	m.table.must(err)
	return interaction
}

// PickMember uses the user select of the member's last private message.
func (m *member) PickMember(other *member) answer {
	m.table.Helper()
	return m.do(m.preparePickOf(other), "picks "+other.Name+" on their panel")
}

// Browse opens the menu, and presses one control after another.
func (m *member) Browse(controls ...string) answer {
	m.table.Helper()
	last := m.Run("/duel menu")
	for _, name := range controls {
		last = m.Pick(name)
	}
	return last
}

// pickUntil presses the first move of the member's last private message, until that offers another.
func (m *member) pickUntil(wanted string) {
	m.table.Helper()
	for range 100 {
		panel := m.Panel().Message
		if _, found := controlOn(panel, wanted); found {
			return
		}
		controls := slices.DeleteFunc(panel.Controls(), func(c standin.Control) bool { return strings.HasPrefix(c.Label, "Target") })
		m.Pick(controls[0].Label)
	}
	m.table.Fatalf("%s never finds %q on:\n%s", m.Name, wanted, m.Panel().text())
}

// unnoted leaves some play out of the transcript.
func (t *table) unnoted(summary string, play func()) {
	noted := len(t.lines)
	play()
	t.lines = t.lines[:noted]
	t.note("— %s —", summary)
}

func TestMenuTranscript(t *testing.T) {
	table := newTable(t)
	ayla, brann, gm := table.Member("Ayla"), table.Member("Brann"), table.Member("Gemma")

	ayla.Browse()
	table.unnoted("Ayla learns, and goes back to the menu", func() {
		ayla.Pick("Learn")
		ayla.pickUntil("Menu")
		ayla.Pick("Menu")
	})
	ayla.Pick("Character")
	ayla.OpenForm(ayla.Panel().Message, "New character").Submit("Red")
	ayla.Pick("Weapon: rapier")
	ayla.Pick("Health: 5")
	ayla.Pick("Back")
	table.unnoted("Ayla presses Practise, and fights to the end", func() {
		ayla.Pick("Practise")
		table.WantCard("Red", "Mook")
		ayla.pickUntil("Rematch")
	})
	if private := table.privateTo(ayla.Member); len(private) != 1 || len(table.Records()) != 1 {
		t.Errorf("Ayla has %d private messages and %d finished duels, want one of each", len(private), len(table.Records()))
	}

	ayla.Browse("Challenge")
	table.unnoted("Ayla picks Brann", func() { ayla.PickMember(brann) })
	ayla.Browse("My duels")

	gm.Browse("Run a fight", "Ambush", "Minion", "Minion ×3", "Thug")
	table.unnoted("Gemma opens the lobby, Brann joins, and she starts it", func() {
		gm.Pick("Open the lobby")
		brann.Press("Join")
		gm.Press("Start")
		table.WantCard("Brann", "Minion 3", "Thug", "!Join")
	})
	table.unnoted("Gemma goes to Run a fight again", func() { gm.Browse("Run a fight", "Formal duel") })
	gm.Pick("Duelist")
	table.WantGolden("menu")
}

func TestEachPresetOpensWhatItsCommandWould(t *testing.T) {
	for preset, options := range map[string][]string{
		"Formal duel":   {"npc:Thug", "until:bloodied"},
		"Single strike": {"npc:Thug", "until:first_blood"},
		"Argument":      {"npc:Thug", "theme:wits"},
		"Skirmish":      {"npcs:Thug"},
		"Brawl":         {"npcs:Thug", "theme:brawl"},
		"Ambush":        {"npcs:Thug", "surprise:players"},
	} {
		t.Run(preset, func(t *testing.T) {
			typed, pressed := newTable(t), newSideTable(t)
			pressed.Start()
			gm, ayla := pressed.Member("Gemma"), pressed.Member("Ayla")
			gm.Browse("Run a fight", preset, "Thug")
			typist, player := typed.Member("Gemma"), typed.Member("Ayla")
			if strings.HasPrefix(options[0], "npcs:") {
				gm.Pick("Open the lobby")
				typist.Run("/duel skirmish", options...)
			} else {
				gm.PickMember(ayla)
				typist.Run("/duel start", append(options, "opponent:"+player.ID)...)
			}
			if got, want := pressed.publicTranscript(), typed.publicTranscript(); got != want || got == "" {
				t.Errorf("the menu gives\n%s\nand the command\n%s", got, want)
			}
		})
	}
}

func TestTheMenuFitsAFoeToADifficulty(t *testing.T) {
	table := newTable(t)
	gm := table.Member("Gemma")
	gm.Browse("Run a fight", "Single strike", "Thug", "Mook", "Difficulty: easy")
	gm.PickMember(table.Member("Ayla")).Want("easy", "Mook", "!Thug")
}

func TestTheMenuStartsFromTheServersRuleSetAndKeepsAnother(t *testing.T) {
	table := newTable(t)
	ayla := table.Manager("Ayla")
	ayla.Run("/duel config", "rules:swords")
	ayla.Browse("Challenge").Want("duel of swords")
	ayla.Browse("Game: pressure", "Character", "Back", "My duels", "Back", "Challenge").Want("duel of pressure")
	ayla.Pick("Whoever accepts")
	table.WantCard("pressure", "Accept")
	ayla.Browse("Run a fight", "Formal duel", "Mook")
	ayla.PickMember(table.Member("Brann"))
	table.WantCard("pressure", "Brann")
	ayla.Browse("Run a fight", "Single strike", "Mook")
	ayla.PickMember(table.Member("Cass"))
	table.WantCard("swords", "a single strike", "Cass")
}

func TestADoubleTapInTheMenuOpensOneDuel(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	tapTwice := func(prepare func() *standin.Interaction) {
		first, second := prepare(), prepare()
		ayla.do(first, "taps").Want("!already")
		table.Restart()
		ayla.do(second, "taps again").Want("already been done")
	}
	pressOf := func(name string) func() *standin.Interaction {
		return func() *standin.Interaction { return ayla.prepare(ayla.Panel().Message, name) }
	}
	ayla.Browse()
	tapTwice(pressOf("Practise"))
	ayla.Browse("Challenge")
	tapTwice(func() *standin.Interaction { return ayla.preparePickOf(brann) })
	ayla.Browse("Run a fight", "Brawl", "Thug")
	tapTwice(pressOf("Open the lobby"))
	ayla.Browse("Practise").Want("!already")
	ayla.Run("/duel list").Want("4 open duels")
}

func TestTheMenuLeadsToAPanelAndToAFinishedDuel(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	table.Member("Cass").Browse("My duels").Want("no open duel", "!Ayla")
	brann.Browse("My duels").Want("1 duel is waiting")
	brann.Pick("#1 Ayla, Brann")
	brann.Pick("light")
	ayla.Press("Yield")
	ayla.Pick("Confirm")
	brann.Browse("My duels", "#1 Ayla, Brann").Want("Duel #1")
	if back := brann.Pick("Back").Want("no open duel"); len(back.Files) > 0 {
		t.Errorf("the menu has kept %d files of the duel", len(back.Files))
	}
}

func TestTheMenuChangesTheCharacterInUse(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/fighter save", "name:Red")
	ayla.Browse("Character").Want("You fight as **Red**")
	ayla.OpenForm(ayla.Panel().Message, "New character").Submit("Blue").Want("**Blue** is saved, but not in use")
	ayla.Pick("Use here").Want("You fight as **Blue**")
	ayla.Pick("Red").Want("You fight as **Red**")
	ayla.Pick("Yourself").Want("as yourself")

	screen := ayla.Pick("Blue").Message
	ayla.Run("/fighter delete", "name:Blue")
	ayla.PressOn(screen, "Health: 6").Want("no longer saved")
	ayla.Run("/fighter list").Want("Red", "!Blue")
}

func TestTheMenuKeepsToTheRuleThatGMsEditSheets(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("Gemma"), table.Member("Ayla")
	gm.Run("/fighter save", "name:Red", "player:"+ayla.ID)
	gm.Run("/fighter save", "name:Red", "player:"+ayla.ID, "weapon:maul")
	before := ayla.Browse("Character").Message
	gm.Run("/duel config", "players_edit_sheets:false")

	refused := ayla.Run("/fighter save", "name:Red", "health:8").text()
	ayla.PressOn(before, "Health: 8").Want(refused)
	ayla.PressOn(before, "Weapon: rapier").Want(refused)
	ayla.Browse("Character").Want("!New character", "!Health: 8", "!rapier")
	ayla.Pick("Weapon: sword").Want("You fight as **Red**")
}

func TestTheMenuPagesThroughALongRosterAndArmoury(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("Gemma")
	for i := range 16 {
		gm.Run("/npc save", fmt.Sprintf("name:Guard, %c", 'A'+i))
		gm.Run("/gear save", fmt.Sprintf("name:Axe %c", 'A'+i))
	}
	gm.Run("/fighter save", "name:Red")
	gm.Browse("Character", "More…", "Weapon: life drain").Want("life drain")

	gm.Browse("Run a fight", "Skirmish", "Guard, A", "More…", "Guard, P", "Guard, P ×2", "Boss", "Mook").
		Want("**Guard, A** ×1, **Guard, P** ×2, **Boss** ×1 and **Mook** ×1", "!Thug")
	screen := gm.Pick("Remove Mook").Want("Thug").Message
	gm.Pick("Open the lobby")
	table.WantCard("Guard, P 1, 2", "Boss", "!Mook")

	other := gm.Browse("Run a fight", "Skirmish", "Guard, A").Message
	gm.Run("/npc delete", "name:Guard, A")
	gm.PressOn(other, "Open the lobby").Want("no longer saved")
	if strings.Contains(fmt.Sprint(screen.Controls()), "guard, ") {
		t.Errorf("a custom id names a saved NPC: %v", screen.Controls())
	}
}

func TestEveryWayToChallengeHasTheSameRefusals(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	fromContextMenu := func(target *member) answer {
		interaction, err := table.server.UserCommand(ayla.Member, table.channel.ID, "Challenge to a duel", target.Member)
		table.must(err)
		return ayla.do(interaction, "challenges "+target.Name)
	}
	robot := &member{Member: table.server.AddMember(standin.Member{Name: "Robot", Bot: true})}
	stranger := &member{Member: table.server.AddMember(standin.Member{Name: "Stranger", Outsider: true})}
	for _, target := range []*member{ayla, robot, stranger} {
		refused := ayla.Run("/duel start", "opponent:"+target.ID).text()
		fromContextMenu(target).Want(refused)
		ayla.Browse("Challenge")
		ayla.PickMember(target).Want(refused)
	}
	if len(table.Cards()) > 0 {
		t.Fatalf("a refused challenge has a card:\n%s", table.Card().Text())
	}
	fromContextMenu(table.Member("Brann"))
	table.WantCard("Ayla", "@Brann")
}

func TestALessonEndsWithPracticeInItsRuleSet(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Browse("Game: swords", "Learn")
	ayla.pickUntil("Practise")
	ayla.Pick("Practise")
	table.WantCard("Mook", "swords")
}

func TestCommandsInTheHelpCanBeClickedAndNoneIsCutOff(t *testing.T) {
	table := newTable(t, func(t *table) { t.env.language = lang.Pseudo() })
	help := table.Member("Ayla").Run("/duel help")
	for _, path := range []string{"duel menu", "fighter save", "gm panel", "duel config", "duel forget"} {
		if !strings.Contains(help.Text(), "</"+path+":") {
			t.Errorf("/%s cannot be clicked in:\n%s", path, help.Text())
		}
	}
}

func TestSeveralFoesInDuelStartMakeAGroupFight(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("Gemma"), table.Member("Ayla")
	gm.Run("/duel config", "rules:swords")

	ayla.Run("/duel start", "npc:Orc x2", "rules:swords").Want("swords is for two")
	ayla.Run("/duel start", "npc:Orc x12").Want("12 fighters")
	ayla.Run("/duel start", "npc:Minion x2").Want("Minion 1", "Minion 2")
	table.WantCard("!Join", "!x2")
	ayla.pickUntil("Rematch")
	ayla.Pick("Rematch").Want("Minion 1", "Minion 2")
	if records := table.Records(); len(records) != 1 || len(records[0].Cast()) != 3 {
		t.Errorf("the records are %+v, want one of three fighters", records)
	}

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Thug, Mook", "surprise:players").Want("Thug", "Mook")
	ayla.Press("Accept")
	table.WantCard("!Accept", "!Join")

	gm.Run("/npc save", "name:Wolf", "health:7")
	gm.Run("/duel start", "npc:two wolves").Want("7/7")
	table.WantCard("Wolf 1, 2", "!7/7")

	gm.Run("/npc save", "name:Orc x2")
	gm.Run("/duel start", "npc:Orc x2")
	table.WantCard("Orc x2", "swords")
}

func TestANameThatOnlyLooksLikeAListIsOneFoe(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	for typed, sides := range map[string]string{
		"Seven of Nine": "Seven of Nine", "Three Fingers": "Three Fingers", "Grog, Son of Ug": "Grog, Son of Ug",
		"47 Ronin": "47 Ronin", "Mook 3": "Mook 3", "Grog, the Captain": "Grog, the Captain", "Orc x1": "Orc",
		"2 orcs": "Orc 1 and 1 more", "3x Orc": "Orc 1 and 2 more", "Boss and a mook": "Boss and 1 more",
	} {
		ayla.Run("/duel start", "npc:"+typed)
		table.WantCard("Ayla vs " + sides + " · ")
	}
}

func TestTheMenuSaysWhatItDoesOtherwiseThanAsked(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Browse("Game: swords", "Run a fight", "Formal duel").Want("always played in pressure")
	ayla.Browse("Game: swords", "Run a fight", "Argument").Want("!always played")
	for i := range sheets.MaxCharacters {
		ayla.Run("/fighter save", fmt.Sprint("name:Red ", i))
		if i == 0 {
			ayla.OpenForm(ayla.Browse("Character").Message, "New character").Submit("red 0").Want("of that name already", "**Red 0**")
		}
	}
	ayla.Browse("Character", "Yourself").Want("You fight as yourself")
	for range 22 {
		ayla.Run("/duel start", "npc:Mook")
	}
	ayla.Browse("My duels").Want("22 duels are waiting", "2 more of yours")
}

// The stand-in fails the test for any limit that is broken.
func TestTheMenuFitsTheLongestNamesInALongerLanguage(t *testing.T) {
	table := newTable(t, func(t *table) { t.env.language = lang.Pseudo() })
	gm, name := table.Manager("Gemma"), strings.Repeat("🗡", names.MaxLength/2)
	pick := func(englishPrefix string) {
		t.Helper()
		for _, c := range gm.Panel().Controls() {
			if strings.HasPrefix(lang.FromPseudo(c.Label), englishPrefix) {
				gm.Pick(c.Label)
				return
			}
		}
		t.Fatalf("there is no %q on:\n%s", englishPrefix, gm.Panel().text())
	}
	gm.Run("/gear save", "name:"+name, "effects:heavy: stun, evade: steady")
	gm.Run("/npc save", "name:"+name, "weapon:"+name)
	gm.Run("/fighter save", "name:"+name, "weapon:"+name)
	gm.Run("/duel start", "npc:"+name+" x3")
	gm.Browse()
	for _, label := range []string{
		"Challenge", "Back", "Character", "Back", "My duels", "Back",
		"Run a fight", "Formal duel", "🗡", "Back", "Ambush", "🗡", "Bodyguard", "Difficulty: deadly", "Open the lobby",
	} {
		pick(label)
	}
	table.WantCard("Bodyguard")
}
