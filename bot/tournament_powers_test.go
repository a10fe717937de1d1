package bot

import (
	"slices"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
)

func (m *member) refusedToRun(reason *refusal.Refusal, command string, options ...string) {
	m.table.Helper()
	m.Refused(reason, func() answer { return m.Run(command, options...) })
}

func TestAnOrganiserDropsRulesAndCallsOff(t *testing.T) {
	j := startJoust(newTable(t), fourKnights)
	other, one, olga := j.Tilt(2), j.Tilt(1), j.organiser
	olga.refusedToRun(refusal.NoPowers, "/gm panel", one.match())
	one.first.refusedToRun(refusal.NotOrganiser, "/tournament gm drop", "entrant:"+one.second.Name)
	olga.refusedToRun(refusal.NoSuchEntrant, "/tournament gm drop", "entrant:Nobody")
	if got := olga.Suggestions("/tournament gm drop", "entrant:bra"); !slices.Equal(got, []string{"Brann"}) {
		t.Errorf("the suggestions are %q", got)
	}

	confirm(olga, "/tournament gm drop", "entrant:"+one.first.Name)
	one.Card().Want("is stopped, and **"+one.second.Name+"** wins it", "!GM")
	olga.refusedToRun(refusal.AlreadyOut, "/tournament gm rule", "winner:"+one.first.Name)
	confirm(olga, "/tournament gm rule", "winner:"+other.second.Name)
	j.Board().Want("by a walkover", "by a ruling")
	olga.refusedToRun(refusal.RulingTooLate, "/tournament gm rule", "winner:"+other.first.Name)

	confirm(olga, "/tournament gm cancel")
	j.Tilt(3).Card().Want("is stopped, without a winner")
	j.Board().Want("has no champion")
	olga.refusedToRun(refusal.TournamentOver, "/tournament gm cancel")
	j.Records()
}

func TestAnOrganiserWhoFightsCannotFavourThemselves(t *testing.T) {
	table := newTable(t)
	j := openJoust(table, []string{"Olga", "Brann", "Cass", "Dara"}, "format:league")
	olga := j.organiser
	olga.Manager = true
	olga.Press("Start")
	own, others := j.Tilt(1), j.Tilt(2)
	if others.first == olga || others.second == olga {
		own, others = others, own
	}
	rival := own.first
	if rival == olga {
		rival = own.second
	}
	olga.refusedToRun(refusal.OwnFavour, "/tournament gm rule", "winner:Olga")
	olga.refusedToRun(refusal.OwnFavour, "/tournament gm rule", "winner:"+others.first.Name)
	olga.refusedToRun(refusal.OwnFavour, "/tournament gm drop", "entrant:"+rival.Name)
	olga.refusedToRun(refusal.NoPowers, "/gm end", others.match())
	confirm(olga, "/tournament gm rule", "winner:"+rival.Name)
	j.Board().Want("0 won, 0 drawn, 1 lost")

	olga.PressOn(j.Board().Message, "Withdraw")
	olga.Pick("Confirm")
	confirm(olga, "/tournament gm drop", "entrant:"+rival.Name)
	if dropped := strings.Count(j.Board().text(), "· dropped"); dropped != 2 {
		t.Errorf("%d are dropped", dropped)
	}
}

func TestAnEntrantWhoIsForgottenIsDropped(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, []string{"Zedekiah", "Brann"}, "best_of:3")
	zed := j.entrants["Zedekiah"]
	j.Tilt(1).FirstWins()
	confirm(zed, "/duel forget")
	j.Board().Want("**Brann** is the champion", "Forgotten entrant", "!Zedekiah")
	if table.Stop(); table.FilesHold(zed.ID) || table.FilesHold(zed.Name) {
		t.Error("Zed's id or name is in the files")
	}
}

func TestATournamentStaysInItsChannel(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights[:2], "until:first_blood")
	final := j.Tilt(1).FirstWins()
	table.channel = table.server.PutChannel(standin.Channel{Guild: j.hall.Guild})
	stranger := table.Member("Eli")
	stranger.refusedToRun(refusal.NoTournamentHere, "/tournament status")
	stranger.refusedToRun(refusal.TournamentElsewhere, "/tournament status", "number:1")
	stranger.Run("/duel stats", "player:"+final.first.ID).Want("A tournament in another channel", "!Joust")
	stranger.Run("/duel history").Want("A tournament's duel", "!Joust")
	final.second.Run("/tournament status", "number:1").Want("The Joust")
	table.channel = table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
	final.second.refusedToRun(refusal.NoSuchTournament, "/tournament status", "number:1")
}

func TestABoardThatIsDeletedOrRefusedComesBack(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights, "until:first_blood")
	table.server.DeleteMessages(func(m standin.Message) bool { return m.Channel == j.hall.ID })
	j.Tilt(1).FirstWins()
	j.Board().Want(" beat ")

	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Channel != j.hall.ID || strings.HasSuffix(r.Route, "/threads") {
			return nil
		}
		return &standin.Fault{Status: 403, Code: 50013}
	})
	j.Tilt(2).FirstWins()
	j.Tilt(3).FirstWins()
	j.organiser.Run("/tournament status").Want("could not post this tournament's board", "Embed Links", "!shows how")
	table.server.SetFault(nil)
	j.organiser.Run("/tournament status").Want("shows how it stands", "!could not")
	j.Board().Want("is the champion")
	if messages := j.titled("Tournament", j.hall.ID); len(messages) != 2 {
		t.Errorf("%d messages, for one board and one champion", len(messages))
	}
}

func TestAKillBetweenAResultAndTheNextPairingOpensItOnce(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights, "until:first_blood")
	j.Tilt(1).FirstWins()
	last := j.Tilt(2)
	last.first.Press("Heavy")
	// Without its sweeper, the bot commits the result and gets no further.
	table.bot.sweeper.Connected(0, false)
	last.second.send(last.second.prepare(table.Card(), "Defend"))
	if board := table.storedBoard(1); len(board.Duels) != 2 || board.Duels[2].Phase != duel.Finished {
		t.Fatalf("the kill would come at another moment: %+v", board.Duels)
	}
	table.Kill()
	table.Start()
	table.Restart()
	if duels, threads := len(table.storedBoard(1).Duels), len(table.server.Channels())-1; duels != 3 || threads != 3 {
		t.Errorf("%d duels in %d threads", duels, threads)
	}
	j.Tilt(3).FirstWins()
	j.Board().Want("is the champion")
}

func TestAFinalistWhoIsDroppedShowsSoAndGetsNoMedal(t *testing.T) {
	j := startJoust(newTable(t), fourKnights, "until:first_blood")
	confirm(j.organiser, "/tournament gm drop", "entrant:"+j.Tilt(1).FirstWins().first.Name)
	j.Board().Want("has dropped out", "!awaits")
	j.Tilt(2).FirstWins()
	j.channel = j.hall
	j.WantCard("is the champion", "!🥈")
}
