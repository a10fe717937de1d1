package bot

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"duelbot/bot/standin"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/store"
)

var freeze = flag.String("freeze", "", "write the golden files of a new format version into this folder")

// relic is what a build left behind, beside its database: who played, and what they saw.
type relic struct {
	Channel standin.Channel
	Members map[string]standin.Member
	// Cards holds the card of each duel that was left open, by what it waits for.
	Cards map[string]standin.Message
}

// TestFreeze plays a little of everything, and keeps it. A folder that has been released is never written again.
func TestFreeze(t *testing.T) {
	if *freeze == "" {
		t.Skip("only with -freeze")
	}
	table := newTable(t)
	pressureDuel(table, func() {})
	ayla, brann := table.Duel("tokens:9")
	exchange(ayla, "blind rock paper", brann, "blind scissors rock")
	throwRockAgainst(ayla, brann, "rock")
	kept := relic{Channel: table.channel, Cards: map[string]standin.Message{"rematch": table.Card()}}

	gm, players := skirmish(table, "npcs:Mook x2", "surprise:npcs")
	for _, power := range [][]string{{"force"}, {"undo"}, {"set", "fighter:Mook 1", "health:1"}, {"add", "npcs:Boss"},
		{"remove", "fighter:Mook 2"}, {"assign", "fighter:Cass"}, {"say", "text:Night falls."}, {"force"}, {"end", "winner:Boss"}} {
		if _, asks := controlOn(gm.Run("/gm "+power[0], power[1:]...).Message, "Confirm"); asks {
			gm.Pick("Confirm")
		}
	}
	gm.Run("/npc save", "name:Lich", "weapon:spear", "flees_at:2")
	table.Manager("Mod").Run("/duel config", "health:5")

	ayla.Run("/duel start", "opponent:"+brann.ID, "clock:1 day")
	exchange(ayla, "Light", brann, "Light")
	ayla.Press("Heavy")
	kept.Cards["defend"] = table.Card()
	ayla.Run("/duel start", "opponent:"+brann.ID, "rules:swords")
	ayla.Press("blind paper rock")
	kept.Cards["blind"] = table.Card()
	gm.Run("/duel skirmish", "npcs:Boss", "control:me", "difficulty:hard")
	exchange(players[0], "Join", players[2], "Join")
	gm.Press("Start")
	gm.Press("Light")
	exchange(players[0], "Heavy", players[2], "Protect")
	exchange(gm, "Heavy", players[0], "Protect")
	kept.Cards["group"] = table.Card()
	gm.Run("/duel skirmish", "npcs:Lich")
	kept.Cards["join"] = table.Card()
	gm.Run("/npc save", "name:Witness", "vital:true", "wounds:1")
	gm.Run("/duel start", "opponent:"+brann.ID, "npc:Witness", "style:brute", "carry:true", "pace:quick", "until:bloodied")
	brann.Press("Standing orders")
	brann.Pick("Answer my reads for me")
	gm.Run("/gm add", "match:8", "player:"+players[2].ID)
	kept.Cards["invitation"] = table.Card()
	table.Chat(ayla, "Again, and properly.")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	table.Dice(6, 1)
	exchange(ayla, "Light", brann, "Defend")
	ayla.Pick("Heavy")
	gm.Run("/gm assign", "match:9", "fighter:Ayla", "to:"+players[2].ID)
	players[2].Press("Light")
	kept.Cards["live"] = table.Card()
	table.Manager("Smith").Run("/gear save", "name:Widow's Kiss", "heavy:1", "effects:light: poison, evade: focus")
	ayla.Run("/fighter save", "name:Viper", "weapon:staff", "skill:Crane's Beak, light: armour")
	ayla.Run("/fighter use", "name:Viper")
	ayla.Run("/fighter equip", "weapon:Widow's Kiss")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	exchange(ayla, "Light", brann, "Counter")
	exchange(ayla, "Defend", brann, "Defend")
	kept.Cards["poisoned"] = table.Card()
	table.Manager("Bard").ImportTheme(noir)
	ayla.Run("/fighter save", "name:Viper", "portrait:https://example.com/viper.png")
	ayla.Run("/duel start", "opponent:"+brann.ID, "theme:noir")
	ayla.Describe("She waits.")
	exchange(ayla, "defend", brann, "defend")
	brann.Run("/duel say", "text:Scared?", "match:11")
	ayla.Describe("She has waited enough.")
	ayla.Press("heavy")
	kept.Cards["described"] = table.Card()
	gm.Run("/tournament open", "name:The Joust", "npcs:Mook", "format:league", "thread:false")
	kept.Cards["board"] = table.Card()
	exchange(ayla, "Join", brann, "Join")
	gm.Press("Start")
	ayla.Run("/fighter use")
	lender := table.Manager("Lender")
	lender.Run("/duel config", "shared_roster:true")
	lender.Run("/npc save", "name:Wight", "weapon:Soulreaver")
	coGM := table.Manager("CoGM")
	coGM.Run("/duel start", "opponent:"+brann.ID, "npc:Wight", "control:me")
	brann.Press("Light")
	coGM.Run("/gm add", "npcs:Wolf", "player:"+ayla.ID)
	coGM.Run("/gm remove", "fighter:Ayla")
	confirm(coGM, "/gm undo")
	kept.Cards["lent"] = table.Card()
	gm.Run("/duel start", "opponent:"+brann.ID, "npc:Baron", "control:me")
	exchange(gm, "Defend", brann, "Defend")
	gm.Stunt("Daze", "Sand flies.")
	gm.Offer("Offer terms", "Take the letter.")
	brann.Press("Accept terms")
	gm.Press("Rematch")
	exchange(gm, "Defend", brann, "Defend")
	gm.Stunt("Poison", "")
	brann.Offer("Offer a truce", "We both walk away.")
	kept.Cards["offer"] = table.Card()
	brann.Run("/fighter save", "name:Garrick", "hp:44", "archetype:knight", "wounds:10")
	gm.Run("/npc save", "name:Troll", "hp:84")
	gm.Run("/duel start", "opponent:"+brann.ID, "npc:Troll", "control:me", "carry:true")
	gm.Press("Heavy")
	kept.Cards["hit points"] = table.Card()
	brann.Run("/fighter use")
	kept.Cards["question"] = gm.Run("/npc save", "name:Giant", "health:105").Message
	keeper := table.Manager("Keeper")
	keeper.Run("/encounter save", "name:The lab", "npcs:Troll, Mook x2", "allies:Sentry", "goal:escape", "difficulty:fair",
		"opening:The alarm begins.", "control:me")
	keeper.Run("/encounter run", "name:The lab")
	kept.Cards["encounter"] = table.Card()
	kept.Members = map[string]standin.Member{"Brann": brann.Member, "GM": gm.Member, "Cass": players[2].Member, "Ayla": ayla.Member,
		"Lender": lender.Member, "CoGM": coGM.Member, "Keeper": keeper.Member}

	var records []byte
	for _, record := range table.Records() {
		line, err := json.Marshal(record)
		table.must(err)
		records = append(append(records, line...), '\n')
	}
	described, err := json.MarshalIndent(kept, "", " ")
	table.must(errors.Join(err, os.Mkdir(*freeze, 0o755),
		os.WriteFile(filepath.Join(*freeze, "records.jsonl"), records, 0o644),
		os.WriteFile(filepath.Join(*freeze, "relic.json"), described, 0o644),
		store.Backup(t.Context(), table.path, filepath.Join(*freeze, "duelbot.db"))))
}

// meaningOf clears what makes no difference to a record's match, and what older exports therefore left out:
// the kind of melee between two fighters, and faces in an open melee.
func meaningOf(record match.Record) match.Record {
	if len(record.Cast()) == 2 {
		record.Options.Melee = pressure.Open
	}
	if record.Options.Melee == pressure.Open {
		record.Fighters = slices.Clone(record.Fighters)
		for seat := range record.Fighters {
			record.Fighters[seat].Sheet.Faces = 0
		}
	}
	return record
}

func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	folders, _ := filepath.Glob("testdata/format-*")
	migrations, _ := filepath.Glob("../store/migrations/*.sql")
	if len(folders) == 0 || len(folders) != len(migrations) {
		t.Fatalf("%d migrations, but golden files for %d formats; see docs/promises.md", len(migrations), len(folders))
	}
	if testing.Short() {
		folders = []string{folders[0], folders[len(folders)-1]}
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			table := newIdleTable(t, withRealPictures, func(t *table) { t.remote.IDsUsed = 1e6 })
			read := func(name string) []byte {
				data, err := os.ReadFile(filepath.Join(folder, name))
				table.must(err)
				return data
			}
			var kept relic
			table.must(errors.Join(json.Unmarshal(read("relic.json"), &kept), os.WriteFile(table.path, read("duelbot.db"), 0o600)))
			table.channel = table.server.PutChannel(kept.Channel)
			table.server.SetGuild(kept.Channel.Guild, standin.Present)
			table.Start()

			var records []match.Record
			for line := range strings.Lines(string(read("records.jsonl"))) {
				record, err := match.ParseRecord([]byte(line))
				table.must(err)
				turns, err := record.Replay()
				if table.must(err); turns[len(turns)-1].After.Ending() != record.Ending {
					t.Errorf("record %d no longer ends by %s", record.Number, record.Ending)
				}
				records = append(records, record)
			}
			var exported []match.Record
			table.must(Export(t.Context(), table.db, 0, func(record match.Record) error {
				line, err := json.Marshal(record)
				if err == nil {
					record, err = match.ParseRecord(line)
				}
				exported = append(exported, record)
				return err
			}))
			if diff := cmp.Diff(records, exported, cmpopts.AcyclicTransformer("meaning", meaningOf)); diff != "" {
				t.Errorf("the database exports other records than it did:\n%s", diff)
			}

			as := func(name string) *member { return &member{Member: kept.Members[name], table: table} }
			as("Brann").Run("/duel history", "match:1").Want("Light beats Counter", "is staggered", "The last seat by the fire")
			as("Brann").Run("/duel history", "match:2").Want("The greater stake wins")
			as("GM").Run("/duel history", "match:3").Want("Night falls.", "undoes Round 1", "**Boss** into the fight")
			as("GM").Run("/npc list").Want("**Lich**", "spear", "flees at 2")
			as("GM").Run("/duel config").Want("health 5")
			as("Brann").Run("/duel stats").Want("swords: 0 won, 1 lost")
			as("GM").Run("/duel stats").Want("│   Brann: ", "!@Brann")
			as("Brann").Run("/party show").Want("**Ayla the Red**", "▰▱▱▱ 1/4")
			for _, c := range []struct{ who, card, control, want string }{
				{"Brann", "defend", "Defend", "Heavy beats Defend:"}, {"Brann", "blind", "blind rock paper", "Both blinds are laid"},
				{"Cass", "join", "Join", "🔵 **Cass**"}, {"Brann", "rematch", "Rematch", "Brann vs Ayla"},
			} {
				as(c.who).PressOn(kept.Cards[c.card], c.control)
				table.WantCard(c.want)
			}
			if card, hasGroups := kept.Cards["group"]; hasGroups {
				as("GM").PressOn(card, "My panel").Want("**hard** made")
				as("Cass").PressOn(card, "Defend")
				table.WantCard("Heavy beats Protect")
			}
			if card, hasCampaigns := kept.Cards["invitation"]; hasCampaigns {
				as("Brann").PressOn(card, "My panel").Want("the bot answers your reads")
				as("Cass").PressOn(card, "Accept")
				table.WantCard("🔵 **Cass**", "· vital", "until bloodied", "wounds carry", "quick pace")
			}
			if card, hasLiveCards := kept.Cards["live"]; hasLiveCards {
				as("Brann").PressOn(card, "Counter")
				table.WantCard("Round 1 · Heavy vs Defend", "Light beats Counter:")
				as("Brann").Run("/duel history", "match:9").Want("**Brann** accepts", "changed action", "Cass plays them now")
			}
			if card, hasGear := kept.Cards["poisoned"]; hasGear {
				as("Brann").Run("/gear list").Want("**Widow's Kiss**", "Light 1 (poison)", "Evade (focus) · wins")
				as("Ayla").Run("/fighter list").Want("Crane's Beak (armour on Light)", "`: staff")
				as("Brann").PressOn(card, "My panel").Want("poisoned for 1 round", "armoured")
				as("Brann").Run("/duel history", "match:10").Want("Crane's Beak: the next hit", "The poison costs")
			}
			if card, hasProse := kept.Cards["described"]; hasProse {
				as("Brann").PressOn(card, "defend")
				table.Words().Want("She has waited enough.", "viper.png", "Haymaker beats Defend")
				as("Brann").Run("/duel history", "match:11").Want("**Viper:** She waits.", "**Brann:** Scared?")
			}
			if card, hasOffers := kept.Cards["offer"]; hasOffers {
				as("Brann").Run("/duel history", "match:14").Want("Sand flies.", "is dazed", "accepted: Take the letter.")
				as("Brann").PressOn(card, "My panel").Want("poisoned for 2 rounds", "[Withdraw terms]")
				as("GM").PressOn(card, "Accept terms")
				table.WantCard("We both walk away.", "ends in a truce")
			}
			if card, hasHitPoints := kept.Cards["hit points"]; hasHitPoints {
				as("GM").PressOn(kept.Cards["question"], theseAreHitPoints).Want("**Giant** · 105 hp")
				as("Brann").PressOn(card, "Defend")
				confirm(as("GM"), "/gm end", "match:16")
				table.WantCard("2/5", "Garrick loses 16 hp (34 → 18)")
			}
			if card, hasEncounters := kept.Cards["encounter"]; hasEncounters {
				as("Keeper").Run("/encounter list").Want("**The lab**", "Troll", "`goal` escape")
				as("Brann").PressOn(card, "Evade").Want("Evade ticks 2")
				as("Keeper").Run("/duel history", "match:17").Want("The alarm begins.")
			}
			if card, hasLenders := kept.Cards["lent"]; hasLenders {
				as("Brann").Run("/duel history", "match:13").Want("withdraws the invitation to **Ayla**", "came in later: Wolf")
				as("CoGM").PressOn(card, "My panel").Want("Soulreaver")
				confirm(as("Lender"), "/duel forget")
				as("CoGM").PressOn(card, "My panel").Want("Wight", "!Soulreaver")
			}
			if _, hasTournaments := kept.Cards["board"]; hasTournaments {
				as("Brann").Run("/tournament status").Want("**The Joust** is under way", "in duel #12")
				confirm(as("GM"), "/tournament gm drop", "entrant:Mook")
				confirm(as("GM"), "/tournament gm rule", "winner:<@"+as("Ayla").ID+">")
				as("Ayla").Run("/duel stats").Want("🏆 **The Joust**")
			}
		})
	}
}
