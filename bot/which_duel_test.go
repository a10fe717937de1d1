package bot

import (
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// EnterNewChannel takes the table to another channel of its server.
func (t *table) EnterNewChannel() {
	t.channel = t.server.PutChannel(standin.Channel{Guild: t.channel.Guild})
}

// EnterNewestThread takes the table to the thread that the bot has opened last.
func (t *table) EnterNewestThread() {
	channels := t.server.Channels()
	t.channel = channels[len(channels)-1]
}

func TestAGMsCommandDoesNotLandInAnotherChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me")
	ayla.Press("Light")
	tavern := table.channel

	table.EnterNewChannel()
	gm.Refused(refusal.OnlyElsewhere, func() answer { return gm.Run("/duel gm panel").Want("`match`: 1") })
	ayla.Refused(refusal.OnlyElsewhere, func() answer { return ayla.Run("/duel yield") })
	if names := gm.Suggestions("/duel gm set", "fighter:"); names != nil {
		t.Errorf("the fighters of another channel are suggested: %q", names)
	}

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Wolf", "control:me")
	ayla.Press("Light")
	confirm(gm, "/duel gm end")
	gm.Refused(refusal.Over, func() answer { return gm.Run("/duel gm say", "text:The crowd roars.") })
	gm.Refused(refusal.Over, func() answer { return gm.Run("/duel gm set", "fighter:Ayla", "health:1") })
	gm.Run("/duel gm undo").Want("Return duel #2")

	gm.Run("/duel gm set", "fighter:Ayla", "health:3", "match:1")
	table.channel = tavern
	table.WantCard("3/4")
}

func TestACommandReachesADuelInAThreadOfItsChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla, mod := table.Member("GM"), table.Member("Ayla"), table.Manager("Mod")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me", "thread:true")
	gm.Run("/duel gm set", "fighter:Ayla", "health:3").Want("Duel #1")
	mod.Run("/duel gm panel").Want("Duel #1")
	ayla.Run("/duel yield").Want("duel #1")

	// A fight that the manager has just ended here is nearer to them than somebody else's in a thread.
	mod.Run("/duel start", "opponent:"+ayla.ID, "npc:Wolf", "control:me")
	ayla.Press("Light")
	confirm(mod, "/duel gm end")
	mod.Run("/duel gm undo").Want("Return duel #2")
}

func TestADuelThatHasMovedNoLongerBelongsToItsOldChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	tavern := table.channel
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me", "thread:true")
	table.EnterNewestThread()
	table.server.DeleteChannel(table.channel.ID)
	table.EnterNewChannel()
	gm.Run("/duel status").Want("at the foot of <#" + table.channel.ID)

	table.channel = tavern
	gm.Refused(refusal.OnlyElsewhere, func() answer { return gm.Run("/duel gm panel") })
}

func TestADuelThatHasJustEndedHereComesBeforeOneInAThread(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me", "thread:true")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Wolf", "control:me")
	ayla.Press("Light")
	confirm(gm, "/duel gm end")
	gm.Refused(refusal.Over, func() answer { return gm.Run("/duel gm set", "fighter:Ayla", "health:1") })
	gm.Run("/duel say", "text:Awoo.").Want("duel #2")

	tavern := table.channel
	table.Pass(time.Minute)
	table.EnterNewestThread()
	ayla.Press("Light")
	table.channel = tavern
	gm.Run("/duel gm panel").Want("Duel #1")
	confirm(gm, "/duel gm end")
	gm.Run("/duel say", "text:I yield.").Want("duel #1")
}
