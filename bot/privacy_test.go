package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"duelbot/bot/deliver/sweep"
	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/store"
)

func TestForget(t *testing.T) {
	for name, wait := range map[string]func(*table){
		"once the bot is idle": func(t *table) { t.Pass(sweep.VacuumWhenIdleFor) },
		"at a clean stop":      (*table).Stop,
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			zed, brann, cass := table.Manager("Zedekiah"), table.Member("Brann"), table.Member("Cass")
			zed.Run("/fighter save", "name:Quillon", "weapon:Sparetooth")
			zed.Run("/fighter save", "name:Quillon", "weapon:Heartseeker", "light:1", "skill:Owlstrike, heavy: daze")
			zed.Run("/npc save", "name:Xanathos", "skill:Ratbite, defend: focus")
			zed.Import("name\nYggdrasil")
			zed.Run("/duel start", "opponent:"+brann.ID, "stakes:The amethyst", "health:2")
			exchange(zed, "Heavy", brann, "Defend")
			brann.Press("Rematch")
			exchange(zed, "Light", brann, "Light")
			zed.Run("/duel start", "opponent:"+cass.ID, "npc:Xanathos", "control:me")
			cass.Press("Defend")
			zed.Run("/gm say", "text:Thunderclap", "match:3")
			zed.Run("/gm add", "npcs:Xanathos", "match:3")
			cass.Run("/duel skirmish")
			zed.Press("Join")
			cass.Run("/duel start", "opponent:"+zed.ID)
			traces := []string{zed.ID, "Zedekiah", "Quillon", "quillon", "Heartseeker", "Xanathos", "Yggdrasil", "amethyst", "Thunderclap",
				"Sparetooth", "Owlstrike", "Ratbite"}
			if !table.FilesHold("Heartseeker") {
				t.Fatal("the search finds nothing even before")
			}

			zed.Run("/duel forget").Want("cannot be undone")
			zed.Pick("Confirm").Want("You are forgotten")
			brann.Run("/duel history").Want("2 finished duels", "Forgotten fighter 1 vs Brann", "**Brann** wins by a yield")
			cass.Run("/duel status", "match:3")
			cass.Press("Defend")
			table.WantCard("Round 2", "❤️ unhurt")
			table.Records()
			wait(table)
			for _, trace := range traces {
				if table.FilesHold(trace) {
					t.Errorf("%q is still in the files", trace)
				}
			}
		})
	}
}

func TestForgetIsForOneServerUnlessAsked(t *testing.T) {
	table := newTable(t)
	gm, first := table.Member("GM"), table.channel
	gm.Run("/npc save", "name:Lich")
	second := table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild()})
	for everywhere, want := range []string{"Lich", "!Lich"} {
		table.channel = second
		gm.Run("/duel forget", fmt.Sprint("everywhere:", everywhere))
		gm.Pick("Confirm")
		table.channel = first
		gm.Run("/npc list").Want(want)
	}
}

func TestAServersDataGoesThirtyDaysAfterRemoval(t *testing.T) {
	announce := func(presences ...standin.Presence) func(*table) {
		return func(t *table) {
			for _, presence := range presences {
				t.server.SetGuild(t.channel.Guild, presence)
				t.Until("the event is handled", func() bool { return t.removed() == (presence == standin.Removed) })
			}
		}
	}
	for name, c := range map[string]struct {
		happen  func(*table)
		deleted bool
	}{
		"removed":           {announce(standin.Removed), true},
		"an outage":         {announce(standin.Unavailable), false},
		"removed, and back": {announce(standin.Removed, standin.Present), false},
		"removed while the bot is down": {func(t *table) {
			t.Stop()
			t.server.SetGuild(t.channel.Guild, standin.Removed)
			t.Start()
			t.Until("the bot has noticed", t.removed)
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, _ := table.Duel("stakes:The amethyst")
			ayla.Run("/npc save", "name:Xanathos")
			c.happen(table)
			if table.Pass(30*day - time.Hour); !table.FilesHold("Xanathos") {
				t.Error("deleted too soon")
			}
			table.Pass(time.Hour)
			table.Pass(time.Hour)
			if table.FilesHold("Xanathos") == c.deleted || table.FilesHold("amethyst") == c.deleted {
				t.Errorf("want deleted: %t", c.deleted)
			}
		})
	}
}

func (t *table) removed() (removed bool) {
	t.must(t.db.Read(t.Context(), func(tx *store.Tx) error {
		guilds, err := tx.RemovedBy(store.Shard{Count: 1}, duel.InstantOf(t.Now()))
		removed = len(guilds) > 0
		return err
	}))
	return removed
}

// Each act is all that Zed ever does in a server where Ayla and Brann duel, and the GM has a lobby open.
var lastActs = map[string]func(zed, gm *member){
	"status": func(zed, _ *member) { zed.Run("/duel status", "match:1") },
	"join":   func(zed, _ *member) { zed.Press("Join") },
	"decline an invitation": func(zed, gm *member) {
		gm.Run("/gm add", "match:2", "player:"+zed.ID)
		zed.Press("Decline")
	},
	"be given a seat": func(zed, _ *member) {
		zed.table.Manager("Mod").Run("/gm assign", "match:1", "fighter:Ayla", "to:"+zed.ID)
	},
	"speak as an NPC": func(zed, gm *member) {
		gm.Run("/gm add", "match:1", "npcs:Mook", "ally:Ayla")
		zed.Run("/duel say", "match:1", "as:Mook", "text:I am Zedekiah.")
	},
	"describe a lent NPC": func(zed, gm *member) {
		gm.Run("/gm add", "match:1", "npcs:Mook", "ally:Ayla")
		gm.Run("/gm assign", "match:1", "fighter:Mook", "to:"+zed.ID)
		zed.Describe("I am Zedekiah.")
		gm.Run("/gm assign", "match:1", "fighter:Mook")
	},
	"save and run an encounter": func(zed, _ *member) {
		zed.table.Member("Cass").Run("/fighter save", "name:Wren")
		zed.Run("/encounter save", "name:Zedekiah's", "npcs:Mook", "opening:I am Zedekiah.")
		zed.Run("/encounter run", "name:Zedekiah's")
	},
	"stay out of an encounter": func(zed, gm *member) {
		zed.table.Member("Cass").Run("/fighter save", "name:Wren")
		zed.Run("/fighter save", "name:Zedekiah")
		gm.Run("/encounter save", "name:Lab", "npcs:Mook")
		gm.Run("/encounter run", "name:Lab")
		zed.Press("Decline")
	},
	"join and leave": func(zed, _ *member) { exchange(zed, "Join", zed, "Leave") },
	"start a lobby's fight": func(zed, _ *member) {
		zed.table.Member("Cass").Press("Join")
		zed.Press("Start")
	},
	"call off a lobby": func(zed, _ *member) { confirm(zed, "/gm end", "match:2") },
	"panel":            func(zed, _ *member) { zed.Run("/gm panel", "match:1") },
	"set":              func(zed, _ *member) { zed.Run("/gm set", "match:1", "fighter:Ayla", "health:3") },
	"add":              func(zed, _ *member) { zed.Run("/gm add", "match:1", "npcs:Wolf", "control:me") },
	"remove":           func(zed, _ *member) { zed.Run("/gm remove", "match:1", "fighter:Ayla") },
	"assign":           func(zed, _ *member) { zed.Run("/gm assign", "match:1", "fighter:Ayla") },
	"say":              func(zed, _ *member) { zed.Run("/gm say", "match:1", "text:Hark") },
	"rule a stunt": func(zed, _ *member) {
		zed.Run("/gm set", "match:1", "fighter:Ayla", "effect:daze", "text:I am Zedekiah.")
	},
	"offer terms": func(zed, gm *member) {
		gm.Run("/gm add", "match:1", "npcs:Mook", "ally:Ayla")
		gm.Run("/gm assign", "match:1", "fighter:Mook", "to:"+zed.ID)
		zed.Offer("Offer terms", "I am Zedekiah.")
		gm.Run("/gm assign", "match:1", "fighter:Mook")
	},
	"force": func(zed, _ *member) { confirm(zed, "/gm force", "match:1") },
	"undo":  func(zed, _ *member) { confirm(zed, "/gm undo", "match:1") },
	"end":   func(zed, _ *member) { confirm(zed, "/gm end", "match:1") },
	"extend": func(zed, _ *member) {
		zed.table.Member("Cass").Run("/duel status", "match:1")
		zed.table.Pass(time.Minute)
		zed.Press("Extend")
	},
	"be handed a seat": func(zed, gm *member) { gm.Run("/gm assign", "match:1", "fighter:Ayla", "to:"+zed.ID) },
	"be asked to join": func(zed, gm *member) { gm.Run("/gm add", "match:1", "player:"+zed.ID) },
	"be asked too late": func(zed, gm *member) {
		gm.Run("/gm add", "match:1", "player:"+zed.ID)
		confirm(gm, "/gm end", "match:1")
	},
	"join late, and be wounded": func(zed, gm *member) {
		gm.Run("/duel start", "opponent:"+zed.table.Member("Cass").ID, "npc:Mook")
		gm.Run("/gm add", "match:3", "player:"+zed.ID)
		zed.Press("Accept")
		gm.Run("/gm set", "match:3", "fighter:Zed", "health:1")
		gm.Run("/gm assign", "match:3", "fighter:Cass")
		confirm(gm, "/gm end", "match:3")
	},
	"be lent an NPC in a lobby": func(zed, gm *member) { gm.Run("/gm assign", "match:2", "fighter:Mook", "to:"+zed.ID) },
	"add to a lobby":            func(zed, _ *member) { zed.Run("/gm add", "match:2", "npcs:Wolf") },
	"be challenged":             func(zed, gm *member) { gm.Run("/duel start", "opponent:"+zed.ID) },
	"decline": func(zed, gm *member) {
		gm.Run("/duel start", "opponent:"+zed.ID)
		zed.Press("Decline")
	},
	"accept, yield and rematch": func(zed, gm *member) {
		gm.Run("/duel start")
		exchange(zed, "Accept", zed, "Yield")
		zed.Pick("Confirm")
		zed.Press("Rematch")
	},
	"organise, and enter an NPC": func(zed, gm *member) {
		zed.Run("/npc save", "name:Zedekiah's hound")
		zed.Run("/tournament open", "name:Zedekiah's Cup", "npcs:Zedekiah's hound", "thread:false")
		exchange(gm, "Join", zed, "Start")
	},
	"join a lobby": func(zed, gm *member) {
		gm.Run("/tournament open", "name:The Joust")
		zed.Press("Join")
	},
	"win a title": func(zed, gm *member) {
		gm.Run("/tournament open", "name:The Joust", "npcs:Mook")
		exchange(zed, "Join", gm, "Start")
		confirm(gm, "/tournament gm drop", "entrant:Mook")
	},
	"configure": func(zed, _ *member) { zed.Run("/duel config", "health:5") },
	"have sheets": func(zed, gm *member) {
		zed.Run("/fighter save", "name:Quillon")
		zed.Run("/fighter use")
		zed.Import("name\nLich")
		gm.Run("/duel stats", "player:"+zed.ID)
	},
}

func confirm(m *member, command string, options ...string) {
	m.table.Helper()
	m.Run(command, options...)
	m.Pick("Confirm")
}

func TestForgetLeavesNoIDAfterAnyAct(t *testing.T) {
	for name, act := range lastActs {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			gm, zed, ayla, brann := table.Member("GM"), table.Manager("Zedekiah"), table.Member("Ayla"), table.Member("Brann")
			gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "clock:1m", "health:50")
			exchange(ayla, "Defend", brann, "Defend")
			gm.Run("/duel skirmish", "npcs:Mook")
			act(zed, gm)
			if strings.Contains(table.Log(), "result=refused") {
				t.Fatal("the act was refused, so nothing was tested")
			}
			confirm(zed, "/duel forget")
			table.Stop()
			if table.FilesHold(zed.ID) || table.FilesHold(zed.Name) || !table.FilesHold(ayla.ID) {
				t.Error("Zed's id or name is in the files, or the search does not find Ayla's")
			}
		})
	}
}

func TestForgetKeepsTheNamesOfStockFoes(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Mook x2, boss, Xanathos")
	confirm(gm, "/gm end")
	confirm(gm, "/duel forget")
	players[0].Run("/duel history", "match:1").Want("Mook 1, 2", "Boss", "Forgotten fighter 7", "!Xanathos")
	players[0].Run("/duel history", "npc:Mook").Want("1 finished duel")
}

func TestForgetReachesEveryDuelOfAVeteran(t *testing.T) {
	table := newTable(t)
	zed := table.Member("Zed")
	for range duel.MaxStartedPerMember {
		zed.send(zed.command(call("/duel start")))
	}
	confirm(zed, "/duel forget")
	table.Member("Ayla").Run("/duel list").Want("No duel is open")
	table.Stop()
	if table.FilesHold(zed.ID) {
		t.Error("Zed's id is in the files")
	}
}

func TestForgetTakesTheNamesOfGearOutOfACoGMsDuels(t *testing.T) {
	table := newTable(t)
	zed, coGM, ayla := table.Manager("Zed"), table.Manager("CoGM"), table.Member("Ayla")
	zed.Run("/duel config", "shared_roster:true")
	zed.Run("/npc save", "name:Lich", "weapon:Soulreaver", "skill:Grave Chill, defend: daze")
	coGM.Run("/npc save", "name:Ogre", "weapon:Tree Trunk")
	coGM.Run("/duel start", "opponent:"+ayla.ID, "npc:Lich")
	ayla.Press("Defend")
	confirm(coGM, "/gm end")
	coGM.Run("/duel skirmish", "npcs:Lich x2, Ogre").Want("Soulreaver", "Grave Chill")
	coGM.Run("/tournament open", "name:The Joust", "npcs:Lich", "thread:false")
	exchange(ayla, "Join", coGM, "Start")
	// The sheet is gone before its owner asks, so that it cannot tell whose those NPCs were.
	zed.Run("/npc delete", "name:Lich")

	confirm(zed, "/duel forget", "everywhere:true")
	coGM.Run("/gm panel", "match:2").Want("Lich 1, 2", "weapon deals", "Tree Trunk", "!Soulreaver")
	table.Stop()
	for _, trace := range []string{"Soulreaver", "Grave Chill", zed.ID} {
		if table.FilesHold(trace) {
			t.Errorf("%s is in the files", trace)
		}
	}
}
