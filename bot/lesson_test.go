package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// learn makes some moves of a lesson, each given by its label.
func learn(m *member, labels ...string) (page answer) {
	m.table.Helper()
	for _, label := range labels {
		page = m.Pick(label)
	}
	return page
}

func TestALessonInPressure(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel learn")
	learn(ayla, "Heavy", "Evade", "Light", "Counter", "Defend", "Heavy").Want("[Practise]", "has `health 4`")
	ayla.Pick("Again")
	learn(ayla, "Light", "Light", "Heavy", "Evade", "Keep", "Counter")
	table.WantGolden("lesson-pressure")
}

func TestALessonInSwords(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.Run("/duel learn", "rules:swords")
	learn(ayla, "2 on Mantis and 1 on Crane", "2 Mountain", "Fold", "2 Mountain", "1 🪨 + 1 ✂️", "Mantis", "Fold").
		Want("[Practise]", "!Unlike")
	table.WantGolden("lesson-swords")
	ayla.Pick("Learn pressure").Want("A lesson in pressure", "[Heavy]")
}

func TestALessonPostsNothingAndStoresNothing(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	rowsBefore := table.Rows()
	ayla.Run("/duel learn")
	learn(ayla, "Heavy", "Evade", "Escape")
	table.Restart()
	learn(ayla, "Light", "Keep", "Heavy", "Learn swords")
	learn(ayla, "2 on Mountain and 1 on Crane", "2 Crane", "2 Crane", "2 Crane", "Mountain", "2 Crane").Want("[Again]")

	if sent := table.CardRequests(); len(sent) > 0 || len(table.Cards()) > 0 || len(table.privateTo(brann.Member)) > 0 {
		t.Errorf("the lesson is not private: %v", sent)
	}
	if shown := table.privateTo(ayla.Member); len(shown) != 1 {
		t.Errorf("the lesson takes %d messages", len(shown))
	}
	if diff := cmp.Diff(rowsBefore, table.Rows()); diff != "" {
		t.Errorf("the lesson changed the database:\n%s", diff)
	}
}

func TestALessonAndADuelLeaveEachOtherAlone(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	table.WantCard("New? `/duel menu`")
	ayla.Press("Light")
	ayla.Run("/duel learn")
	ayla.Pick("Heavy")
	brann.Press("Defend")
	table.WantCard("Defend beats Light", "!/duel learn")
	ayla.Pick("Evade").Want("3 of 6")
	ayla.WantPanels(2)
}

func labelsOn(message standin.Message) (labels []string) {
	for _, control := range message.Controls() {
		labels = append(labels, control.Label)
	}
	return labels
}

func TestALessonFollowsTheHouseRules(t *testing.T) {
	table := newTable(t)
	table.Manager("Mod").Run("/duel config", "rules:swords", "theme:guns", "blind_pays:false")
	ayla, brann := table.Duel()
	ayla.Press("blind rock paper")
	brann.Press("blind rock paper")

	cass := table.Member("Cass")
	cass.Run("/duel learn").Want("A lesson in swords", "nerve")
	taught, onCard := labelsOn(cass.Pick("2 on Hold and 1 on Flank").Message), labelsOn(table.Card())
	if !slices.Equal(taught, onCard[:len(taught)]) {
		t.Errorf("the lesson has the buttons %q, and a card has %q", taught, onCard)
	}
	learn(cass, "2 Hold", "2 Hold", "2 Hold", "Rush", "Fall back").
		Want("[Practise]", "a real duel here has `blind_pays false`")
	cass.Pick("Learn pressure").Want("about to use Cover", "[Barrage]")
}

func TestATamperedLessonIsRefused(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	page := ayla.Run("/duel learn").Message
	for _, arg := range []string{
		"", "pressure", "chess::", "pressure::yield", "pressure::escape", "pressure:9:light", "pressure:x:light",
		"pressure:0:", "pressure:0:light:light", "swords::light", "pressure:" + strings.Repeat("0", 70) + ":light",
	} {
		ayla.Refused(refusal.UnknownControl, func() answer {
			press, err := table.server.Press(ayla.Member, page, standin.Control{CustomID: "1:learn:0:0::" + arg})
			table.must(err)
			return ayla.send(press)
		})
	}
	ayla.PressOn(page, "Heavy").Want("2 of 6")
}

// The stand-in fails the test for any message past one of Discord's limits.
func TestALessonFitsInTheWordiestTheme(t *testing.T) {
	table := newTable(t)
	mod := table.Manager(strings.Repeat("_", 32))
	mod.ImportTheme(longestTheme()).Want("Imported")
	mod.Run("/duel config", "theme:blades", "damage:sum", "ties_add_pressure:true", "max_rounds:500")
	random := rand.New(rand.NewPCG(1, 2))
	page := mod.Run("/duel learn")
	for range 100 {
		labels := slices.DeleteFunc(labelsOn(page.Message), func(label string) bool {
			return isLabelFor("Practise", label) || isLabelFor("Menu", label)
		})
		page = mod.Pick(labels[random.IntN(len(labels))]).Want("💡")
	}
}
