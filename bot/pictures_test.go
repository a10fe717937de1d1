package bot

import (
	"testing"
	"time"

	"duelbot/bot/standin"
)

func TestAnAnswerThatIsRefusedForItsPortraitComesWithout(t *testing.T) {
	t.Parallel()
	for name, saving := range map[string]time.Duration{"in time": 0, "deferred": 2 * time.Second} {
		t.Run(name, func(t *testing.T) {
			setup := func(t *table) { t.env.deferAfter = time.Second }
			inSimulatedTime(t, func(table *table) {
				table.Start()
				time.AfterFunc(saving, table.holdWriter())
				saved := table.Member("Ayla").Run("/fighter save", "name:Juno", "portrait:https://my_art.example.com/juno.png")
				if saved.Want("Saved **Juno**", "Discord refused the picture", "!(portrait"); saved.Deferred != (saving > 0) {
					table.Errorf("the answer is deferred: %t", saved.Deferred)
				}
			}, setup)
		})
	}
}

func TestAnAnswerThatIsRefusedForItsChartKeepsItsOtherFiles(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Defend")
	confirm(brann, "/duel yield")
	table.FailOnce("POST", "/callback", standin.Fault{Status: 413, Code: 40005})
	ayla.Run("/duel history", "match:1").Want("Heavy beats Defend", "duel-1.md", "duel-1.json", "!duel-1.png")
}

func TestAPanelHasNoPortrait(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/fighter save", "name:Juno", "portrait:https://example.com/juno.png")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Describe("She bows.").Want("She bows.", "!juno.png")
	ayla.Pick("Light")
	brann.Press("Light")
	table.Words().Want("She bows.", "juno.png")
}
