package roster_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/roster"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/sheet"
)

func readIn(t *testing.T, language lang.Code, text string) roster.File {
	t.Helper()
	file, err := roster.Read(roster.Upload{Data: []byte(text), Language: language})
	if err != nil {
		t.Fatalf("%s, %q: %v", language, text, err)
	}
	return file
}

func wantAsInEnglish(t *testing.T, language lang.Code, text, english string) {
	t.Helper()
	if diff := cmp.Diff(readIn(t, lang.EnglishCode, english).NPCs, readIn(t, language, text).NPCs); diff != "" {
		t.Errorf("%s, %q (-want +got):\n%s", language, text, diff)
	}
}

func TestEveryTranslatedHeadingIsReadAsItsEnglishOne(t *testing.T) {
	cells := map[string]string{
		"health": "7", "hp": "30", "reflexes": "3", "agility": "4", "composure": "2", "initiative": "5", "tokens": "12",
		"weapon": "maul", "light": "3", "heavy": "4", "counter": "5", "effects": "heavy: stun", "style": "brute",
		"flees_at": "1", "faces": "2", "vital": "yes", "skill": "Peck light poison", "portrait": "https://example.com/a",
		"archetype": "mage", "wounds": "1", "class": "wizard",
	}
	for _, code := range lang.Codes()[1:] {
		headings := code.Vocabulary().Headings
		if got := slices.Sorted(maps.Keys(headings)); len(got) != len(cells)+len([]string{"name", "npc", "npcs"}) {
			t.Errorf("%s has the headings %q", code, got)
		}
		for english, all := range headings {
			for _, heading := range all {
				before, row := "name;", "\nOrc;"+cells[english]
				switch {
				case cells[english] == "":
					before, row = "health;", "\n5;Orc"
				case english == "wounds":
					before, row = "name;health;", "\nOrc;5;1"
				}
				wantAsInEnglish(t, code, before+strings.ToUpper(heading)+row, before+english+row)
			}
		}
	}
}

func TestWhatAMessageShowsCanBeTypedBackInEveryLanguage(t *testing.T) {
	for _, code := range lang.Codes() {
		l, actions := lang.Of(code), pressure.Actions()
		for _, effect := range pressure.AllEffects() {
			suits := func(action pressure.Action) bool {
				_, _, err := pressure.ParseEffect(action.String(), string(effect))
				return err == nil
			}
			action := actions[slices.IndexFunc(actions[:], suits)].String()
			name, on := l.Say(lang.KeyOf("effect.name", effect)), l.Vocabulary().Rulebook[action]
			shown := l.Say("pressure.effect_on", lang.Text("Effect", name), lang.Text("Action", on))
			english := action + ": " + string(effect)
			wantAsInEnglish(t, code, "name;effects;skill\nA;"+shown+";"+on+" ("+shown+")\nB;"+on+": "+name+";X, "+on+": "+name,
				"name;effects;skill\nA;"+english+";"+on+", "+english+"\nB;"+english+";X, "+english)
		}
		for _, style := range npc.Styles() {
			wantAsInEnglish(t, code, "name;style\nA;"+l.Render(style.Name(), nil), "name;style\nA;"+string(style))
		}
		for english, all := range l.Vocabulary().Weapons {
			found, _ := roster.NewArmoury(code, nil).Find(all[0])
			want, _ := roster.Armoury{}.Find(english)
			if found.Name = want.Name; found != want {
				t.Errorf("in %s, %s is not %s", code, all[0], english)
			}
		}
	}
}

func TestRostersAsGMsWriteThemInTheirLanguage(t *testing.T) {
	for _, c := range []struct {
		language      lang.Code
		text, english string
	}{
		{"de", "Kreaturen\nMonster;TP;Waffe\nOrk;15;Dolch", "name,hp,weapon\nOrk,15,dagger"},
		{"es", "Nombre del monstruo;PG;Arma\nOrco;15;Espada larga", "name,hp,weapon\nOrco,15,longsword"},
		{"fr", "Nom;PV;PV (max.);Effets;Fuit à\nOrc;3;15;aucun;jamais", "name,hp\nOrc,15"},
		{"pt-BR", "Criatura;Pontos de vida\nOrc;15\nTotal;15", "name,hp\nOrc,15"},
		// An English heading keeps its column, as it did before the other was known.
		{"fr", "Name;Nom;HP;Arme;Weapon\nOrc;Orque;15;un os;maul", "name,hp,weapon\nOrc,15,maul"},
		{"de", "Name;Leben;HP\nA;7;\nB;;30", "name,health,hp\nA,7,\nB,,30"},
		{"de", "Name;HP;Max. TP\nA;4;30", "name,hp\nA,30"},
		// An English server reads no other language.
		{"en", "Name;TP;Weapon\nOrk;15;Dolch", "name,weapon,heavy\nOrk,Dolch,2"},
	} {
		wantAsInEnglish(t, c.language, c.text, c.english)
	}
}

func TestListsOfFoesInOtherLanguages(t *testing.T) {
	known := func(name string) bool {
		return slices.ContainsFunc([]string{"Wolf", "Ork", "Ladrón", "Ogre", "Cheval", "Dragão", "Sal y Pimienta", "Goblin"},
			func(saved string) bool { return names.Loose(saved) == names.Loose(name) })
	}
	for _, c := range []struct {
		language   lang.Code
		list, want string
	}{
		{"de", "drei Wölfe und ein Ork", "3 wolf, 1 ork"},
		{"de", "2 Krieger, Der Graf, Hund x2", "2 krieger, 1 der graf, 2 hund"},
		{"es", "dos ladrones y Sal y Pimienta", "2 ladron, 1 sal y pimienta"},
		{"es", "3 orcos, 2 bufones, El Cid", "3 orco, 2 bufones, 1 el cid"},
		{"fr", "l’ogre et 2 chevaux", "1 ogre, 2 cheval"},
		{"pt-BR", "dois dragões e Goblin E x2", "2 dragao, 2 goblin e"},
		{"pt-BR", "tres goblins", "3 goblin"},
		{"de", "funf Orks", "5 ork"},
		{"de", "two wolves and the Ork", "2 wolf, 1 ork"},
		{"en", "Ork und Wolf", "1 ork und wolf"},
	} {
		groups, err := roster.ParseParty(c.language, c.list, known)
		var got []string
		for _, group := range groups {
			got = append(got, fmt.Sprint(group.Count, " ", names.Loose(group.Name)))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%q gives %q, %v; want %q", c.list, got, err, c.want)
		}
	}
}

func TestAnExportReadsBackTheSameInEveryLanguage(t *testing.T) {
	var npcs []sheet.Fighter
	add := func(weapon string) {
		npc := sheet.Named(fmt.Sprint("NPC ", len(npcs)))
		if problems := roster.Apply(lang.EnglishCode, &npc, roster.Armoury{}, roster.Cells{roster.WeaponColumn: weapon}); problems != nil {
			t.Fatal(problems)
		}
		npcs = append(npcs, npc)
	}
	for _, code := range lang.Codes() {
		for english, translated := range code.Vocabulary().Weapons {
			add(english)
			add(translated[0]) // In English that is only a new name for a sword.
		}
	}
	export, err := roster.Write(npcs, roster.Armoury{})
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range lang.Codes() {
		if diff := cmp.Diff(npcs, readIn(t, code, string(export)).NPCs); diff != "" {
			t.Errorf("%s (-want +got):\n%.600s", code, diff)
		}
	}
}
