package bot

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/service/paging"
	"duelbot/bot/service/sheets"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

func TestAGMMakesAWeaponAndGivesItAsLoot(t *testing.T) {
	table := newTable(t, withRealAppraisals)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Red", "health:6", "skill:Crane's Beak, counter: daze").
		Want("Crane's Beak: your foe cannot read", "With the skill, this weapon **wins")

	table.note("— The GM makes a weapon, finds it too strong, and tones it down —")
	gm.Run("/gear save", "name:Widow's Kiss", "light:2", "heavy:3", "effects:light: poison, counter: stun").Want("stronger than any stock gear")
	gm.Run("/gear save", "name:widows kiss", "light:1", "heavy:2", "counter:1", "effects:light: poison").Want("Changed **Widow's Kiss**", "a fair match")
	gm.Run("/fighter save", "name:Red", "player:"+ayla.ID, "weapon:Widow's Kiss").Want("Also carries, for `/fighter equip`: sword")
	ayla.Run("/gear list")

	table.note("— The loot is used, on a foe with gear of its own —")
	gm.Run("/npc save", "name:Warden", "health:6", "weapon:stun baton", "skill:Iron Hide, defend: armour")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Warden", "control:me")
	exchange(ayla, "Light", gm, "Counter")
	table.WantCard("Poison: **Warden** is poisoned", "poisoned for 2 rounds")
	ayla.Press("My panel").Want("!Iron Hide", "!armour", "!stun", "!baton")
	exchange(ayla, "Light", gm, "Defend")
	table.WantCard("Iron Hide: the next hit", "The poison costs **Warden** 1 health", "armoured")
	exchange(ayla, "Defend", gm, "Heavy")
	gm.Press("Defend")
	ayla.Press("My panel")
	ayla.Pick("Moves?").Want("**Warden** has shown stun on Heavy, Iron Hide (armour on Defend)", "!baton")

	table.note("— A duel keeps the gear that it began with —")
	ayla.Run("/fighter equip", "weapon:sword").Want("Crane's Beak", "`: Widow's Kiss")
	gm.Run("/gear save", "name:Widow's Kiss", "counter:2").Want("changed on 1 sheet")
	exchange(ayla, "Counter", gm, "Heavy")
	table.WantCard("Armour stopped 1", "Crane's Beak: **Warden** cannot read")
	exchange(ayla, "Light", gm, "Counter")
	exchange(ayla, "Defend", gm, "Defend")
	exchange(ayla, "Defend", gm, "Defend")
	table.WantCard("**Red** wins")
	table.WantGolden("loot")

	exported, err := json.Marshal(table.Records()[0])
	table.must(err)
	record, err := match.ParseRecord(exported)
	table.must(err)
	turns, err := record.Replay()
	table.must(err)
	if record.Fighters[0].Sheet.Skill.Name != "Crane's Beak" || record.Fighters[1].Sheet.Skill.Name != "Iron Hide" ||
		turns[len(turns)-1].After.Ending() != record.Ending {
		t.Errorf("the record does not replay as it was played: %s", exported)
	}
}

func TestTheArmouryIsTheServersOwn(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	ayla.Refused(refusal.ArmouryIsForGMs, func() answer { return ayla.Run("/gear save", "name:Nuke") })
	gm.Refused(refusal.Invalid, func() answer { return gm.Run("/gear save", "name:Torch", "effects:heavy: burn").Want("stun, poison") })
	gm.Refused(refusal.NoSuchGear, func() answer { return gm.Run("/gear delete", "name:maul") })
	gm.Run("/gear save", "name:Rail gun", "heavy:4")
	ayla.Refused(refusal.ArmouryIsForGMs, func() answer { return ayla.Run("/gear delete", "name:Rail gun") })
	if got := ayla.Suggestions("/fighter save", "weapon:gun"); !slices.Equal(got[:2], []string{"Rail gun", "shotgun"}) {
		t.Errorf("the suggestions are %q", got)
	}
	ayla.Run("/duel odds", "first_weapon:rail gun").Want("Heavy 4", "Exact")
	ayla.Refused(refusal.NoSuchWeapon, func() answer { return ayla.Run("/duel odds", "first_weapon:rale gun") })

	gm.Import("name,weapon,heavy\nTrooper,rail gun,\nAce,rail gun,5\nPeasant,pitchfork,").Want("plain swords", "pitchfork")
	gm.Pick("Confirm")
	gm.Run("/gear save", "name:Rail gun", "heavy:3").Want("changed on 1 sheet")
	gm.Run("/gear delete", "name:rail gun").Want("Heavy 3")
	gm.Run("/npc list").Want("Rail gun deals Light 1, Heavy 3", "Rail gun deals Light 1, Heavy 5", "!Heavy 4")
	gm.Run("/gear list").Want("0 weapons", "stun baton")
}

func TestAFullArmouryIsListedInPages(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("GM")
	table.must(table.db.Write(t.Context(), func(tx *store.Tx) (err error) {
		for i := 0; i < sheets.MaxGear && err == nil; i++ {
			name := fmt.Sprintf("relic %03d", i)
			err = tx.PutGear(server.GuildID(table.channel.Guild), store.Gear{Key: name, Body: `{"name":"` + name + `"}`})
		}
		return err
	}))
	gm.Refused(refusal.ArmouryFull, func() answer { return gm.Run("/gear save", "name:One more") })
	gm.Run("/gear save", "name:relic 010", "light:1").Want("Changed")
	gm.Run("/gear list").Want("relic 009", "!relic 010", "Page 1 of 20")
	gm.Pick("Next").Want("relic 010", "against a sword")
}

func TestACharacterKeepsSeveralWeapons(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	equip := func(weapon string) func() answer {
		return func() answer { return ayla.Run("/fighter equip", "weapon:"+weapon) }
	}
	ayla.Refused(refusal.NoCharacterInUse, equip("maul"))
	ayla.Run("/fighter save", "name:Red", "weapon:maul", "heavy:4", "wounds:1").Want("!Also carries")
	ayla.Run("/fighter save", "name:Red", "weapon:Skullcracker").Want("only a new name", "!Also carries")
	equip("pistol")().Want("`: Skullcracker")
	ayla.Refused(refusal.NotCarried, equip("pistle"))

	gm.Run("/duel config", "players_edit_sheets:false")
	ayla.Refused(refusal.SheetsAreForGMs, equip("rifle"))
	equip("skullcracker")().Want("for 4 damage", "`: pistol")
	equip("skullcracker")().Want("`: pistol")
	if got := ayla.Suggestions("/fighter equip", "weapon:"); !slices.Equal(got, []string{"Skullcracker", "pistol"}) {
		t.Errorf("the suggestions are %q", got)
	}
	ayla.Run("/fighter list").Want("health 3/4", "`: pistol")

	forAyla := func(command, weapon string) answer {
		return gm.Run(command, "player:"+ayla.ID, "name:Red", "weapon:"+weapon)
	}
	gm.Refused(refusal.WeaponInHand, func() answer { return forAyla("/fighter drop", "Skullcracker") })
	forAyla("/fighter drop", "pistol").Want("**pistol** deals", "!Also carries")
	for _, loot := range []string{"sword", "rapier", "dagger", "spear", "shield", "flail", "staff", "whip", "rifle", "shotgun"} {
		forAyla("/fighter save", loot).Want("!left behind")
	}
	forAyla("/fighter save", "firebolt").Want("left behind: **Skullcracker** deals Light 1, Heavy 4 (daze)")
}

func TestNoGearIsLostWithoutAWord(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("GM")
	gm.Run("/npc save", "name:Lich", "weapon:Soulreaver", "heavy:3", "effects:drain on Heavy", "skill:Chill, light: daze")
	gm.Import("name,health,weapon,heavy,effects,skill\nLich,9,Soulreaver,3,heavy: drain,\"Chill, light: dase\"").Want("skill is ignored")
	gm.Pick("Confirm")
	gm.Run("/npc list").Want("health 9", "Chill (daze on Light)")
	gm.Run("/npc save", "name:Lich", "weapon:spear").Want("gone from the sheet: **Soulreaver** deals Light 1, Heavy 3 (drain)")
	gm.Run("/npc save", "name:Lich", "weapon:maul").Want("!gone")

	gm.Run("/fighter save", "name:Red", "weapon:rapier", "heavy:4")
	gm.Run("/fighter save", "name:Red", "weapon:rapier").Want("gone from the sheet: **rapier** deals Light 2, Heavy 4")
	gm.Run("/fighter save", "name:Red", "weapon:rapeir").Want("only a new name for **rapier**")
	gm.Run("/fighter equip", "weapon:whip")
	gm.Run("/fighter delete", "name:Red").Want("rapeir deals Light 2, Heavy 1 (steady)")
}

func TestNewGearStartsAsWhatItsNameHasMeant(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Manager("GM"), table.Member("Ayla")
	gm.Run("/npc save", "name:Lich", "weapon:Soulreaver", "heavy:3", "effects:heavy: drain")
	table.Manager("Other").Run("/gear save", "name:Soulreaver").Want("!Drain")
	gm.Run("/gear delete", "name:Soulreaver")
	gm.Run("/gear save", "name:soulreaver").Want("for 3 damage. Drain")

	ayla.Run("/fighter save", "name:Red", "weapon:maul")
	gm.Run("/gear save", "name:maul", "heavy:5").Want("changed on 1 sheet")
	ayla.Run("/fighter list").Want("Heavy 5 (daze)")
}

func TestAListOfHoardersShowsThemAll(t *testing.T) {
	table := newTable(t)
	gm := table.Manager("GM")
	long := func(what string, number int) string {
		return fmt.Sprintf("%s %d %s", what, number, strings.Repeat("x", 50))
	}
	for spare := range sheets.MaxSpares {
		gm.Run("/gear save", "name:"+long("Relic", spare))
	}
	for hoarder := range paging.Length {
		name := "name:" + long("Hoarder", hoarder)
		gm.Run("/fighter save", name)
		for spare := range sheets.MaxSpares {
			gm.Run("/fighter equip", name, "weapon:"+long("Relic", spare))
		}
	}
	gm.Run("/fighter list").Want("Hoarder 9", "10 spares", "! more")
}
