package bot

import (
	"strings"
	"testing"
	"time"

	"duelbot/bot/command"
	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// These are faults that have been reported against other Discord game bots.

func TestSpectatorsAndStaleButtons(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:3")
	cass, first := table.Member("Cass"), table.Card()
	for _, name := range []string{"Light", "My panel"} {
		cass.Refused(refusal.NotFighting, func() answer { return cass.Press(name) })
	}
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Refused(refusal.LateMove, func() answer { return ayla.PressOn(first, "Light").Want("Round 2", "[Heavy]") })
	second := table.Card()
	exchange(ayla, "Heavy", brann, "Defend")
	for _, name := range []string{"Light", "Yield"} {
		brann.Refused(refusal.Over, func() answer { return brann.PressOn(second, name) })
	}
}

func TestARepeatedInteractionChangesNothing(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	start := ayla.command(call("/duel start", "opponent:"+brann.ID))
	ayla.send(start)
	table.Settle()
	light := ayla.prepare(table.Card(), "Light")
	ayla.send(light)
	ayla.Press("Heavy")

	// After a restart only the database can know them for repeats.
	table.Restart()
	start.Send()
	light.Send()
	table.Until("both are handled", func() bool { return strings.Count(table.Log(), "result=refused") == 2 })
	brann.Press("Defend")
	table.WantCard("Duel #1", "Heavy beats Defend")
	ayla.Run("/duel list").Want("1 open duel")
}

func TestOneselfABotAndADM(t *testing.T) {
	table := newTable(t)
	ayla, robot := table.Member("Ayla"), table.server.AddMember(standin.Member{Name: "Robot", Bot: true})
	ayla.Refused(refusal.SelfChallenge, func() answer { return ayla.Run("/duel start", "opponent:"+ayla.ID) })
	ayla.Refused(refusal.BotAsPlayer, func() answer { return ayla.Run("/duel start", "opponent:"+robot.ID) })
	table.channel = table.server.PutChannel(standin.Channel{})
	ayla.Refused(refusal.DirectMessage, func() answer { return ayla.Run("/duel start") })
}

func TestMembersTextStaysText(t *testing.T) {
	const hostile, escaped = "@everyone **x** <@&1> [a](b)", `\@everyone \*\*x\*\* \<\@&1\> \[a\](b)`
	table := newTable(t)
	gm, foe, emoji := table.Member("GM"), table.Member(hostile), table.Member(strings.Repeat("🐉", 32))
	gm.Run("/duel start", "challenger:"+foe.ID, "opponent:"+emoji.ID, "stakes:"+hostile+"\n# big")
	table.WantCard("**Stakes:** "+escaped+` \# big`, escaped+" vs "+emoji.Name)
	exchange(foe, "Heavy", emoji, "Defend")
	gm.Run("/gm say", "text:"+hostile)
	gm.Run("/gm remove", "fighter:<@&2>").Want(`\<\@&2\>`)
	gm.Run("/duel list").Want(escaped)
	gm.Run("/npc save", "name:"+hostile, "weapon:"+hostile).Want(escaped)
	exchange(foe, "Heavy", emoji, "Defend")
	gm.Run("/duel history").Want(escaped)
	gm.Run("/duel history", "match:1").Want(`📜 \@everyone **x** \<\@&1\> \[a\](b)`, emoji.Name)
	for _, card := range table.Cards() {
		if strings.Contains(card.Text(), hostile) || strings.Trim(strings.Join(card.Pinged, ""), foe.ID+emoji.ID) != "" {
			t.Errorf("pings %q:\n%s", card.Pinged, card.Text())
		}
	}
}

func TestForgedControlsAreRefused(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel()
	for id, want := range map[string]*refusal.Refusal{
		"1:move:1:1:1:light":        refusal.SeatGivenAway,
		"1:move:1:1::escape":        refusal.IllegalMove,
		"1:move:1:1::bid rock rock": refusal.IllegalMove,
		"1:move:9:1::light":         refusal.NoSuchDuel,
		"1:aim:1:1::0":              refusal.IllegalTarget,
		"1:aim:1:1::99":             refusal.IllegalTarget,
		"1:end:1:1::0":              refusal.NoPowers,
		"1:join:1:1::":              refusal.LobbyClosed,
		"1:claim:1:1::":             refusal.TimeIsNotUp,
		"1:auto:1:1::":              refusal.NoNPCToPlay,
		"2:move:1:1::light":         refusal.UnknownControl,
		"1:what:1:1::":              refusal.UnknownControl,
		"light":                     refusal.UnknownControl,
	} {
		press, err := table.server.Press(ayla.Member, table.Card(), standin.Control{CustomID: id})
		table.must(err)
		ayla.Refused(want, func() answer { return ayla.do(press, id) })
	}
}

func TestLimits(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	for range duel.MaxStartedPerMember {
		ayla.send(ayla.command(call("/duel start")))
	}
	ayla.Run("/duel start").Want("50 duels that are still open")
	ayla.Run("/duel list").Want("50 open duels")
	table.Member("Brann").Run("/duel start", "opponent:"+ayla.ID).Want("Duel #51")
}

func TestPressesPerMemberAreLimited(t *testing.T) {
	table := newTable(t, func(t *table) { t.env.withinLimit = command.NewPressLimit(t.Now).Allow })
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	for range command.PressBurst {
		table.env.withinLimit(server.MemberID(ayla.ID))
	}
	ayla.Run("/duel help").Want("limit of 20 presses a second")
	brann.Run("/duel help").Want("/duel start")
	table.Pass(time.Second)
	ayla.Run("/duel help").Want("/duel start")
}
