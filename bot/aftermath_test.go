package bot

import (
	"strconv"
	"testing"
	"time"
)

func TestTheLastCardSaysHowWellTheWinnerCameOff(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	for at, want := range []string{"A narrow win. The winner", "Won at a cost. The winner", "A clean win. The winner"} {
		health, match := strconv.Itoa(at+1), at+1
		gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Mook", "control:me")
		ayla.Press("Light")
		gm.Run("/gm set", "fighter:Ayla", "health:"+health)
		gm.Run("/gm set", "fighter:Mook", "health:0")
		table.WantCard(want)
		ayla.Run("/duel history", "match:"+strconv.Itoa(match)).Want(want)
		ayla.Story(match).Want(want)
	}
}

func TestOnlyTheGMLearnsTheMarginOfAHurtNPC(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Boss", "control:me")
	exchange(ayla, "Light", gm, "Counter")
	confirm(ayla, "/duel yield")
	table.WantCard("⚖️ The winner", "!A clean win")
	gm.Run("/gm panel").Want("A clean win")

	gm.Press("Rematch")
	ayla.Press("Light")
	confirm(ayla, "/duel yield")
	table.WantCard("A clean win") // All can see that the Boss is unhurt.
}

func TestAThemeHasAnAftermathOfItsOwn(t *testing.T) {
	table := newTable(t)
	table.Manager("GM").ImportTheme("name: Heist\nwords:\n  clean_win: Full success\nlines:\n  after_clean_win:\n" +
		"    - \"{fighters} clears 1 stress, and {foes} takes 2.\"")
	ayla, brann := table.Duel("theme:Heist")
	exchange(ayla, "Defend", brann, "Defend")
	confirm(brann, "/duel yield")
	table.WantCard("Full success. **Ayla** clears 1 stress, and **Brann** takes 2.")
}

func TestAForfeitOnTimeHasNoAftermath(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("clock:1 day")
	exchange(ayla, "Defend", brann, "Defend")
	ayla.Press("Light")
	table.Pass(25 * time.Hour)
	ayla.Press("Claim")
	table.WantCard("wins on time", "!⚖️")
}

func TestASingleStrikeIsToldAsThat(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("max_rounds:1")
	table.WantCard("a single strike", "!max_rounds")
	exchange(ayla, "Light", brann, "Light")
	table.WantCard("The single strike is over", "!limit", "!It took")
	ayla.Panel().Want("The single strike is over")

	ayla, brann = table.Duel("max_rounds:1", "rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind scissors rock")
	throwRockAgainst(ayla, brann, "scissors")
	table.WantCard("**Ayla** wins the single strike!", "!limit")
	ayla.Run("/duel history").Want("!limit")
}
