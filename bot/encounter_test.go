package bot

import (
	"strings"
	"testing"
	"time"
)

// withParty gives the table a GM, and a channel in which Ayla, Brann and Cass play Pike, Okafor and Wren.
func withParty(table *table) (gm *member, players []*member) {
	for _, names := range [][2]string{{"Ayla", "Pike"}, {"Brann", "Okafor"}, {"Cass", "Wren"}} {
		player := table.Member(names[0])
		player.Run("/fighter save", "name:"+names[1])
		players = append(players, player)
	}
	return table.Member("GM"), players
}

// playOut has each player press their moves in rotation, and keep them after a read, until the fight is over.
func playOut(table *table, players []*member, moves ...string) {
	for round := range 60 {
		for i, player := range players {
			card := table.Card()
			if _, over := controlOn(card, "Rematch"); over {
				return
			}
			_, waiting, _ := strings.Cut(card.Content, "Waiting for")
			move := moves[(round+i)%len(moves)]
			if _, offered := controlOn(card, move); !strings.Contains(waiting, player.ID) {
				continue
			} else if offered {
				player.Press(move)
			} else {
				player.Panel()
				player.Pick("Keep")
			}
		}
	}
	table.Fatal("the fight does not end")
}

func TestAGMPreparesThreeEncountersAndRunsThem(t *testing.T) {
	table := newTable(t)
	gm, players := withParty(table)
	gm.Run("/npc save", "name:Enforcer", "health:5", "weapon:stun baton")
	gm.Run("/npc save", "name:Courier", "archetype:rogue")
	gm.Run("/encounter save", "name:The lab", "npcs:Enforcer x3", "goal:escape", "difficulty:fair", "theme:guns",
		"stakes:Get out of the lab with the drive", "opening:The lights go red. Boots on the stairs.").
		Want("Saved **The lab**", "The party wins about 7 in 10", "For Okafor, Pike and Wren")
	gm.Run("/encounter save", "name:The chapel", "npcs:Thug x4", "allies:Sentry", "goal:hold",
		"opening:The doors will not last until dawn. You might.")
	gm.Run("/encounter save", "name:The market", "npcs:Courier", "goal:catch", "difficulty:easy", "stakes:The letter")
	gm.Run("/encounter list").Want("3 encounters", "Enforcer ×3")
	if len(table.Cards()) > 0 {
		t.Error("preparing has posted something")
	}

	gm.Run("/encounter run", "name:the lab")
	table.WantCard("The lights go red.", "**Bug out**", "0/", "![Join]", "!Escape")
	playOut(table, players, "counter", "evade")
	table.WantCard("The escape succeeds")

	gm.Run("/encounter run", "name:The chapel")
	players[0].Press("Defend").Want("Defend ticks 2")
	gm.Panel()
	gm.Pick("Leave out Wren")
	table.WantCard("**Wren** is left out", "0/12", "Ready: **Pike**")
	playOut(table, players[:2], "Defend", "Counter")
	table.WantCard("The line holds")

	gm.Run("/encounter run", "name:The market", "without:Okafor")
	players[0].Press("Heavy").Want("A foe's Evade ticks 2")
	playOut(table, players, "Heavy", "Light", "Heavy")
	table.WantCard("The escape is stopped")

	players[0].Run("/duel history").Want("The escape succeeds", "The line holds", "The escape is stopped")
	players[0].Run("/duel stats").Want("3 won (2 by a goal)")
	table.WantGolden("encounters")
	for _, record := range table.Records() {
		turns, err := record.Replay()
		if table.must(err); turns[len(turns)-1].After.Ending() != record.Ending {
			t.Errorf("record %d does not replay to %s", record.Number, record.Ending)
		}
	}
}

func TestSavingAnEncounterAgainChangesOnlyWhatIsGiven(t *testing.T) {
	gm := newTable(t).Member("GM")
	gm.Run("/encounter save", "name:Café", "goal:hold").Want("needs foes")
	gm.Run("/encounter save", "name:Café", "npcs:2 thugs, Xorn", "allies:Sentry", "goal:hold", "opening:Rain.", "stakes:Tea").
		Want("Thug ×2, Xorn", "**Xorn**", "default sheet", "no party")
	gm.Run("/encounter save", "name:CAFÉ", "goal:none", "allies:None", "surprise:players", "until:bloodied").
		Want("Thug ×2", "Rain.", "Tea", "`surprise` players", "`until` bloodied", "!`goal`", "!Sentry")
	gm.Run("/encounter list").Want("1 encounter")
	gm.Run("/encounter delete", "name:CAFE").Want("Deleted", "Rain.")
	gm.Run("/encounter list").Want("You have no encounters")

	gm.Run("/encounter save", "name:Scene 11", "npcs:Minion x10").Want("for 2 players")
	gm.Run("/encounter save", "name:Scene 1.1", "npcs:Mook")
	gm.Run("/encounter list").Want("2 encounters")
	gm.Run("/encounter delete", "name:scene 1.1").Want("Mook")
}

func TestABadEncounterIsRefusedAndItsOpeningIsHandedBack(t *testing.T) {
	gm := newTable(t).Member("GM")
	for option, want := range map[string]string{
		"allies:Bodygard": "Did you mean “Bodyguard”",
		"allies:Mook x6":  "12",
		"theme:nope":      "nope",
	} {
		gm.Run("/encounter save", "name:A", "npcs:Thug x6", "opening:It was a long paragraph.", "stakes:The keys", option).
			Want(want, "It was a long paragraph.", "The keys", "!Saved")
	}
	gm.Run("/encounter run", "name:A").Want("no encounter called")
}

func TestAnEncounterNeedsAPartyThatFits(t *testing.T) {
	table := newTable(t)
	table.Member("GM").Run("/encounter save", "name:Horde", "npcs:Minion x11")
	table.Member("GM").Run("/encounter run", "name:Horde").Want("no encounter called")
	gm := table.Member("Keeper")
	gm.Run("/fighter save", "name:The GM's own")
	gm.Run("/encounter save", "name:Horde", "npcs:Minion x11")
	gm.Run("/encounter run", "name:Horde").Want("nobody here to fight it")

	_, players := withParty(table)
	gm.Run("/encounter save", "name:Horde").Want("has 3 players", "room for 1")
	gm.Run("/encounter run", "name:Horde").Want("has 3 players", "`without`")
	gm.Run("/encounter run", "name:Horde", "without:Pike, Nobody").Want("“Nobody” is not in")
	gm.Run("/encounter run", "name:Horde", "without:<@"+players[0].ID+"> brann,")
	table.WantCard("**Wren**", "!Pike", "!Okafor")
}

func TestEncountersAreSharedAndForgottenLikeTheRoster(t *testing.T) {
	table := newTable(t)
	_, players := withParty(table)
	owner, coGM := table.Manager("Owner"), table.Manager("CoGM")
	owner.Run("/npc save", "name:Wight", "health:7")
	owner.Run("/encounter save", "name:Crypt", "npcs:Wight", "opening:Cold air.", "stakes:The bones")
	coGM.Run("/npc save", "name:Wight", "health:2")
	coGM.Run("/encounter run", "name:Crypt").Want("no encounter called")

	owner.Run("/duel config", "shared_roster:true")
	players[0].Run("/encounter list").Want("You have no encounters")
	coGM.Run("/encounter list").Want("**Crypt** (a co-GM's)")
	coGM.Run("/encounter delete", "name:Crypt").Want("only they can delete it")
	coGM.Run("/encounter run", "name:Crypt").Want("7/7")
	table.WantCard("Cold air.", "The bones", "!7/7")

	third := table.Manager("Third")
	coGM.Run("/encounter save", "name:Crypt", "npcs:Mook")
	third.Run("/encounter run", "name:Crypt").Want("Several encounters")
	third.Run("/encounter run", "name:Crypt [2]").Want("**Mook**")

	confirm(owner, "/duel forget")
	owner.Run("/encounter list").Want("1 encounter", "Mook", "!Wight")
	coGM.Run("/duel history", "match:1").Want("!Cold air.", "!The bones")
	table.Pass(8 * 24 * time.Hour)
	if table.Stop(); table.FilesHold("Cold air") {
		t.Error("the opening is still in the database's files")
	}
}

func TestAnEncounterIsSavedFromALobbyOrTheMenu(t *testing.T) {
	table := newTable(t)
	gm, players := withParty(table)
	gm.Run("/duel skirmish", "npcs:Thug x2", "npc_health:6", "goal:catch", "stakes:The purse", "surprise:npcs")
	lobby := gm.Run("/gm add", "npcs:Sentry", "ally:players").Message
	gm.OpenForm(lobby, "Save as encounter").Submit("Alley").
		Want("Thug ×2 (`npc_health` 6) · with Sentry", "`goal` catch", "`surprise` npcs", "The purse", "The party wins")
	gm.OpenForm(lobby, "Save as encounter").Submit("alley").Want("already")
	gm.Press("Call off")

	gm.Run("/duel menu")
	gm.Pick("Run a fight")
	gm.Pick("Last stand")
	gm.OpenForm(gm.Pick("Boss").Message, "Save as encounter").Submit("Bridge").Want("Boss · `goal` hold")
	gm.Run("/duel menu")
	gm.Pick("Run a fight").Want("Bridge")
	gm.Pick("Alley").Want("6/6", "0/8")
	players[0].Press("Light")
	table.WantCard("The purse", "Ready: **Pike**")
}

func TestLeavingOutAPlayerFitsTheFightAgainAndKeepsTheOthersMoves(t *testing.T) {
	table := newTable(t)
	gm, players := withParty(table)
	pike, okafor, wren := players[0], players[1], players[2]
	gm.Run("/encounter save", "name:Lab", "npcs:Thug x2", "goal:escape", "difficulty:hard", "control:me", "opening:Sirens.")
	gm.Run("/encounter run", "name:Lab")
	gm.Press("Heavy") // At Okafor, who is across the line.
	wren.Press("Counter")
	okafor.Press("Decline")
	okafor.Press("Decline").Want("not yours to decline")
	table.WantCard("Sirens.", "**Okafor** stays out", "Ready: **Wren**", "!🔵 **Okafor**")
	wren.Panel().Want("You chose **Counter** against **Thug 1**")
	gm.Run("/gm panel").Want("!chose", "**hard** made")

	gm.Run("/gm remove", "fighter:Pike")
	gm.Press("Heavy")
	gm.Pick("Heavy")
	table.WantCard("Counter beats Heavy", "**Wren** ticks 1 box", "!Pike")
	confirm(gm, "/gm end")
	pike.Run("/duel history", "player:"+pike.ID).Want("!#1")
	if record := table.Records()[0]; len(record.Fighters) != 3 || record.Options.Goal.Boxes > 8 || record.Moves[0].Text != "Sirens." {
		t.Errorf("the record is not that of one player's fight: %+v", record)
	}
}

func TestControlsFromBeforeAPlayerWasLeftOutMeanWhatTheySaid(t *testing.T) {
	table := newTable(t)
	gm, players := withParty(table)
	pike, okafor, wren := players[0], players[1], players[2]
	table.Member("Dara").Run("/fighter save", "name:Abel")
	gm.Run("/encounter save", "name:Hall", "npcs:Thug, Boss, Captain", "control:me", "goal:hold", "opening:A hush.")
	gm.Run("/encounter run", "name:Hall")
	oldCard, wrens, gms := table.Card(), wren.Press("My panel").Message, gm.Pick("Choose for: Boss").Message
	bossWords, wrensWords := gm.OpenForm(gms, "Describe"), wren.OpenForm(wrens, "Describe")
	wren.Run("/duel say", "text:Stand fast!")
	pike.Press("Protect")
	pike.Pick("Okafor")

	okafor.Press("Decline")
	table.WantCard("Waiting for", "!Ready")
	gm.Run("/gm remove", "fighter:Abel")
	table.WantCard("A hush.", "0/8")
	wren.PressOn(wrens, "Target: Captain")
	wren.PressOn(wrens, "Heavy").Want("You chose **Heavy** at **Captain**")
	wrensWords.Submit("She swings.")
	gm.PressOn(gms, "Counter").Want("**Boss** chose **Counter**")
	bossWords.Submit("He waits.")
	pike.PressOn(oldCard, "Defend").Want("You chose **Defend**")
	gm.Press("My panel")
	gm.Pick("Bot plays the rest")
	for _, reader := range []*member{pike, wren, gm} {
		if _, reads := controlOn(reader.Press("My panel").Message, "Keep"); reads {
			reader.Pick("Keep")
		}
	}
	gm.Run("/duel history", "match:1").Want("A hush.", "**Wren:** Stand fast!", "**Wren:** She swings.", "**Boss:** He waits.")
	if first := table.Cards()[0].Text(); !strings.Contains(first, "A hush.") {
		t.Errorf("the opening has left the channel: %s", first)
	}
}

func TestNoPlayerCallsAnEncounterOffForTheOthers(t *testing.T) {
	for name, leave := range map[string]func(*member){
		"declining":       func(m *member) { m.Press("Decline") },
		"yielding":        func(m *member) { confirm(m, "/duel yield") },
		"being forgotten": func(m *member) { confirm(m, "/duel forget") },
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, players := withParty(table)
			gm.Run("/encounter save", "name:Lab", "npcs:Boss", "goal:hold")
			gm.Run("/encounter run", "name:Lab")
			gm.Run("/gm say", "text:From here on, the match cannot begin again.")
			exchange(players[0], "Defend", players[1], "Defend")
			leave(players[2])
			table.WantCard("__Round 1__", "[Yield]")
			confirm(gm, "/gm end", "winner:Boss")
			players[2].Run("/duel stats").Want("!lost")
		})
	}
}

func TestAnAmbushedPartyMustAcceptBeforeItIsHit(t *testing.T) {
	table := newTable(t)
	gm, players := withParty(table)
	gm.Run("/encounter save", "name:Pass", "npcs:Thug x2", "surprise:players", "opening:A twig snaps.")
	gm.Run("/encounter run", "name:Pass")
	exchange(players[0], "Accept", players[1], "Accept")
	table.WantCard("A twig snaps.", "you are ambushed", "!__Round 1__")
	gm.Panel()
	gm.Pick("Leave out Wren")
	table.WantCard("__Round 1__", "!🔵 **Wren**")
}

func TestARematchOfAnEncounterHasTheSamePartyAndGoal(t *testing.T) {
	table := newTable(t)
	gm, _ := withParty(table)
	gm.Run("/encounter save", "name:Lab", "npcs:Thug", "allies:Mook", "goal:escape")
	gm.Run("/encounter run", "name:Lab", "without:Wren")
	gm.Run("/gm assign", "fighter:Pike")
	gm.Run("/gm assign", "fighter:Okafor")
	table.Until("the bot has played it out", func() bool { _, over := controlOn(table.Card(), "Rematch"); return over })
	gm.Press("Rematch")
	table.WantCard("Duel #2", "🔵 **Pike**", "🔵 **Okafor**", "🔵 **Mook**", "0/12", "!Wren")
}
