package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"duelbot/rules/refusal"
)

func TestAQuickPace(t *testing.T) {
	table := newTable(t)
	mod := table.Manager("Mod")
	ayla, brann := table.Duel("pace:quick")
	table.WantCard("🔥 ▰▰▱▱▱ 2/5", "quick pace", "[Standing orders]")
	exchange(ayla, "Defend", brann, "Defend")
	table.WantCard("🔥 ▰▰▰▱▱ 3/5")

	mod.Run("/duel config", "pace:quick", "clock:1 day", "blind_pays:false").Want("pace quick", "tokens 30")
	ayla.Run("/duel rules", "rules:swords").Want("tokens 18", "clock 1 day per step", "its bids + 3", "!its stake + 3")
	ayla.Run("/duel start", "rules:swords", "npc:Boss")
	table.WantCard("18 qi", "23 qi", "their bids on that shape + 3")
	ayla.Run("/duel start", "tokens:40", "npc:Minion")
	table.WantCard("40 qi", "9 qi")
	ayla.Run("/duel start", "pace:full", "npc:Mook", "clock:none")
	table.WantCard("🔥 ▱▱▱▱▱ 0/5", "!quick", "!Standing orders")
}

func TestWhoeverOrdersAwayAReadIsPingedForTheNextRound(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	table.Dice(6, 1)
	exchange(ayla, "Defend", brann, "Heavy")
	table.Pass(time.Hour)
	ayla.Pick("Standing orders")
	ayla.Pick("Answer my reads for me").Want("Your orders cover this step")
	if pinged := table.Card().Pinged; len(pinged) != 2 {
		t.Errorf("the card pings %v", pinged)
	}
}

// orderBids has a member give their remaining bids, the last of which is the third.
func orderBids(m *member, bids ...string) answer {
	m.table.Helper()
	m.Press("My panel")
	a := m.Pick("Standing orders")
	for i, bid := range bids {
		a = m.Pick(fmt.Sprintf("Bid %d: 2 on %s", i+4-len(bids), inWuxia[bid]))
	}
	return a
}

func TestOrderedBidsLeadStraightToTheThrow(t *testing.T) {
	t.Parallel()
	for _, bidding := range []string{"simultaneous", "alternating"} {
		t.Run(bidding, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel("bidding:" + bidding)
			exchange(ayla, "blind rock paper", brann, "blind paper rock")
			orderBids(ayla, "rock", "rock", "paper").Want("Bid 3 **2 on Crane**")
			table.WantCard("Waiting for @Brann", "!@Ayla")
			table.Pass(time.Hour)
			before := table.Card()
			orderBids(brann, "scissors", "paper", "paper").Want("Exchange 1, the throw", "[Mountain]")
			table.WantCard("Exchange 1, the throw", "Waiting for @Ayla and @Brann")
			if posted := table.Card(); posted.ID == before.ID || len(table.Cards()) > 2 || !slices.Equal(posted.Pinged, []string{ayla.ID}) {
				t.Errorf("of %d cards, the last pings %v", len(table.Cards()), posted.Pinged)
			}
			ayla.Press("My panel").Want("!Standing orders", "take back 🪨 **9**")
			exchange(ayla, "throw rock", brann, "throw scissors")
			table.WantCard("Exchange 2, bid 1 of 3", "!Ready")
		})
	}
}

func TestOnlyAWholePlanIsPlayed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	stale := orderBids(ayla, "paper", "scissors").Want("not whole yet").Message
	table.WantCard("Waiting for @Ayla and @Brann")
	ayla.Press("bid rock rock").Want("Bid 1 **2 on Mountain** · Bid 2 **2 on Crane**")
	brann.Press("bid rock rock")
	table.WantCard("bid 2 of 3", "Waiting for @Brann · ✅")
	ayla.Refused(refusal.LateOrder, func() answer { return ayla.PressOn(stale, "Bid 1: 2 on Crane") })

	ayla.PressOn(stale, "Bid 2: 2 on Mountain").Want("You chose **2 on Mountain**")
	ayla.Pick("Standing orders")
	ayla.Pick("Cancel orders")
	brann.Press("bid rock rock")
	table.WantCard("bid 3 of 3", "Waiting for @Ayla and @Brann")
}

var inWuxia = map[string]string{"rock": "Mountain", "paper": "Crane", "scissors": "Mantis"}
