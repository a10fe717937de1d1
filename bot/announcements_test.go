package bot

import (
	"testing"

	"duelbot/rules/server"
)

func TestTheNoticeOfAForceOutlastsARead(t *testing.T) {
	t.Parallel()
	inBothModes(t, "force", func(t *testing.T, cards server.Cards) {
		table := newTable(t)
		table.UseCards(cards)
		gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
		gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:20")
		exchange(ayla, "Defend", brann, "Defend")
		ayla.Press("Light")
		table.Dice(6, 1)
		confirm(gm, "/gm force")
		table.WantCard("a read", "The GM has the bot choose for **Brann**")
		ayla.Pick("Keep")
		table.WantCard("**Round 3.**", "The GM has the bot choose for Brann")
	})
}

func TestAFoldIsNoBlow(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	ayla.Press("fold")
	ayla.Pick("Confirm")
	brann.Press("bid rock rock")
	confirm(brann, "/duel yield")
	table.WantCard("**Ayla** wins", "!Greatest blow", "!Turning point")
}

func TestAWithdrawnInvitationIsAnnounced(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin", "control:me")
	dara := table.Member("Dara")
	gm.Run("/gm add", "player:"+dara.ID)
	table.Chat(dara, "Sorry, I must go.")
	gm.Run("/gm remove", "fighter:Dara").Want("The card announces it")
	table.WantCard("The GM withdraws the invitation to **Dara**", "![Accept]")
	gm.Run("/duel history", "match:1").Want("withdraws the invitation")

	confirm(dara, "/duel forget")
	gm.Run("/duel history", "match:1").Want("!Dara")
}

func TestAnUndoSaysWhoLeavesAndWhoComesBack(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	gm.Run("/gm set", "fighter:Cass", "health:0")
	gm.Press("Defend")
	exchange(players[0], "Defend", players[1], "Defend")

	dara := table.Member("Dara")
	gm.Run("/gm remove", "fighter:Brann")
	gm.Run("/gm set", "fighter:Cass", "health:2")
	gm.Run("/gm add", "npcs:Wolf", "player:"+dara.ID)
	dara.Press("Accept")
	const cast = "Back in the fight: **Brann**. Out of the fight again: **Cass**. Removed, because they came in later: Wolf and Dara."
	gm.Undo(cast)
	table.WantCard(cast)
	dara.Panel().Want(cast)

	gm.Press("Defend")
	exchange(players[0], "Defend", players[1], "Defend")
	table.WantCard("later: Wolf and Dara.")
	confirm(dara, "/duel forget")
	gm.Run("/duel history", "match:1").Want("later: Wolf.", "!Dara")
}

func TestANewStyleForTheBotIsNoChangeOfHands(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin")
	gm.Run("/gm assign", "fighter:Goblin", "style:brute").Want("Done.", "brute", "!announces")
	table.WantCard("!changes hands")
}

func TestAnInvitationNamesAnAllyWhoIsStillFighting(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Boss")
	confirm(players[0], "/duel yield")
	gm.Run("/gm add", "player:"+table.Member("Dara").ID)
	table.WantCard("beside **Brann**")
}
