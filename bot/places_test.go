package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// EnterPrivateThread takes the table to one that the bot has not been added to.
func (t *table) EnterPrivateThread() {
	t.channel = t.server.PutChannel(standin.Channel{
		Guild: t.channel.Guild, Parent: t.channel.ID, Type: standin.PrivateThread,
	})
}

func (t *table) changeChannel(change func(*standin.Channel)) {
	change(&t.channel)
	t.server.PutChannel(t.channel)
}

func TestAPrivateThreadAsksForAMention(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ open, option, status, shows string }{
		"a duel":       {"/duel start", "npc:Mook", "/duel status", "Duel #1"},
		"a skirmish":   {"/duel skirmish", "npcs:Goblin", "/duel status", "Duel #1"},
		"a tournament": {"/tournament open", "name:The Joust", "/tournament status", "The Joust"},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla := table.Member("Ayla")
			table.EnterPrivateThread()
			ayla.Run(c.open, c.option).Want("mention me here", c.status)
			ayla.Run(c.status).Want("mention me here", "!at the foot", "!shows how")
			table.Chat(ayla, standin.BotMention)
			ayla.Run(c.status).Want("!could not")
			table.WantCard(c.shows)
		})
	}
}

func TestStatusLeavesADuelInAPlaceThatIsCured(t *testing.T) {
	table := newTable(t)
	tavern := table.channel
	table.EnterPrivateThread()
	thread := table.channel
	ayla, _ := table.Duel()
	table.Chat(ayla, standin.BotMention)
	table.channel = tavern
	ayla.Run("/duel status").Want("at the foot of", thread.ID)
	table.WantCards(0)
}

func TestStatusSaysWhyBeforeItMovesADuelOutOfAChannelThatIsStillThere(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel()
	table.changeChannel(func(c *standin.Channel) { c.Denied = standin.ViewChannel })
	table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild})
	ayla.Run("/duel status").Want("View Channel in", "!at the foot", "!the card is in", "!mention me")
	table.WantCards(0)
	ayla.Run("/duel status").Want("at the foot", "!could not")
	table.WantCard("Duel #1")
}

func TestStatusBringsADuelOutOfADeletedThreadAtOnce(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("thread:true")
	table.server.DeleteChannel(table.server.Channels()[1].ID)
	ayla.Run("/duel status").Want("at the foot", "!could not")
	exchange(ayla, "Heavy", brann, "Defend")
	table.WantCard("Heavy beats Defend:")
}

func TestStatusClaimsNothingThatDiscordHasYetToTake(t *testing.T) {
	setup := func(t *table) { t.env.editPatience = 50 * time.Millisecond }
	inSimulatedTime(t, func(table *table) {
		table.Start()
		j := startJoust(table, fourKnights[:2], "thread:false")
		ayla := j.entrants["Ayla"]
		table.server.SetFault(onCards(&standin.Fault{Status: http.StatusBadGateway}))
		ayla.send(ayla.command(call("/duel status"))).Want("has not taken", "!at the foot")
		ayla.send(ayla.command(call("/tournament status"))).Want("has not taken", "!shows how")
		table.server.SetFault(nil)
	}, setup)
}

func TestAnOrganiserBringsABoardOutOfADeletedChannel(t *testing.T) {
	table := newTable(t)
	j := openJoust(table, fourKnights[:2])
	table.server.DeleteChannel(j.hall.ID)
	j.hall = table.server.PutChannel(standin.Channel{Guild: j.hall.Guild})
	table.channel = j.hall
	j.entrants["Ayla"].Run("/tournament status", "number:1").Want("channel is gone", "organiser can move it")
	j.organiser.Run("/tournament status", "number:1").Want("shows how it stands")
	j.organiser.Press("Start")
	j.Tilt(1).WantCard("Duel #1")
}

func TestARefusedThreadIsLoggedAndTold(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(*table){
		"a duel":       func(t *table) { t.Duel("thread:true") },
		"a skirmish":   func(t *table) { t.Member("GM").Run("/duel skirmish", "npcs:Goblin", "thread:true") },
		"a tournament": func(t *table) { startJoust(t, fourKnights[:2]) },
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			table.FailOnce("POST", "/threads", standin.Fault{Status: http.StatusBadRequest, Code: 160006})
			open(table)
			table.WantCard("Duel #1", "thread could not be opened")
			if log := table.Log(); !strings.Contains(log, "thread not opened") || !strings.Contains(log, "160006") {
				t.Errorf("the log does not tell:\n%s", log)
			}
			table.Member("Cass").Run("/duel status", "match:1")
			table.WantCard("Duel #1", "!thread could not be opened")
		})
	}
}

func TestAChannelThatTakesNoThreadsTakesFights(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(*standin.Channel)
		reason *refusal.Refusal
	}{
		"news":       {func(c *standin.Channel) { c.Type = standin.Announcement }, refusal.NoThreadsHere},
		"voice chat": {func(c *standin.Channel) { c.Type = standin.VoiceChat }, refusal.NoThreadsHere},
		"forbidden":  {func(c *standin.Channel) { c.Denied = standin.CreatePublicThreads }, refusal.BotLacksPermissions},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			table.changeChannel(c.change)
			olga := table.Member("Olga")
			olga.refusedToRun(c.reason, "/duel start", "thread:true")
			olga.refusedToRun(c.reason, "/duel skirmish", "npcs:Goblin", "thread:true")
			olga.refusedToRun(c.reason, "/tournament open", "name:The Joust", "thread:true")

			olga.Run("/tournament open", "name:The Joust", "npcs:Mook").Want("is open", "beside the board")
			olga.Press("Join")
			olga.Press("Start")
			table.WantCard("Duel #1", "!refused")
			ayla, brann := table.Duel()
			exchange(ayla, "Heavy", brann, "Defend")
			table.WantCard("Heavy beats Defend:")
		})
	}
}

func TestNobodyIsCalledToAFightThatTheyCannotSee(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin")
	for reason, absent := range map[*refusal.Refusal]standin.Member{
		refusal.NotInServer:      {Name: "Gone", Outsider: true},
		refusal.CannotSeeChannel: {Name: "Barred", ShutOutOf: []string{table.channel.ID}},
	} {
		id := table.server.AddMember(absent).ID
		gm.refusedToRun(reason, "/duel start", "opponent:"+id)
		gm.refusedToRun(reason, "/duel start", "opponent:"+id, "npc:Mook")
		gm.refusedToRun(reason, "/duel start", "opponent:"+players[0].ID, "challenger:"+id)
		gm.refusedToRun(reason, "/gm add", "player:"+id)
		gm.refusedToRun(reason, "/gm assign", "fighter:Goblin", "to:"+id)
		gm.Run("/duel stats", "player:"+id).Want("!never answer")
	}
}

func TestAGMInvitesFromAChannelThatThePlayerCannotSee(t *testing.T) {
	table := newTable(t)
	tavern := table.channel
	gm, _ := skirmish(table, "npcs:Goblin")
	table.channel = table.server.PutChannel(standin.Channel{Guild: tavern.Guild, Name: "behind-the-screen"})
	late := table.server.AddMember(standin.Member{Name: "Late", ShutOutOf: []string{table.channel.ID}})
	gm.Run("/gm add", "player:"+late.ID, "match:1")
	table.channel = tavern
	table.WantCard("Late")
}

func TestStatusFindsAFinishedDuelWhoseResultWasRefused(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:1")
	ayla.Press("Heavy")
	table.server.SetFault(onCards(&standin.Fault{Status: 403, Code: 50013}))
	brann.Press("Defend")
	brann.Run("/duel status").Want("Send Messages")
	table.server.SetFault(nil)
	brann.Run("/duel status")
	table.WantCard("**Ayla** wins")
	brann.refusedToRun(refusal.NoDuelOfYours, "/duel status")
}

// EnterNewChannel takes the table to another channel of its server.
func (t *table) EnterNewChannel() {
	t.channel = t.server.PutChannel(standin.Channel{Guild: t.channel.Guild})
}

// EnterNewestThread takes the table to the thread that the bot has opened last.
func (t *table) EnterNewestThread() {
	channels := t.server.Channels()
	t.channel = channels[len(channels)-1]
}
