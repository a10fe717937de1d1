package bot

import (
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// tapAfter presses a control of a message, so soon after an earlier press.
func (m *member) tapAfter(earlier *standin.Interaction, gap time.Duration, on standin.Message, name string) answer {
	m.table.Helper()
	control, found := controlOn(on, name)
	if !found {
		m.table.Fatalf("%s finds no %q on:\n%s", m.Name, name, on.Text())
	}
	tap, err := m.table.server.PressAfter(earlier, gap, m.Member, on, control)
	m.table.must(err)
	return m.do(tap, "taps "+name)
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	t.Parallel()
	const gap = 250 * time.Millisecond
	for name, c := range map[string]struct {
		gap           time.Duration
		second, round string
	}{
		"a double tap":   {gap, "Light", "**Round 2.**"},
		"just inside":    {599 * time.Millisecond, "Light", "**Round 2.**"},
		"just too slow":  {600 * time.Millisecond, "Light", "**Round 3.**"},
		"another action": {gap, "Heavy", "**Round 3.**"},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla := table.Member("Ayla")
			ayla.Run("/duel start", "npc:Dummy", "health:50", "npc_health:50")
			first := ayla.prepare(ayla.panel, "Light")
			ayla.do(first, "")
			table.Restart()
			ayla.tapAfter(first, c.gap, ayla.panel, c.second)
			table.WantCard(c.round)
		})
	}
}

func TestADoubleTapOnTheLastBidThrowsNothing(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind rock paper")
	exchange(ayla, "2 Mountain", brann, "2 Mountain")
	exchange(ayla, "2 Mountain", brann, "2 Mountain")
	brann.Press("2 Mountain")
	last := ayla.prepare(table.Card(), "2 Crane")
	ayla.do(last, "")
	ayla.tapAfter(last, 250*time.Millisecond, ayla.panel, "Crane").WantRefusal(refusal.DoubleTap)
	ayla.tapAfter(last, 400*time.Millisecond, ayla.panel, "Mountain").Want("You chose **Mountain**")
}

func TestADoubleTapIsToldAndKeepsTheResultInView(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	brann.Press("Defend")
	card := table.Card()
	first := ayla.prepare(card, "Heavy")
	ayla.do(first, "")
	ayla.Refused(refusal.DoubleTap, func() answer { return ayla.tapAfter(first, 200*time.Millisecond, card, "Heavy") })
	ayla.Panel().Want("Heavy beats Defend:", "Choose an action")
}

func TestAQuickPressIsNoDoubleTapIfTheFoeEndedTheStep(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	first := ayla.prepare(table.Card(), "Light")
	ayla.do(first, "")
	brann.tapAfter(first, 100*time.Millisecond, table.Card(), "Light")
	ayla.tapAfter(first, 400*time.Millisecond, table.Card(), "Light").Want("You chose **Light**")
}

func TestAReadIsAnsweredOnlyWhereItShows(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	table.Dice(6, 1)
	ayla.Press("Light")
	before := table.Card()
	brann.Press("Defend")
	table.WantCard("makes a read", "[My panel] [Yield]", "![Keep]", "![Light]", "!chose **")
	ayla.Panel().Want("they chose **Defend**", "[Keep]")
	ayla.PressOn(before, "Light").Want("was not played", "they chose **Defend**")
	ayla.Pick("Heavy")
	table.WantCard("**Ayla** changed action", "Heavy beats Defend:")

	table.Dice(6, 1)
	exchange(ayla, "Light", brann, "Light")
	ayla.Pick("Light")
	table.WantCard("clash", "!changed action")
}

func TestAConfirmedYieldStandsThoughTheStepHasPassed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Light", brann, "Light")
	ayla.Press("Light")
	ayla.Press("Yield").Want("cannot be undone")
	brann.Press("Heavy")
	table.WantCard("**Round 3.**")
	ayla.Pick("Confirm")
	table.WantCard("**Brann** wins by a yield")
}

func TestADoubleTapOnAGMsPanelMovesOneNPC(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin x3", "control:me")
	first := gm.prepare(gm.Panel().Message, "Heavy")
	gm.do(first, "").Want("Choosing for **Goblin 2**")
	tap := gm.tapAfter(first, 250*time.Millisecond, gm.panel, "Heavy")
	tap.Want("That was a double tap", "Choosing for **Goblin 2**", "**Goblin 1** chose **Heavy**")
	gm.Pick("Heavy").Want("Choosing for **Goblin 3**")
}
