package tournament_test

import (
	"testing"

	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
)

func TestATournamentCountsAsItsDuelsWhenItStarts(t *testing.T) {
	for name, c := range map[string]struct {
		request tournament.Request
		duels   int
	}{
		"a league":             {tournament.Request{Format: bracket.League, BestOf: 5, NPCs: "Minion x10"}, 45 * 3},
		"an odd league":        {tournament.Request{Format: bracket.League, NPCs: "Minion x3"}, 3},
		"a knockout with byes": {tournament.Request{BestOf: 3, NPCs: "Minion x5"}, 4 * 2},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJoust(t).open(c.request)
			j.SweeperIsStopped = true
			want(t, "what the lobby counts for", j.olga.Stored().Duels, 1)
			j.olga.HasStored(quota.Use{Duels: quota.MaxDuels - c.duels})
			j.olga.Refused(refusal.TooManyDuelsToday).StartTournament()

			mod := j.Manager("Mod")
			mod.HasStored(quota.Use{Duels: quota.MaxDuels - c.duels})
			mod.StartTournament()
			mod.Refused(refusal.TooManyDuelsToday).OpenTournament(tournament.Request{Name: "Another"})
		})
	}
}

func TestForgettingMakesNoRoomForMoreTournaments(t *testing.T) {
	j := newJoust(t)
	j.SweeperIsStopped = true
	for range tournament.MaxOpenPerOrganiser {
		j.olga.OnTournament(j.olga.OpenTournament(tournament.Request{Name: "Brawl", NPCs: "Minion x2"}).ID).StartTournament()
	}
	j.olga.Forget()
	j.olga.Refused(refusal.TooManyTournaments).OpenTournament(tournament.Request{Name: "Another"})

	j.SweeperIsStopped = false
	j.Settle()
	j.olga.OpenTournament(tournament.Request{Name: "Another"})
}
