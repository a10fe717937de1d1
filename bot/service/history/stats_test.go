package history_test

import (
	"fmt"
	"testing"

	"duelbot/bot/service/history"
	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/tournament"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

// wonAndLost counts a member's duels of pressure, against players and NPCs alike.
func wonAndLost(m member) [2]int {
	stats := m.Stats()
	players, npcs := stats.VersusPlayers[rules.Pressure], stats.VersusNPCs[rules.Pressure]
	return [2]int{players.Won.All + npcs.Won.All, players.Lost.All + npcs.Lost.All}
}

// healthWithWounds opens a fight that starts from the member's wounds, and returns its fighters.
func healthWithWounds(m member) string {
	return servicetest.Health(m.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Mook"}, Carry: new(true)}).Scene.Scene)
}

func TestNothingCountsAgainstAMemberWhoDidNotAccept(t *testing.T) {
	brannsAlly := duel.Addition{Choices: servicetest.PlayedByGM("Mook"), Ally: "Brann"}
	// Each way leads a duel between Ayla and Brann to its end without Brann ever pressing anything.
	for name, getAround := range map[string]func(gm, ayla, brann, cass member){
		"to the bot and back": func(gm, ayla, brann, _ member) {
			for _, player := range []member{ayla, brann} {
				gm.AssignToBot(player.Name, npc.Guardian)
				gm.Assign(player.Name, player)
				ayla.Move("defend")
			}
		},
		"left with the bot": func(gm, ayla, _, _ member) {
			gm.AssignToBot("Brann", npc.Guardian)
			ayla.Move("defend")
		},
		"accepted by a stand-in": func(gm, ayla, _, cass member) {
			gm.Assign("Brann", cass)
			exchange(ayla, "defend", cass, "defend")
		},
		"accepted by a stand-in, and handed back": func(gm, ayla, brann, cass member) {
			gm.Assign("Brann", cass)
			exchange(ayla, "defend", cass, "defend")
			gm.Assign("Brann", brann)
		},
		"removed": func(gm, ayla, _, _ member) {
			gm.Add(brannsAlly)
			ayla.Move("defend")
			gm.Remove("Brann")
		},
		"put down": func(gm, ayla, _, _ member) {
			gm.Add(brannsAlly)
			ayla.Move("defend")
			gm.SetHealth("Brann", 0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, ayla, brann := table.RefereedDuel(duel.Request{})
			gm.SetHealth("Brann", 3)
			getAround(gm, ayla, brann, table.Member("Cass"))
			gm.End("Ayla")

			want(t, "Ayla's wins and losses", wonAndLost(ayla), [2]int{1, 0})
			want(t, "Brann's wins and losses", wonAndLost(brann), [2]int{0, 0})
			want(t, "Brann's name in Ayla's tables", ayla.Stats().Names[brann.ID], "")
			want(t, "Brann's duels", len(brann.History(history.Query{Player: brann.ID}).Duels), 0)
			want(t, "Brann's next fight", healthWithWounds(brann), "Brann 4/4, Mook 2/2")
		})
	}
}

func TestASeatThatIsHandedOverCountsFromItsFirstMove(t *testing.T) {
	for moves, lost := range map[bool]int{false: 0, true: 1} {
		t.Run(fmt.Sprint("moves: ", moves), func(t *testing.T) {
			table := newTable(t)
			gm, ayla, brann := table.RefereedDuel(duel.Request{})
			cass := table.Member("Cass")
			exchange(ayla, "heavy", brann, "defend")
			if gm.Assign("Brann", cass); moves {
				cass.Move("defend")
			}
			// Ayla has accepted, and a spell with the bot does not undo that.
			gm.AssignToBot("Ayla", npc.Guardian)
			gm.Assign("Ayla", ayla)
			gm.End("Ayla")

			want(t, "Cass's wins and losses", wonAndLost(cass), [2]int{0, lost})
			want(t, "Ayla's wins and losses", wonAndLost(ayla), [2]int{1, 0})
			want(t, "Brann's next fight", healthWithWounds(brann), "Brann 2/4, Mook 2/2")
		})
	}
}

func TestTheTableHasMostWinsFirstAndThenFewestLosses(t *testing.T) {
	table := newTable(t)
	for _, result := range [][2]string{{"Dara", "Ayla"}, {"Dara", "Brann"}, {"Ayla", "Brann"}, {"Cass", "Brann"}} {
		winner, loser := table.Member(result[0]), table.Member(result[1])
		winner.Open(duel.Request{Opponent: &loser.Person})
		loser.Accept()
		loser.Yield()
	}
	ayla := table.Member("Ayla")
	ayla.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Mook"}})
	ayla.Yield()

	summary := func(standings []history.Standing) (lines []string) {
		for _, s := range standings {
			lines = append(lines, fmt.Sprintf("%s %d-%d", s.Member, s.Won.All, s.Lost.All))
		}
		return lines
	}
	stats := ayla.Stats()
	want(t, "the table", summary(stats.Table), []string{"Dara 2-0", "Cass 1-0", "Ayla 1-1", "Brann 0-3"})
	want(t, "Ayla against each", summary(stats.HeadToHead), []string{"Brann 1-0", "Dara 0-1"})
	want(t, "Ayla's losses to NPCs", stats.VersusNPCs[rules.Pressure].Lost.All, 1)
}

func TestTellsCountOnlyAMembersOwnMovesAndAreTheirsAlone(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{Players: server.Handicap{Health: new(50)}})
	cass := table.Member("Cass")
	exchange(ayla, "heavy", brann, "defend")
	exchange(ayla, "heavy", brann, "defend")
	gm.Assign("Ayla", cass)
	exchange(cass, "counter", brann, "defend")
	brann.Move("defend")
	gm.Force()
	gm.End("Brann")

	want(t, "Ayla's moves", ayla.Stats().Tells[rules.Pressure].Moves, map[rules.Verb]int{"heavy": 2})
	want(t, "Cass's moves", cass.Stats().Tells[rules.Pressure].Moves, map[rules.Verb]int{"counter": 1})
	want(t, "Brann's moves", brann.Stats().Tells[rules.Pressure].Moves, map[rules.Verb]int{"defend": 4})
	seenByBrann, err := table.History.Stats(t.Context(), brann.Interact(), &ayla.Person)
	table.Must(err)
	want(t, "Ayla's tells, as Brann gets them", seenByBrann.Tells, nil)
}

func TestATitleHasItsNameOnlyForThoseWhoMayReadItsTournament(t *testing.T) {
	table := newTable(t)
	olga, ayla, brann := table.Member("Olga"), table.Member("Ayla"), table.Member("Brann")
	olga.OpenTournament(tournament.Request{Name: "The Joust"})
	ayla.JoinTournament()
	brann.JoinTournament()
	olga.StartTournament()
	olga.RuleFor("Ayla")
	for _, c := range []struct {
		asker member
		name  string
	}{
		{table.Member("Onlooker"), "The Joust"}, {brann.In("market"), "The Joust"},
		{table.Manager("Mod").In("market"), "The Joust"}, {table.Member("Stranger").In("market"), ""},
	} {
		stats, err := table.History.Stats(t.Context(), c.asker.Interact(), &ayla.Person)
		table.Must(err)
		want(t, "the title that "+c.asker.Name+" sees", stats.Titles[0].Name, c.name)
	}
}
