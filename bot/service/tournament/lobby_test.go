package tournament_test

import (
	"fmt"
	"testing"
	"time"

	"duelbot/bot/roster"
	"duelbot/bot/service/history"
	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/tournament"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestALobbyFillsAndCloses(t *testing.T) {
	j := newJoust(t).open(tournament.Request{Format: bracket.League, NPCs: "Mook x7"}, "Ayla", "Brann", "Ayla", "Cass")
	ayla, dara := j.Member("Ayla"), j.Member("Dara")
	dara.Refused(refusal.LeagueFull).JoinTournament()
	dara.Refused(refusal.NotEntered).Strike("")
	ayla.Refused(refusal.NotOrganiser).StartTournament()
	ayla.Refused(refusal.NotOrganiser).CallOffTournament()
	ayla.Refused(refusal.NotOrganiser).Strike("Cass")

	j.Member("Brann").Strike("")
	for _, name := range []string{"mook 7", "mook 6", "mook 5", "mook 4", "mook 3", "mook 2"} {
		j.olga.Strike(name)
	}
	want(t, "the entrants", j.entrants(), []string{"Mook 1", "Ayla", "Cass"})
	want(t, "the sheet that the board has of an NPC", j.Board(1).Entrants[0].Sheet, nil)

	j.olga.StartTournament()
	dara.Refused(refusal.EntriesClosed).JoinTournament()
	ayla.Refused(refusal.EntriesClosed).Strike("")
}

func TestNamesakesGetNumbers(t *testing.T) {
	j := newJoust(t)
	j.Member("Ayla").SaveCharacter(roster.Cells{"name": "Brann"})
	j.open(tournament.Request{NPCs: "Brann"}, "Ayla", "Brann")
	want(t, "the entrants", j.entrants(), []string{"Brann", "Brann 2", "Brann 3"})
}

func TestWhatATournamentCannotBeOpenedWith(t *testing.T) {
	j := newJoust(t)
	for _, c := range []struct {
		reason  *refusal.Refusal
		request tournament.Request
	}{
		{refusal.KnockoutFull, tournament.Request{NPCs: "Mook x33"}},
		{refusal.LeagueFull, tournament.Request{NPCs: "Mook x11", Format: bracket.League}},
		{refusal.MixedRuleSets, tournament.Request{RuleChoices: server.RuleChoices{Rules: rules.Swords, Until: firstBlood.Until}}},
		{refusal.NoSuchTheme, tournament.Request{RuleChoices: server.RuleChoices{Theme: "noir"}}},
		{refusal.Invalid, tournament.Request{BestOf: 2}},
	} {
		c.request.Name = "The Joust"
		j.olga.Refused(c.reason).OpenTournament(c.request)
	}
}

func TestOnlySoManyTournamentsAreOpenAtOnce(t *testing.T) {
	j, request := newJoust(t), tournament.Request{Name: "Another"}
	for range tournament.MaxOpenPerOrganiser {
		j.olga.OpenTournament(request)
	}
	j.olga.Refused(refusal.TooManyTournaments).OpenTournament(request)
	j.olga.Refused(refusal.SeveralTournaments).TournamentStatus()
	for number := range tournament.MaxOpenPerServer - tournament.MaxOpenPerOrganiser {
		j.Member(fmt.Sprint("Organiser ", number)).OpenTournament(request)
	}
	j.Member("Late").Refused(refusal.TooManyTournaments).OpenTournament(request)
	j.olga.OnTournament(2).CallOffTournament()
	j.olga.OpenTournament(request)
}

func TestALobbyLapsesAMonthAfterItsLastJoin(t *testing.T) {
	j := newJoust(t).open(tournament.Request{})
	j.Pass(29 * day)
	j.Member("Ayla").JoinTournament()
	j.olga.Refused(refusal.TooFewEntrants).StartTournament()
	j.Pass(30*day - time.Minute)
	want(t, "the phase", j.Board(1).Phase, duel.Pending)
	j.Pass(time.Minute)
	want(t, "the phase", j.Board(1).Phase, duel.Lapsed)
	j.Member("Brann").Refused(refusal.TournamentOver).JoinTournament()
}

func TestARepeatedInteractionChangesNothing(t *testing.T) {
	j := newJoust(t)
	olga := j.olga.InOneInteraction()
	olga.OpenTournament(tournament.Request{Name: "The Joust"})
	olga.Refused(refusal.AlreadyDone).OpenTournament(tournament.Request{Name: "The Joust"})

	joining := j.Member("Ayla").InOneInteraction()
	joining.JoinTournament()
	j.Member("Ayla").Strike("")
	joining.Refused(refusal.AlreadyDone).JoinTournament()
}

func TestAThreadsLobbyDoesNotShadowItsChannelsTournament(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood, Thread: true}, "Ayla", "Brann")
	j.firstHits(1)
	inThread := j.olga.InThread(servicetest.ThreadOf(1))
	want(t, "the tournament of the duel's thread", inThread.TournamentStatus().Name, "The Joust")
	inThread.OpenTournament(tournament.Request{Name: "A side show"})
	want(t, "the thread's own tournament", inThread.TournamentStatus().Name, "A side show")
	want(t, "the channel's tournament", j.olga.TournamentStatus().Name, "The Joust")

	account, err := j.History.Account(t.Context(), j.Member("Eli").Interact(), 1, history.WithoutFiles)
	j.Must(err)
	want(t, "the outline, for someone beside the board who may read it all", account.Outline, nil)
}

func TestATournamentIsReadOnlyInItsChannelOrByThoseInIt(t *testing.T) {
	j := newJoust(t).start(tournament.Request{}, "Ayla", "Brann")
	stranger, ayla := j.Member("Eli").In("market"), j.Member("Ayla").In("market").OnTournament(1)
	stranger.Refused(refusal.NoTournamentHere).TournamentStatus()
	stranger.OnTournament(1).Refused(refusal.TournamentElsewhere).TournamentStatus()
	want(t, "the tournament's channel", ayla.TournamentStatus().Channel, servicetest.Tavern)
	ayla.Guild = "2"
	ayla.Refused(refusal.NoSuchTournament).TournamentStatus()
}
