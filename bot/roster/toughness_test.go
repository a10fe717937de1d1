package roster_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/roster"
	"duelbot/rules/sheet"
)

func TestEachHeadingGivesItsUnit(t *testing.T) {
	hitPoints := sheet.Toughness{Unit: sheet.InHitPoints, Full: 52}
	for text, want := range map[string]sheet.Toughness{
		"Name,HP / Baron,52":                  hitPoints,
		"Name,Hit Points / Baron,52 (8d8+16)": hitPoints,
		"Name,Max HP / Baron,52":              hitPoints,
		"Name,max_hp / Baron,52":              hitPoints,
		"Name,HP (max) / Baron,52":            hitPoints,
		"Name,Hit Point Maximum / Baron,52":   hitPoints,
		"Name,HP,Max HP / Baron,30,52":        hitPoints,
		"Name,Health,HP / Baron,,52":          hitPoints,
		"Name,HP,Wounds / Baron,52,30":        {Unit: sheet.InHitPoints, Full: 52, Wounds: 30},
		"Name,Health / Baron,52":              {Full: 52},
		"Name,Health,HP / Baron,6,-":          {Full: 6},
		"Name,Health,Max HP / Baron,6,52":     {Full: 6},
		"Name,HP,Init / Baron,,2":             {Full: 4},
	} {
		for _, saved := range everySaving(text) {
			file, err := read(t, []byte(saved))
			if err != nil || file.NPCs[0].Toughness() != want {
				t.Errorf("%q gives %+v, %v, want %+v", saved, file.NPCs, err, want)
			}
		}
	}
}

func TestHealthAndHitPointsSurviveAnExport(t *testing.T) {
	file, err := read(t, []byte("name,health,hp,wounds,flees_at\nBaron,,52,30,10\nMook,2,,1,\n"))
	if err != nil {
		t.Fatal(err)
	}
	exported, err := roster.Write(file.NPCs, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	back, err := read(t, exported)
	if diff := cmp.Diff(file.NPCs, back.NPCs); err != nil || diff != "" || back.DefaultHealth != nil {
		t.Errorf("%s\n%v, %v\n%s", exported, err, back.DefaultHealth, diff)
	}
}

func TestAColumnOfHealthCanBeTakenAsHitPoints(t *testing.T) {
	file, err := read(t, []byte("name,health,init\nOgre,59,0\nGoblin,7,2\nTom,,1\n"))
	if err != nil || file.CountLikelyHitPoints(4) != 1 || file.CountLikelyHitPoints(30) != 0 {
		t.Fatalf("%v, and %d look like hit points", err, file.CountLikelyHitPoints(4))
	}
	file.TakeHealthAsHitPoints()
	want, _ := read(t, []byte("name,hp,init\nOgre,59,0\nGoblin,7,2\nTom,,1\n"))
	if diff := cmp.Diff(want.NPCs, file.NPCs); diff != "" {
		t.Error(diff)
	}
}
