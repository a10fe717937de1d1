package bot

import "testing"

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
