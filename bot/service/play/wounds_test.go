package play_test

import (
	"fmt"
	"strconv"
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/service/servicetest"
	"duelbot/bot/service/sheets"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/rules/sim"
	"duelbot/store"
)

// camp is a GM, and Ayla with her character Red, of 8 health.
type camp struct {
	*servicetest.Table
	gm, ayla member
}

func newCamp(t *testing.T, redsWounds int) camp {
	t.Helper()
	table := newTable(t)
	c := camp{Table: table, gm: table.Manager("GM"), ayla: table.Member("Ayla")}
	c.ayla.SaveCharacter(roster.Cells{"name": "Red", "health": "8", "wounds": strconv.Itoa(redsWounds)})
	return c
}

var carried = duel.Request{Carry: new(true)}

func (c camp) setBanditOnRed(request duel.Request) {
	c.Helper()
	request.Opponent, request.NPCs = &c.ayla.Person, playedByGM("Bandit")
	c.gm.Open(request)
}

// hitAndEnd has the Bandit hit Red for 2 damage, and the GM end the fight if that has not.
func (c camp) hitAndEnd() {
	c.Helper()
	if exchange(c.gm, "heavy", c.ayla, "defend"); !c.Newest().Ended() {
		c.gm.End("")
	}
}

func (c camp) wantRedInFight(health string) {
	c.Helper()
	c.WantHealth("Red " + health + ", Bandit veiled")
}

// wantRed checks the health that Red's wounds leave her between fights.
func (c camp) wantRed(health string) {
	c.Helper()
	red := c.gm.Party().Players[0]
	want(c, "Red between fights", fmt.Sprintf("%s %d/%d", red.Name, red.Full-red.Wounds, red.Full), "Red "+health)
}

func (c camp) wantRivalsWounds(wounds int) {
	c.Helper()
	want(c, "the Rival's wounds", servicetest.Do(c.gm, c.Sheets.Roster)[0].Wounds, wounds)
}

func TestWhatAFightDoesToWounds(t *testing.T) {
	yes, no := new(true), new(false)
	for name, c := range map[string]struct {
		wounds       int
		house        *bool
		request      duel.Request
		starts, left string
	}{
		"carried":                     {3, nil, carried, "5/8", "3/8"},
		"not carried":                 {1, nil, duel.Request{Carry: no}, "8/8", "7/8"},
		"unsaid, and the old greater": {3, nil, duel.Request{}, "8/8", "5/8"},
		"unsaid, and the new greater": {1, nil, duel.Request{}, "8/8", "6/8"},
		"health overridden":           {0, nil, duel.Request{Players: withHealth(6)}, "6/6", "8/8"},
		"carried over other health":   {5, nil, duel.Request{Carry: yes, Players: withHealth(4)}, "1/4", "3/8"},
		"felled":                      {6, nil, carried, "2/8", "1/8"},
		"a house rule":                {3, yes, duel.Request{}, "5/8", "3/8"},
		"a house rule, overruled":     {3, yes, duel.Request{Carry: no}, "8/8", "5/8"},
		"a house rule against":        {0, no, duel.Request{}, "8/8", "8/8"},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, c.wounds)
			camp.Configure(server.Amendment{Carry: c.house})
			camp.setBanditOnRed(c.request)
			camp.wantRedInFight(c.starts)
			camp.hitAndEnd()
			camp.wantRed(c.left)
		})
	}
}

func TestNoTrickChangesWounds(t *testing.T) {
	dummy := duel.NPCChoices{Names: "Dummy", Style: npc.Guardian}
	for name, trick := range map[string]func(camp){
		"yielding to a dummy": func(c camp) {
			c.ayla.Open(duel.Request{NPCs: dummy})
			c.ayla.Yield()
		},
		"losing in practice": func(c camp) {
			c.ayla.Open(duel.Request{NPCs: dummy})
			c.gm.SetHealth("Red", 0)
		},
		"losing in practice to a saved NPC": func(c camp) {
			c.ayla.SaveNPC(roster.Cells{"name": "Dummy"})
			c.ayla.Open(duel.Request{NPCs: dummy})
			c.gm.SetHealth("Red", 0)
		},
		"winning a duel of health 1": func(c camp) {
			brann := c.Member("Brann")
			c.ayla.Open(duel.Request{Opponent: &brann.Person, Players: withHealth(1)})
			exchange(c.ayla, "heavy", brann, "defend")
		},
		"carrying into a duel of health 1": func(c camp) {
			c.ayla.Open(duel.Request{NPCs: dummy, Players: withHealth(1), Carry: new(true)})
			c.ayla.Yield()
		},
		"a duel of swords": func(c camp) {
			c.Configure(server.Amendment{Carry: new(true)})
			c.ayla.Open(duel.Request{NPCs: dummy, RuleChoices: inSwords.RuleChoices})
			c.ayla.Yield()
		},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, 3)
			trick(camp)
			want(t, "the phase", camp.Newest().Data().Phase, duel.Finished)
			camp.wantRed("5/8")
		})
	}
}

func TestAFightLeftOpenHealsNothing(t *testing.T) {
	camp := newCamp(t, 0)
	camp.ayla.Open(duel.Request{NPCs: duel.NPCChoices{Names: "Mook"}, Carry: new(true)})
	camp.setBanditOnRed(duel.Request{})
	camp.hitAndEnd()
	camp.ayla.On(1).Yield()
	camp.wantRed("6/8")
}

func TestARestOutlastsAFightUnderWay(t *testing.T) {
	camp := newCamp(t, 5)
	camp.setBanditOnRed(carried)
	exchange(camp.gm, "defend", camp.ayla, "defend")
	camp.gm.Rest()
	camp.gm.SetHealth("Red", 2)
	camp.gm.End("")
	camp.wantRed("7/8")
}

func TestAChallengeReadsWoundsWhenItIsAccepted(t *testing.T) {
	for name, c := range map[string]struct {
		surprise duel.Ambush
		accept   func(camp)
		health   string
	}{
		"by a move":            {duel.AmbushNPCs, func(c camp) { c.ayla.Move("defend") }, "8/8"},
		"in an ambush":         {duel.AmbushPlayers, func(c camp) { c.ayla.Accept() }, "8/8"},
		"with a choice sealed": {"", func(c camp) { exchange(c.gm, "heavy", c.ayla, "defend") }, "6/8"},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, 5)
			camp.setBanditOnRed(duel.Request{Carry: new(true), Surprise: c.surprise})
			camp.ayla.Rest()
			camp.wantRedInFight("3/8")
			c.accept(camp)
			camp.wantRedInFight(c.health)
			camp.gm.End("")
			want(t, "the wounds that the record starts from", camp.Records()[0].Fighters[0].Sheet.Wounds, 0)
		})
	}
}

func TestALobbyReadsWoundsUntilItStarts(t *testing.T) {
	camp := newCamp(t, 3)
	camp.gm.Open(duel.Request{Skirmish: true, NPCs: playedByGM("Mook"), Carry: new(true)})
	camp.ayla.Join()
	camp.WantHealth("Mook veiled, Red 5/8")
	camp.ayla.SaveCharacter(roster.Cells{"name": "Red", "wounds": "1"})
	camp.gm.Begin()
	camp.ayla.Rest()
	camp.WantHealth("Red 7/8, Mook veiled")
}

func TestWoundsBeyondTheSheetsHealthHealLikeAnyOthers(t *testing.T) {
	camp := newCamp(t, 0)
	camp.setBanditOnRed(duel.Request{Carry: new(true), Players: withHealth(20)})
	camp.ayla.Move("defend")
	camp.gm.SetHealth("Red", 5)
	camp.gm.End("")
	camp.wantRed("1/8")

	camp.setBanditOnRed(carried)
	camp.ayla.Move("defend")
	camp.gm.SetHealth("Red", 8)
	camp.gm.End("")
	camp.wantRed("8/8")
}

func TestANewCharacterInheritsNothingOfANamesake(t *testing.T) {
	camp := newCamp(t, 3)
	camp.setBanditOnRed(carried)
	_, err := camp.Sheets.Delete(t.Context(), camp.ayla.Interact(), sheets.Collection{Kind: store.Characters}, "Red")
	camp.Must(err)
	camp.ayla.SaveCharacter(roster.Cells{"name": "Red", "health": "8"})
	camp.hitAndEnd()
	camp.wantRed("8/8")
}

func TestARematchCarriesAndAnUndoRestores(t *testing.T) {
	camp := newCamp(t, 1)
	camp.setBanditOnRed(carried)
	camp.hitAndEnd()
	camp.gm.Rematch()
	camp.wantRedInFight("5/8")
	camp.hitAndEnd()
	camp.wantRed("3/8")

	camp.gm.Undo()
	camp.wantRed("5/8")
	camp.gm.End("")
	camp.wantRed("3/8")

	camp.gm.Rest()
	camp.gm.Undo()
	camp.wantRed("8/8")
}

func TestWhichNPCsKeepWounds(t *testing.T) {
	for name, c := range map[string]struct {
		npcs             duel.NPCChoices
		carry            *bool
		starts           string
		woundsAfterFight int
	}{
		"once, with carry": {duel.NPCChoices{Names: "Rival"}, new(true), "Rival 5/6", 3},
		"without carry":    {duel.NPCChoices{Names: "Rival"}, nil, "Rival 6/6", 1},
		"twice":            {duel.NPCChoices{Names: "Rival x2"}, new(true), "Rival 1 6/6, Rival 2 6/6", 1},
		"tuned":            {duel.NPCChoices{Names: "Rival", Difficulty: sim.Deadly}, new(true), "Rival 5/6", 1},
		"other health":     {duel.NPCChoices{Names: "Rival", Handicap: withHealth(9)}, new(true), "Rival 9/9", 1},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, 0)
			camp.gm.SaveNPC(roster.Cells{"name": "Rival", "health": "6", "wounds": "1"})
			c.npcs.Control = duel.ByMe
			lobby := camp.gm.Open(duel.Request{Skirmish: true, NPCs: c.npcs, Carry: c.carry})
			want(t, "the lobby", health(lobby.Scene.Scene), c.starts)
			camp.ayla.Join()
			camp.gm.Begin()
			camp.gm.SetHealth(lobby.Fighters[0].Name, 3)
			camp.gm.End("")
			camp.wantRivalsWounds(c.woundsAfterFight)
			want(t, "the wounded NPCs that a player sees", len(camp.ayla.Party().WoundedNPCs), 0)
		})
	}
}

func inTheme(name string, carry *bool) duel.Request {
	return duel.Request{RuleChoices: server.RuleChoices{Theme: name}, Carry: carry}
}

const harmlessPoker = "name: Poker\nbodily_harm: false"

func TestAnArgumentLeavesWoundsAsTheyAre(t *testing.T) {
	for name, c := range map[string]struct {
		wounds  int
		left    string
		house   server.Amendment
		request duel.Request
	}{
		"by default":         {1, "7/8", server.Amendment{}, inTheme("wits", nil)},
		"with carry":         {3, "5/8", server.Amendment{}, inTheme("wits", new(true))},
		"by the house rules": {3, "5/8", server.Amendment{RuleChoices: server.RuleChoices{Theme: "wits"}, Carry: new(true)}, duel.Request{}},
		"in a server's own":  {3, "5/8", server.Amendment{}, inTheme("Poker", new(true))},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, c.wounds)
			camp.ImportTheme(harmlessPoker)
			camp.Configure(c.house)
			loseAndEnd := func() {
				t.Helper()
				want(t, "the card says that wounds carry", camp.Newest().PublicScene().Carries, false)
				camp.wantRedInFight("8/8")
				camp.hitAndEnd()
				camp.wantRedInFight("6/8")
				camp.wantRed(c.left)
			}
			camp.setBanditOnRed(c.request)
			loseAndEnd()
			camp.gm.Rematch()
			loseAndEnd()
			camp.gm.Undo()
			camp.wantRed(c.left)
			camp.gm.End("")
			camp.wantRed(c.left)
		})
	}
}

func TestAnArgumentsLobbyIgnoresTheWoundsOfPlayersAndNPCs(t *testing.T) {
	camp := newCamp(t, 3)
	camp.gm.SaveNPC(roster.Cells{"name": "Rival", "health": "6", "wounds": "1"})
	request := inTheme("wits", new(true))
	request.Skirmish, request.NPCs = true, playedByGM("Rival")
	camp.gm.Open(request)
	want(t, "the lobby", health(camp.ayla.Join().Scene.Scene), "Rival veiled, Red 8/8")
	want(t, "the fight", health(camp.gm.Begin().Scene.Scene), "Red 8/8, Rival 6/6")
	camp.gm.SetHealth("Rival", 2)
	camp.gm.SetHealth("Red", 2)
	camp.gm.End("")
	camp.wantRed("5/8")
	camp.wantRivalsWounds(1)
}

func TestARematchCarriesOnceItsThemeDoesHarm(t *testing.T) {
	camp := newCamp(t, 3)
	camp.ImportTheme(harmlessPoker)
	camp.setBanditOnRed(inTheme("Poker", new(true)))
	camp.hitAndEnd()
	camp.ImportTheme("name: Poker")
	camp.gm.Rematch()
	camp.wantRedInFight("5/8")
	camp.hitAndEnd()
	camp.wantRed("3/8")
}
