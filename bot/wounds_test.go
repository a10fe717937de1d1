package bot

import (
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// camp is a GM, and Ayla with her character Red, of 8 health.
type camp struct {
	*table
	gm, ayla *member
}

func newCamp(t *testing.T, redsOptions ...string) camp {
	t.Helper()
	table := newTable(t)
	c := camp{table: table, gm: table.Manager("GM"), ayla: table.Member("Ayla")}
	c.ayla.Run("/fighter save", append(redsOptions, "name:Red", "health:8")...)
	return c
}

// scuffle has a Bandit hit Ayla once for 2 damage, and the GM end the fight.
func (c camp) scuffle(options ...string) {
	c.Helper()
	c.gm.Run("/duel start", append(options, "opponent:"+c.ayla.ID, "npc:Bandit", "control:me")...)
	c.hitAndEnd()
}

func (c camp) hitAndEnd() {
	c.Helper()
	exchange(c.gm, "Heavy", c.ayla, "Defend")
	confirm(c.gm, "/duel gm end")
}

func (c camp) wantRed(health string) {
	c.Helper()
	c.gm.Run("/party show").Want("**Red** (Ayla) ❤️", " "+health)
}

func TestWhatAFightDoesToWounds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		wounds, house string
		options       []string
		starts, left  string
	}{
		"carried":                     {"3", "", []string{"carry:true"}, "5/8", "3/8"},
		"not carried":                 {"1", "", []string{"carry:false"}, "8/8", "7/8"},
		"unsaid, and the old greater": {"3", "", nil, "8/8", "5/8"},
		"unsaid, and the new greater": {"1", "", nil, "8/8", "6/8"},
		"health overridden":           {"0", "", []string{"health:6"}, "6/6", "8/8"},
		"carried over other health":   {"5", "", []string{"carry:true", "health:4"}, "1/4", "3/8"},
		"felled":                      {"6", "", []string{"carry:true"}, "2/8", "1/8"},
		"a house rule":                {"3", "true", nil, "5/8", "3/8"},
		"a house rule, overruled":     {"3", "true", []string{"carry:false"}, "8/8", "5/8"},
		"a house rule against":        {"0", "false", nil, "8/8", "8/8"},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, "wounds:"+c.wounds)
			if c.house != "" {
				camp.gm.Run("/duel config", "carry:"+c.house).Want("carry " + c.house)
			}
			camp.gm.Run("/duel start", append(c.options, "opponent:"+camp.ayla.ID, "npc:Bandit", "control:me")...)
			camp.WantCard(c.starts + " health")
			exchange(camp.gm, "Heavy", camp.ayla, "Defend")
			if _, over := controlOn(camp.Card(), "Rematch"); !over {
				confirm(camp.gm, "/duel gm end")
			}
			camp.wantRed(c.left)
			camp.Records()
		})
	}
}

func TestNoTrickChangesWounds(t *testing.T) {
	t.Parallel()
	for name, trick := range map[string]func(camp){
		"yielding to a dummy": func(c camp) {
			c.ayla.Run("/duel start", "npc:Dummy")
			confirm(c.ayla, "/duel yield")
		},
		"losing in practice": func(c camp) {
			c.ayla.Run("/duel start", "npc:Bruiser")
			fightOut(c.ayla, "Defend")
			c.WantCard("0/8 health")
		},
		"winning a duel of health 1": func(c camp) {
			brann := c.Member("Brann")
			c.ayla.Run("/duel start", "opponent:"+brann.ID, "health:1")
			exchange(c.ayla, "Heavy", brann, "Defend")
		},
		"carrying into a duel of health 1": func(c camp) {
			c.ayla.Run("/duel start", "npc:Dummy", "health:1", "carry:true")
			confirm(c.ayla, "/duel yield")
		},
		"a duel of swords": func(c camp) {
			c.gm.Run("/duel config", "carry:true")
			c.ayla.Run("/duel start", "npc:Dummy", "rules:swords")
			confirm(c.ayla, "/duel yield")
		},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, "wounds:3")
			trick(camp)
			camp.ayla.Run("/duel history").Want("1 finished duel")
			camp.wantRed("5/8")
		})
	}
}

func TestAFightLeftOpenHealsNothing(t *testing.T) {
	camp := newCamp(t)
	camp.ayla.Run("/duel start", "npc:Dummy", "carry:true")
	camp.scuffle()
	confirm(camp.ayla, "/duel yield")
	camp.wantRed("6/8")
}

func TestARestOutlastsAFightUnderWay(t *testing.T) {
	camp := newCamp(t, "wounds:5")
	camp.gm.Run("/duel start", "opponent:"+camp.ayla.ID, "npc:Bandit", "control:me", "carry:true")
	exchange(camp.gm, "Defend", camp.ayla, "Defend")
	camp.gm.Run("/party rest")
	camp.gm.Run("/duel gm set", "fighter:Red", "health:2")
	confirm(camp.gm, "/duel gm end")
	camp.wantRed("7/8")
}

func TestAChallengeReadsWoundsWhenItIsAccepted(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ surprise, accept, want string }{
		"by a move":            {"npcs", "Defend", "▰ 8/8"},
		"in an ambush":         {"players", "Accept", "▰ 8/8"},
		"with a choice sealed": {"", "Defend", "health 8 → 6"},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, "wounds:5")
			options := []string{"opponent:" + camp.ayla.ID, "npc:Bandit", "control:me", "carry:true", "surprise:" + c.surprise}
			if c.surprise == "" {
				camp.gm.Run("/duel start", options[:4]...)
				camp.gm.Press("Heavy")
			} else {
				camp.gm.Run("/duel start", options...)
			}
			camp.WantCard("3/8 health")
			camp.ayla.Run("/party rest")
			camp.ayla.Press(c.accept)
			camp.WantCard(c.want)
			camp.Restart()
			confirm(camp.gm, "/duel gm end")
			if record := camp.Records()[0]; record.Fighters[0].Sheet.Wounds != 0 {
				t.Errorf("the record starts from %+v", record.Fighters[0].Sheet)
			}
		})
	}
}

func TestWoundsBeyondTheSheetsHealthHealLikeAnyOthers(t *testing.T) {
	camp := newCamp(t)
	for _, fight := range []struct {
		options    []string
		ends, left string
	}{{[]string{"health:20"}, "5", "1/8"}, {nil, "8", "8/8"}} {
		camp.gm.Run("/duel start", append(fight.options, "opponent:"+camp.ayla.ID, "npc:Bandit", "control:me", "carry:true")...)
		camp.ayla.Press("Defend")
		camp.gm.Run("/duel gm set", "fighter:Red", "health:"+fight.ends)
		confirm(camp.gm, "/duel gm end")
		camp.wantRed(fight.left)
	}
}

func TestANewCharacterInheritsNothingOfANamesake(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	camp.gm.Run("/duel start", "opponent:"+camp.ayla.ID, "npc:Bandit", "control:me", "carry:true")
	camp.ayla.Run("/fighter delete", "name:Red").Want("health 5/8")
	camp.ayla.Run("/fighter save", "name:Red", "health:8")
	camp.hitAndEnd()
	camp.wantRed("8/8")
}

func TestALobbyReadsWoundsWhenItStarts(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	camp.gm.Run("/duel skirmish", "npcs:Mook", "carry:true")
	camp.ayla.Press("Join").Want("**Red** ❤️ 5/8")
	camp.WantCard("health 5/8", "wounds carry")
	camp.ayla.Run("/fighter save", "name:Red", "wounds:1")
	camp.ayla.Run("/fighter list").Want("health 7/8")
	camp.gm.Run("/duel gm panel").Want("**Red** ❤️ 7/8")
	camp.gm.Press("Start")
	camp.WantCard("7/8 health")
}

func TestARematchCarriesAndAnUndoRestores(t *testing.T) {
	camp := newCamp(t, "wounds:1")
	camp.scuffle("carry:true")
	camp.gm.Press("Rematch")
	camp.WantCard("5/8 health")
	camp.hitAndEnd()
	camp.wantRed("3/8")
	confirm(camp.gm, "/duel gm undo")
	camp.wantRed("5/8")
	confirm(camp.gm, "/duel gm end")
	camp.wantRed("3/8")

	camp.gm.Run("/party rest")
	confirm(camp.gm, "/duel gm undo")
	camp.wantRed("8/8")
}

func TestAMemberWithoutACharacterHasWounds(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("thread:true")
	tavern := table.channel
	table.channel = table.server.Channels()[1]
	exchange(ayla, "Counter", brann, "Light")
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Heavy", brann, "Defend")
	table.channel = tavern
	ayla.Run("/party show").Want("Ayla ❤️ ▰▰▰▱ 3/4", "Brann ❤️ ▰▱▱▱ 1/4")
	ayla.Run("/party rest", "player:"+ayla.ID).Want("3/4 → 4/4", "!Brann")
	ayla.Run("/duel start", "opponent:"+brann.ID, "carry:true")
	table.WantCard("4/4 health", "1/4 health")
}

func TestWhichNPCsKeepWounds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		options       []string
		starts, keeps string
	}{
		"once, with carry": {[]string{"npcs:Rival", "carry:true"}, "health 5/6,", "health 3/6"},
		"without carry":    {[]string{"npcs:Rival"}, "health 6,", "health 5/6"},
		"twice":            {[]string{"npcs:Rival x2", "carry:true"}, "health 6,", "health 5/6"},
		"tuned":            {[]string{"npcs:Rival", "carry:true", "difficulty:deadly"}, "health 5/6,", "health 5/6"},
		"other health":     {[]string{"npcs:Rival", "carry:true", "npc_health:9"}, "health 9,", "health 5/6"},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t)
			camp.gm.Run("/npc save", "name:Rival", "health:6", "wounds:1")
			camp.gm.Run("/duel skirmish", append(c.options, "control:me")...).Want(c.starts)
			exchange(camp.ayla, "Join", camp.gm, "Start")
			camp.gm.Run("/duel gm set", "fighter:seat 1", "health:3")
			confirm(camp.gm, "/duel gm end")
			camp.gm.Run("/npc list").Want("**Rival** · " + c.keeps)
			camp.ayla.Run("/party show").Want("!Rival")
		})
	}
}

func TestWhoMayRestWhom(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	gm, ayla, brann, tavern := camp.gm, camp.ayla, camp.Member("Brann"), camp.channel
	gm.Run("/npc save", "name:Rival", "wounds:2")
	camp.channel = camp.server.PutChannel(standin.Channel{Guild: tavern.Guild})
	brann.Run("/fighter save", "name:Far", "wounds:1")
	camp.channel = tavern

	ayla.Refused(refusal.OthersCharacters, func() answer { return ayla.Run("/party rest", "player:"+brann.ID) })
	ayla.Refused(refusal.NoSuchSheet, func() answer { return ayla.Run("/party rest", "npc:Rival") })
	gm.Refused(refusal.RestOneOrOther, func() answer { return gm.Run("/party rest", "npc:Rival", "player:"+ayla.ID) })
	gm.Run("/duel config", "players_edit_sheets:false")
	ayla.Refused(refusal.RestIsForGMs, func() answer { return ayla.Run("/party rest") })

	gm.Run("/party rest").Want("**Red** (Ayla) ❤️ 5/8 → 8/8", "!Far", "!Rival")
	brann.Run("/fighter list").Want("health 3/4")
	gm.Run("/party show").Want("**Rival** ❤️ ▰▰▱▱ 2/4", "!Far")
	gm.Run("/party rest", "npc:rival").Want("**Rival** ❤️ 2/4 → 4/4")
	gm.Run("/party rest").Want("Nobody")
}
