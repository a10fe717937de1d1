package play_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestARepeatedInteractionChangesNothing(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	twice := func(m member, act func(member)) {
		t.Helper()
		m = m.InOneInteraction()
		act(m)
		act(m.Refused(refusal.AlreadyDone))
	}
	twice(gm, func(m member) { m.Open(duel.Request{Skirmish: true, NPCs: playedByGM("Goblin x2")}) })
	twice(ayla, func(m member) { m.Join() })
	twice(ayla, func(m member) { m.Leave() })
	ayla.Join()
	twice(gm, func(m member) { m.Begin() })
	twice(gm, func(m member) { m.AddNPCs("Wolf") })
	twice(gm, func(m member) { m.SetHealth("Ayla", 2) })
	twice(gm, func(m member) { m.Remove("Wolf") })
	twice(gm, func(m member) { m.Assign("Goblin 2", table.Member("Friend")) })
	twice(gm, func(m member) { m.Narrate("Thunder.") })
	twice(ayla, func(m member) { m.Say("", "Hah!") })
	twice(ayla, func(m member) { m.Status() })
	twice(ayla, func(m member) { orderReads(table, m) })
	twice(ayla, func(m member) { m.Yield() })
	twice(gm, func(m member) { m.On(1).Rematch() })
}

func TestADoubleClickPlaysOnce(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	card := table.Card()
	ayla.OnCard(card).Move("heavy")
	ayla.OnCard(card).Move("heavy")
	table.WantRound(1, "Brann")
	brann.OnCard(card).Move("defend")
	brann.OnCard(card).Refused(refusal.LateMove).Move("defend")
	table.WantRound(2, "Ayla, Brann")
}

func TestALatePressDoesNotReplaceANewerOne(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	late := ayla.InOneInteraction()
	ayla.Move("heavy")
	late.Refused(refusal.OlderPress).Move("light")
	brann.Move("defend")
	table.WantHealth("Ayla 4/4, Brann 2/4")
}

func TestAPressFromAnEarlierStepIsAnsweredWithThePanel(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	card := table.Card()
	exchange(ayla, "heavy", brann, "defend")
	_, err := table.Play.Choose(t.Context(), ayla.Interact(), card, "light")
	refused, hasPanel := errors.AsType[*view.RefusalWithPanel](err)
	if !hasPanel || !errors.Is(err, refusal.LateMove) {
		t.Fatalf("got %v", err)
	}
	want(t, "the panel", health(refused.Panel.Scene.Scene), "Ayla 4/4, Brann 2/4")
}

func TestADoubleTapPlaysOnce(t *testing.T) {
	for name, c := range map[string]struct {
		gap    time.Duration
		second rules.Verb
		isSlip bool
	}{
		"a double tap":   {250 * time.Millisecond, "light", true},
		"just inside":    {599 * time.Millisecond, "light", true},
		"just too slow":  {600 * time.Millisecond, "light", false},
		"another action": {250 * time.Millisecond, "heavy", false},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla := table.Member("Ayla")
			ayla.Open(duel.Request{Players: withHealth(50), NPCs: duel.NPCChoices{Names: "Dummy", Style: npc.Guardian, Handicap: withHealth(50)}})
			ayla.Move("light")
			if c.isSlip {
				ayla.After(c.gap).Refused(refusal.DoubleTap).Move(c.second)
				table.WantRound(2, "Ayla")
			} else {
				want(t, "the move played", ayla.After(c.gap).Move(c.second).Played.Move.Verb, c.second)
			}
		})
	}
}

func TestADoubleTapOnTheLastBidThrowsNothing(t *testing.T) {
	ayla, brann := newTable(t).Duel(inSwords)
	exchange(ayla, "blind rock paper", brann, "blind rock paper")
	exchange(ayla, "bid rock rock", brann, "bid rock rock")
	exchange(ayla, "bid rock rock", brann, "bid rock rock")
	exchange(brann, "bid rock rock", ayla, "bid paper paper")
	ayla.After(250 * time.Millisecond).Refused(refusal.DoubleTap).Move("throw paper")
	want(t, "the throw", ayla.After(150*time.Millisecond).Move("throw rock").Played.Move.Verb, "throw rock")
}

func TestAQuickPressIsNoDoubleTapIfTheFoeEndedTheStep(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	exchange(ayla, "light", brann.After(100*time.Millisecond), "light")
	ayla.After(300 * time.Millisecond).Move("light")
	table.WantRound(2, "Brann")
}

func TestAConfirmedYieldStandsThoughTheStepHasPassed(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	exchange(ayla, "light", brann, "light")
	confirm := table.Card()
	exchange(ayla, "light", brann, "heavy")
	ayla.OnCard(confirm).Yield()
	table.WantWinner("Brann")
}

func TestALateOrDoubledConfirmCannotHitTheNextRound(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{Players: withHealth(20)})
	gm.Refused(refusal.NotAccepted).Force()
	confirm := table.Card()
	exchange(ayla, "defend", brann, "defend")
	_, err := table.Play.Force(t.Context(), gm.Interact(), confirm, rules.NoSeat)
	want[error](t, "a late force", err, refusal.EarlierStep)
	_, err = table.Play.End(t.Context(), gm.Interact(), confirm, rules.NoSide)
	want[error](t, "a late end", err, refusal.EarlierStep)
	_, err = table.Play.Undo(t.Context(), gm.Interact(), confirm, 1)
	want[error](t, "a late undo", err, refusal.MovedOn)
}

func TestAnAllyWhoHasLeftCannotBeProtected(t *testing.T) {
	table := newTable(t)
	_, ayla, _, cass := table.Skirmish("Wolf x2")
	_, err := table.Play.Choose(t.Context(), ayla.Interact(), table.Card(), "protect")
	question, isAsked := errors.AsType[*view.AllyQuestion](err)
	if !isAsked || question.Allies.Len() != 2 {
		t.Fatalf("got %v, want a choice of two allies", err)
	}
	cassSeat := cass.Yield().Seat
	servicetest.Do(ayla.Refused(refusal.IllegalMove), func(ctx context.Context, actor server.Actor) (view.Panel, error) {
		return table.Play.ChooseAt(ctx, actor, table.Card(), rules.Move{Verb: "protect", Target: cassSeat})
	})
}

func TestATargetCarriesOverUntilItFalls(t *testing.T) {
	table := newTable(t)
	gm, ayla, _, _ := table.Skirmish("Goblin x3")
	targetOf := func(panel view.Panel) string { return panel.Fighters[panel.Played.Move.Target].Name }
	panel := ayla.Move("light")
	want(t, "the first target", targetOf(panel), "Goblin 1")
	_, err := table.Play.Aim(t.Context(), ayla.Interact(), table.Card(), rules.Seat(slices.Index(panel.Names(), "Goblin 3")))
	table.Must(err)
	gm.SetHealth("goblin 2", 1)
	want(t, "the target in the next step", targetOf(ayla.Move("heavy")), "Goblin 3")
	gm.SetHealth("goblin 3", 0)
	want(t, "the target once that one is down", targetOf(ayla.Move("heavy")), "Goblin 1")
	gm.Refused(refusal.SeveralFighters).SetHealth("goblin", 1)
}
