package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

const day = 24 * time.Hour

func (t *table) WantDeadline(in time.Duration) {
	t.Helper()
	t.WantCard(fmt.Sprintf("runs out <t:%d:R>", t.Now().Add(in).Unix()))
}

func (t *table) WantPinged(members ...*member) {
	t.Helper()
	var want []string
	for _, m := range members {
		want = append(want, m.ID)
	}
	if got := slices.Sorted(slices.Values(t.Card().Pinged)); !slices.Equal(got, want) {
		t.Errorf("the card pings %v, want %v", got, want)
	}
}

func TestNineDaysByPost(t *testing.T) { inBothModes(t, "cards", playNineDays) }

func playNineDays(t *testing.T, mode server.Cards) {
	table := newTable(t)
	table.UseCards(mode)
	began := table.Now()
	ayla, brann := table.Duel("tokens:9", "clock:1 day", "thread:true")
	table.channel = table.server.Channels()[1]
	table.noteCards()
	ayla.Press("blind rock paper")
	table.Pass(2 * day)
	table.WantCard("!runs out")
	brann.Press("blind scissors rock")
	table.WantDeadline(day)

	ayla.Press("bid rock rock")
	table.Pass(20 * time.Hour)
	table.WantCard("Reminder")
	table.WantPinged(brann)
	cards := len(table.Cards())
	table.note("— the bot restarts —")
	table.Restart()
	if table.Pass(2 * time.Hour); len(table.Cards()) != cards {
		t.Error("the reminder was sent twice")
	}
	brann.Press("bid paper paper")

	table.Pass(10 * time.Hour)
	table.note("— the bot goes down —")
	table.Stop()
	table.Pass(2 * day)
	table.Start()
	table.noteCards()
	table.WantDeadline(14 * time.Hour)

	table.note("— the thread is archived —")
	table.channel.Archived = true
	table.server.PutChannel(table.channel)
	cards = len(table.Cards())
	if ayla.Press("bid rock paper"); len(table.Cards()) != cards+1 {
		t.Error("the card was not posted again")
	}
	table.Pass(9 * time.Hour)
	brann.Press("bid paper scissors")

	ayla.Press("bid rock rock")
	table.Pass(2*day + 13*time.Hour)
	table.WantCard("Time is up", "[Claim]")
	table.WantPinged(ayla, brann)
	brann.Refused(refusal.NotYoursToClaim, func() answer { return brann.Press("Claim") })
	ayla.Press("Extend")
	table.WantDeadline(day)
	table.Pass(12 * time.Hour)
	brann.Press("bid rock rock")
	table.Pass(6 * time.Hour)
	ayla.Press("My panel").Want("blind 🪨 2 📄 1", "take back 🪨 **10**")
	exchange(ayla, "throw rock", brann, "throw scissors")
	table.WantCard("**Ayla** wins!")
	if took := table.Now().Sub(began); took != 9*day {
		t.Errorf("the duel took %v", took)
	}
	table.WantGolden("by-post-" + string(mode))
}

func TestAWinOnTimeIsToldAsOne(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("clock:90s")
	exchange(ayla, "Light", brann, "Light")
	ayla.Press("Light")
	table.Pass(89 * time.Second)
	table.WantCard("![Claim]")
	table.Pass(time.Second)
	ayla.Press("Claim")
	table.WantCard("**Brann** is out of time", "**Ayla** wins on time")
	ayla.Run("/duel history").Want("wins on time")
	ayla.Run("/duel stats").Want("1 won (1 on time), 0 lost")

	ayla.Run("/duel start", "opponent:"+brann.ID, "clock:30s")
	exchange(ayla, "Light", brann, "Light")
	table.Pass(time.Minute)
	table.WantCard("Nobody wins")
	for _, record := range table.Records() {
		if record.Ending != match.OnTime {
			t.Errorf("match %d ended by %q", record.Number, record.Ending)
		}
	}
}

func TestWhenTimeRunsOutTheGMIsAsked(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "clock:10 min")
	players[0].Press("Defend")
	table.Pass(time.Hour)
	table.WantCard("@GM: **Extend**", "![Claim]")
	table.WantPinged(gm, players[1], players[2])
	players[0].Refused(refusal.NotYoursToExtend, func() answer { return players[0].Press("Extend") })
	gm.Press("Let the bot choose").Want("**Brann** and **Cass**")
	gm.Pick("Confirm")
	table.WantCard("has the bot choose for **Brann** and **Cass**", "Round 2")
	table.WantDeadline(10 * time.Minute)
}

func TestTimeCutOffCountsAgainstNobody(t *testing.T) {
	table := newTable(t)
	_, brann := table.Duel("clock:1h")
	brann.Press("Light")
	table.server.SetGatewayFault(func(standin.Handshake) standin.GatewayFault { return standin.GatewayFault{Close: -1} })
	table.server.Disrupt(0, standin.GatewayFault{Close: -1})
	table.Until("the bot knows it is cut off", func() bool { return table.bot.health() != nil })
	table.mu.Lock()
	table.now = table.now.Add(day)
	table.mu.Unlock()
	table.server.SetGatewayFault(nil)
	table.Settle()
	table.WantDeadline(time.Hour)
}

func TestChallengesLapseAndDuelsAreAbandoned(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Light", brann, "Light")
	table.Pass(2 * time.Minute)
	ayla.Run("/duel start")
	ayla.Run("/duel skirmish")
	table.Pass(7*day - time.Minute)
	ayla.Run("/duel list").Want("3 open duels")
	table.Pass(time.Minute)
	table.WantCard("lapsed", "![Join]")
	ayla.PressOn(table.Cards()[1], "Light")
	table.Pass(30*day - time.Minute)
	ayla.Run("/duel list").Want("1 open duel")
	table.Pass(time.Minute)
	table.WantCard("closed as abandoned")
	if records := table.Records(); len(records) != 1 || records[0].Ending != match.Abandoned || strings.Contains(ayla.Run("/duel stats").text(), "drawn") {
		t.Errorf("%+v", records)
	}
}
