package bot

import (
	"testing"

	"duelbot/rules/refusal"
)

func TestAConfirmThatPromisedNoResultGivesNone(t *testing.T) {
	table := newTable(t)
	ayla, brann, manager := table.Member("Ayla"), table.Member("Brann"), table.Manager("Manager")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Run("/duel yield").Want("counts as no loss")
	manager.Run("/gm end").Want("counts for nothing")
	brann.Press("Light")
	ayla.Refused(refusal.UnderWay, func() answer { return ayla.Pick("Confirm") })
	manager.Refused(refusal.BegunMeanwhile, func() answer { return manager.Pick("Confirm") })
}
