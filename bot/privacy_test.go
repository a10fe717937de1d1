package bot

import (
	"fmt"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/store"
)

func TestForget(t *testing.T) {
	for name, wait := range map[string]func(*table){
		"within the hour": func(t *table) { t.Pass(time.Hour) },
		"at a clean stop": (*table).Stop,
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			zed, brann, cass := table.Manager("Zedekiah"), table.Member("Brann"), table.Member("Cass")
			zed.Run("/fighter save", "name:Quillon", "weapon:Heartseeker")
			zed.Run("/npc save", "name:Xanathos")
			zed.Import("name\nYggdrasil")
			zed.Run("/duel start", "opponent:"+brann.ID, "stakes:The amethyst", "health:2")
			exchange(zed, "Heavy", brann, "Defend")
			brann.Press("Rematch")
			exchange(zed, "Light", brann, "Light")
			zed.Run("/duel start", "opponent:"+cass.ID, "npc:Xanathos", "control:me")
			cass.Press("Defend")
			zed.Run("/duel gm say", "text:Thunderclap", "match:3")
			zed.Run("/duel gm add", "npcs:Xanathos", "match:3")
			cass.Run("/duel skirmish")
			zed.Press("Join")
			cass.Run("/duel start", "opponent:"+zed.ID)
			traces := []string{zed.ID, "Zedekiah", "Quillon", "quillon", "Heartseeker", "Xanathos", "Yggdrasil", "amethyst", "Thunderclap"}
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
		guilds, err := tx.RemovedBy(store.Shard{Count: 1}, store.InstantOf(t.Now()))
		removed = len(guilds) > 0
		return err
	}))
	return removed
}
