package tournament_test

import (
	"fmt"
	"testing"
	"time"

	"duelbot/bot/roster"
	"duelbot/bot/service/tournament"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestAKnockoutOpensEachDuelWhenItsFightersAreKnown(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood}, fourKnights...)
	one, _ := j.firstHits(1)
	want(t, "the duels after one semi-final", len(j.Board(1).Duels), 2)
	other, _ := j.firstHits(2)
	final := j.Newest().Heading()
	want(t, "the round", final.RoundLabel.String(), "Final")
	want(t, "the finalists", final.Names(), []string{one.Name, other.Name})

	j.firstHits(3)
	j.wantChampion(one.Name)
	want(t, "the titles of the champion and the runner-up", []int{len(one.Stats().Titles), len(other.Stats().Titles)}, []int{1, 0})
	one.On(3).Refused(refusal.NoRematchInTournament).Rematch()
}

func TestAResultWaitsInTheDatabaseAndOpensTheNextDuelOnce(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood, BestOf: 3}, "Ayla", "Brann")
	j.SweeperIsStopped = true
	j.firstHits(1)
	want(t, "the duels", len(j.Board(1).Duels), 1)
	j.SweeperIsStopped = false
	j.Settle()
	want(t, "the duels after a sweep", len(j.Board(1).Duels), 2)
	j.Must(j.Tournaments.RunDue(t.Context(), 1))
	want(t, "the duels after another", len(j.Board(1).Duels), 2)
}

func TestABestOfThreeSwapsSeatsUntilOneHasTwoWins(t *testing.T) {
	j := newJoust(t).start(tournament.Request{RuleChoices: firstBlood, BestOf: 3}, "Ayla", "Brann")
	leader, _ := j.firstHits(1)
	want(t, "the round", j.Newest().Heading().RoundLabel.String(), "Final, duel 2 of up to 3")
	_, loser := j.firstHits(2)
	want(t, "the second seat of the second duel", loser.Name, leader.Name)
	j.firstHits(3)
	j.wantChampion(leader.Name)
}

func TestAKnockoutsDrawIsReplayed(t *testing.T) {
	j := newJoust(t).start(tournament.Request{}, "Ayla", "Brann")
	for _, round := range []string{"Final", "Final, replay 1 of 2", "Final, replay 2 of 2"} {
		want(t, "the round", j.Newest().Heading().RoundLabel.String(), round)
		j.Manager("Mod").End("")
	}
	j.wantChampion(j.entrants()[0])
	want(t, "the verdict", j.firstVerdict(), bracket.BySeed)
}

func TestTheBotPlaysATournamentsNPCs(t *testing.T) {
	for name, request := range map[string]tournament.Request{
		"a knockout":         {NPCs: "Mook x4, Hedge Knight", BestOf: 3},
		"a league of swords": {NPCs: "Mook x3", Format: bracket.League, RuleChoices: server.RuleChoices{Rules: rules.Swords}},
	} {
		t.Run(name, func(t *testing.T) {
			j := newJoust(t).start(request)
			board := j.Board(1)
			if board.Phase != duel.Finished || board.Bracket.Champion() < 0 {
				t.Errorf("the tournament is %s, and its champion is seed %d", board.Phase, board.Bracket.Champion())
			}
			want(t, "the duels that are over", len(j.Records()), len(board.Duels))
		})
	}
}

func TestTheOverdueForfeit(t *testing.T) {
	for name, c := range map[string]struct {
		clock *time.Duration
		wait  time.Duration
	}{"with the usual clock": {nil, day}, "without a clock": {new(time.Duration(0)), 30 * day}} {
		t.Run(name, func(t *testing.T) {
			j := newJoust(t).start(tournament.Request{Clock: c.clock}, "Ayla", "Brann")
			_, second := j.Fighters(1)
			second.Move("light")
			j.Pass(c.wait - time.Minute)
			want(t, "the phase", j.Board(1).Phase, duel.Live)
			j.Pass(time.Minute)
			j.wantChampion(second.Name)
			want(t, "the ending", j.Records()[0].Ending, match.OnTime)
		})
	}
}

func TestATournamentLeavesNoWoundsAndKeepsTheSheetThatJoined(t *testing.T) {
	for _, theme := range []string{"", "wits"} {
		t.Run("theme "+theme, func(t *testing.T) {
			j := newJoust(t)
			j.Configure(server.Amendment{Carry: new(true)})
			j.open(tournament.Request{BestOf: 3, RuleChoices: server.RuleChoices{Theme: theme, Until: firstBlood.Until}})
			for _, name := range fourKnights[:2] {
				knight := j.Member(name)
				knight.SaveCharacter(roster.Cells{"name": "Sir " + name, "health": "7", "wounds": "1"})
				knight.JoinTournament()
				knight.SaveCharacter(roster.Cells{"name": "Sir " + name, "health": "50"})
			}
			j.olga.StartTournament()
			first, second := j.firstHits(1)
			j.WantHealth(fmt.Sprintf("Sir %s 7/7, Sir %s 7/7", second.Name, first.Name))
			party := j.olga.Party().Players
			want(t, "the wounds", []int{party[0].Wounds, party[1].Wounds}, []int{1, 1})
		})
	}
}

func TestATournamentThatNobodyPlayedHasNoChampion(t *testing.T) {
	for name, neglect := range map[string]func(joust){
		"time runs out": joust.neglect,
		"all but one leave": func(j joust) {
			j.olga.Drop("Ayla")
			j.Member("Brann").Forget()
		},
	} {
		for _, format := range bracket.Formats() {
			t.Run(name+"/"+string(format), func(t *testing.T) {
				j := newJoust(t).start(tournament.Request{Format: format}, fourKnights[:3]...)
				neglect(j)
				j.wantChampion("")
				for _, entrant := range fourKnights[:3] {
					want(t, "the titles of "+entrant, len(j.Member(entrant).Stats().Titles), 0)
				}
			})
		}
	}
}

func TestAnNPCThatNobodyFoughtIsNoChampion(t *testing.T) {
	j := newJoust(t).start(tournament.Request{Format: bracket.League, NPCs: "Mook"}, "Ayla", "Brann")
	j.neglect()
	j.wantChampion("")
}

func TestOneRoundBeforeADropMakesAChampion(t *testing.T) {
	j := newJoust(t).start(tournament.Request{}, "Ayla", "Brann")
	first, second := j.firstHits(1)
	j.olga.Drop(second.Name)
	j.wantChampion(first.Name)
}

func TestALeadersDuelCountsAfterTheyHaveLeft(t *testing.T) {
	for name, leave := range map[string]func(olga, leader, other member){
		"dropped":       func(olga, leader, _ member) { olga.Drop(leader.Name) },
		"forgotten":     func(_, leader, _ member) { leader.Forget() },
		"ruled against": func(olga, _, other member) { olga.RuleFor(other.Name) },
	} {
		t.Run(name, func(t *testing.T) {
			j := newJoust(t).start(tournament.Request{Format: bracket.League, BestOf: 3, RuleChoices: firstBlood}, "Ayla", "Brann")
			leader, other := j.firstHits(1)
			leave(j.olga, leader, other)
			j.wantChampion(other.Name)
			table := j.Board(1).Bracket.Table()
			want(t, "duels won less duels lost", []int{table[0].Margin, table[1].Margin}, []int{1, -1})
		})
	}
}
