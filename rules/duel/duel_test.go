package duel

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

func TestEveryRuleSetIsInTheTable(t *testing.T) {
	for _, name := range match.RuleSets() {
		if !slices.ContainsFunc(ruleSets, func(set ruleSet) bool { return set.name == name }) {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestAnOptionChoosesItsRuleSet(t *testing.T) {
	house := server.DefaultHouseRules()
	if name, err := (Request{Players: server.Handicap{Tokens: new(20)}}).RuleSet(house); name != rules.Swords || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
	_, err := Request{Players: server.Handicap{Tokens: new(20)}, Carry: new(true)}.RuleSet(house)
	(&table{T: t}).wantRefusal(err, refusal.MixedRuleSets)
}

func TestAFirstMoveAccepts(t *testing.T) {
	tb := challenge(t, Request{}).do(ayla, choose("light"))
	if tb.row.Phase != Pending {
		t.Errorf("the challenger's own move makes it %s", tb.row.Phase)
	}
	if tb.do(brann, choose("light")); tb.row.Phase != Live || tb.row.Step != 2 {
		t.Errorf("%s at step %d", tb.row.Phase, tb.row.Step)
	}
}

func TestAChangedMindChangesNoCard(t *testing.T) {
	tb := challenge(t, Request{}).round("defend", "defend").do(ayla, choose("light"))
	d := tb.load()
	tb.must(choose("heavy")(d, tb.call(ayla)))
	if changes := d.Changes(); changes.CardIsBehind || len(changes.Entries) != 1 {
		t.Errorf("%+v", changes)
	}
}

func TestALateOrOlderPressIsNotPlayed(t *testing.T) {
	tb := challenge(t, Request{})
	firstStep := tb.load().PressNow()
	tb.round("defend", "counter")
	delayed := tb.call(ayla)
	tb.do(ayla, choose("heavy"))
	tb.wantRefusal(choose("light")(tb.load(), delayed), refusal.OlderPress)
	tb.wantRefusal(errorOf(tb.load().Choose(tb.call(brann), firstStep, "light")), refusal.LateMove)
}

func TestAPressDeliveredAgainDoesNotMoveTheNextNPC(t *testing.T) {
	for name, loseTheWolf := range map[string]func(*Duel, Call) error{
		"yielded":    pressing((*Duel).Yield),
		"given away": assign("Wolf", &cass.Person),
	} {
		t.Run(name, func(t *testing.T) {
			tb := open(t, gm, Request{Skirmish: true, NPCs: NPCChoices{Control: ByMe}}, "Wolf", "Bear")
			tb.do(brann, join).do(gm, (*Duel).Begin)
			d, press := tb.load(), tb.call(gm)
			onCard := d.PressNow()
			tb.must(errorOf(d.Choose(press, onCard, "light")))
			tb.save(d)

			tb.do(gm, loseTheWolf)
			err := errorOf(tb.load().Choose(press, onCard, "light"))
			if !errors.Is(err, refusal.OlderPress) {
				t.Errorf("got %v, want the press refused as an older one", err)
			}
			tb.do(gm, choose("heavy")) // A new press does move the bear.
		})
	}
}

func TestASideSpreadsOutOverItsFoes(t *testing.T) {
	tb := open(t, gm, Request{Skirmish: true}, "Wolf", "Bear").do(ayla, join).do(brann, join).do(cass, join)
	d := tb.do(gm, (*Duel).Begin).load()
	got := []rules.Seat{d.Panel(ayla).Target, d.Panel(brann).Target, d.Panel(cass).Target}
	if want := []rules.Seat{3, 4, 3}; !slices.Equal(got, want) {
		t.Errorf("the targets are %v, want %v", got, want)
	}
}

func TestTheBotsMoveCountsOnlyInTheStateThatItSaw(t *testing.T) {
	tb := open(t, gm, Request{Opponent: &ayla.Person}, "Wolf").do(ayla, accept)
	think := func() func(*Duel, Call) error {
		turn := tb.load().BotTurn()
		turn.Choices[1] = rules.Move{Verb: "light", Target: 0}
		return func(d *Duel, call Call) error { return d.RunDue(call, turn) }
	}
	stale := think()
	tb.do(gm, func(d *Duel, call Call) error {
		return d.Set(call, "Wolf", FighterChange{Amounts: []Amount{{rules.HealthStat, 1}}})
	})
	if !tb.do(server.Actor{}, stale).load().Changes().BotMustMove {
		t.Error("a move was played that was chosen before the GM's change")
	}
	if tb.do(server.Actor{}, think()).load().Changes().BotMustMove {
		t.Error("a fresh move was not played")
	}
}

func TestTheClockRunsFromTheCard(t *testing.T) {
	tb := challenge(t, minute).round("defend", "defend").do(ayla, choose("defend"))
	tb.wait(time.Hour).show()
	for _, step := range []struct {
		wait time.Duration
		want ClockStage
		ping []server.MemberID
	}{
		{47 * time.Second, Running, nil},
		{time.Second, Reminded, []server.MemberID{brann.ID}},
		{12 * time.Second, Expired, []server.MemberID{ayla.ID, brann.ID}},
	} {
		if pinged := tb.wait(step.wait).show(); tb.row.Stage != step.want || !slices.Equal(pinged, step.ping) {
			t.Errorf("got stage %q pinging %v, want %q pinging %v", tb.row.Stage, pinged, step.want, step.ping)
		}
	}
	tb.do(ayla, pressing((*Duel).Claim))
	if tb.row.Seats[0].Result != Won || tb.row.Ending != Ending(match.OnTime) {
		t.Errorf("%+v", tb.row)
	}
}

func TestAnUntouchedDuelIsClosed(t *testing.T) {
	if row := challenge(t, Request{}).wait(lapseAfter).row; row.Ending != Unanswered {
		t.Errorf("a challenge ends as %q", row.Ending)
	}
	tb := challenge(t, Request{}).round("defend", "defend").wait(lapseAfter)
	if tb.row.Phase != Live {
		t.Errorf("a fight is %s after a week", tb.row.Phase)
	}
	if row := tb.wait(abandonAfter).row; row.Ending != Ending(match.Abandoned) || row.Seats[0].Result != "" {
		t.Errorf("%+v", row)
	}
}

func TestAcceptingIsForEachMemberAlone(t *testing.T) {
	tb := refereed(t, Request{}).do(ayla, choose("defend")).do(gm, assign("Brann", &cass.Person))
	tb.do(cass, choose("defend")).do(gm, assign("Brann", &brann.Person))
	if tb.row.Seats[1].Accepted || !slices.Contains(tb.parts[brann.ID], notAccepted) {
		t.Error("Cass's move has accepted for Brann")
	}
	tb.do(brann, choose("defend"))
	if !tb.row.Seats[1].Accepted || slices.Contains(tb.parts[brann.ID], notAccepted) {
		t.Error("Brann's own move has not")
	}
}

func TestAForcedRoundIsUndoneByItself(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend").do(gm, force)
	turn := tb.load().BotTurn()
	turn.Choices[0], turn.Choices[1] = rules.Move{Verb: "light", Target: 1}, rules.Move{Verb: "light", Target: 0}
	tb.do(server.Actor{}, func(d *Duel, call Call) error { return d.RunDue(call, turn) })
	if plan, err := tb.load().PlanUndo(gm, tb.log); !reflect.DeepEqual(plan.Undone, match.Undone{Round: 2}) || err != nil {
		t.Errorf("got %+v, %v", plan.Undone, err)
	}

	// Now no member plays a seat that round 2 asked, so an undo would go further than the GM was told.
	tb.do(gm, assign("Ayla", nil)).do(gm, assign("Brann", nil))
	plan, err := tb.load().PlanUndo(gm, tb.log)
	tb.must(err)
	tb.wantRefusal(tb.try(gm, func(d *Duel, call Call) error { return d.Undo(call, d.PressNow(), plan, 2) }), refusal.MovedOn)
}

func TestAPlanToUndoOutlastsAChoiceButNotAYield(t *testing.T) {
	tb := open(t, gm, Request{Skirmish: true, NPCs: NPCChoices{Control: ByMe}}, "Wolf")
	tb.do(ayla, join).do(brann, join).do(gm, (*Duel).Begin).round("defend", "defend").do(gm, choose("defend"))
	planNow := func() func(*Duel, Call) error {
		plan, err := tb.load().PlanUndo(gm, tb.log)
		tb.must(err)
		return func(d *Duel, call Call) error { return d.Undo(call, d.PressNow(), plan, 1) }
	}
	undo := planNow()
	tb.do(brann, pressing((*Duel).Yield))
	tb.wantRefusal(tb.try(gm, undo), refusal.MovedOn)

	undo = planNow()
	tb.do(ayla, choose("light"))
	choice := tb.row.Seq
	tb.do(gm, undo)
	if view := tb.load().Panel(gm).Match; view.Rounds != 0 || view.Lineup[1].Status != rules.Yielded {
		t.Errorf("after %d rounds, Brann is %s", view.Rounds, view.Lineup[1].Status)
	}
	if slices.ContainsFunc(tb.log, func(row Entry) bool { return row.Seq == choice }) {
		t.Error("Ayla's choice is still in the log")
	}
}

func TestWhoeverAsksForARematchIsItsChallenger(t *testing.T) {
	tb := challenge(t, Request{}).round("heavy", "defend").round("heavy", "defend")
	next, err := rematch(tb.load(), tb.call(brann))
	tb.must(err)
	changes := next.Changes()
	first, second := changes.After.Seats[0], changes.After.Seats[1]
	if first.Member != brann.ID || !first.Accepted || second.Accepted || second.Result != "" || len(changes.Words) != 1 {
		t.Errorf("%+v", changes.After)
	}
}

func TestOnlyAPlayersOwnFighterAcceptsForThem(t *testing.T) {
	tb := open(t, gm, Request{Opponent: &brann.Person}, "Wolf")
	tb.do(gm, addSquire(NPCChoices{}, "Brann"))
	tb.do(gm, assign("Brann", nil))
	tb.do(brann, (*Duel).AgreeToRematch)
	tb.do(gm, assign("Squire", &brann.Person)).do(brann, choose("light"))
	if !slices.Contains(tb.parts[brann.ID], notAccepted) {
		t.Errorf("the duel counts for Brann, whose parts are %v", tb.parts[brann.ID])
	}
}

func TestForgettingTakesNoMoreThanTheMembersOwnPart(t *testing.T) {
	lent := open(t, gm, Request{Opponent: &brann.Person}, "Wolf").do(gm, assign("Wolf", &cass.Person))
	if lent.do(cass, (*Duel).Forget); lent.row.Phase != Pending || lent.row.Seats[1].Member != "" {
		t.Errorf("the duel is %s, and the wolf is played by %q", lent.row.Phase, lent.row.Seats[1].Member)
	}

	over := open(t, gm, Request{Skirmish: true}, "Wolf").do(brann, join).do(gm, (*Duel).Begin).do(gm, end)
	over.do(brann, (*Duel).Forget)
	over.do(gm, func(d *Duel, call Call) error { return errorOf(rematch(d, call)) })
}

func TestAnAllyGoesToTheBotWhenTheGMPlaysTheFoes(t *testing.T) {
	tb := open(t, gm, Request{Opponent: &brann.Person, NPCs: NPCChoices{Control: ByMe}}, "Wolf")
	tb.wantRefusal(tb.try(gm, addSquire(NPCChoices{Control: ByMe}, "Brann")), refusal.ChangingSides)
	if tb.do(gm, addSquire(NPCChoices{}, "Brann")); tb.row.Seats[2].Member != "" {
		t.Errorf("the squire is played by %q", tb.row.Seats[2].Member)
	}
}

func TestARematchKeepsWhatTheCommandGave(t *testing.T) {
	request := Request{Opponent: &ayla.Person, Clock: new(time.Hour), RuleChoices: server.RuleChoices{Damage: "flat"}}
	request.NPCs = NPCChoices{Style: "brute", Handicap: server.Handicap{Health: new(9)}}
	tb := open(t, gm, request, "Wolf").do(ayla, accept).do(gm, end)

	next, err := rematch(tb.load(), tb.call(gm))
	tb.must(err)
	if wolf := next.data.Seats[1]; wolf.Sheet.Health != 9 || wolf.Style != "brute" {
		t.Errorf("the wolf is %+v", wolf)
	}
	if next.data.Terms.Options.Damage != "flat" || next.data.PerStep != time.Hour {
		t.Errorf("the terms are %+v, with %v a step", next.data.Terms, next.data.PerStep)
	}
}

func TestWoundsThatAreInTheHealthAreNotTakenOffAgain(t *testing.T) {
	// Such a duel took Brann's 3 wounds off his health of 8, and so has him at 5 of 5.
	tb := refereed(t, Request{Carry: new(true)})
	older := tb.load()
	older.data.Terms.WoundsInHealth = true
	older.data.Seats[1].Sheet.Health, older.data.Seats[1].HealthLeft = 5, 1
	if older.WoundsToRead() != nil {
		t.Error("the wounds would be taken off twice")
	}
	if got := older.injuryOf(older.data.Seats[1], WoundOwner{}).WoundsAfter(sheet.Toughness{Wounds: 3}); got != 7 {
		t.Errorf("he is left with %d wounds, want 7", got)
	}
}
