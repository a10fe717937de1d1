package deliver_test

import (
	"testing"
	"time"

	"duelbot/bot/service/tournament"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// openJoust has Olga open a tournament to first blood, whose duels get threads.
func (t *table) openJoust(entrants ...string) (olga member) {
	t.Helper()
	olga = t.Member("Olga")
	olga.OpenTournament(tournament.Request{Name: "The Joust", Thread: true, RuleChoices: server.RuleChoices{Until: new(pressure.UntilFirstBlood)}})
	for _, name := range entrants {
		t.Member(name).JoinTournament()
	}
	return olga
}

// playFinal returns the loser of a joust's only duel.
func (t *table) playFinal() member {
	t.Helper()
	first, second := t.Fighters(1)
	exchange(first, "heavy", second, "defend")
	return second
}

func TestABoardIsOneMessageAndItsChampionAnother(t *testing.T) {
	atTable(t, func(t *table) {
		olga := t.openJoust("Ayla")
		t.chat()
		t.wantRequests(func() { t.Member("Brann").JoinTournament() }, edit)
		olga.StartTournament()
		t.wantMessages(tavern, "<#thread-1>", "")
		t.wantPinged(thread, "Ayla", "Brann")

		t.playFinal()
		t.wantRequests(func() { olga.TournamentStatus() }, edit)
		t.wantRequests(t.killAndRecover)
		t.wantMessages(tavern, "is the champion", "", "is the champion")
	})
}

func TestADeletedBoardComesBackButNotForAForgetting(t *testing.T) {
	atTable(t, func(t *table) {
		olga := t.openJoust("Ayla")
		t.deleteAll()
		t.Member("Brann").JoinTournament()
		t.wantMessages(tavern, "Brann")

		olga.StartTournament()
		loser := t.playFinal()
		t.deleteAll()
		loser.Forget()
		t.wantMessages(tavern)
	})
}

func TestARefusedBoardWaitsForItsNextChange(t *testing.T) {
	atTable(t, func(t *table) {
		t.openJoust()
		t.failIn(tavern, forbidden)
		t.Member("Ayla").JoinTournament()
		want(t, "the cause", t.Board(1).DeliveryError, store.NoPermission)
		t.wantRequests(t.killAndRecover)
		t.Member("Brann").JoinTournament()
		t.wantMessages(tavern, "Ayla")
		want(t, "the cause after the change", t.Board(1).DeliveryError, "")
	})
}

func TestABoardWhoseAnswerIsLostIsFoundAgainAndBroughtUpToDate(t *testing.T) {
	atTable(t, func(t *table) {
		t.openJoust()
		t.deleteAll()
		t.failEvery(post, lostAnswer)
		t.Member("Ayla").JoinTournament()
		t.Member("Brann").JoinTournament()
		t.killAndRecover()
		t.wantMessages(tavern, "Brann")
	})
}

func TestAChampionWhoseAnswerIsLostIsAnnouncedOnce(t *testing.T) {
	atTable(t, func(t *table) {
		t.openJoust("Ayla", "Brann").StartTournament()
		t.failWhen(func(r request) bool { return r.method == post && r.channel == string(tavern) }, lostAnswer)
		t.playFinal()
		t.killAndRecover()
		t.wantMessages(tavern, "is the champion", "is the champion")
		want(t, "the champion is announced", t.Board(1).Announced, true)
	})
}

func TestOnlyAnOrganiserBringsABoardOutOfADeletedChannel(t *testing.T) {
	atTable(t, func(t *table) {
		olga := t.openJoust("Ayla")
		t.failIn(tavern, channelGone)
		want(t, "the cause", t.Member("Ayla").In("market").OnTournament(1).TournamentStatus().DeliveryError, store.ChannelGone)
		t.wantMessages("market")
		want(t, "the cause after the move", olga.In("market").OnTournament(1).TournamentStatus().DeliveryError, "")
		t.wantMessages("market", "The Joust")
	})
}

func TestATournamentsDuelLeavesAThreadThatFailsItForTheBoardsChannel(t *testing.T) {
	atTable(t, func(t *table) {
		t.openJoust("Ayla", "Brann").StartTournament()
		t.failWhen(func(r request) bool { return r.method == post && r.channel == string(thread) }, forbidden)
		t.Pass(23 * time.Hour)
		t.wantMessages(tavern, "!<#thread-1>", "Reminder")
		t.wantPinged(tavern, "Ayla", "Brann")
		t.wantMessages(thread)
	})
}
