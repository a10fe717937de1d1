package duel

import (
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

var (
	daze = pressure.Stunt{Effect: pressure.Daze}
	stun = pressure.Stunt{Effect: pressure.Stun}
)

func rule(fighter string, stunt pressure.Stunt, narration string) func(*Duel, Call) error {
	return func(d *Duel, call Call) error {
		return d.Set(call, fighter, FighterChange{Stunt: &stunt, Narration: narration})
	}
}

func TestAStuntThatChangesNothingIsRefused(t *testing.T) {
	poison := pressure.Stunt{Effect: pressure.Poison}
	tb := refereed(t, Request{}).do(gm, rule("Ayla", poison, ""))
	tb.wantRefusal(tb.try(gm, rule("Ayla", poison, "")), refusal.HasEffectAlready)
	tb.wantRefusal(tb.try(gm, rule("Brann", pressure.Stunt{Effect: pressure.Poison, Cure: true}, "")), refusal.NothingToCure)
	// A poison that is wearing off can start anew.
	tb.round("defend", "defend").do(gm, rule("Ayla", poison, ""))
}

func TestAStuntNeedsAFighterWhoIsInTheFight(t *testing.T) {
	setHealth := func(health int, stunt *pressure.Stunt) func(*Duel, Call) error {
		return func(d *Duel, call Call) error {
			return d.Set(call, "Brann", FighterChange{Amounts: []Amount{{rules.HealthStat, health}}, Stunt: stunt})
		}
	}
	tb := open(t, gm, Request{Skirmish: true}, "Wolf").do(ayla, join).do(brann, join).do(gm, (*Duel).Begin)
	tb.do(gm, setHealth(0, nil))
	tb.wantRefusal(tb.try(gm, rule("Brann", daze, "")), refusal.StuntOnFighterOut)
	if !tb.do(gm, setHealth(1, &daze)).load().publicFighter(1).Dazed {
		t.Error("a fighter who was brought back with a daze has none")
	}
}

func TestNoStuntPlaysARoundOfAChallengeThatIsNotAccepted(t *testing.T) {
	tb := refereed(t, Request{}).do(gm, rule("Ayla", stun, ""))
	tb.wantRefusal(tb.try(gm, rule("Brann", stun, "")), refusal.StuntSkipsRound)
}

func TestUndoTakesBackAStuntThatLetTheRoundPass(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend").do(gm, rule("Ayla", stun, "")).do(gm, rule("Brann", stun, ""))
	if rounds := tb.load().match.Progress().Rounds; rounds != 2 {
		t.Fatalf("%d rounds have passed, want 2", rounds)
	}
	if m := tb.do(gm, tb.undo).load().match; m.Progress().Rounds != 1 || m.Asks().Len() != 2 {
		t.Errorf("after the undo the match is at %+v", m.Summary())
	}
}

func TestAStuntsNarrationIsCheckedLikeAnyOther(t *testing.T) {
	tb := refereed(t, Request{}).round("defend", "defend")
	muted := with(gm, func(a *server.Actor) { a.CannotWrite = true })
	tb.wantRefusal(tb.try(muted, rule("Ayla", daze, "Sand!")), refusal.CannotWrite)
	tb.wantRefusal(tb.try(manager, rule("Ayla", daze, "Sand!")), refusal.WriteThere)
	tb.wantRefusal(tb.try(gm, rule("Ayla", daze, strings.Repeat("a", MaxNarrationLength+1))), refusal.NarrationTooLong)
	tb.do(muted, rule("Ayla", daze, "")).do(gm, rule("Brann", daze, "Sand!"))
	for _, row := range tb.log {
		if strings.Contains(string(row.Entry)+string(row.Events), "Sand") {
			t.Errorf("the log holds the narration, where it cannot be forgotten: %s %s", row.Entry, row.Events)
		}
	}
}
