package match_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

const (
	twoFighters   = `{"rules":"pressure","fighters":[{},{}],`
	threeFighters = `{"rules":"pressure","fighters":[{"reflexes":0},{"reflexes":0},{"reflexes":0}],`
	twoSwords     = `{"rules":"swords","fighters":[{},{}],`
	twoOnOne      = `{"rules":"pressure","fighters":[{"side":0},{"side":0},{"side":1}],`
	flanking      = twoOnOne + `"options":{"melee":"flank"},`
	protects      = `{"by":0,"move":"protect","target":1}`
	bothLight     = `{"by":0,"move":"light"},{"by":1,"move":"light"}`
)

var badRecords = map[string]string{
	``:                                   "line 1",
	"{\n\n":                              "line 3",
	`[]`:                                 "must be an object",
	`{} {}`:                              "one JSON record",
	"{\"rules\":\"\xe9\"}":               "UTF-8",
	`{}`:                                 "rules must be one of",
	`{"format":4,"rules":7}`:             "format 4",
	`{"rules":"chess"}`:                  `not "chess"`,
	`{"rules":"swords","fighters":[{}]}`: "fighters: swords is for exactly 2",
	`{"rules":"pressure","fighters":[{"side":1},{}]}`:                                                            "two sides",
	`{"rules":"pressure","fighters":[{"side":-1},{}]}`:                                                           "fighters[0]: side",
	`{"rules":"pressure","fighters":[{},{"health":0}]}`:                                                          "fighters[1]: health must be from 1 to 999",
	`{"rules":"pressure","fighters":[{},{"health":"4"}]}`:                                                        "fighters[1]: health must be a whole number",
	`{"rules":"pressure","fighters":[{},{"agility":1.5}]}`:                                                       "agility must be a whole number",
	`{"rules":"pressure","fighters":[{},{"weapon":"maul"}]}`:                                                     "weapon must be an object",
	`{"rules":"pressure","fighters":[{},{"weapon":{"light":100}}]}`:                                              "light must be from 0 to 99",
	`{"rules":"pressure","fighters":[{},{"weapon":{"effects":{"defend":"brutal"}}}]}`:                            `an effect on defend must be one of rattle, steady, daze, stun,`,
	`{"rules":"pressure","fighters":[{},{"weapon":{"effects":{"escape":"daze"}}}]}`:                              `not "escape"`,
	`{"rules":"pressure","fighters":[{},{"weapon":{"effects":{"light":"burn"}}}]}`:                               `one of brutal, rattle, steady, daze, stun, poison, disarm, drain, armour, focus, riposte, not "burn"`,
	`{"rules":"pressure","fighters":[{},{"weapon":{"effects":{"light":"daze","heavy":"daze","evade":"daze"}}}]}`: "two actions at most",
	`{"rules":"pressure","fighters":[{},{"skill":"Beak, counter: daze"}]}`:                                       "skill must be an object",
	`{"rules":"pressure","fighters":[{},{"skill":{"on":"light","effect":"riposte"}}]}`:                           `skill: an effect on light must be`,
	`{"rules":"swords","fighters":[{},{"tokens":8}]}`:                                                            "tokens must be from 9",
	twoFighters + `"options":{"max_rounds":501}}`:                                                                "options: max_rounds",
	twoFighters + `"options":{"damage":"big"}}`:                                                                  "options: damage",
	twoFighters + `"moves":"light"}`:                                                                             "moves must be a list, not string",
	`{"rules":"pressure","fighters":{}}`:                                                                         "fighters must be a list, not object",
	`{"rules":"swords","fighters":[{},{},{}]}`:                                                                   "swords is for exactly 2, not 3",
	twoFighters + `"dice":[7]}`:                                                                                  "dice[0]",
	twoFighters + `"moves":[` + bothLight + `],"dice":[1]}`:                                                      `moves[1] ("light" by 1): too few dice`,
	twoFighters + `"moves":[{"move":"light"}]}`:                                                                  "moves[0]: an entry needs",
	twoFighters + `"moves":[{"by":99,"move":"light"}]}`:                                                          "seat 99 is not asked",
	twoFighters + `"moves":[{"by":-1,"move":"yield"}]}`:                                                          "seat -1 is not in the fight",
	twoFighters + `"moves":[{"by":0,"move":"escape"}]}`:                                                          "only for a fighter at distance",
	twoFighters + `"moves":[{"by":0,"move":"keep"}]}`:                                                            "only for a reader",
	twoFighters + `"moves":[{"by":0,"move":"light","target":0}]}`:                                                "must be an enemy",
	twoFighters + `"moves":[{"by":0,"move":"light","target":-1}]}`:                                               "target must be a seat",
	twoFighters + `"moves":[` + bothLight + `,{"by":0,"move":"keep","target":1}],"dice":[6,1]}`:                  "takes no target",
	twoFighters + `"moves":[{"by":0,"move":"yield"},{"by":1,"move":"light"}]}`:                                   "moves[1] (\"light\" by 1): the match is over",
	twoFighters + `"moves":[{"gm":"stunt","seat":0,"effect":"brutal"}]}`:                                         `effect must be one of daze, stun, poison, disarm, armour, focus, not "brutal"`,
	twoFighters + `"moves":[{"gm":"stunt","effect":"daze"}]}`:                                                    "seat is missing",
	twoSwords + `"moves":[{"gm":"stunt","seat":0,"effect":"daze"}]}`:                                             "swords has no lasting effects",
	threeFighters + `"moves":[{"by":0,"move":"yield"},{"gm":"stunt","seat":0,"effect":"daze"}]}`:                 "out of the fight",
	twoFighters + `"moves":[{"gm":"offer","seat":0,"winner":4}]}`:                                                "no side 4",
	twoFighters + `"moves":[{"gm":"terms","winner":1}]}`:                                                         "seat is missing",
	twoFighters + `"moves":[{"gm":"smite"}]}`:                                                                    `not "smite"`,
	twoFighters + `"moves":[{"gm":"set","seat":2,"stat":"health","value":1}]}`:                                   "no seat 2",
	twoFighters + `"moves":[{"gm":"set","seat":0,"stat":"pressure","value":6}]}`:                                 "from 0 to 5",
	twoFighters + `"moves":[{"gm":"time","seats":[-3]}]}`:                                                        "no seat -3",
	twoFighters + `"moves":[{"gm":"end","winner":4}]}`:                                                           "no side 4",
	twoFighters + `"moves":[{"gm":"add","fighter":{}}]}`:                                                         "side must be",
	twoFighters + `"options":{"melee":"wide"}}`:                                                                  `options: melee must be one of open, flank, not "wide"`,
	twoFighters + `"options":{"melee":1}}`:                                                                       "options: melee must be a string",
	twoFighters + `"options":{"until":"dawn"}}`:                                                                  "options: until must be one of",
	twoFighters + `"options":{"opening_pressure":10}}`:                                                           "options: opening_pressure must be from 0 to 9",
	`{"rules":"pressure","fighters":[{},{"faces":0}]}`:                                                           "fighters[1]: faces must be from 1 to 6",
	`{"rules":"pressure","fighters":[{},{"wounds":4}]}`:                                                          "fighters[1]: wounds must be from 0 to 3",
	twoOnOne + `"options":{"melee":"open"},"moves":[` + protects + `]}`:                                          "only for a match with melee: flank",
	flanking + `"moves":[{"by":0,"move":"protect"}]}`:                                                            "protect needs a target",
	flanking + `"moves":[{"by":0,"move":"protect","target":0}]}`:                                                 "protect needs a target",
	flanking + `"moves":[{"by":0,"move":"protect","target":2}]}`:                                                 "protect needs a target",
	flanking + `"moves":[` + bothLight + `,{"by":2,"move":"light","target":0},` + protects + `],"dice":[6,1,1]}`: "cannot change to protect",
	twoSwords + `"moves":[{"gm":"escape","seat":0}]}`:                                                            "swords has no escape",
	threeFighters + `"moves":[{"by":0,"move":"light"}]}`:                                                         "a target is needed",
	twoSwords + `"moves":[{"by":0,"move":"blind rock rock"}]}`:                                                   "not a move in swords",
	twoSwords + `"moves":[{"by":0,"move":"fold"}]}`:                                                              "time for a blind",
	twoSwords + `"moves":[{"gm":"add","fighter":{"side":0}}]}`:                                                   "only pressure",
}

func TestAnotherGamesSkillIsIgnored(t *testing.T) {
	for _, skill := range []string{`"Stealth +4"`, `3`, `null`, `["Climb"]`, `{"name": "Climb", "rank": 2}`} {
		record, err := match.ParseRecord([]byte(`{"rules":"pressure","fighters":[{"skill":` + skill + `},{}]}`))
		if err != nil || record.Fighters[0].Sheet != match.DefaultSheet() {
			t.Errorf("%s gives %+v, %v", skill, record, err)
		}
	}
}

func TestABadRecordGetsOneLineThatNamesTheCause(t *testing.T) {
	for record, want := range badRecords {
		if _, err := replay([]byte(record)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngot %v, want %q", record, err, want)
		}
	}
}

func TestWhatARecordMayLeaveOutOrAdd(t *testing.T) {
	const plain = twoSwords + `"moves":[{"by":0,"move":"blind rock paper"}]}`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	want, _ := match.ParseRecord([]byte(plain))
	for _, record := range []string{
		"\uFEFF" + plain + "\r\n", utf16,
		`{"format":1,"rules":"swords","match":"x","note":[],"options":{"damage":7},"dice":null,
		  "fighters":[{"health":"lots","side":null},{"weapon":0}],"moves":[{"by":0,"move":"blind rock paper","target":"x"}]}`,
	} {
		got, err := match.ParseRecord([]byte(record))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v\n%s", record, err, diff)
		}
	}
}

func TestAGMsEntries(t *testing.T) {
	for moves, want := range map[string]string{
		`{"by":0,"move":"light","target":1},{"gm":"set","seat":2,"stat":"health","value":9}`: `"waiting":[0,1,2]`,
		`{"by":0,"move":"light","target":1},{"gm":"say","text":"Rain."}`:                     `"waiting":[1,2]`,
		`{"by":0,"move":"light","target":1},{"gm":"assign","seat":0}`:                        `"waiting":[0,1,2]`,
		`{"by":0,"move":"light","target":1},{"gm":"remove","seat":1}`:                        `"waiting":[0,2]`,
		`{"gm":"add","fighter":{"side":0,"surprised":true}}`:                                 `{"status":"staggered","health":4,"pressure":0}]`,
		`{"gm":"set","seat":0,"stat":"health","value":0},{"gm":"remove","seat":1}`:           `"winner":2,"ending":"gm"`,
		`{"gm":"time","seats":[0,2]}`:                                                        `"winner":1,"ending":"time"`,
		`{"gm":"time"}`:                                                                      `"winner":null,"ending":"time"`,
		`{"gm":"escape","seat":0},{"gm":"escape","seat":1}`:                                  `"winner":2,"ending":"escape"`,
		`{"gm":"add","fighter":{"side":0,"vital":true}},{"gm":"remove","seat":3}`:            `"waiting":[1,2]`,
		`{"gm":"add","fighter":{"side":0,"vital":true}},{"gm":"escape","seat":3}`:            `"waiting":[0,1,2]`,
		`{"gm":"end","winner":0}`:                                                            `"winner":0,"ending":"gm"`,
	} {
		end, err := replay([]byte(threeFighters + `"moves":[` + moves + `]}`))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := json.Marshal(end.Summary()); !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", moves, got, want)
		}
	}
}

func TestAnExportHasTheNewestFormatAndSpellsOutEveryValue(t *testing.T) {
	const spelledOut = `"faces":1,"wounds":0,"vital":false}`
	for file, parts := range map[string][]string{
		`{"format":1,"rules":"swords","fighters":[{},{}]}`:                             {`{"max_rounds":50,"bidding":"simultaneous","blind_pays":true}`},
		`{"format":1,"rules":"pressure","fighters":[{},{}]}`:                           {`"melee":"open","opening_pressure":0,"until":"down"}`, spelledOut},
		`{"rules":"pressure","fighters":[{"faces":3},{}],"options":{"melee":"flank"}}`: {`"melee":"flank"`, `"faces":3`},
		twoFighters + `"moves":[{"gm":"add","fighter":{"side":0}}]}`:                   {spelledOut + `}]`},
	} {
		record, err := match.ParseRecord([]byte(file))
		if err != nil {
			t.Fatal(err)
		}
		written, err := json.Marshal(record)
		for _, want := range append(parts, `{"format":3,`) {
			if err != nil || !strings.Contains(string(written), want) {
				t.Errorf("%s\nis written without %s: %s, %v", file, want, written, err)
			}
		}
	}
}

func TestAnUnknownRuleSetIsAnError(t *testing.T) {
	setup := match.Setup{Rules: "chess", Options: match.DefaultOptions()}
	_, beginErr := match.Begin(setup)
	_, decodeErr := match.Decode("chess", []byte(`{"state":{}}`))
	_, entryErr := match.ParseEntry("chess", []byte(`{"by":0,"move":"light"}`))
	_, writeErr := json.Marshal(match.Record{Setup: setup})
	for i, err := range []error{beginErr, decodeErr, entryErr, writeErr} {
		if err == nil || !strings.Contains(err.Error(), `not "chess"`) {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}

func TestStoredOptionsKeepAnOpenMeleeOverOtherDefaults(t *testing.T) {
	stored, err := json.Marshal(match.DefaultOptions())
	if err != nil {
		t.Fatal(err)
	}
	var loaded match.Options
	loaded.Melee = pressure.Flank
	if err := json.Unmarshal(stored, &loaded); err != nil || loaded != match.DefaultOptions() {
		t.Errorf("%s is read as %+v, %v", stored, loaded, err)
	}
}

// FuzzRecord requires that whatever replays also survives being written and read again.
func FuzzRecord(f *testing.F) {
	for record := range badRecords {
		f.Add([]byte(record))
	}
	for cases := range slices.Chunk(referenceCases(f), 5) {
		f.Add([]byte(cases[0].Record))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		want, err := replay(file)
		if err != nil {
			return
		}
		record, _ := match.ParseRecord(file)
		written, err := json.Marshal(record)
		if err != nil {
			t.Fatal(err)
		}
		got, err := replay(written)
		if err != nil || !cmp.Equal(want.Summary(), got.Summary()) {
			t.Fatalf("%s\nreplays otherwise: %v", written, err)
		}
	})
}
