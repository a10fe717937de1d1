package history

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/server"
	"duelbot/store"
)

// Tally counts results.
type Tally struct {
	Won, Lost     Results
	Drew, Escaped int
}

// Results counts wins, or losses. The other fields say how many of All were on time,
// by a goal's boxes, or in duels that stop short.
type Results struct {
	All, OnTime, ByGoal, ToFirstBlood, UntilBloodied int
	// InTournaments cuts across the others.
	InTournaments int
}

func (t Tally) plus(count store.ResultCount) Tally {
	switch count.Result {
	case duel.Won:
		t.Won = t.Won.plus(count)
	case duel.Lost:
		t.Lost = t.Lost.plus(count)
	case duel.Drew:
		t.Drew += count.Duels
	case duel.Escaped:
		t.Escaped += count.Duels
	}
	return t
}

func (r Results) plus(count store.ResultCount) Results {
	r.All += count.Duels
	if count.InTournament {
		r.InTournaments += count.Duels
	}
	switch {
	case count.OnTime:
		r.OnTime += count.Duels
	case count.ByGoal:
		r.ByGoal += count.Duels
	case string(count.Until) == pressure.UntilFirstBlood.String():
		r.ToFirstBlood += count.Duels
	case string(count.Until) == pressure.UntilBloodied.String():
		r.UntilBloodied += count.Duels
	}
	return r
}

// Standing is a member's tally.
type Standing struct {
	Member server.MemberID
	Tally
}

// Stats is one player's record, and the server's table.
type Stats struct {
	Player server.MemberID
	// VersusPlayers and VersusNPCs are by rule set.
	VersusPlayers, VersusNPCs map[rules.Name]Tally
	// HeadToHead is the player's tally against each member. Like Table, it leaves out duels with NPCs.
	HeadToHead, Table []Standing
	// Titles has no name for a tournament that the asker may not read.
	Titles []store.Title
	// Names has those of the player, and of everyone in the tables.
	Names server.MemberNames
	// Tells is empty unless the player is the one who asks.
	Tells map[rules.Name]*Tells
}

const tableLength = 10

// Stats returns the record of a player, or for nil of the actor.
func (s *Service) Stats(ctx context.Context, actor server.Actor, player *server.Person) (Stats, error) {
	player = cmp.Or(player, &actor.Person)
	member := server.Member{Guild: actor.Guild, ID: player.ID}
	stats, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) (Stats, error) {
		counts, err := tx.ResultCounts(member.Guild)
		if err != nil {
			return Stats{}, err
		}
		faced, err := tx.HeadToHead(member)
		if err != nil {
			return Stats{}, err
		}
		stats := Stats{Player: member.ID, Table: standings(counts), HeadToHead: standings(faced)}
		stats.VersusPlayers, stats.VersusNPCs = talliesOf(member.ID, counts)
		stats.Names, err = namesIn(tx, member.Guild, slices.Concat(stats.Table, stats.HeadToHead))
		if err != nil {
			return Stats{}, err
		}
		stats.Names[player.ID] = player.Name
		stats.Titles, err = titlesOf(tx, actor, member)
		return stats, err
	})
	if err == nil && member.ID == actor.ID {
		stats.Tells, err = s.tellsOf(ctx, member)
	}
	return stats, err
}

// titlesOf leaves a tournament its name only in its own channel, for those who were in it, and for managers.
func titlesOf(tx *store.Tx, asker server.Actor, champion server.Member) ([]store.Title, error) {
	titles, err := tx.Titles(champion)
	if err != nil || titles == nil {
		return nil, err
	}
	house, err := ledger.HouseRules(tx, asker.Guild)
	if err != nil || house.ReadsEveryDuel(asker) {
		return titles, err
	}
	own, err := tx.TournamentsOf(asker.Member())
	for i, title := range titles {
		if title.Channel != asker.Channel && !slices.Contains(own, title.ID) {
			titles[i].Name = ""
		}
	}
	return titles, err
}

func namesIn(tx *store.Tx, guild server.GuildID, table []Standing) (server.MemberNames, error) {
	var members []server.MemberID
	for _, standing := range table {
		members = append(members, standing.Member)
	}
	return tx.Names(guild, members)
}

func talliesOf(member server.MemberID, counts []store.ResultCount) (versusPlayers, versusNPCs map[rules.Name]Tally) {
	versusPlayers, versusNPCs = map[rules.Name]Tally{}, map[rules.Name]Tally{}
	for _, count := range counts {
		switch {
		case count.Member != member:
		case count.VersusNPC:
			versusNPCs[count.Rules] = versusNPCs[count.Rules].plus(count)
		default:
			versusPlayers[count.Rules] = versusPlayers[count.Rules].plus(count)
		}
	}
	return versusPlayers, versusNPCs
}

// standings returns the top of a table: most wins first, and then fewest losses.
func standings(counts []store.ResultCount) []Standing {
	byMember := map[server.MemberID]Standing{}
	for _, count := range counts {
		if !count.VersusNPC {
			byMember[count.Member] = Standing{Member: count.Member, Tally: byMember[count.Member].plus(count)}
		}
	}
	table := slices.SortedFunc(maps.Values(byMember), func(a, b Standing) int {
		return cmp.Or(b.Won.All-a.Won.All, a.Lost.All-b.Lost.All, cmp.Compare(a.Member, b.Member))
	})
	return table[:min(len(table), tableLength)]
}
