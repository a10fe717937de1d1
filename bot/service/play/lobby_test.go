package play_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestOfManyWhoAcceptAtOnceOneIsSeated(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Open(duel.Request{})
	ayla.Refused(refusal.OwnChallenge).Accept()

	answers := make([]error, 8)
	var pressing sync.WaitGroup
	for i := range answers {
		rival := table.Member(fmt.Sprint("Rival ", i)).Interact()
		pressing.Go(func() { _, answers[i] = table.Play.Accept(t.Context(), rival, 1) })
	}
	pressing.Wait()
	table.WantHealth(fmt.Sprintf("Ayla 4/4, Rival %d 4/4", slices.Index(answers, nil)))
	others := slices.DeleteFunc(answers, func(err error) bool { return errors.Is(err, refusal.ChallengeTaken) })
	want(t, "the answers that are not that the challenge is taken", others, []error{nil})
}

func TestAnOptionOfTheOtherRuleSetIsRefused(t *testing.T) {
	request := inSwords
	request.Until = new(pressure.UntilBloodied)
	newTable(t).Member("Ayla").Refused(refusal.MixedRuleSets).Open(request)
}

func TestALobbyFillsAndBegins(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	opened := gm.Open(lobbyWith("Mook, Xorn"))
	want(t, "the foes that no roster has", opened.Unknown, []duel.Foe{{Name: "Xorn", Count: 1}})
	gm.Refused(refusal.EmptySide).Begin()
	gm.Refused(refusal.GMCannotJoin).Join()
	brann.Refused(refusal.NotJoined).Leave()

	ayla.SaveCharacter(roster.Cells{"name": "Red", "health": "6"})
	ayla.Join()
	brann.Join()
	brann.Leave()
	ayla.Refused(refusal.NotYoursToStart).Begin()
	gm.Begin()
	table.WantHealth("Red 6/6, Mook veiled, Xorn veiled")
	table.WantRound(1, "Ayla")
	brann.Refused(refusal.LobbyClosed).Join()
}

func TestWhoeverHasSeenTheNPCsCannotJoin(t *testing.T) {
	table := newTable(t)
	gm, mod, friend := table.Member("GM"), table.Manager("Mod"), table.Member("Friend")
	gm.Open(lobbyWith("Mook"))
	want(t, "what the manager sees", health(mod.AddNPCs("Thug").Scene.Scene), "Mook 2/2, Thug 3/3")
	mod.Refused(refusal.RunnerCannotJoin).Join()
	gm.Assign("Thug", friend)
	friend.Refused(refusal.ChangingSides).Join()
	gm.Refused(refusal.EmptySide).Begin()
}

func TestAnInvitationWorksBeforeTheFightToo(t *testing.T) {
	ayla := &server.Person{ID: "Ayla", Name: "Ayla"}
	mook := duel.NPCChoices{Names: "Mook"}
	for name, request := range map[string]duel.Request{
		"a lobby":     {Skirmish: true, NPCs: mook},
		"a challenge": {Opponent: ayla, NPCs: mook},
		"an ambush":   {Opponent: ayla, NPCs: mook, Surprise: duel.AmbushPlayers},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, dara := table.Member("GM"), table.Member("Dara")
			gm.Open(request)
			gm.Invite(dara)
			declined := dara.StayOut()
			want(t, "the phase", declined.Phase, duel.Pending)
			want(t, "those still invited", declined.Invited, nil)

			gm.Invite(dara)
			panel := dara.Accept()
			seated := panel.Fighters[panel.Seat]
			want(t, "the fighter", seated.Name, "Dara")
			want(t, "her side", seated.Side, 0)
		})
	}
}

func TestAnInvitationHoldsASeat(t *testing.T) {
	table := newTable(t)
	gm, _, _, _ := table.Skirmish("Mook x8")
	dara := table.Member("Dara")
	gm.Invite(dara)
	gm.Refused(refusal.FightFull).AddNPCs("Mook")
	want(t, "the fighters", len(dara.Accept().Fighters), rules.MaxSeats)
}

func TestAnInvitedManagerWhoLooksAtTheSheetsCannotAccept(t *testing.T) {
	table := newTable(t)
	gm, _, _, _ := table.Skirmish("Mook")
	mod := table.Manager("Mod")
	gm.Invite(mod)
	want(t, "what the manager sees", health(mod.GMPanel().Scene.Scene), "Ayla 4/4, Brann 4/4, Cass 4/4, Mook 2/2")
	mod.Refused(refusal.HasSeenSheets).Accept()
}

func TestSwordsHasNoRoomForALatecomer(t *testing.T) {
	table := newTable(t)
	table.Duel(inSwords)
	table.Manager("Mod").Refused(refusal.OnlyForTwo).Invite(table.Member("Dara"))
}
