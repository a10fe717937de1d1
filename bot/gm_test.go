package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/service/ledger"
	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/store"
)

// skirmish has a GM open a group fight, which Ayla, Brann and Cass join.
func skirmish(t *table, options ...string) (gm *member, players []*member) {
	t.Helper()
	gm = t.Member("GM")
	gm.Run("/duel skirmish", options...)
	for _, name := range []string{"Ayla", "Brann", "Cass"} {
		players = append(players, t.Member(name))
		players[len(players)-1].Press("Join")
	}
	gm.Press("Start")
	return gm, players
}

// wantPresses checks how many presses each member has made since the last check.
func wantPresses(t *table, want int, members ...*member) {
	t.Helper()
	for _, m := range members {
		if m.presses != want {
			t.Errorf("%s made %d presses, want %d", m.Name, m.presses, want)
		}
		m.presses = 0
	}
}

func TestAnEveningsSkirmish(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x4, Boss", "health:9", "npc_health:3", "style:guardian", "stakes:The bridge")
	ayla, brann, cass := players[0], players[1], players[2]
	gm.Run("/gm assign", "fighter:Boss", "to:"+gm.ID)
	wantPresses(table, 3, gm)
	wantPresses(table, 1, players...)

	round := func(bosses, aylas, branns, casses string) {
		t.Helper()
		gm.Press(bosses)
		exchange(ayla, aylas, brann, branns)
		cass.Press(casses)
		wantPresses(table, 1, gm, ayla, brann, cass)
	}
	round("Light", "Heavy", "Heavy", "Light")
	round("Counter", "Heavy", "Defend", "Defend")
	gm.Run("/gm undo").Want("start of Round 2")
	gm.Pick("Confirm")
	wantPresses(table, 2, gm)
	round("Heavy", "Heavy", "Heavy", "Defend")

	table.WantCard("Round 3")
	gm.Run("/gm add", "npcs:2 goblins", "style:guardian")
	table.WantCard("Goblin 5", "Goblin 6")
	wantPresses(table, 1, gm)
	for _, move := range []string{"Evade", "Escape"} {
		// No prediction roll is a 6, and Cass, the first to roll an Evade, gets one.
		table.Dice(append(slices.Repeat([]rules.Die{2}, predictionDice(table)), 6)...)
		round("Defend", "Light", "Light", move)
	}
	table.WantCard("**Cass** has escaped")
	gm.Run("/gm say", "text:Horns sound, and the goblins break.")
	gm.Run("/gm end", "winner:Ayla")
	gm.Pick("Confirm")
	table.WantCard("**Ayla**, **Brann** and **Cass** win")
	table.WantGolden("skirmish")
	if cast := table.Records()[0].Cast(); len(cast) != 10 || cast[9].Name != "Goblin 6" {
		t.Errorf("the record's cast: %+v", cast)
	}
}

// predictionDice counts the dice of the coming round's prediction rolls: one each, and two for the Boss.
// A goblin who has sealed a Protect rolls none.
func predictionDice(t *table) (count int) {
	t.must(t.db.Read(t.Context(), func(tx *store.Tx) error {
		d, err := ledger.Load(tx, 1)
		if err != nil {
			return err
		}
		scene := d.PublicScene()
		for seat, fighter := range scene.Fighters {
			if scene.Match.Lineup[seat].Status == rules.Fighting {
				count += 1 + strings.Count(fighter.Name, "Boss")
			}
		}
		return nil
	}))
	log := t.Entries(1)
	for _, entry := range log {
		if entry.Step == log[len(log)-1].Step && strings.Contains(string(entry.Entry), "protect") {
			count--
		}
	}
	return count
}

func TestFiveNPCsCostFivePressesOrTwo(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x5", "control:me", "health:50")
	othersDefend := func() {
		for _, player := range players {
			player.Press("Defend")
		}
	}
	gm.presses = 0
	card := table.Card()
	gm.PressOn(card, "Light").Want("Choosing for **Goblin 2**")
	gm.PressOn(card, "Light").Want("Choosing for **Goblin 2**") // A double click.
	for range 4 {
		gm.Pick("Heavy")
	}
	wantPresses(table, 6, gm)
	othersDefend()
	table.WantCard("Round 2", "**Ayla** blocks, and **Goblin 1** gains", "**Goblin 5** only harries **Brann**")

	gm.Press("My panel")
	gm.Pick("Bot plays the rest")
	table.WantCard("Waiting for @Ayla, @Brann and @Cass · ✅")
	// Goblin 1 reads, and the bot answers that too.
	table.Dice(1, 1, 1, 6)
	othersDefend()
	table.WantCard("Round 3", "**Goblin 1** makes a read")
	wantPresses(table, 2, gm)
}

func TestAPlayerLeavesAndTheBotTakesOver(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:3")
	exchange(ayla, "Light", brann, "Light")
	brann.Press("Counter")
	table.note("— Brann leaves the server —")
	gm.Run("/gm assign", "fighter:Brann", "style:guardian")
	wantPresses(table, 2, gm)
	brann.Refused(refusal.NotFighting, func() answer { return brann.Press("Light") })
	fightOut(ayla, "Heavy")
	table.WantGolden("handover")
	table.Records()
}

func TestAssignKeepsSecretsOnTheirSide(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann, cass := table.Member("GM"), table.Member("Ayla"), table.Member("Brann"), table.Manager("Cass")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Light", brann, "Light")
	ayla.Press("Heavy")
	assign := func(fighter string, to *member) func() answer {
		return func() answer { return gm.Run("/gm assign", "fighter:"+fighter, "to:"+to.ID) }
	}
	gm.Refused(refusal.PlayerSeatForGM, assign("Ayla", gm))
	gm.Refused(refusal.ChangingSides, assign("Ayla", brann))
	assign("Ayla", cass)()
	cass.Press("My panel").Want("Choose an action", "!You chose")
	gm.Refused(refusal.ChangingSides, assign("Brann", ayla))
	gm.Run("/gm assign", "fighter:Ayla")
	cass.Refused(refusal.NoPowers, func() answer { return cass.Run("/gm end") })
}

func TestAPlayerGetsNothing(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Manager("Ayla")
	gm.Run("/npc save", "name:Lich", "health:13")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Lich", "control:me")
	exchange(gm, "Light", ayla, "Light")
	for _, power := range [][]string{
		{"panel"}, {"set", "fighter:Lich", "health:1"}, {"add", "npcs:Mook"}, {"remove", "fighter:Lich"},
		{"assign", "fighter:Lich", "to:" + ayla.ID}, {"force"}, {"undo"}, {"end", "winner:Ayla"}, {"say", "text:I win"},
	} {
		ayla.Refused(refusal.NoPowers, func() answer { return ayla.Run("/gm "+power[0], power[1:]...) })
	}
	ayla.Run("/npc list").Want("0 NPCs", "!Lich")
	ayla.Run("/npc delete", "name:Lich").Want("No saved sheet")
	ayla.Run("/duel odds", "second:Lich").Want("!health 13")
	if got := slices.Concat(ayla.Suggestions("/duel start", "npc:Li"), ayla.Suggestions("/gm remove", "fighter:")); !slices.Equal(got, []string{"Duelist"}) {
		t.Errorf("suggestions: %q", got)
	}

	table.note("— in another server —")
	table.channel = table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
	for _, m := range []*member{ayla, gm} {
		for _, command := range []string{"/duel status", "/duel history", "/duel yield", "/gm panel"} {
			m.Refused(refusal.NoSuchDuel, func() answer { return m.Run(command, "match:1") })
		}
	}
	gm.Run("/npc list").Want("!Lich")
	table.WantGolden("no-powers")
}

func TestALateOrDoubledConfirmCannotHitTheNextRound(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:20")
	gm.Refused(refusal.NotAccepted, func() answer { return gm.Run("/gm force") })
	for range 3 {
		exchange(ayla, "Defend", brann, "Defend")
	}
	for power, want := range map[string]*refusal.Refusal{"force": refusal.EarlierStep, "undo": refusal.MovedOn} {
		confirm := gm.Run("/gm " + power).Message
		gm.PressOn(confirm, "Confirm")
		gm.Refused(want, func() answer { return gm.PressOn(confirm, "Confirm") })
	}
	confirm := gm.Run("/gm end").Message
	exchange(ayla, "Defend", brann, "Defend")
	gm.Refused(refusal.EarlierStep, func() answer { return gm.PressOn(confirm, "Confirm") })
}

func TestUndoKeepsAYieldAndTakesBackReinforcements(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	gm.Refused(refusal.NothingToUndo, func() answer { return gm.Run("/gm undo") })
	exchange(gm, "Heavy", players[0], "Defend")
	players[2].Press("Yield")
	players[2].Pick("Confirm")
	players[1].Press("Defend")
	table.WantCard("2/4")
	gm.Run("/gm add", "npcs:Wolf x2")
	gm.Run("/gm say", "text:A howl.")
	gm.Undo()
	table.WantCard("changes to Round 2", "!🟧 **Wolf", "2/4")
	gm.Undo()
	table.WantCard("undoes Round 1", "Out of the fight: Cass", "!🟧 **Wolf", "!2/4")
	gm.Run("/gm add", "npcs:Bear")
	gm.Run("/gm end")
	gm.Pick("Confirm")
	gm.Run("/duel history", "match:1").Want("A howl.", "!🟧 Wolf", "duel-1.png")
	if record := table.Records()[0]; len(record.Dice) != 0 || len(record.Moves) != 4 || record.Cast()[4].Name != "Bear" {
		t.Errorf("%+v", record)
	}
}

func TestUndoReopensAFinishedDuelButNotAYieldedOne(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("tokens:9")
	mod := table.Manager("Mod")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	throwRockAgainst(ayla, brann, "scissors")
	mod.Run("/gm undo")
	mod.Pick("Back").Want("GM's panel")
	mod.Run("/gm undo").Want("Both blinds were shown")
	mod.Pick("Confirm")
	table.WantCard("both blinds were shown", "Exchange 1, bid 1")
	ayla.Run("/duel stats").Want("finished no duel")
	ayla.Press("Yield")
	ayla.Pick("Confirm")
	mod.Refused(refusal.YieldStands, func() answer { return mod.Run("/gm undo") })
	table.Records()
}

func TestLobby(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Goblin x400").Want("room for 12 fighters")
	gm.Run("/npc save", "name:Wyrm, Elder")
	gm.Run("/duel skirmish", "npcs:,2 goblins,, wyrm, elder ×2,")
	table.WantCard("Goblin 1, 2", "Wyrm, Elder 1, 2", "!health")
	gm.Refused(refusal.EmptySide, func() answer { return gm.Press("Start") })
	ayla.Press("Join")
	ayla.Refused(refusal.NotYoursToStart, func() answer { return ayla.Press("Start") })
	ayla.Press("Leave")
	table.WantCard("!Ayla")
	gm.Press("Call off")

	gm.Run("/duel skirmish")
	exchange(ayla, "Join", brann, "🔵 Blue side")
	gm.Press("Join")
	table.WantCard("🔵 **Ayla", "🔵 **Brann", "🟧 **GM")
	gm.Press("Start")
	gm.Run("/gm panel").Want("for the GM of duel")
}

// crowd opens a fight of twelve with the longest names and the most effects.
func crowd(t *table, options ...string) (gm *member, players []*member) {
	gm = t.Member("GM")
	sheet := []string{"health:999", "reflexes:5", "composure:10", "light:0", "heavy:0", "counter:0", "effects:heavy: rattle, light: daze"}
	foe := strings.Repeat("*🐲", 32)
	gm.Save("/npc save", append(sheet, "name:"+foe, "weapon:"+foe, "style:brute")...)
	gm.Run("/duel skirmish", append(options, "npcs:"+foe+" x6", "stakes:"+strings.Repeat("_", 300))...)
	for i := range 6 {
		player := t.Member(fmt.Sprint("Player", i))
		player.Save("/fighter save", append(sheet, fmt.Sprint("name:", strings.Repeat("🐉", 63), i), "weapon:"+foe)...)
		player.Press("Join")
		players = append(players, player)
	}
	t.Member("Late").Press("Join").Want("room for 12")
	gm.Press("Start")
	return gm, players
}

func TestTwelveFightersFitOneCard(t *testing.T) {
	table := newTable(t)
	gm, players := crowd(table, "control:me")
	gm.Press("Heavy")
	gm.Pick("Bot plays the rest")
	for _, player := range players {
		player.Press("Heavy")
		player.Pick("6")
	}
	table.WantCard("__Round 1__", "!/duel history")
	gm.Run("/gm say", "text:"+strings.Repeat("*", 1000))
	gm.Run("/gm panel")
}

func (m *member) Undo(prompt ...string) {
	m.table.Helper()
	m.Run("/gm undo").Want(prompt...)
	m.Pick("Confirm")
}

func TestAnUndoNamesWhomItRemovesOnce(t *testing.T) {
	gm, _ := skirmish(newTable(t), "npcs:Thug", "control:me")
	gm.Run("/gm add", "npcs:Mook")
	gm.Run("/gm undo")
	gm.Pick("Confirm").Want("came in later: Mook.")
}
