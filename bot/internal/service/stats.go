package duel

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
	"duelbot/store"
)

// Tally counts results. OnTime is how many of the wins and losses were on time.
type Tally struct {
	Won, Lost, Drew, Escaped, OnTime int
}

func (t Tally) with(count store.Count) Tally {
	*map[store.Result]*int{store.Won: &t.Won, store.Lost: &t.Lost, store.Drew: &t.Drew, store.Escaped: &t.Escaped}[count.Result] += count.Duels
	if count.OnTime {
		t.OnTime += count.Duels
	}
	return t
}

// Standing is a member's tally.
type Standing struct {
	Member store.MemberID
	Tally
}

// Stats is one player's record, and the server's table.
type Stats struct {
	Player store.MemberID
	// VersusPlayers and VersusNPCs are by rule set.
	VersusPlayers, VersusNPCs map[rules.Name]Tally
	// HeadToHead is the player's tally against each member. Like Table, it leaves out duels with NPCs.
	HeadToHead, Table []Standing
	// Tells is nil unless the player is the one who asks.
	Tells *Tells
}

// Tells is what a player tends to do, in their latest duels.
type Tells struct {
	Actions, AfterHit map[pressure.Action]int
	Throws, AfterLoss map[swords.Shape]int
	// ThrewTopBid counts throws of a shape on which the player had bid at least 3 of their 6 tokens.
	ThrewTopBid int
}

const (
	tableLength = 10
	// tellsDuels is how many of a player's duels their tells are drawn from.
	tellsDuels = 30
)

// Stats returns the record of a player, or for "" of the actor.
func (s *Service) Stats(ctx context.Context, actor Actor, player store.MemberID) (Stats, error) {
	return fetch(ctx, s.read, actor, func(c *call) (Stats, error) {
		stats := Stats{Player: cmp.Or(player, actor.ID), VersusPlayers: map[rules.Name]Tally{}, VersusNPCs: map[rules.Name]Tally{}}
		counts, countsErr := c.Counts(actor.Guild)
		faced, err := c.HeadToHead(store.Member{Guild: actor.Guild, ID: stats.Player})
		if err = cmp.Or(countsErr, err); err != nil {
			return stats, err
		}
		for _, count := range counts {
			if count.Member != stats.Player {
				continue
			}
			byRules := stats.VersusPlayers
			if count.VersusNPC {
				byRules = stats.VersusNPCs
			}
			byRules[count.Rules] = byRules[count.Rules].with(count)
		}
		stats.Table, stats.HeadToHead = standings(counts), standings(faced)
		if stats.Player == actor.ID {
			stats.Tells, err = c.tells()
		}
		return stats, err
	})
}

func standings(counts []store.Count) []Standing {
	byMember := map[store.MemberID]Standing{}
	for _, count := range counts {
		if !count.VersusNPC {
			byMember[count.Member] = Standing{count.Member, byMember[count.Member].with(count)}
		}
	}
	table := slices.SortedFunc(maps.Values(byMember), func(a, b Standing) int {
		return cmp.Or(b.Won-a.Won, a.Lost-b.Lost, cmp.Compare(a.Member, b.Member))
	})
	return table[:min(len(table), tableLength)]
}

func (c *call) tells() (*Tells, error) {
	tells := &Tells{
		Actions: map[pressure.Action]int{}, AfterHit: map[pressure.Action]int{},
		Throws: map[swords.Shape]int{}, AfterLoss: map[swords.Shape]int{},
	}
	ids, err := c.Finished(store.Filter{Guild: c.actor.Guild, Player: c.actor.ID}, 0, tellsDuels)
	for _, id := range ids {
		row, rowErr := c.row(id)
		log, logErr := c.Entries(id, 0)
		events, eventsErr := eventsOf(log, nil)
		if err := cmp.Or(rowErr, logErr, eventsErr); err != nil {
			return nil, err
		}
		d := &duel{Duel: row, call: c}
		for seat := range (d.mine() &^ d.npcs()).All() {
			tells.note(seat, events)
		}
	}
	return tells, err
}

func (t *Tells) note(seat rules.Seat, events []rules.Event) {
	struck := false
	for _, event := range events {
		switch e := event.(type) {
		case pressure.Hit:
			struck = struck || e.On == seat
		case pressure.Revealed:
			if int(seat) < len(e.Acts) && e.Acts[seat].Action != pressure.NoAction {
				if t.Actions[e.Acts[seat].Action]++; struck {
					t.AfterHit[e.Acts[seat].Action]++
				}
				struck = false
			}
		case swords.Thrown:
			hand := e.Hands[seat]
			if t.Throws[hand.Shape]++; struck {
				t.AfterLoss[hand.Shape]++
			}
			if hand.Bids >= swords.BiddingRounds {
				t.ThrewTopBid++
			}
			struck = e.Winner == 1-seat
		}
	}
}
