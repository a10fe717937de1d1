package control

import (
	"reflect"
	"testing"

	"duelbot/bot/service/sheets"
	"duelbot/rules/duel"
	"duelbot/rules/sim"
)

func TestTheLongestFightDraftFitsACustomID(t *testing.T) {
	draft := FightDraft{Rules: "pressure", Preset: duel.SkirmishPreset, Difficulty: sim.Deadly, FoePage: 999}
	for _, id := range []sheets.FoeID{"bodyguard", "999999997", "999999998", "999999999"}[:MaxKindsOfFoe] {
		draft = draft.With(id, 2)
	}
	control := Standalone(StartFight, draft.Spell())
	if read, err := control.FightDraft(); err != nil || !reflect.DeepEqual(read, draft) || len(control.String()) > 100 {
		t.Errorf("%q has %d characters, and comes back as %+v, %v", control, len(control.String()), read, err)
	}
}

func TestABadFightDraftIsUnknown(t *testing.T) {
	for _, arg := range []string{
		"pressure:siege::0:", "pressure:brawl:silly:0:", "pressure:brawl::0:mook", "pressure:brawl::0:mook*0",
		"pressure:brawl::0:mook*12", "pressure:brawl::0:1*1,2*1,3*1,4*1,5*1",
	} {
		if draft, err := Standalone(StartFight, arg).FightDraft(); err == nil {
			t.Errorf("%q is read as %+v", arg, draft)
		}
	}
}
