package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/standin"
	"duelbot/rules/server"
)

func (t *table) WantCards(count int) {
	t.Helper()
	if cards := t.Cards(); len(cards) != count {
		t.Errorf("%d cards, want %d; the last:\n%s", len(cards), count, t.Card().Text())
	}
}

// playFromPanels has the members press the first of some moves that their panels offer, until the duel is over.
func playFromPanels(table *table, moves map[*member][]string) (steps int) {
	table.Helper()
	for !strings.Contains(table.Card().Text(), "[Rematch]") {
		if steps++; steps > 200 {
			table.Fatalf("the duel goes nowhere:\n%s", table.Card().Text())
		}
		offered := map[*member]string{}
		for m, wanted := range moves {
			for _, move := range slices.Backward(wanted) {
				if _, found := controlOn(m.Panel().Message, move); found {
					offered[m] = move
				}
			}
		}
		for m, move := range offered {
			m.Pick(move)
			if inView := table.privateTo(m.Member); len(inView) != 1 {
				table.Fatalf("%s has %d panels in view", m.Name, len(inView))
			}
		}
	}
	return steps
}

func TestWhatABriskDuelCosts(t *testing.T) {
	t.Parallel()
	rocks := []string{"blind rock paper", "bid rock rock", "throw rock"}
	for name, c := range map[string]struct {
		options        []string
		aylas, branns  []string
		requestsInStep int
	}{
		"pressure":        {[]string{"health:30"}, []string{"Heavy"}, []string{"Defend"}, 2},
		"swords":          {[]string{"rules:swords"}, rocks, []string{"blind rock paper", "bid paper paper", "throw scissors"}, 2},
		"an NPC":          {[]string{"npc:Dummy", "health:9", "npc_health:9"}, []string{"Heavy"}, nil, 1},
		"an NPC's swords": {[]string{"npc:Dummy", "rules:swords"}, rocks, nil, 1},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Member("Ayla"), table.Member("Brann")
			moves := map[*member][]string{ayla: c.aylas}
			if c.branns == nil {
				ayla.Run("/duel start", c.options...)
			} else {
				ayla.Run("/duel start", append(c.options, "opponent:"+brann.ID)...)
				brann.Press("My panel")
				moves[brann] = c.branns
			}
			steps := playFromPanels(table, moves)
			table.Pass(time.Hour)

			requests := len(table.CardRequests()) - 2
			t.Logf("%d steps, %d public messages, %d requests between challenge and chart", steps, len(table.Cards()), requests)
			if table.WantCards(1); steps < 5 || requests > c.requestsInStep*steps {
				t.Errorf("%d requests in %d steps", requests, steps)
			}
		})
	}
}

func TestWhenAStepGetsANewCard(t *testing.T) {
	t.Parallel()
	readAs := func(reading standin.LastMessage) func(*table) {
		return func(t *table) { t.remote.LastMessage = reading }
	}
	wait := func(span time.Duration) func(*table, *member) { return func(t *table, _ *member) { t.Pass(span) } }
	for name, c := range map[string]struct {
		setup     func(*table)
		meanwhile func(*table, *member)
		isNew     bool
	}{
		"play is brisk":                {readAs(standin.LastPublic), wait(2*time.Minute - time.Second), false},
		"over a restart":               {readAs(standin.LastPublic), func(t *table, _ *member) { t.Restart() }, false},
		"the foe has gone":             {readAs(standin.LastPublic), wait(2 * time.Minute), true},
		"somebody has written":         {readAs(standin.LastPublic), func(t *table, m *member) { t.Chat(m, "Ha!") }, true},
		"Discord does not say":         {readAs(standin.LastUnknown), wait(0), true},
		"a panel counts as the latest": {readAs(standin.LastOfAll), wait(0), true},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t, c.setup)
			ayla, brann := table.Duel()
			ayla.Press("Heavy")
			first := table.Card()
			c.meanwhile(table, brann)
			brann.Press("Defend")
			table.WantCard("Heavy beats Defend:", "**Round 2.**")
			table.WantCards(1) // A card that is replaced before it has told anything is deleted.
			if isNew := table.Card().ID != first.ID; isNew != c.isNew {
				t.Errorf("the card is a new one: %t", isNew)
			}
			if c.isNew {
				table.WantPinged(ayla)
			}
		})
	}
}

func TestEveryStepKeepsACardForEach(t *testing.T) {
	table := newTable(t)
	table.UseCards(server.CardEveryStep)
	pressureDuel(table, func() {})
	table.WantCards(9)
	table.WantGolden("pressure-every_step")
	table.Member("Cass").Run("/duel config").Want(`cards every\_step`)
}

func TestOneNudgeFollowsAnEditThatIsNotAnswered(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("stakes:The lantern")
	exchange(ayla, "Light", brann, "Light")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Press("Light")
	table.Restart()
	table.Pass(2*time.Minute - time.Second)
	table.WantCards(1)
	table.Pass(time.Second)
	table.WantCards(2)
	table.WantPinged(brann)
	table.WantCard("**Round 3.**", "Heavy beats Defend:", "[Light]")
	table.Pass(day)
	table.WantCards(2)

	brann.Press("Light")
	table.WantPinged(ayla)
	table.WantGolden("nudge")
	var scrollback strings.Builder
	for _, old := range table.Cards()[:len(table.Cards())-1] {
		scrollback.WriteString(old.Text())
	}
	for _, once := range []string{"The lantern", "Round 1 · Light vs Light", "Heavy beats Defend:"} {
		if strings.Count(scrollback.String(), once) != 1 || strings.ContainsAny(scrollback.String(), "[│❤") {
			t.Errorf("want %q once, and nothing but the story, in:\n%s", once, scrollback.String())
		}
	}
}

func TestALiveCardShowsTheLastFewRounds(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:20")
	exchange(ayla, "Heavy", brann, "Defend")
	gm.Run("/gm say", "text:The floor gives way.")
	for range 4 {
		exchange(ayla, "Heavy", brann, "Defend")
	}
	table.WantCards(1)
	inText := answer{table, standin.Reply{Message: standin.Message{Content: table.Card().Content}}}
	inText.Want("**Round 6.**", "!Round 2 ·", "Round 3 ·", "Round 4 · Heavy vs Defend: Brann takes 2", "**Brann** ❤️ ▰▰▱▱▱ 10/20")
	table.WantCard("__Round 5__", "!__Round 4__")
	ayla.Run("/duel history", "match:1").Want("__Round 1__", "The floor gives way.")

	ayla.Run("/duel status")
	answer{table, standin.Reply{Message: table.Cards()[0]}}.Want("Round 1 ·", "📜 The floor gives way.", "Round 4 ·", "__Round 5__")
}

func TestTheScrollbackKeepsWhatTheGMDidAndWhoFell(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Thug", "control:me", "health:2", "npc_health:50")
	ayla, brann, cass := players[0], players[1], players[2]
	gm.Run("/gm set", "fighter:Brann", "health:9")
	cass.Press("Yield")
	cass.Pick("Confirm")
	exchange(ayla, "Defend", brann, "Defend")
	gm.Press("Heavy")
	for range 2 {
		exchange(brann, "Defend", gm, "Defend")
	}
	gm.Run("/duel status")
	answer{table, standin.Reply{Message: table.Cards()[0]}}.Want("Brann's health: 2 → 9", "Cass yields", "Ayla takes 2 and is down", "!the rest is in")
}

func TestAnEditNamesWhomItMentions(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("stakes:<@7>")
	exchange(ayla, "Light", brann, "Light")
	requests := table.CardRequests()
	if edit := requests[len(requests)-1]; !strings.Contains(string(edit.Body), fmt.Sprintf(`"users":[%q,%q]`, ayla.ID, brann.ID)) {
		t.Errorf("a mention may show as a raw id: %s", edit.Body)
	}
}

func TestADuelsOwnThread(t *testing.T) {
	table := newTable(t)
	tavern, gm, ayla := table.channel, table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Dummy", "control:me", "npc_health:2", "thread:true", "stakes:The bridge")
	thread := table.server.Channels()[1]
	gm.Panel().Want("<#" + thread.ID + ">")
	table.WantCard("<#" + thread.ID + ">")

	table.channel = thread
	table.WantPinged(gm, ayla)
	ayla.Press("Light")
	gm.Pick("Light") // Their panel is still in the tavern, from where it cannot see what is last in the thread.
	table.WantCards(2)
	for range 2 {
		exchange(gm, "Defend", ayla, "Heavy")
		table.WantCard("**Ayla** wins!")
		confirm(gm, "/gm undo")
	}
	table.channel = tavern
	table.WantCards(3)
	table.WantCard("**Ayla** wins!", "The bridge", "<#"+thread.ID+">")
}

func TestAThreadsResultFollowsAKill(t *testing.T) {
	table := newTable(t)
	tavern := table.channel
	ayla, brann := table.Duel("health:2", "thread:true")
	table.channel = table.server.Channels()[1]
	ayla.Press("Heavy")
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Channel != tavern.ID {
			return nil
		}
		return &standin.Fault{Status: 502, TookEffect: true}
	})
	brann.send(brann.prepare(table.Card(), "Defend"))
	table.Until("the note is tried", func() bool { return strings.Contains(table.Log(), "502") })
	table.Kill()
	table.server.SetFault(nil)
	table.Start()
	table.channel = tavern
	table.WantCards(2)
	table.WantCard("**Ayla** wins!")
}

func TestACardThatMayHaveBeenPostedIsNotFollowedByAnEditAboveIt(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Light", brann, "Light")
	// This one is made while the card is at the foot of the channel, and arrives late.
	late := gm.command(call("/gm say", "text:Thunder."))
	table.Chat(ayla, "Take that!")

	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Method == "POST" && r.Route == "/channels/{channel_id}/messages" {
			return &standin.Fault{Status: 502, TookEffect: true}
		}
		return nil
	})
	gm.send(gm.command(call("/gm say", "text:Lightning.")))
	table.Until("a card is posted without the bot knowing", func() bool { return strings.Contains(table.Card().Text(), "Lightning.") })
	gm.send(late)
	table.Until("the late narration is on some card", func() bool {
		return slices.ContainsFunc(table.Cards(), func(card standin.Message) bool { return strings.Contains(card.Text(), "Thunder.") })
	})
	table.server.SetFault(nil)
	table.Settle()
	table.WantCard("Thunder.")
}

func TestChangingAMoveDoesNotShowInHowTheNextCardIsSent(t *testing.T) {
	play := func(changesMove bool) string {
		table := newSideTable(t)
		table.Start()
		ayla, brann := table.Duel()
		exchange(ayla, "Defend", brann, "Defend")
		brann.Press("Defend")
		table.Pass(time.Hour)
		if changesMove {
			brann.Press("Light")
			brann.Press("Defend")
		}
		ayla.Press("Heavy")
		return table.publicTranscript()
	}
	if diff := cmp.Diff(play(false), play(true)); diff != "" {
		t.Errorf("the channel can tell:\n%s", diff)
	}
}
