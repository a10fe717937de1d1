package roster_test

import (
	"fmt"
	"strings"
	"testing"
)

// everySaving returns a sheet, given with " / " between its rows, as various programs would save it.
func everySaving(sheet string) []string {
	rows := strings.Split(sheet, " / ")
	width := 0
	for _, row := range rows {
		width = max(width, strings.Count(row, ","))
	}
	padded := ""
	for _, row := range rows {
		padded += row + strings.Repeat(",", width-strings.Count(row, ",")) + "\r\n"
	}
	var savings []string
	for _, separator := range []string{",", ";", "\t"} {
		for _, text := range []string{strings.Join(rows, "\n"), padded} {
			savings = append(savings, strings.ReplaceAll(text, ",", separator))
		}
	}
	return savings
}

func TestTheHeaderIsFound(t *testing.T) {
	for _, c := range []struct{ sheet, want, warning string }{
		// Cells that read like headings.
		{"Name,Type,HP,Armor / Orc,Monster,5,Heavy", "Orc 5", ""},
		{"Name,Type,Armor / Orc,Monster,Heavy / Bo,NPC,Light", "Orc 4, Bo 4", ""},
		{"Name,Type,Armor,Load / Orc,Monster,Heavy,Light", "Orc 4", ""},
		{"Name,Type,Save,HP / Orc,Monster,Agility,5", "Orc 5", ""},
		{"Name,Side,Save / Orc,Enemy,Agility", "Orc 4", ""},
		{"Name,HP,Armor / Monster,5,Heavy / Light,2,Light", "Monster 5, Light 2", ""},
		{"Foe,Kind,HP / Bog Hag,Monster,6 / Gate Guard,Human,4", "Bog Hag 6, Gate Guard 4", ""},
		{"Foe,Kind / Bog Hag,Monster / Gate Guard,Human", "Bog Hag 4, Gate Guard 4", ""},
		{"Kind,Foe / Monster,Bog Hag / Human,Gate Guard", "Bog Hag 4, Gate Guard 4", "Row 1 is taken"},
		{"Foe,HP / Monster / Imp,2", "Monster 4, Imp 2", ""},
		// Titles.
		{"Monsters / Name,HP / Orc,5", "Orc 5", ""},
		{"NPC /  / Name,HP / Orc,5", "Orc 5", ""},
		{"NPC / Foe,HP / Orc,5", "Orc 5", ""},
		{"NPC / Monster,Notes / Orc,big", "Orc 4", ""},
		{"Enemy / Room,Monster,CR / Cave,Orc,1", "Orc 4", "Row 2 is taken"},
		{"NPC / Name / Orc", "Orc 4", ""},
		{"NPC names / Monster,HP / Orc,5", "Orc 5", ""},
		{"Monsters / Monster / Orc", "Orc 4", ""},
		{"Enemies / Room,Monster / Cave,Orc", "Orc 4", "Row 2 is taken"},
		{"Foes,Act II / Monster,Notes / Orc,big", "Orc 4", "Row 2 is taken"},
		{"Enemies,Health / Name,HP / Orc,5", "Orc 5", ""},
		{"Enemies,1 / Level,3 / Name,HP / Orc,5", "Orc 5", "Row 3"},
		{"Monster | Act II / Name,HP / Orc,5", "Orc 5", ""},
		{"[Act II] / Name,HP / Orc,5", "Orc 5", ""},
		{"Monsters / Act II / Name,HP / Orc,5", "Orc 5", "Row 3 is taken for the header"},
		{"Campaign,Ash / Monster,Lair / Orc,Cave", "Orc 4", "Row 2 is taken for the header"},
		{"Foes,Act II / Foe,Lair / Orc,Cave", "Orc 4", "Row 2 is taken for the header"},
		{"Foes,Lair / Orc,Cave", "Orc 4", "Row 1 is taken for the header"},
		{"Weapon,see page 4 / Monster / Orc", "Orc 4", "Row 2 is taken"},
		{"Monsters,Act II / by Bob / Name,HP / Orc,5", "Orc 5", "Row 3 is taken"},
		{"Monsters / Init,Monster,HP,1,2,3 / 2,Orc,5,x", "Orc 5", ""},
		// Rows that could be a header or an NPC.
		{"Room,Monster / Cave,Orc", "Orc 4", "Row 1 is taken"},
		{"Bog Hag,Enemy / Guard,Ally", "Ally 4", "Row 1 is taken"},
		{"Monsters / Orc / Monster / Imp", "Imp 4", "Row 3 is taken"},
		{"Enemies,Type / Orc,Monster", "Orc 4", "Row 1 is taken"},
		{"Name,Drains / Wraith,Health", "Wraith 4", ""},
		// Lists of names.
		{"Name / Orc / Monster / NPC", "Orc 4, Monster 4, NPC 4", ""},
		{"Monster / NPC / Heavy", "NPC 4, Heavy 4", "Row 1 is taken for the header"},
		{"Enemy / Orc / Monster / Imp", "Orc 4, Monster 4, Imp 4", ""},
		{"Monsters / Orc / Imp", "Orc 4, Imp 4", ""},
		{"Name / 'Monsters / Orc|Imp", "Monsters 4, Orc|Imp 4", ""},
		// Repeated headers, and numbered columns.
		{"Foe,HP / Orc,5 /  / FOE,hp / Imp,2", "Orc 5, Imp 2", ""},
		{"Name,Notes / Orc,big / Name,Notes / Imp,small", "Orc 4, Imp 4", ""},
		{"Name / Orc / Name / Imp", "Orc 4, Imp 4", ""},
		{"Monsters / Orc / Monsters / Imp", "Orc 4, Imp 4", ""},
		{"Monster,1,2,3 / Orc,4,2,0", "Orc 4", "Row 1 is taken"},
		{"Monster,HP,2024 / Orc,5,7", "Orc 5", ""},
		// Two columns that could hold the names.
		{"Enemy,Name,NPC Name / yes,Orc,Grak", "Orc 4", ""},
		{"Monster,Enemy / Orc,Elves", "Orc 4", `those under "Monster"`},
		{"Enemy,Monster / yes,Orc", "Orc 4", `those under "Monster"`},
		{"Character,Opponent Name / Ayla,Orc", "Orc 4", `are those under "Opponent Name"`},
		{"Creature,Creature Name / Orc,Grak", "Grak 4", `are those under "Creature Name"`},
		{"NPC Name,Creature / Grak,Orc", "Grak 4", `are those under "NPC Name"`},
		{"Monster,Names / Orc,Grak and Bo", "Orc 4", `are those under "Monster"`},
		{"Foe,NPC Name / yes,Grak", "Grak 4", `are those under "NPC Name"`},
	} {
		for _, text := range everySaving(c.sheet) {
			file, err := read(t, []byte(text))
			var npcs []string
			for _, npc := range file.NPCs {
				npcs = append(npcs, fmt.Sprint(npc.Name, " ", npc.Health))
			}
			got, warning := strings.Join(npcs, ", "), file.Warning()
			if got != c.want || !strings.Contains(warning, c.warning) || (warning == "") != (c.warning == "") {
				t.Errorf("%q gives %q, %v, and warns %q", text, got, err, warning)
				break
			}
		}
	}
}

func TestHeadingsForNames(t *testing.T) {
	for _, heading := range []string{
		"Creature Name", "Enemy", "ENEMIES", "Foe", "Foes", "NPC Name", "NPCs", "Monster name", "monster_names",
		"Opponent", "Opponents", "Names", "Character's name",
	} {
		file, err := read(t, []byte("HP,"+heading+"\n5,Orc"))
		if err != nil || file.NPCs[0].Name != "Orc" {
			t.Errorf("%s: %v, %v", heading, file.NPCs, err)
		}
	}
}

func TestAHeaderInDoubtIsRefused(t *testing.T) {
	for sheet, want := range map[string]string{
		"Wesen,Art,HP / Bog Hag,Monster,6 / Guard,Human,4":        "row 1 looks like the header",
		"Act II / Wesen,Art,HP / Guard,Human,4 / Hag,NPC / Imp,x": "row 2 looks like the header",
		"Wesen,Art,Save,HP / Hag,Monster,Agility,6 / Bo,Elf,,4":   "row 1 looks like the header",
		"Wesen,HP / Guard,4":                               "row 1 looks like the header",
		"Monster / Wesen,HP / Guard,4":                     "row 2 looks like the header",
		"Monsters / Wesen,TP / Guard,4":                    "row 1 may be only a title",
		"Wesen,Art / Bog Hag,Monster / Guard,Human":        "row 2 could be the header or an NPC",
		"Wesen,Art,TP / Bog Hag,Monster,6 / Guard,Human,4": "row 2 could be the header or an NPC",
		"Art,Wesen,TP / Monster,Bog Hag,6 / Human,Guard,4": "row 2 could be the header or an NPC",
		"Campaign,Ash / Room,Monster / Cave,Orc":           "row 2 could be the header or an NPC",
		"Bog Hag,Monster,6 / Guard,Human,4":                "row 1 could be the header or an NPC",
		"Foes,Act II / Wesen,HP / Orc,5":                   "row 2 looks like the header",
		"Wesen,Art,HP / Orc,Monster,5":                     "row 1 looks like the header",
		"NPC / Hag / Bo /  / Name,HP / Orc,5":              "row 5 has several cells",
		"Wesen,HP / Monster,5 / Guard,4":                   "row 1 looks like the header",
		"Foe,Opponent / Grak,Orc":                          "both hold the name",
	} {
		for _, text := range everySaving(sheet) {
			if file, err := read(t, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, %v, want %q", text, file.NPCs, err, want)
				break
			}
		}
	}
}

func TestAnotherKindOfFileIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`[{"name":"Orc","hp":5}]`:                 "JSON",
		"{\n \"columns\": [\n\"name\",\n\"hp\"]}": "JSON",
		"```json\n[\n [\"name\", \"hp\"]]\n```":   "JSON",
		"{name: 'Orc'}\n{name: 'Imp'}":            "JSON",
		"[]\n":                                    "JSON",
		"NPC\nOrc|5\nImp|2":                       "Markdown",
		"Name|HP\nOrc|5":                          `row 1: the columns are split by "|"`,
		"| Name | HP |\n|---|---|\n| Orc | 5 |":   "Markdown",
		"| Name |\n|---|\n| Orc |":                "Markdown",
		"| **Wesen** | **TP** |\n| Orc | 5 |":     "Markdown",
		"NPC\n\n| Name | HP |\n| Orc | 5 |":       `row 3: the columns are split by "|"`,
		"Monsters\n| Wesen | TP |\n| Orc | 5 |":   "Markdown",
		"Name|Tags|HP\nOrc|big, monster, evil|5\nImp|small, fiend, evil|2": "Markdown",
	} {
		if _, err := read(t, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
