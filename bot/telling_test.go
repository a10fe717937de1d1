package bot

import (
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
)

func TestTheLastCardIsARecap(t *testing.T) {
	table := newTable(t, withRealPictures)
	gm, ayla, sarah := table.Member("GM"), table.Member("Ayla"), table.Member("שרה")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+sarah.ID, "health:5", "stakes:The bridge")
	exchange(ayla, "Defend", sarah, "Heavy")
	for range 3 {
		exchange(ayla, "Heavy", sarah, "Defend")
	}
	const isolated = "\u2068שרה\u2069"
	table.WantCard("**Ayla** wins! It took 4 rounds.", "**Stakes:** The bridge", "`/duel history match:1`", "📎 duel-1.png",
		"**Turning point:** Round 3. **Ayla**'s Heavy hit **"+isolated+"** for 2.", "Fighter 2 is "+isolated, "**"+isolated+"** is down")
	if image := table.Card().Embeds[0].Image.URL; image != "attachment://duel-1.png" {
		t.Errorf("the embed shows %q", image)
	}
	ayla.Run("/duel history", "match:1").Want("Fighter 2 is " + isolated)
	confirm(gm, "/gm undo")
	table.WantCard("undoes Round 4", "!📎", "!Turning point")
}

func TestARecapDoesWithoutItsChartIfItMust(t *testing.T) {
	table := newTable(t)
	table.channel.Denied = standin.AttachFiles
	table.server.PutChannel(table.channel)
	ayla, brann := table.Duel("health:2")
	exchange(ayla, "Heavy", brann, "Defend")
	table.WantCard("**Ayla** wins!", "Turning point", "!📎")
}

func TestABlowThatDecidedNothingIsNoTurningPoint(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Defend")
	confirm(ayla, "/duel yield")
	table.WantCard("**Greatest blow:** Round 1", "!Turning point")
}

func TestTheCardTellsWhoAnsweredAChallenge(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	brann.Press("Decline")
	table.WantCard("@Ayla 🚫 **Brann** declines the challenge.")
	table.WantPinged(ayla)
	ayla.Panel().Want("**Brann** declines", "The duel is off.")

	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Press("Decline")
	table.WantCard("**Ayla** withdraws the challenge.")

	ayla.Run("/duel start", "health:2")
	brann.Press("Accept")
	table.WantCard("**Brann** accepts the challenge.")
	ayla.Panel().Want("**Brann** accepts", "[Light]")
	exchange(ayla, "Heavy", brann, "Defend")

	ayla.Press("Rematch")
	table.WantCard("challenged to a rematch", "**A rematch** of duel #3.")
	table.Pass(time.Hour)
	brann.Press("Light")
	table.WantCard("**Brann** accepts the challenge.")
	table.WantPinged(ayla)
}

func TestTheCardTellsWhatBecameOfASeat(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin")
	dara, eli := table.Member("Dara"), table.Member("Eli")
	gm.Run("/gm assign", "fighter:Goblin", "to:"+dara.ID)
	table.WantCard("**Goblin** changes hands, and Dara plays them now.")
	gm.Run("/gm assign", "fighter:Cass")
	table.WantCard("**Cass** changes hands, and the bot plays them now.")
	gm.Run("/gm add", "player:"+eli.ID)
	eli.Press("Decline")
	table.WantCard("**Eli** declines the GM's invitation.")
	gm.Run("/gm add", "player:"+eli.ID)
	eli.Press("Accept")
	table.WantCard("**Eli** accepts the GM's invitation.", "everyone chooses again")
}

func TestNoEmbedHasAMention(t *testing.T) {
	table := newTable(t)
	tavern, gm, dara := table.channel, table.Manager("GM"), table.Member("Dara")
	ayla, brann := table.Duel("health:2")
	exchange(ayla, "Heavy", brann, "Defend")
	gm.Run("/fighter save", "name:Red", "player:"+dara.ID)
	gm.Run("/party show").Want("**Red** (Dara)", "Brann ❤️")
	gm.Run("/duel stats", "player:"+ayla.ID).Want("The record of Ayla", "Brann: 0 won, 1 lost")
	gm.Run("/duel skirmish", "npcs:Goblin", "control:me").Want("played by GM")
	table.WantCard("**GM:** GM")
	table.channel = table.server.PutChannel(standin.Channel{Guild: tavern.Guild})
	dara.Run("/duel history").Want("Ayla vs Brann")

	embeds := 0
	for _, m := range table.server.Members() {
		for _, message := range append(table.server.Messages(tavern.ID, m.ID), table.privateTo(m)...) {
			embeds += len(message.Embeds)
			if text := (standin.Message{Embeds: message.Embeds}).Text(); strings.Contains(text, "<@") {
				t.Errorf("an embed has a mention:\n%s", text)
			}
		}
	}
	if embeds == 0 {
		t.Error("no embed was seen")
	}
}
