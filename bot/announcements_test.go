package bot

import (
	"testing"

	"duelbot/bot/internal/duel"
)

func TestTheNoticeOfAForceOutlastsARead(t *testing.T) {
	inBothModes(t, "force", func(t *testing.T, cards duel.Cards) {
		table := newTable(t)
		table.UseCards(cards)
		gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
		gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:20")
		exchange(ayla, "Defend", brann, "Defend")
		ayla.Press("Light")
		table.Dice(6, 1)
		confirm(gm, "/duel gm force")
		table.WantCard("a read", "The GM has the bot choose for Brann")
		ayla.Pick("Keep")
		table.WantCard("**Round 3.**", "The GM has the bot choose for Brann")
	})
}

func TestAFoldIsNoBlow(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	ayla.Press("fold")
	ayla.Pick("Confirm")
	brann.Press("bid rock rock")
	confirm(brann, "/duel yield")
	table.WantCard("**Ayla** wins", "!Greatest blow", "!Turning point")
}
