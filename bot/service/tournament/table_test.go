package tournament_test

import (
	"testing"

	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
)

type member = servicetest.Member

const day = servicetest.Day

var fourKnights = []string{"Ayla", "Brann", "Cass", "Dara"}

var firstBlood = server.RuleChoices{Until: new(pressure.UntilFirstBlood)}

func want[T any](t testing.TB, what string, got, wanted T) {
	t.Helper()
	servicetest.Want(t, what, got, wanted)
}

// joust is a table's first tournament, which Olga organises.
type joust struct {
	*servicetest.Table
	olga member
}

func newJoust(t *testing.T) joust {
	t.Helper()
	t.Parallel()
	table := servicetest.New(t)
	return joust{Table: table, olga: table.Member("Olga")}
}

// open posts the lobby, and has the entrants join it.
func (j joust) open(request tournament.Request, entrants ...string) joust {
	j.Helper()
	request.Name = "The Joust"
	j.olga.OpenTournament(request)
	for _, name := range entrants {
		j.Member(name).JoinTournament()
	}
	return j
}

func (j joust) start(request tournament.Request, entrants ...string) joust {
	j.Helper()
	j.open(request, entrants...).olga.StartTournament()
	return j
}

// firstHits has the first seat of a duel hit the second, which ends a duel to first blood.
func (j joust) firstHits(id duel.ID) (first, second member) {
	j.Helper()
	first, second = j.Fighters(id)
	servicetest.Exchange(first, "heavy", second, "defend")
	return first, second
}

// neglect lets the clocks run until the tournament is over.
func (j joust) neglect() {
	j.Helper()
	for range 30 {
		j.Pass(day)
	}
}

func (j joust) entrants() (names []string) {
	for _, entrant := range j.Board(1).Entrants {
		names = append(names, entrant.Name)
	}
	return names
}

// firstVerdict returns that of the pairing of the first duel.
func (j joust) firstVerdict() bracket.Verdict {
	b := j.Board(1).Bracket
	at, _ := b.Find(1)
	return b.Pairings[at].Verdict
}

// wantChampion checks that the tournament is finished, and who has won it. The name is empty if nobody has.
func (j joust) wantChampion(name string) {
	j.Helper()
	board, champion := j.Board(1), ""
	if board.Phase != duel.Finished {
		j.Fatalf("the tournament is %s", board.Phase)
	}
	if seed := board.Bracket.Champion(); seed >= 0 {
		champion = board.Entrants[seed].Name
	}
	want(j, "the champion", champion, name)
}
