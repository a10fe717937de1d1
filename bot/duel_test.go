package bot

import (
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
)

// pressureDuel has a clash, a block, a read, an Evade, a standoff, a stagger and a defeat in it.
func pressureDuel(table *table, afterEachPress func()) {
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/fighter save", "name:Ayla the Red", "composure:3", "weapon:maul")
	ayla.Run("/duel start", "opponent:"+brann.ID, "stakes:The last seat by the fire")
	press := func(m *member, name string) {
		m.Press(name)
		afterEachPress()
	}
	round := func(aylas, branns string) {
		press(ayla, aylas)
		press(brann, branns)
	}
	round("Light", "Heavy")
	round("Defend", "Counter")
	table.Dice(6, 2, 5)
	round("Light", "Counter")
	press(ayla, "My panel")
	ayla.Pick("Keep")
	afterEachPress()
	table.Dice(1, 1, 6, 3)
	round("Heavy", "Evade")
	round("Light", "Defend")
	round("Light", "Defend")
	table.Dice(4, 6, 2)
	press(brann, "Heavy")
}

func TestPressureTranscript(t *testing.T) {
	table := newTable(t)
	pressureDuel(table, func() {})
	table.WantCard("**Brann** wins!", "The last seat by the fire", "[Rematch]")
	table.WantGolden("pressure")
}

// throwRockAgainst plays an exchange in which Ayla bids 5 on rock, and throws it.
func throwRockAgainst(ayla, brann *member, shape string) {
	exchange(ayla, "bid rock rock", brann, "bid paper paper")
	exchange(ayla, "bid rock paper", brann, "bid paper scissors")
	exchange(ayla, "bid rock rock", brann, "bid rock rock")
	exchange(ayla, "throw rock", brann, "throw "+shape)
}

func TestSwordsTranscript(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/duel start", "tokens:24", "stakes:Who carries the lantern")
	brann.Press("Accept")
	exchange(ayla, "blind rock paper", brann, "blind scissors rock")
	throwRockAgainst(ayla, brann, "scissors")
	table.WantCard("takes back 10", "**Ayla** 🪙 25 qi", "**Brann** 🪙 15 qi")
	ayla.Press("Fold")
	ayla.Pick("Confirm")
	brann.Press("bid paper paper")
	throwRockAgainst(ayla, brann, "rock")
	table.WantCard("**Ayla** wins!", "Who carries the lantern", "blind 🪨 2 📄 1", "blind 🪨 1 ✂️ 2")
	table.WantGolden("swords")
	if records := table.Records(); len(records) != 1 || records[0].Ending != match.ByDefeat {
		t.Errorf("records: %+v", records)
	}
}

func TestSecondPressReplacesTheFirst(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Light")
	requests := len(table.CardRequests())
	if a := ayla.Pick("Heavy").Want("You chose **Heavy**"); !a.InPlace || len(table.CardRequests()) != requests {
		t.Error("choosing again must update the panel in place, and leave the card alone")
	}
	brann.Press("Defend")
	table.WantCard("Heavy beats Defend")
}

func TestAlternatingBidsAskOneAtATime(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("bidding:alternating")
	exchange(ayla, "blind rock paper", brann, "blind rock paper")
	brann.Refused(refusal.NotAsked, func() answer { return brann.Press("bid rock rock") })
	ayla.Press("bid paper paper")
	table.WantCard("2 on Crane", "Waiting for @Brann")
}

func TestDeclineAndWithdraw(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	cass := table.Member("Cass")
	cass.Refused(refusal.NotYoursToDecline, func() answer { return cass.Press("Decline") })
	brann.Press("Decline")
	table.WantCard("declines", "![")
	ayla.Run("/duel start")
	ayla.Press("Decline")
	table.WantCard("withdraws")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Run("/duel yield").Want("counts as no loss")
	ayla.Pick("Confirm")
	if ayla.Run("/duel history").Want("No finished duel"); table.Records() != nil {
		t.Error("a challenge that was never accepted is not a match")
	}
}

func TestYieldAndRematch(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("damage:flat", "stakes:A pie")
	brann.Press("Light")
	brann.Press("Yield").Want("cannot be undone")
	table.WantCard("Waiting for @Ayla")
	brann.Pick("Confirm")
	table.WantCard("**Ayla** wins by a yield")
	over := table.Card()
	cass := table.Member("Cass")
	cass.PressOn(over, "Rematch").Want("Only those who fought")
	brann.PressOn(over, "Rematch")
	table.WantCard("Duel #2 · Brann vs Ayla", "A pie", "damage flat", "@Ayla, you are challenged")
	ayla.PressOn(over, "Rematch").Want("Duel #2")
	table.WantCard("Duel #2", "!you are challenged")
}

func TestSeveralDuelsAtOnce(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	first, cass := table.Card(), table.Member("Cass")
	cass.Run("/duel start", "opponent:"+ayla.ID, "rules:swords")
	ayla.PressOn(first, "Heavy")
	ayla.Run("/duel status").Want("several duels: 1, 2")
	ayla.Run("/duel list").Want("Waiting for you__\n│ [#2](https://discord.com/channels/", "someone else__\n│ [#1]")
	brann.Run("/duel status")
	table.WantCard("Duel #1", "Ready: **Ayla**")
	if pinged := table.Card().Pinged; pinged != nil {
		t.Errorf("a redraw pings %v", pinged)
	}
	brann.Press("Defend")
	table.WantCard("Heavy beats Defend")
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	table := newTable(t)
	ayla, parent := table.Member("Ayla"), table.channel
	parent.Denied = standin.EmbedLinks | standin.SendMessages
	table.server.PutChannel(parent)
	ayla.Run("/duel start").Want("Send Messages, Embed Links.")

	table.channel = table.server.PutChannel(standin.Channel{Guild: parent.Guild, Parent: parent.ID, Denied: standin.SendMessagesInThreads})
	ayla.Run("/duel start").Want(": Send Messages in Threads.")
	table.channel.Denied = standin.SendMessages
	table.server.PutChannel(table.channel)
	ayla.Run("/duel start")
	table.WantCard("Duel #1")
}

func TestAnAmbushWaitsForAnAccept(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("surprise:opponent")
	table.WantCard("0/5 · staggered", "[Accept]", "![Heavy]")
	brann.Press("Accept")
	ayla.Press("Heavy")
	table.WantCard("The staggered cannot defend")
}

func TestOptionsChooseTheRuleSet(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel("blind_pays:false")
	table.WantCard("swords · blind_pays false")
	ayla.Run("/duel start", "rules:swords", "damage:sum").Want("damage belongs to pressure")
	ayla.Run("/duel start", "style:brute").Want("about NPCs")
	ayla.Run("/duel help").Want("/duel start")
	ayla.Run("/duel rules").Want("Attack Predictions", "Lexi A.")
	ayla.Run("/duel rules", "rules:swords").Want("lexi-limerick.itch.io", "CC BY-SA 4.0")
}
