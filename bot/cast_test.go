package bot

import (
	"fmt"
	"slices"
	"testing"

	"duelbot/rules/refusal"
)

func TestTheGMChangesTheCastInTheLobby(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Mook x2", "surprise:players")
	gm.Run("/gm add", "npcs:Sentry", "ally:players")
	gm.Run("/gm add", "npcs:Boss", "npc_health:3")
	gm.Run("/gm remove", "fighter:Mook 2")
	exchange(ayla, "Join", brann, "Join")
	gm.Run("/gm remove", "fighter:Brann")
	gm.Refused(refusal.PlayerInLobby, func() answer { return gm.Run("/gm assign", "fighter:Ayla") })
	gm.Refused(refusal.ChangingSides, func() answer { return gm.Run("/gm assign", "fighter:Boss", "to:"+ayla.ID) })
	gm.Run("/gm assign", "fighter:Boss", "to:"+gm.ID).Want("played by GM", "[Odds]")
	table.WantCard("🔵 **Sentry**", "🟧 **Boss**", "🟧 **Mook 1**", "!Mook 2", "!Brann")
	if cards := table.Cards(); len(cards) != 1 {
		t.Errorf("the lobby took %d cards", len(cards))
	}

	gm.Press("Start")
	table.WantCard("**Round 1.**", "Waiting for @GM", "**Sentry** ❤️ unhurt · 🔥 0 · staggered")
	confirm(gm, "/gm end")
	table.Records()
	gm.Press("Rematch").Want("🔵 **Sentry**", "Boss: health 3", "**Mook**")
}

func TestALobbyThatLosesItsFoesNeedsNoTuning(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Mook", "difficulty:hard")
	gm.Run("/gm remove", "fighter:Mook")
	exchange(ayla, "Join", brann, "Join")
	gm.Pick("Odds").Want("The blue side wins")
	gm.Press("Start").Want("!hard")
	table.WantCard("Ayla vs Brann")
}

func TestALatecomerJoinsByAccepting(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Boss", "control:me", "carry:true")
	dara, eli := table.Member("Dara"), table.Manager("Eli")
	dara.Run("/fighter save", "name:Swift", "health:6", "wounds:2")
	add := func(options ...string) func() answer {
		return func() answer { return gm.Run("/gm add", options...) }
	}
	gm.Refused(refusal.NobodyToAdd, add())
	gm.Refused(refusal.AlreadyFighting, add("player:"+players[0].ID))
	gm.Run("/gm assign", "fighter:Cass")
	gm.Refused(refusal.AlreadyFighting, add("player:"+players[2].ID))
	gm.Run("/gm assign", "fighter:Cass", "to:"+players[2].ID)
	gm.Refused(refusal.GMCannotPlay, add("player:"+gm.ID))

	add("player:" + dara.ID)()
	if pinged := table.Card().Pinged; !slices.Equal(pinged, []string{dara.ID}) {
		t.Errorf("the card pings %v", pinged)
	}
	table.WantCard("@Dara, the GM asks you into this fight, beside **Ayla**", "!Swift")
	eli.Refused(refusal.NotInvited, func() answer { return eli.Press("Accept") })
	dara.Refused(refusal.AcceptFirst, func() answer { return dara.Press("Light") })
	dara.Run("/duel list").Want("Waiting for you")
	exchange(gm, "Defend", players[0], "Defend")
	exchange(players[1], "Defend", players[2], "Defend")
	table.WantCard("**Round 2.**", "@Dara, the GM asks you")
	table.Restart()
	dara.Press("Accept").Want("**Swift** ❤️ 4/6")
	table.WantCard("brings **Swift** into the fight", "🔵 **Swift**", "!asks you")

	add("player:" + eli.ID)()
	eli.Press("Decline")
	table.WantCard("!asks you", "**Round 2.**")
	add("player:" + eli.ID)()
	gm.Run("/gm remove", "fighter:eli")
	table.WantCard("!asks you")

	gm.Run("/gm set", "fighter:Swift", "health:1")
	confirm(gm, "/gm end", "winner:Ayla")
	dara.Run("/duel stats").Want("1 won")
	dara.Run("/fighter list").Want("health 1/6")
	eli.Run("/duel history", "player:"+eli.ID).Want("No finished duel")
	if cast := table.Records()[0].Cast(); cast[4].Name != "Swift" {
		t.Errorf("the record's cast: %+v", cast)
	}
}

func TestAnInvitationsDeclineCannotCallOffTheLobby(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/duel skirmish", "npcs:Mook")
	gm.Run("/gm add", "player:"+table.Member("Dara").ID)
	gm.Refused(refusal.NotInvited, func() answer { return gm.Press("Decline") })
}

func TestALobbysSuggestionOutlastsALeave(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel skirmish", "npcs:Mook")
	exchange(ayla, "Join", brann, "Join")
	typing := call("/gm remove", "fighter:ayl")
	typing.Focused = "fighter"
	picked := fmt.Sprint("fighter:", gm.send(gm.command(typing)).Choices[0].Value)
	ayla.Press("Leave")
	gm.Refused(refusal.NoSuchFighter, func() answer { return gm.Run("/gm remove", picked) })
}

func TestForcingOneFighterCoversTheirRead(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Mook")
	players[0].Press("Defend")
	gm.Refused(refusal.NotAwaited, func() answer { return gm.Run("/gm force", "fighter:Ayla") })
	gm.Run("/gm force", "fighter:Brann").Want("choose for **Brann**,")
	gm.Pick("Confirm")
	table.WantCard("Waiting for @Cass · ✅")
	table.Dice(1, 6, 1)
	players[2].Press("Defend")
	table.WantCard("Having made a read, **Brann**", "**Round 2.**", "Waiting for @Ayla, @Brann and @Cass")
}

func TestCoGMsShareTheirRosters(t *testing.T) {
	table := newTable(t)
	gm, coGM, ayla := table.Manager("GM"), table.Member("CoGM"), table.Member("Ayla")
	coGM.Roles = []string{"77"}
	gm.Run("/duel config", "gm_role:77")
	coGM.Run("/npc save", "name:Lich", "health:9")
	ayla.Run("/npc save", "name:Lichen", "health:1")
	const flagged = "No saved NPC is called **Lich**"
	gm.Run("/duel skirmish", "npcs:Lich").Want(flagged)

	gm.Run("/duel config", "shared_roster:true")
	if got := gm.Suggestions("/duel start", "npc:lich"); !slices.Equal(got, []string{"Lich"}) {
		t.Errorf("the GM is offered %q", got)
	}
	ayla.Run("/duel start", "npc:Lich").Want(flagged, "!9/9")
	gm.Run("/duel start", "npc:Lich", "opponent:"+ayla.ID, "carry:true", "control:me").Want("9/9")
	exchange(ayla, "Heavy", gm, "Defend")
	confirm(gm, "/gm end", "match:3")
	coGM.Run("/npc list").Want("health 7/9")
	gm.Run("/npc list").Want("co-GMs share 1 NPC")
	gm.Run("/party rest", "npc:Lich").Want("7/9 → 9/9")

	third := table.Manager("Third")
	third.Run("/npc save", "name:Lich", "agility:5").Want("Saved", "health 9", "takes its place for you")
	gm.Refused(refusal.SeveralSheets, func() answer { return gm.Run("/duel skirmish", "npcs:Lich") })
	gm.Run("/duel skirmish", "npcs:Lich [3] x2").Want("**Lich 1, 2**", "agility 5")
	exchange(ayla, "Join", gm, "Start")
	confirm(gm, "/gm end", "match:4")
	gm.Press("Rematch").Want("**Lich 1, 2**", "agility 5")

	third.Manager = false
	third.Run("/npc save", "name:Imp")
	gm.Run("/duel skirmish", "npcs:Lich, Imp").Want("!agility 5", "No saved NPC is called **Imp**")
}
