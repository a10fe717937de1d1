package chart

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

func replayed(t *testing.T, file string) Match {
	t.Helper()
	record, err := match.ParseRecord([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	turns, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	m := Match{Chart: rulesets.Must(record.Rules), Cast: record.Cast()}
	for _, turn := range turns {
		m.States = append(m.States, turn.After)
	}
	return m
}

// hitOnVeiled is a record in which a veiled fighter of some health takes 2 damage. More entries may follow.
const hitOnVeiled = `{"rules":"pressure","fighters":[{"reflexes":0},{"health":%d,"reflexes":0,"veiled":true}],
	"moves":[{"by":0,"move":"heavy"},{"by":1,"move":"defend"}%s]}`

func TestAGMSeesAVeiledFightersHealthAsAShare(t *testing.T) {
	m := replayed(t, fmt.Sprintf(hitOnVeiled, 8, `,{"gm":"add","fighter":{"side":0,"health":7}}`))
	m.Audience.GM = true
	all := m.series()
	if got := fmt.Sprint(all["chart.health"][:3], all["chart.npc_health_share"][:3]); got != "[[{0 4} {1 4}] [] [{1 7}]] [[] [{0 100} {1 75}] []]" {
		t.Error(got)
	}
}

func TestAHitShowsThoughASetFollows(t *testing.T) {
	m := replayed(t, fmt.Sprintf(hitOnVeiled, 8, `,{"gm":"set","seat":1,"stat":"health","value":8}`))
	m.Audience.GM = true
	if got := fmt.Sprint(m.series()["chart.npc_health_share"][1]); got != "[{0 100} {1 75} {1 100}]" {
		t.Error(got)
	}
}

func TestAPlayersChartTellsNoMoreThanACondition(t *testing.T) {
	for _, onCard := range []bool{true, false} {
		draw := func(health int) []byte {
			m := replayed(t, fmt.Sprintf(hitOnVeiled, health, ""))
			m.OnCard = onCard
			picture, err := m.PNG()
			if err != nil {
				t.Fatal(err)
			}
			return picture
		}
		if hurt := draw(8); !bytes.Equal(hurt, draw(80)) || bytes.Equal(hurt, draw(4)) {
			t.Errorf("on a card: %t; the chart must tell hurt from badly hurt, and nothing finer", onCard)
		}
	}
}

func TestLabels(t *testing.T) {
	for name, want := range map[string]string{
		"🐉 鬼丸": "Fighter 2", "鬼 2": "Fighter 2", "🐉 2": "Fighter 2", "שרה": "Fighter 2", "Sam ليلى": "Fighter 2",
		"Zoë 🐉": "Zoë", "<:gob:123> Goblin 2": "Goblin 2", "47": "47", "Ольга": "Ольга",
	} {
		if got := labels(lang.English(), []match.Fighter{{}, {Name: name}})[1]; got != want {
			t.Errorf("%s is drawn as %q", name, got)
		}
	}
	if got := labels(lang.English(), []match.Fighter{{Name: "Goblin of the Eastern Marsh 11"}})[0]; !strings.HasSuffix(got, "… 11") {
		t.Errorf("a long name: %q", got)
	}
	alike := labels(lang.English(), []match.Fighter{{Name: "Lord High Admiral Sir Blackwood"}, {Name: "Lord High Admiral Sir Blackburn"}})
	if got := fmt.Sprint(alike); got != "[…Blackwood …Blackburn]" {
		t.Errorf("names that begin alike: %s", got)
	}
}

func TestTitlesAreInTheThemesWords(t *testing.T) {
	for want, words := range map[string]*theme.Theme{
		"Health; NPC health, %; NPC health; Pressure; Tokens":  nil,
		"Resolve; NPC resolve, %; NPC resolve; Fluster; Poise": theme.Stock(lang.EnglishCode, "wits"),
	} {
		var titles []string
		for _, name := range []rules.Name{rules.Pressure, rules.Swords} {
			for _, spec := range rulesets.Must(name).Plots() {
				titles = append(titles, Match{Theme: words}.titleOf(spec))
			}
		}
		if got := strings.Join(titles, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
