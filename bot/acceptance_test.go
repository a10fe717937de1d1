package bot

import (
	"testing"

	"duelbot/rules/refusal"
)

// Each way leads a duel between Ayla and Brann to its end without Brann ever pressing anything.
var waysAroundAnAccept = map[string]func(gm, ayla, brann, cass *member){
	"to the bot and back": func(gm, ayla, brann, _ *member) {
		for _, player := range []*member{ayla, brann} {
			gm.Run("/duel gm assign", "fighter:"+player.Name)
			gm.Run("/duel gm assign", "fighter:"+player.Name, "to:"+player.ID)
			ayla.Press("Defend")
		}
	},
	"left with the bot": func(gm, ayla, _, _ *member) {
		gm.Run("/duel gm assign", "fighter:Brann", "style:guardian")
		ayla.Press("Defend")
	},
	"accepted by a stand-in": func(gm, ayla, _, cass *member) {
		gm.Run("/duel gm assign", "fighter:Brann", "to:"+cass.ID)
		exchange(ayla, "Defend", cass, "Defend")
	},
	"accepted by a stand-in, and handed back": func(gm, ayla, brann, cass *member) {
		gm.Run("/duel gm assign", "fighter:Brann", "to:"+cass.ID)
		exchange(ayla, "Defend", cass, "Defend")
		gm.Run("/duel gm assign", "fighter:Brann", "to:"+brann.ID)
	},
	"removed": func(gm, ayla, _, _ *member) {
		gm.Run("/duel gm add", "npcs:Mook", "ally:Brann", "control:me")
		ayla.Press("Defend")
		gm.Run("/duel gm remove", "fighter:Brann")
	},
	"put down": func(gm, ayla, _, _ *member) {
		gm.Run("/duel gm add", "npcs:Mook", "ally:Brann", "control:me")
		ayla.Press("Defend")
		gm.Run("/duel gm set", "fighter:Brann", "health:0")
	},
}

func TestNothingCountsAgainstAMemberWhoDidNotAccept(t *testing.T) {
	t.Parallel()
	for name, getAround := range waysAroundAnAccept {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, ayla, brann, cass := table.Member("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Cass")
			gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
			gm.Run("/duel gm set", "fighter:Brann", "health:3")
			getAround(gm, ayla, brann, cass)
			gm.Run("/duel gm end", "winner:Ayla")
			gm.Pick("Confirm")
			table.WantCard("**Ayla** wins")

			ayla.Run("/duel stats").Want("1 won", "!@Brann")
			brann.Run("/duel stats").Want("finished no duel", "!@Brann: ")
			brann.Run("/duel history", "player:"+brann.ID).Want("No finished duel")
			brann.Run("/duel start", "npc:Mook", "carry:true").Want("**Brann** ❤️ 4/4")
		})
	}
}

func TestASeatThatIsHandedOverCountsFromItsFirstMove(t *testing.T) {
	for cassMoves, want := range map[bool]string{false: "finished no duel", true: "0 won, 1 lost"} {
		table := newSideTable(t)
		table.Start()
		gm, ayla, brann, cass := table.Member("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Cass")
		gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
		exchange(ayla, "Heavy", brann, "Defend")
		gm.Run("/duel gm assign", "fighter:Brann", "to:"+cass.ID)
		if cassMoves {
			cass.Press("Defend")
		}
		// Ayla has accepted, and a spell with the bot does not undo that.
		gm.Run("/duel gm assign", "fighter:Ayla", "style:guardian")
		gm.Run("/duel gm assign", "fighter:Ayla", "to:"+ayla.ID)
		gm.Run("/duel gm end", "winner:Ayla")
		gm.Pick("Confirm")
		cass.Run("/duel stats").Want(want)
		ayla.Run("/duel stats").Want("pressure: 1 won")
		brann.Run("/duel start", "npc:Mook", "carry:true").Want("**Brann** ❤️ 2/4")
	}
}

func TestAConfirmThatPromisedNoResultGivesNone(t *testing.T) {
	table := newTable(t)
	ayla, brann, manager := table.Member("Ayla"), table.Member("Brann"), table.Manager("Manager")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Run("/duel yield").Want("counts as no loss")
	manager.Run("/duel gm end").Want("counts for nothing")
	brann.Press("Light")
	ayla.Refused(refusal.UnderWay, func() answer { return ayla.Pick("Confirm") })
	manager.Refused(refusal.BegunMeanwhile, func() answer { return manager.Pick("Confirm") })
}
