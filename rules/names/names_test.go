package names

import "testing"

func TestNamesAsPeopleTypeThem(t *testing.T) {
	for typed, name := range map[string]string{
		"Ka’thar": "Ka'thar", "kathar": "Ka'thar", "Ka´thar": "Ka'thar", "elodie": "Élodie", "E\u0301lodie": "Élodie",
		"bjorn": "Bjørn", "aelfric": "Ælfric", "half orc": "Half–Orc", "STRASSE": "Straße", "Ｏｒｃ\u200b": "Orc",
		"“Red” Tom": `"Red" Tom`, "петр": "Пётр", "Dr Vex": "Dr. Vex", "Salt&Pepper": "Salt and Pepper",
	} {
		if Loose(typed) != Loose(name) {
			t.Errorf("%q is %q, but %q is %q", typed, Loose(typed), name, Loose(name))
		}
	}
	for one, other := range map[string]string{"カキ": "ガキ", "कल": "काल", "-": "'", "Orc 1": "Orc 2"} {
		if Loose(one) == Loose(other) {
			t.Errorf("%q is taken for %q", one, other)
		}
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]int{"Minoin": 1, "WOLFE": 0, "Dragon": -1} {
		if got := Nearest(typed, []string{"wolf", "minion"}, 2); got != want {
			t.Errorf("%s: got %d, want %d", typed, got, want)
		}
	}
}
