package match_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/match"
)

func TestKeywordsMayBeTypedInAnyCaseAndSpacing(t *testing.T) {
	moves := func(entry string) string { return twoFighters + `"moves":[` + entry + `]}` }
	armed := func(effects string) string { return `{"side":0,"weapon":{"effects":` + effects + `}}` }
	for _, c := range []struct{ typed, plain string }{
		{moves(`{"by":0,"move":"LIGHT"}`), moves(`{"by":0,"move":"light"}`)},
		{moves(`{"by":0,"move":"Light\t"}`), moves(`{"by":0,"move":"light"}`)},
		{
			twoSwords + `"moves":[{"by":0,"move":" bid  Rock paper "}]}`,
			twoSwords + `"moves":[{"by":0,"move":"bid rock paper"}]}`,
		},
		{
			moves(`{"gm":"Set","seat":0,"stat":" HEALTH","value":2}`),
			moves(`{"gm":"set","seat":0,"stat":"health","value":2}`),
		},
		{`{"rules":"Swords ","fighters":[{},{}],"ending":"GM"}`, twoSwords + `"ending":"gm"}`},
		{twoSwords + `"options":{"bidding":"Simultaneous"}}`, twoSwords + `"options":{}}`},
		{
			twoFighters + `"options":{"damage":"SUM","melee":" Flank ","until":"First_Blood"}}`,
			twoFighters + `"options":{"damage":"sum","melee":"flank","until":"first_blood"}}`,
		},
		{
			`{"rules":"pressure","fighters":[` + armed(`{"Heavy":" DAZE"}`) + `,{}]}`,
			`{"rules":"pressure","fighters":[` + armed(`{"heavy":"daze"}`) + `,{}]}`,
		},
		{
			moves(`{"gm":"ADD","fighter":` + armed(`{"LIGHT":"Brutal"}`) + `}`),
			moves(`{"gm":"add","fighter":` + armed(`{"light":"brutal"}`) + `}`),
		},
	} {
		want, err := match.ParseRecord([]byte(c.plain))
		if err != nil {
			t.Fatal(err)
		}
		got, err := match.ParseRecord([]byte(c.typed))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", c.typed, err, diff)
		}
	}
}

func TestNamesAndNarrationKeepTheirSpelling(t *testing.T) {
	record, err := match.ParseRecord([]byte(`{"rules":"PRESSURE",
		"fighters":[{"name":"Heavy","weapon":{"name":"DAZE","effects":{"Heavy":"DAZE"}}},{}],
		"moves":[{"gm":"SAY","text":"Rain  FALLS"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	first := record.Fighters[0]
	if first.Name != "Heavy" || first.Sheet.Weapon.Name != "DAZE" || record.Moves[0].Text != "Rain  FALLS" {
		t.Errorf("%+v", record)
	}
}

func BenchmarkParseEntry(b *testing.B) {
	entry := []byte(`{"by":0,"move":"bid rock paper"}`)
	for b.Loop() {
		if _, err := match.ParseEntry(rules.Swords, entry); err != nil {
			b.Fatal(err)
		}
	}
}
