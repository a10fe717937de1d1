package bot

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/roster"
	"duelbot/bot/standin"
)

func (m *member) Import(file string) answer {
	m.table.Helper()
	m.table.note("— %s saves a sheet —\n%.300s", m.Name, file)
	return m.do(m.command(call("/npc import", "file:"+m.table.server.Upload("npcs.csv", []byte(file)).ID)), "runs /npc import")
}

func TestAGMImportsCorrectsAndFights(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	const sheet = "Name;HP;Weapon;Style;CR\nMarsh Goblin;2;dagger;brute;1/4\nCaptain Örn;%s;maul;guardian;3"
	gm.Import(fmt.Sprintf(sheet, "2d6")).Want("Nothing was imported", "row 3, column hp")
	gm.Import(fmt.Sprintf(sheet, "60")).Want("2 new", "Ignored columns", "CR", "hp 60")
	gm.Pick("Confirm")
	preview := gm.Import(fmt.Sprintf(sheet, "2")).Want("0 new, 1 changed, 1 unchanged").Message
	gm.Pick("Confirm")
	gm.Run("/duel start", "npc:captain örn").Want("❤️ 2/2")
	wantPresses(table, 6, gm)
	table.WantCard("GM vs Captain Örn", "❤️ unhurt")
	gm.Run("/npc save", "name:Captain Örn", "health:9").Want("Changed", "maul")
	fightOut(gm, "Heavy")
	gm.Panel().Want("is down")
	table.WantGolden("import")
	gm.PressOn(preview, "Confirm").Want("confirmed already")
	ayla.Run("/npc list").Want("!Örn")
}

func TestAnExportImportsBackUnchanged(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	gm.Run("/npc save", "name:=1+1", "weapon:Glaive", "heavy:5", "effects:heavy: daze", "initiative:-2", "flees_at:1", "faces:4").Want("faces 4")
	gm.Run("/npc save", "name:-")
	file := gm.Run("/npc export").File(".csv")
	if !bytes.Contains(file, []byte("\n'=1+1,")) {
		t.Errorf("a formula is not guarded:\n%s", file)
	}
	gm.Import(string(file)).Want("0 new, 0 changed, 2 unchanged")
	gm.Run("/npc delete", "name:-").Want("Deleted")
	gm.Run("/npc save", "name:Imp", "effects:heavy: burn").Want("burn")
	gm.Run("/npc list").Want("1 NPC\n")
}

func TestLargeRosters(t *testing.T) {
	table := newTable(t)
	gm := table.Member("GM")
	rows := func(name string, from, to int) string {
		lines := []string{"name"}
		for i := from; i < to; i++ {
			lines = append(lines, fmt.Sprintf("%s %04d", name, i))
		}
		return strings.Join(lines, "\n")
	}
	gm.Import(strings.Repeat("x", roster.MaxBytes+1)).Want("8 MiB")
	gm.Import(rows(strings.Repeat("_", 59), 0, 300)).Want("300 new", "… (+")
	gm.Pick("Confirm")
	if !testing.Short() {
		gm.Import(rows("Orc", 0, 5001)).Want("5000 NPCs")
		gm.Import(rows("Orc", 300, 5001)).Want("the limit is 5000")
	}
	gm.Run("/npc list")
	gm.Pick("Next").Want("Page 2 of 30")
	if got := gm.Suggestions("/npc delete", "name:_"); len(got) != 25 {
		t.Errorf("%d suggestions", len(got))
	}
	if got := gm.Suggestions("/duel skirmish", "npcs:Goblin x2, 3 bos"); !slices.Equal(got, []string{"Goblin x2, 3 Boss"}) {
		t.Errorf("suggestions: %q", got)
	}
}

func TestACharacterIsRememberedPerChannel(t *testing.T) {
	table := newTable(t)
	ayla, brann, first := table.Member("Ayla"), table.Member("Brann"), table.channel
	ayla.Run("/fighter save", "name:Red", "health:6", "weapon:rapier").Want("now the character in use")
	ayla.Run("/fighter save", "name:Blue").Want("/fighter use")
	table.channel = table.server.PutChannel(standin.Channel{Guild: first.Guild})
	ayla.Run("/fighter use", "name:blue")
	brann.Run("/duel start", "opponent:"+ayla.ID)
	table.WantCard("Brann vs Blue")

	table.channel = table.server.PutChannel(standin.Channel{Guild: first.Guild, Parent: first.ID})
	brann.Run("/duel start", "opponent:"+ayla.ID)
	table.WantCard("Brann vs Red", "▰ 6/6", "rapier deals Light 2, Heavy 1 (steady), Counter 3", "sword deals Light 1, Heavy 2, Counter 2")
	ayla.Run("/duel start")
	table.WantCard("Ayla's open challenge", "health 4")

	brann.Run("/fighter save", "name:Red", "health:1", "player:"+ayla.ID).Want("take Manage Server")
	table.Manager("Mod").Run("/fighter save", "name:Red", "health:5", "player:"+ayla.ID).Want("Changed")
	ayla.Run("/fighter list").Want("health 5", "in use here")
	ayla.Run("/fighter delete", "name:Red")
	ayla.Run("/fighter list").Want("1 character\n", "!in use")
}

func TestHouseRules(t *testing.T) {
	table := newTable(t)
	mod, cass := table.Manager("Mod"), table.Member("Cass")
	ayla, brann := table.Duel()
	cass.Run("/duel config", "health:9").Want("takes Manage Server")
	mod.Run("/duel config", "rules:swords", "tokens:20", "damage:flat", "health:9", "clock:2h", "gm_role:77", "players_edit_sheets:false")
	cass.Run("/duel config").Want("rules swords", "tokens 20", "clock 2 hours", "<@&77>")
	cass.Run("/duel rules").Want("swords: bid", "tokens 20")
	exchange(ayla, "Heavy", brann, "Defend")
	table.WantCard("▰▰▱▱ 2/4", "!flat")

	cass.Run("/fighter save", "name:Mine").Want("edited by GMs")
	cass.Run("/gm panel").Want("for the GM")
	cass.Roles = []string{"77"}
	cass.Run("/fighter save", "name:Theirs", "player:"+ayla.ID).Want("health 9")
	cass.Run("/gm panel").Want("GM's panel")
	cass.Run("/duel config", "reset:true").Want("takes Manage Server")
	cass.Run("/duel start")
	table.WantCard("20 qi", "2 hours per step")
	cass.Run("/duel start", "clock:none")
	table.WantCard("!per step")
	mod.Run("/duel config", "reset:true").Want("rules pressure", "clock none")
}
