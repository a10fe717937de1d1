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

func TestADoubleTapOnAGMsPanelMovesOneNPC(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin x3", "control:me")
	first := gm.prepare(gm.Panel().Message, "Heavy")
	gm.do(first, "").Want("Choosing for **Goblin 2**")
	tap := gm.tapAfter(first, 250*time.Millisecond, gm.panel, "Heavy")
	tap.Want("That was a double tap", "Choosing for **Goblin 2**", "**Goblin 1** chose **Heavy**")
	gm.Pick("Heavy").Want("Choosing for **Goblin 3**")
}
