package theme

import (
	"fmt"
	"testing"

	"duelbot/rules/lang"
)

func TestWhichThemesDoBodilyHarm(t *testing.T) {
	for _, name := range StockNames() {
		if got := Stock(lang.EnglishCode, name).DoesBodilyHarm(); got != (name != "wits") {
			t.Errorf("%s: %t", name, got)
		}
	}
	for keys, want := range map[string]bool{
		"":                                  true,
		"bodily_harm: false":                false,
		"Bodily_Harm: No":                   false,
		"based_on: wits":                    false,
		"based_on: wits\nbodily_harm: true": true,
		"based_on: guns\nbodily_harm: off":  false,
	} {
		if got := mustRead(t, "name: x\n"+keys).Over(Stock(lang.EnglishCode, Blades)).DoesBodilyHarm(); got != want {
			t.Errorf("%q: %t", keys, got)
		}
	}
	_, err := Read([]byte("name: x\nbodily_harm: some"))
	if fmt.Sprint(err) != `line 2: bodily_harm must be true or false, not "some"` {
		t.Error(err)
	}
}
