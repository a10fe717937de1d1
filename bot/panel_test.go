package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func (m *member) WantPanels(count int) {
	m.table.Helper()
	if inView := m.table.privateTo(m.Member); len(inView) != count {
		m.table.Errorf("%s has %d panels in view, want %d", m.Name, len(inView), count)
	}
}

func TestANewPanelRemovesTheLast(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:4")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Press("My panel")
	ayla.Press("Yield")
	ayla.Pick("Back")
	ayla.Run("/duel status")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.WantPanels(1)

	ayla.Pick("Rematch").Want("Duel #2")
	brann.Press("Light").Want("Duel #2")
	ayla.WantPanels(1)
	brann.WantPanels(1)

	ayla.Run("/duel start", "npc:Mook")
	ayla.WantPanels(2)
}

func TestAPanelFollowsTheDuel(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Heavy", brann, "Defend")
	for _, m := range []*member{gm, ayla, brann} {
		m.Panel().Want("Heavy beats Defend:", "**Round 2.**")
	}
	ayla.Pick("Light").Want("!Heavy beats Defend:", "You chose **Light**")
	gm.Run("/gm say", "text:Thunder.")
	ayla.Panel().Want("Thunder.", "You chose **Light**")
	confirm(gm, "/gm end")
	ayla.Panel().Want("The GM ends the duel", "[Review]", "![Light]", "![Rematch]")
}

func TestAPanelTellsTheRoundsThatTheBotPlaysAlone(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel start", "npc:Dummy", "health:50", "surprise:players")
	ayla.Panel().Want("__Round 1__", "**Round 2.**", "[Light]")
}

func TestAPanelLeavesAQuestionStanding(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Light", brann, "Light")
	ayla.Pick("Light")
	ayla.Pick("Yield")
	brann.Press("Light")
	ayla.Panel().Want("[Confirm]")
	ayla.Pick("Back").Want("**Round 3.**")
}

func TestLosingAPanelsTokenCostsOnlyThatConvenience(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*table){
		"a restart":  (*table).Restart,
		"its expiry": func(t *table) { t.Pass(15 * time.Minute) },
		"a dismissal": func(t *table) {
			t.server.DeleteMessages(func(m standin.Message) bool { return m.For != "" })
		},
		"an early expiry": func(t *table) { t.server.ForgetInteractions() },
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t, func(t *table) { t.remote.Now = t.Now })
			ayla, brann := table.Duel()
			ayla.Press("Heavy")
			lose(table)
			brann.Press("Defend")
			ayla.Panel().Want("You chose **Heavy**")
			ayla.Pick("Light").Want("was not played", "Heavy beats Defend:")
			ayla.Press("Light")
			brann.Press("Light")
			ayla.Panel().Want("**Round 3.**")

			refused := 0
			for _, r := range table.privateRequests() {
				if r.status >= 400 {
					refused++
				}
			}
			if isKnown := name == "a restart" || name == "its expiry"; isKnown && refused > 0 || refused > 2 {
				t.Errorf("%d requests were refused", refused)
			}
			if strings.Contains(table.Log(), "WARN") {
				t.Error(table.Log())
			}
		})
	}
}

func TestAPanelOvertakenByItsStepCatchesUp(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla, brann := table.Duel()
		release := make(chan struct{})
		table.FailOnce("POST", "/callback", standin.Fault{Status: 502, Hang: release})
		heavy := ayla.prepare(table.Card(), "Heavy")
		heavy.Send()
		table.Until("the move is saved", func() bool { return len(table.privateRequests()) == 2 })
		brann.send(brann.prepare(table.Card(), "Defend"))
		close(release)
		ayla.do(heavy, "")
		ayla.Panel().Want("Heavy beats Defend:", "**Round 2.**")
		ayla.WantPanels(1)
	})
}

func TestAPanelSaysWhatTheOwnWeaponDoes(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Save("/fighter save", "name:Red", "weapon:spear", "agility:1", "health:50")
	ayla.Run("/duel start", "npc:Dummy", "npc_health:50")
	panel := ayla.Pick("Light").Want("**Round 2.**", "**Counter** beats Heavy, for 3 damage", "with 1 die",
		"for 1 damage. Daze: your foe cannot read next round", "gains 1 Pressure. Rattle:")
	if len(panel.Embeds) > 0 {
		t.Error("a member without embeds would miss some of the panel")
	}
}

func TestALateAnswerDoesNotShowAChoiceThatWasChanged(t *testing.T) {
	t.Parallel()
	for name, pressOn := range map[string]func(*member) standin.Message{
		"the card":  func(m *member) standin.Message { return m.table.Card() },
		"the panel": func(m *member) standin.Message { return m.panel },
	} {
		t.Run(name, func(t *testing.T) {
			inSimulatedTime(t, func(table *table) {
				table.Start()
				ayla, _ := table.Duel()
				release, on := make(chan struct{}), pressOn(ayla)
				table.FailOnce("POST", "/callback", standin.Fault{Status: 502, Hang: release})
				light := ayla.prepare(on, "Light")
				light.Send()
				table.Until("the move is saved", func() bool { return len(table.privateRequests()) == 2 })
				ayla.send(ayla.prepare(on, "Heavy"))
				close(release)
				ayla.do(light, "")
				ayla.WantPanels(1)
				answer{table, standin.Reply{Message: table.privateTo(ayla.Member)[0]}}.Want("You chose **Heavy**")
			})
		})
	}
}

func TestARenewalThatHangsDoesNotOverwriteTheNextAnswer(t *testing.T) {
	inSimulatedTime(t, func(table *table) {
		table.Start()
		ayla, brann := table.Duel()
		ayla.Pick("Light")
		release := make(chan struct{})
		table.FailOnce("PATCH", "@original", standin.Fault{Status: 502, Hang: release})
		brann.send(brann.prepare(table.Card(), "Light"))
		table.Until("the renewal hangs", func() bool {
			return slices.ContainsFunc(table.privateRequests(), func(r seenRequest) bool { return r.status == 502 })
		})
		ayla.send(ayla.prepare(ayla.panel, "Standing orders"))
		close(release)
		table.Settle()
		ayla.Panel().Want("standing orders", "[Back]")
	})
}

func TestAWarningOutlastsARenewal(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel start", "npc:Gobiln", "surprise:players", "health:50", "npc_health:50")
	ayla.Panel().Want("No saved NPC is called", "**Round 2.**")
	ayla.Pick("Defend").Want("!No saved NPC")
}

func TestAManagersPanelDoesNotFollowOnTheirOldRoles(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin", "npc_health:50")
	mod := table.Manager("Mod")
	mod.Run("/gm panel").Want("50/50")
	gm.Run("/gm set", "fighter:Goblin", "health:41")
	mod.Panel().Want("!41")
}

func TestThePanelSaysWhenTimeIsUp(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("clock:60s")
	exchange(ayla, "Light", brann, "Light")
	ayla.Pick("Light").Want("Time runs out")
	table.Pass(time.Minute)
	brann.Panel().Want("Time is up", "![Claim]", "![Extend]")
	ayla.Panel().Want("Time is up", "[Extend] [Claim]")
	ayla.Pick("Claim")
	table.WantCard("**Ayla** wins on time")
}
