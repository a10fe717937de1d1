package bot

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// fightOut has a member press the first of the moves that the card offers, until the duel is over.
func fightOut(m *member, moves ...string) {
	m.table.Helper()
	for range 300 {
		card := m.table.Card()
		if _, over := controlOn(card, "Rematch"); over {
			return
		}
		for _, move := range moves {
			if _, offered := controlOn(card, move); offered {
				m.Press(move)
				break
			}
		}
	}
	m.table.Fatal("the duel does not end")
}

func TestSoloPracticeInBothRuleSets(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel start", "npc:Bandit", "style:master", "npc_health:3")
	table.WantCard("Ayla vs Bandit", "▰▰▰ 3/3", "Waiting for @Ayla\n")
	fightOut(ayla, "Light")
	ayla.Run("/duel start", "npc:Bandit", "npc_tokens:12", "style:brute")
	fightOut(ayla, "blind rock paper", "bid rock rock", "throw paper")
	ayla.Press("Rematch")
	table.WantCard("Duel #3", "12 qi")
	if records := table.Records(); len(records) != 2 || records[1].Fighters[1].Name != "Bandit" {
		t.Errorf("%+v", records)
	}
	ayla.Run("/duel stats").Want("Against NPCs", "!Against players")
}

func TestAGMSetsAnNPCOnAPlayerInOneCommand(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "npc_health:77").Want("77/77")
	table.WantCard("@Ayla, you are challenged", "❤️ unhurt", "!77")
	if log := table.Entries(1); len(log) != 2 {
		t.Errorf("the NPC has not chosen at once: %d entries", len(log))
	}
	gm.Refused(refusal.GMHasNoSeat, func() answer { return gm.Press("Light") })
	ayla.Press("Defend").Want("!77")
	table.WantCard("Round 2")
	ayla.Run("/duel start", "npc:Bandit", "control:me").Want("both sides")
}

func TestARestartNeverLeavesADuelWaitingOnAnNPC(t *testing.T) {
	table := newIdleTable(t)
	// A bot whose sweeper does not run has saved a duel and the player's move, but not the NPC's.
	db, err := store.Open(t.Context(), store.Config{Path: table.path, Serve: true})
	table.must(err)
	duels := newBot(Config{DB: db}, table.env).handlers.Play
	duels.Saved = func(duel.Changes) {}
	ayla := server.Actor{
		Person: server.Person{ID: server.MemberID(table.Member("Ayla").ID), Name: "Ayla"},
		Guild:  server.GuildID(table.channel.Guild), Channel: server.ChannelID(table.channel.ID), Interaction: "1",
	}
	panel, err := duels.Open(t.Context(), ayla, duel.Request{NPCs: duel.NPCChoices{Names: "Bandit"}})
	table.must(err)
	panel, err = duels.Choose(t.Context(), ayla, duel.Press{Duel: panel.ID, Step: panel.Step}, "defend")
	table.must(errors.Join(err, db.Close()))
	if panel.Match.Rounds != 0 {
		t.Fatal("the NPC has moved already")
	}
	table.Start()
	table.WantCard("Round 2")
}

func TestAnNPCFleesWhenHurt(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/npc save", "name:Coward", "flees_at:4", "reflexes:0", "agility:1")
	ayla.Run("/duel start", "npc:coward")
	for range 2 {
		table.Dice(1, 6)
		ayla.Press("Heavy")
	}
	table.WantCard("**Coward** has escaped", "ends in an escape", "!wins")
}

func TestOdds(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel odds").Want("Exact", "First wins 50.0%", "Best opening: Light")
	ayla.Run("/fighter save", "name:Red", "health:6")
	ayla.Run("/duel odds", "first:red", "second:Mook", "second_weapon:maul").Want("Red wins 9", "maul deals Light 1, Heavy 3")
	ayla.Run("/duel odds", "first_tokens:9", "second_tokens:9").Want("Odds in swords", "Simulated, not exact", "give or take 5 points")
	ayla.Run("/duel odds", "first_tokens:9", "second_health:9").Want("belongs to pressure")
}

func TestOddsNeverGuessASheetSilently(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Manager("GM"), table.Member("Ayla"), table.Member("Brann")
	odds := func(m *member, options ...string) func() answer {
		return func() answer { return m.Run("/duel odds", options...) }
	}
	ayla.Run("/fighter save", "name:Redmane", "health:6")
	odds(gm, "first:redmane")().Want("Exact", "Redmane wins 7", "health 6")
	if got := gm.Suggestions("/duel odds", "first:red"); !slices.Equal(got, []string{"Redmane"}) {
		t.Errorf("the GM is offered %q", got)
	}
	if got := brann.Suggestions("/duel odds", "first:red"); got != nil {
		t.Errorf("another player is offered %q", got)
	}
	odds(brann, "first:Redmane")().Want("No sheet that you can use is called **Redmane**", "!health 6", "!Exact")
	odds(brann, "first:Redman")().Want("No sheet that you can use is called **Redman**", "!Redmane", "!Exact")
	odds(gm, "first:Redman")().Want("Did you mean “Redmane”?")
	odds(brann, "first:Bos")().Want("Did you mean “Boss”?")
	odds(brann, "second_weapon:raiper")().Want("No weapon is called")
	odds(brann, "first:Monk", "first_health:6")().Want("is called **Monk**", "Monk wins 7", "!Exact")
	for _, option := range []string{"first_reflexes:3", "second_agility:1", "first_composure:2", "second_weapon:maul", "damage:sum"} {
		brann.Refused(refusal.MixedRuleSets, odds(brann, "rules:swords", option))
	}

	brann.Run("/fighter save", "name:Redmane", "health:2")
	gm.Refused(refusal.SeveralSheets, odds(gm, "first:Redmane"))
	namesakes := []string{"Redmane [1] · health 6, sword", "Redmane [2] · health 2, sword"}
	if got := gm.Suggestions("/duel odds", "first:red"); !slices.Equal(got, namesakes) {
		t.Errorf("the GM is offered %q", got)
	}
	odds(gm, "first:Redmane [1]")().Want("Redmane wins", "health 6")
	odds(brann, "first:Redmane [1]")().Want("!health 6")
	ayla.Run("/fighter use")
	odds(gm, "first:Redmane")().Want("health 2")
}

func TestASlowAnswerIsDeferredPrivately(t *testing.T) {
	table := newTable(t, func(t *table) { t.env.deferAfter = 0 })
	ayla := table.Member("Ayla")
	release := table.holdWriter()
	start := ayla.command(call("/duel start", "npc:Mook"))
	start.Send()
	table.Until("the bot thinks", func() bool {
		return slices.ContainsFunc(table.server.Messages(table.channel.ID, ayla.ID), func(m standin.Message) bool { return strings.Contains(m.Content, "thinking") })
	})
	release()
	if a := ayla.send(start).Want("your panel"); !a.Deferred {
		t.Error("the answer was not deferred")
	}
}

// holdWriter keeps every write waiting until it is released.
func (t *table) holdWriter() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	go func() {
		_ = t.db.Write(t.Context(), func(*store.Tx) error {
			close(held)
			<-released
			return nil
		})
	}()
	<-held
	return func() { close(released) }
}
