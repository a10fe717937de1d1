package bot

import (
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

func TestWhatIsWrittenInOneChannelStaysThere(t *testing.T) {
	table := newTable(t)
	tavern := table.channel
	backRoom := table.server.PutChannel(standin.Channel{Guild: tavern.Guild, Name: "back-room"})
	gm, ayla, cass, mod := table.Member("GM"), table.Member("Ayla"), table.Member("Cass"), table.Manager("Mod")
	written := []string{"Nightshade", "Whisper", "Usurper", "The crown", "A dagger falls", backRoom.ID}
	tellsNothing := func(a answer) answer {
		t.Helper()
		for _, text := range written {
			if strings.Contains(a.Text(), text) || len(a.Files) > 0 {
				t.Errorf("%q or a file gets out in:\n%s", text, a.Text())
			}
		}
		return a
	}

	table.channel = backRoom
	ayla.Run("/fighter save", "name:Nightshade", "weapon:Whisper")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Usurper", "stakes:The crown")
	ayla.Press("Defend")
	gm.Run("/gm say", "text:A dagger falls")
	cass.Run("/duel list").Want("Nightshade vs Usurper")
	cass.Run("/duel history", "match:1").Want("A dagger falls")

	table.channel = tavern
	tellsNothing(cass.Run("/duel list")).Want("1 open duel", "1 in other channels")
	for _, command := range []string{"/duel history", "/duel status"} {
		cass.Refused(refusal.OtherChannel, func() answer { return cass.Run(command, "match:1") })
	}
	for _, insider := range []*member{gm, ayla, mod} {
		insider.Run("/duel list").Want("Nightshade vs Usurper", "!other channels")
		insider.Run("/duel history", "match:1").Want("The crown")
	}

	gm.Run("/gm end", "winner:Nightshade", "match:1")
	gm.Pick("Confirm")
	tellsNothing(cass.Run("/duel history")).Want("**#1** Ayla vs an NPC · pressure, 1 round", "Won by Ayla")
	tellsNothing(cass.Run("/duel history", "match:1")).Want("Ayla vs an NPC", "ask in its channel")
	tellsNothing(cass.Run("/duel stats", "player:"+ayla.ID)).Want("1 won")
	cass.Run("/duel history", "npc:Usurper").Want("No finished duel")
	page, err := table.server.Press(cass.Member, cass.panel, standin.Control{CustomID: "1:chronicle:1:0::0"})
	table.must(err)
	tellsNothing(cass.send(page))
	for _, insider := range []*member{gm, ayla, mod} {
		insider.Run("/duel history", "npc:Usurper").Want("Nightshade vs Usurper")
	}
	table.channel = backRoom
	cass.Run("/duel history", "npc:Usurper").Want("Nightshade vs Usurper")
	cass.Pick("1").Want("A dagger falls", "duel-1.md")
}
