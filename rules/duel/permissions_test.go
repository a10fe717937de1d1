package duel

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

var everyAct = []Act{
	ToRead, ToRedraw, ToOpenPanel, ToAccept, ToCallOff, ToJoin, ToLeave, ToBegin, ToMove, ToYield, ToExtend, ToClaim,
	ToRematch, ToOpenAsGM, ToSeeOdds, ToChangeFighters, ToIntervene, ToForce, ToUndo, ToEnd, ToDescribe, ToSpeak, ToFinish,
	ToOffer, ToAnswerOffer, ToSaveAsEncounter,
}

// Cass only watches, from the duel's channel. The manager and the outsider ask from another.
var everyone = []server.Actor{gm, ayla, brann, cass, manager, coGM, outsider}

const (
	powers    = "GM Manager CoGM"
	managers  = "Manager CoGM"
	fighters  = "Ayla Brann"
	inChannel = "GM Ayla Brann Cass CoGM"
	readers   = inChannel + " Manager"
)

var minute = Request{Clock: new(time.Minute)}

// timeUp has Ayla move, and Brann let the clock run out.
func timeUp(t *table) *table {
	t.round("defend", "defend").do(ayla, choose("defend")).show()
	return t.wait(time.Minute)
}

func challenge(t *testing.T, request Request) *table {
	request.Opponent = &brann.Person
	return open(t, ayla, request)
}

// permissions says who may do each act in each phase. Whatever it leaves out is refused, but for reading and
// redrawing, which are the same in every phase.
var permissions = map[string]struct {
	reach   func(*testing.T) *table
	allowed map[Act]string
}{
	"an open challenge": {
		func(t *testing.T) *table { return open(t, ayla, Request{}) },
		map[Act]string{
			ToOpenPanel: "Ayla", ToCallOff: "Ayla", ToYield: "Ayla", ToAccept: "GM Brann Cass Manager CoGM Outsider",
			ToOpenAsGM: managers, ToEnd: managers,
		},
	},
	"a lobby": {
		func(t *testing.T) *table { return open(t, gm, Request{Skirmish: true}, "Wolf").do(ayla, join) },
		map[Act]string{
			ToOpenPanel: "GM Ayla", ToCallOff: "GM", ToJoin: "Ayla Brann Cass Manager CoGM Outsider",
			ToLeave: "Ayla", ToYield: "Ayla", ToBegin: powers, ToOpenAsGM: powers, ToSeeOdds: "GM", ToChangeFighters: powers, ToEnd: powers,
			ToSaveAsEncounter: "GM",
		},
	},
	"a lobby that its starter has joined": {
		func(t *testing.T) *table { return open(t, gm, Request{Skirmish: true}).do(gm, join) },
		map[Act]string{
			ToOpenPanel: "GM", ToCallOff: "GM", ToJoin: readers + " Outsider", ToLeave: "GM", ToYield: "GM",
			ToBegin: "Ayla " + powers, ToOpenAsGM: "Ayla " + managers, ToChangeFighters: "Ayla " + managers, ToEnd: "Ayla " + managers,
		},
	},
	"a challenge": {
		func(t *testing.T) *table { return refereed(t, Request{}) },
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToCallOff: "GM " + fighters, ToAccept: fighters, ToMove: fighters,
			ToDescribe: fighters, ToSpeak: fighters,
			ToYield: fighters, ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"an ambush that awaits its Accept": {
		func(t *testing.T) *table { return refereed(t, Request{Surprise: AmbushOpponent}) },
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToCallOff: "GM " + fighters, ToAccept: fighters, ToYield: fighters,
			ToDescribe: fighters, ToSpeak: fighters,
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"a fight": {
		func(t *testing.T) *table { return refereed(t, Request{}).round("defend", "defend") },
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToAccept: fighters, ToMove: fighters, ToYield: fighters,
			ToDescribe: fighters, ToSpeak: fighters, ToOffer: fighters,
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToForce: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"a fight in which Ayla's seat has gone to Cass": {
		func(t *testing.T) *table {
			return refereed(t, Request{}).round("defend", "defend").do(gm, assign("Ayla", &cass.Person))
		},
		map[Act]string{
			ToOpenPanel: "GM Brann Cass", ToAccept: "Brann Cass", ToMove: "Brann Cass", ToYield: "Brann Cass",
			ToDescribe: "Brann Cass", ToSpeak: "Brann Cass", ToOffer: "Brann Cass",
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToForce: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"a fight into which the co-GM is asked": {
		func(t *testing.T) *table {
			invite := func(d *Duel, call Call) error { return d.Add(call, Addition{Player: &coGM.Person}) }
			return refereed(t, Request{}).round("defend", "defend").do(gm, invite)
		},
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToAccept: "CoGM", ToCallOff: "CoGM", ToMove: fighters, ToYield: fighters,
			ToDescribe: fighters, ToSpeak: fighters, ToOffer: fighters,
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToForce: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"a fight in which Ayla has offered terms": {
		func(t *testing.T) *table {
			return refereed(t, Request{}).round("defend", "defend").do(ayla, offer(Surrender))
		},
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToAccept: fighters, ToMove: fighters, ToYield: fighters,
			ToDescribe: fighters, ToSpeak: fighters, ToOffer: fighters, ToAnswerOffer: fighters,
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToForce: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"time is up, with a GM": {
		func(t *testing.T) *table { return timeUp(refereed(t, minute)) },
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToAccept: fighters, ToMove: fighters, ToYield: fighters, ToExtend: powers,
			ToDescribe: fighters, ToSpeak: fighters, ToOffer: fighters,
			ToOpenAsGM: powers, ToChangeFighters: powers, ToIntervene: powers, ToForce: powers, ToUndo: powers, ToEnd: powers,
		},
	},
	"time is up, without a GM": {
		func(t *testing.T) *table { return timeUp(challenge(t, minute)) },
		map[Act]string{
			ToOpenPanel: fighters, ToAccept: fighters, ToMove: fighters, ToYield: fighters,
			ToDescribe: fighters, ToSpeak: fighters, ToOffer: fighters,
			ToExtend: "Ayla " + managers, ToClaim: "Ayla",
			ToOpenAsGM: managers, ToChangeFighters: managers, ToIntervene: managers, ToForce: managers, ToUndo: managers, ToEnd: managers,
		},
	},
	"finished, with a GM": {
		func(t *testing.T) *table { return refereed(t, Request{}).round("defend", "defend").do(gm, end) },
		map[Act]string{
			ToOpenPanel: "GM " + fighters, ToSpeak: fighters, ToFinish: "Ayla",
			ToRematch: "GM", ToOpenAsGM: powers, ToUndo: powers,
		},
	},
	"finished, without a GM": {
		func(t *testing.T) *table {
			return challenge(t, Request{}).round("heavy", "defend").round("heavy", "defend")
		},
		map[Act]string{
			ToOpenPanel: fighters, ToRematch: fighters, ToOpenAsGM: managers, ToUndo: managers,
			ToSpeak: fighters, ToFinish: "Ayla",
		},
	},
	"declined": {
		func(t *testing.T) *table { return refereed(t, Request{}).do(brann, (*Duel).CallOff) },
		map[Act]string{ToOpenPanel: "GM " + fighters, ToOpenAsGM: powers},
	},
}

func TestWhoMayDoWhatInEachPhase(t *testing.T) {
	for phase, test := range permissions {
		t.Run(phase, func(t *testing.T) {
			d := test.reach(t).load()
			allowed := map[Act]string{ToRead: readers, ToRedraw: inChannel}
			for _, act := range everyAct {
				names := strings.Fields(allowed[act] + test.allowed[act])
				for _, actor := range everyone {
					err := d.Allow(actor, act)
					_, refused := errors.AsType[*refusal.Refusal](err)
					if want := slices.Contains(names, actor.Name); want && err != nil || !want && !refused {
						t.Errorf("%s asks to %s: got %v, and allowed are %v", actor.Name, act, err, names)
					}
				}
			}
		})
	}
}

// Allow is of no use unless every method asks it.
func TestEveryDecisionRefusesAnOutsider(t *testing.T) {
	tb := timeUp(refereed(t, minute))
	decisions := map[*refusal.Refusal][]func(*Duel, Call) error{
		refusal.NotFighting: {
			offer(Surrender),
			choose("light"),
			pressing((*Duel).Yield),
			func(d *Duel, call Call) error { return errorOf(d.Aim(call, d.PressNow(), 1)) },
			func(d *Duel, call Call) error { return errorOf(d.Autopilot(call, d.PressNow())) },
			func(d *Duel, call Call) error { return errorOf(d.OrderReads(call, d.PressNow())) },
			func(d *Duel, call Call) error { return errorOf(d.PlanMove(call, d.PressNow(), PlannedMove{})) },
			func(d *Duel, call Call) error { return errorOf(d.CancelOrders(call, d.PressNow())) },
		},
		refusal.NoPowers: {
			(*Duel).OpenAsGM, (*Duel).Cancel, force, end, tb.undo, assign("Ayla", nil),
			func(d *Duel, call Call) error { return d.Set(call, "Ayla", FighterChange{}) },
			func(d *Duel, call Call) error { return d.RuleStunt(call, d.PressNow(), daze, "") },
			func(d *Duel, call Call) error { return d.ConsiderStunt(call.Actor, 0, daze) },
			func(d *Duel, call Call) error { return errorOf(d.StuntChoice(call.Actor, 0)) },
			func(d *Duel, call Call) error { return d.Remove(call, "Ayla", false) },
			addSquire(NPCChoices{}, ""),
			func(d *Duel, call Call) error { return d.Say(call, "Hark") },
			func(d *Duel, call Call) error { return d.Undo(call, d.PressNow(), UndoPlan{}, 1) },
			func(d *Duel, call Call) error { return errorOf(d.ConsiderEnd(call.Actor, "Ayla")) },
		},
		refusal.OtherChannel: {
			func(d *Duel, call Call) error { return d.Redraw(call) },
			func(d *Duel, call Call) error { _, _, err := d.Read(call.Actor, Archive{}); return err },
			func(d *Duel, call Call) error { return errorOf(d.Files(call.Actor, Archive{})) },
		},
		refusal.OfferIsGone:       {answer((*Duel).AcceptOffer, 1), answer((*Duel).RefuseOffer, 1)},
		refusal.LobbyClosed:       {join, (*Duel).Leave, (*Duel).Begin},
		refusal.ChallengeTaken:    {accept},
		refusal.NotYoursToDecline: {(*Duel).CallOff, (*Duel).BackOut},
		refusal.NotYoursToExtend:  {pressing((*Duel).Extend)},
		refusal.NotYoursToClaim:   {pressing((*Duel).Claim)},
		refusal.NotOver:           {func(d *Duel, call Call) error { return errorOf(d.Rematch(call, RematchFighters{})) }},
	}
	for reason, all := range decisions {
		for _, decide := range all {
			tb.wantRefusal(tb.try(outsider, decide), reason)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestWhoMayBeHandedASeat(t *testing.T) {
	for _, test := range []struct {
		fighter string
		to      server.Actor
		want    error
	}{
		{"Ayla", cass, nil},
		{"Ayla", brann, nil},
		{"Ayla", coGM, nil},
		{"Ayla", gm, refusal.PlayerSeatForGM},
		{"Ayla", manager, refusal.HasSeenSheets},
		{"Wolf", gm, nil},
		{"Wolf", manager, nil},
		{"Wolf", brann, refusal.ChangingSides},
	} {
		tb := open(t, gm, Request{Skirmish: true}, "Wolf").do(ayla, join).do(brann, join).do(gm, (*Duel).Begin)
		tb.do(manager, (*Duel).OpenAsGM)
		if err := tb.try(gm, assign(test.fighter, &test.to.Person)); !errors.Is(err, test.want) {
			t.Errorf("%s to %s: got %v, want %v", test.fighter, test.to.Name, err, test.want)
		}
	}
}

func TestWhoMayTouchSheetsAndHouseRules(t *testing.T) {
	locked := server.HouseRules{GMRole: gmRole}
	open := server.HouseRules{GMRole: gmRole, PlayersEdit: true}
	for act, test := range map[string]struct {
		allow   func(server.Actor) error
		allowed string
	}{
		"change the house rules": {open.AllowChange, "Ayla Manager"},
		"see Cass's characters":  {func(a server.Actor) error { return locked.AllowCharacters(a, cass.ID) }, "Cass Ayla " + managers},
		"edit them":              {func(a server.Actor) error { return open.AllowEditingCharacters(a, cass.ID) }, "Cass Ayla " + managers},
		"edit them when locked":  {func(a server.Actor) error { return locked.AllowEditingCharacters(a, cass.ID) }, "Ayla " + managers},
	} {
		for _, actor := range everyone {
			if err := test.allow(actor); (err == nil) != slices.Contains(strings.Fields(test.allowed), actor.Name) {
				t.Errorf("%s asks to %s: got %v", actor.Name, act, err)
			}
		}
	}
}

func TestAGMsAllyIsToldNoPlanEvenInARead(t *testing.T) {
	tb := open(t, gm, Request{Skirmish: true}, "Wolf").do(ayla, join).do(gm, (*Duel).Begin)
	tb.do(gm, addSquire(NPCChoices{Control: ByMe}, "Ayla"))
	tb.do(gm, assign("Wolf", &cass.Person)).do(ayla, choose("heavy")).do(gm, choose("light"))
	if sealed := tb.load().GMPanel(gm).Match.Sealed; sealed[0].Verb != "" || sealed[2].Verb != "light" {
		t.Errorf("the GM sees the sealed moves %v", sealed)
	}
	tb.dice.Faces = []rules.Die{6}
	tb.do(cass, choose("defend"))
	seenBy := func(actor server.Actor) pressure.Action {
		return tb.load().GMPanel(actor).Match.Table.(pressure.View).Fighters[0].Act.Action
	}
	if seenBy(gm) != pressure.NoAction || seenBy(ayla) != pressure.Heavy {
		t.Errorf("the GM sees Ayla's %v, and she her %v", seenBy(gm), seenBy(ayla))
	}
}
