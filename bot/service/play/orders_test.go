package play_test

import (
	"context"
	"testing"

	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func orderReads(table *servicetest.Table, m member) {
	table.Helper()
	servicetest.Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return table.Play.OrderReads(ctx, actor, m.Press())
	})
}

// orderBids has a member plan their bids of the first exchange.
func orderBids(table *servicetest.Table, m member, bids ...rules.Verb) {
	table.Helper()
	for index, bid := range bids {
		servicetest.Do(m, func(ctx context.Context, actor server.Actor) (view.Panel, error) {
			return table.Play.PlanMove(ctx, actor, m.Press(), duel.PlannedMove{Index: index, Verb: bid})
		})
	}
}

func TestTheBotAnswersReadsUntilTheOrderEnds(t *testing.T) {
	for name, c := range map[string]struct {
		then    func(table *servicetest.Table, mod, ayla member)
		answers bool
	}{
		"ordered": {func(*servicetest.Table, member, member) {}, true},
		"cancelled": {func(table *servicetest.Table, _, ayla member) {
			_, err := table.Play.CancelOrders(table.Context(), ayla.Interact(), table.Card())
			table.Must(err)
		}, false},
		"assigned": {func(_ *servicetest.Table, mod, ayla member) { mod.Assign("Ayla", ayla) }, false},
		"undone":   {func(_ *servicetest.Table, mod, _ member) { mod.Undo() }, false},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel(duel.Request{})
			exchange(ayla, "defend", brann, "defend")
			orderReads(table, ayla)
			c.then(table, table.Manager("Mod"), ayla)
			round := table.Newest().PublicScene().Match.Rounds + 1
			table.Dice(6, 1)
			exchange(ayla, "defend", brann, "heavy")
			if c.answers {
				table.WantHealth("Ayla 4/4, Brann 2/4") // A master counters a heavy attack.
			} else {
				table.WantRound(round, "Ayla")
			}
		})
	}
}

func TestALateOrderDoesNotReplaceANewerBid(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(inSwords)
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	late := ayla.InOneInteraction()
	ayla.Move("bid rock rock")
	orderBids(table, late.Refused(refusal.OlderPress), "bid paper paper")
}

func TestBidsCanBeOrderedWhileOnesBlindIsSealed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(inSwords)
	ayla.Move("blind rock paper")
	orderBids(table, ayla, "bid rock rock", "bid rock rock", "bid paper paper")
	brann.Move("blind paper rock")
	for range 3 {
		table.WantRound(1, "Brann")
		brann.Move("bid rock rock")
	}
	table.WantRound(1, "Ayla, Brann")
}

func TestOrdersEndWithTheirExchange(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(inSwords)
	orderBids(table, ayla, "bid rock rock", "bid rock rock", "bid rock rock")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	table.WantRound(1, "Brann")
	brann.Move("fold")
	table.WantRound(2, "Ayla, Brann")
}
