package bot

import (
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// camp is a GM, and Ayla with her character Red, of 8 health.
type camp struct {
	*table
	gm, ayla *member
}

func newCamp(t *testing.T, redsOptions ...string) camp {
	t.Helper()
	table := newTable(t)
	c := camp{table: table, gm: table.Manager("GM"), ayla: table.Member("Ayla")}
	c.ayla.Run("/fighter save", append(redsOptions, "name:Red", "health:8")...)
	return c
}

func TestALobbyReadsWoundsWhenItStarts(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	camp.gm.Run("/duel skirmish", "npcs:Mook", "carry:true")
	camp.ayla.Press("Join").Want("**Red** ❤️ 5/8")
	camp.WantCard("health 5/8", "wounds carry")
	camp.ayla.Run("/fighter save", "name:Red", "wounds:1")
	camp.ayla.Run("/fighter list").Want("health 7/8")
	camp.gm.Run("/gm panel").Want("Red: ❤️ 7/8")
	camp.gm.Press("Start")
	camp.WantCard("**Red** ❤️ 7/8")
}

func TestAMemberWithoutACharacterHasWounds(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("thread:true")
	tavern := table.channel
	table.channel = table.server.Channels()[1]
	exchange(ayla, "Counter", brann, "Light")
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Heavy", brann, "Defend")
	table.channel = tavern
	ayla.Run("/party show").Want("Ayla ❤️ ▰▰▰▱ 3/4", "Brann ❤️ ▰▱▱▱ 1/4")
	ayla.Run("/party rest", "player:"+ayla.ID).Want("3/4 → 4/4", "!Brann")
	ayla.Run("/duel start", "opponent:"+brann.ID, "carry:true")
	table.WantCard("▰ 4/4", "▱ 1/4")
}

func TestWhoMayRestWhom(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	gm, ayla, brann, tavern := camp.gm, camp.ayla, camp.Member("Brann"), camp.channel
	gm.Run("/npc save", "name:Rival", "wounds:2")
	camp.channel = camp.server.PutChannel(standin.Channel{Guild: tavern.Guild})
	brann.Run("/fighter save", "name:Far", "wounds:1")
	camp.channel = tavern

	ayla.Refused(refusal.OthersCharacters, func() answer { return ayla.Run("/party rest", "player:"+brann.ID) })
	ayla.Refused(refusal.NoSuchSheet, func() answer { return ayla.Run("/party rest", "npc:Rival") })
	gm.Refused(refusal.RestOneOrOther, func() answer { return gm.Run("/party rest", "npc:Rival", "player:"+ayla.ID) })
	gm.Run("/duel config", "players_edit_sheets:false")
	ayla.Refused(refusal.RestIsForGMs, func() answer { return ayla.Run("/party rest") })

	gm.Run("/party rest").Want("**Red** (Ayla) ❤️ 5/8 → 8/8", "!Far", "!Rival")
	brann.Run("/fighter list").Want("health 3/4")
	gm.Run("/party show").Want("**Rival** ❤️ ▰▰▱▱ 2/4", "!Far")
	gm.Run("/party rest", "npc:rival").Want("**Rival** ❤️ 2/4 → 4/4")
	gm.Run("/party rest").Want("Nobody")
}
