package bot

import (
	"testing"

	"duelbot/bot/standin"
)

func TestAnAnswerThatIsRefusedForItsPortraitComesWithout(t *testing.T) {
	t.Parallel()
	for name, setup := range map[string]func(*table){
		"in time":  func(*table) {},
		"deferred": func(t *table) { t.env.deferAfter = 0 },
	} {
		t.Run(name, func(t *testing.T) {
			ayla := newTable(t, setup).Member("Ayla")
			ayla.Run("/fighter save", "name:Juno", "portrait:https://my_art.example.com/juno.png").
				Want("Saved **Juno**", "Discord refused the picture", "!(portrait")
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
