package bot

import (
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

// Lose takes a permission from the member, in the table's channel.
func (m *member) Lose(permission int64) {
	m.Denied = map[string]int64{m.table.channel.ID: permission}
}

func TestNobodyWritesIntoADuelFromAnotherChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me")
	ayla.Press("Light")
	describe, _ := controlOn(ayla.panel, "Describe")

	table.EnterNewChannel()
	gm.Refused(refusal.WriteThere, func() answer {
		return gm.Run("/gm say", "text:Buy gold here.", "match:1").Want("Buy gold here.")
	})
	gm.Refused(refusal.WriteThere, func() answer { return gm.Run("/gm add", "npcs:Buy gold here", "match:1") })
	gm.Run("/gm add", "npcs:Mook", "match:1").Want("Done")
	elsewhere := ayla.Run("/duel status").Want("[Light]", "![Describe]")
	// A panel that was drawn before an upgrade may still have the button.
	press, err := table.server.Press(ayla.Member, elsewhere.Message, describe)
	table.must(err)
	ayla.do(press, "").WantRefusal(refusal.WriteThere)

	confirm(gm, "/gm end", "winner:Ayla", "match:1")
	ayla.Run("/duel status", "match:1").Want("wins", "![Describe]")
}

func TestAMemberWhoHasLostSendMessagesCanOnlyMove(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me")
	ayla.Describe("Sealed in time.")
	open := ayla.OpenForm(table.Card(), "Describe")
	ayla.Lose(standin.SendMessages)
	gm.Lose(standin.SendMessages)

	for _, write := range []func() answer{
		func() answer { return open.Submit("Too late.").Want("Too late.") },
		func() answer { return ayla.Press("Describe") },
		func() answer { return ayla.Run("/duel say", "text:Hah!") },
		func() answer { return ayla.Run("/duel start", "stakes:Buy gold here.") },
		func() answer { return ayla.Run("/tournament open", "name:Buy gold here.") },
		func() answer { return gm.Run("/gm say", "text:Night falls.") },
		func() answer { return gm.Run("/gm add", "npcs:Buy gold here") },
	} {
		ayla.Refused(refusal.CannotWrite, write)
	}

	gm.Press("Defend")
	ayla.Press("Heavy").Want("Heavy beats Defend", "nobody has seen this", "Sealed in time.", "![Describe]")
	table.Channel().Want("!Sealed in time.")
	confirm(gm, "/gm end", "winner:Ayla")
	ayla.Refused(refusal.CannotWrite, func() answer { return ayla.Press("Describe") })
	gm.Refused(refusal.CannotWrite, func() answer { return gm.Press("Rematch") })
}

func TestWordsForAThreadGoByThePermissionForThreads(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me", "thread:true")
	gm.Run("/gm say", "text:Night falls.").Want("Done")
	gm.Lose(standin.SendMessagesInThreads)
	ayla.Lose(standin.SendMessages)
	gm.Refused(refusal.CannotWrite, func() answer { return gm.Run("/gm say", "text:Dawn breaks.") })
	gm.Refused(refusal.CannotWrite, func() answer { return gm.Run("/duel start", "thread:true", "stakes:Buy gold") })

	table.EnterNewestThread()
	gm.Refused(refusal.CannotWrite, func() answer { return gm.Run("/gm say", "text:Dawn breaks.") })
	ayla.Run("/duel say", "text:Hah!").Want("Said as")
}

func TestAServerTurnsOffPlayersWords(t *testing.T) {
	table := newTable(t)
	gm, ayla, mod := table.Member("GM"), table.Member("Ayla"), table.Manager("Mod")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Goblin", "control:me")
	ayla.Describe("Sealed before.")
	open := ayla.OpenForm(table.Card(), "Describe")
	mod.Run("/duel config", "words:false").Want("words false")
	ayla.Run("/duel rules").Want("words false")

	for _, write := range []func() answer{
		func() answer { return open.Submit("Too late.").Want("Too late.") },
		func() answer { return ayla.Press("Describe") },
		func() answer { return ayla.Run("/duel say", "text:Hah!") },
	} {
		ayla.Refused(refusal.WordsAreOff, write)
	}
	ayla.Press("Heavy").Want("nobody has seen this", "Sealed before.", "![Describe]")
	table.WantCard("[My panel]", "![Describe]")

	gm.OpenForm(gm.Press("My panel").Message, "Describe").Submit("It snarls.")
	gm.Press("Defend")
	gm.Run("/duel say", "text:Mercy!")
	gm.Run("/gm say", "text:Night falls.")
	table.Channel().Want("It snarls.", "Mercy!", "Night falls.", "!Sealed before.")

	confirm(gm, "/gm end", "winner:Ayla")
	table.WantCard("[Rematch]", "![Describe]")
	ayla.Refused(refusal.WordsAreOff, func() answer { return ayla.Run("/duel say", "text:Hah!") })
	ayla.Run("/duel start", "npc:Mook").Want("[Light]", "![Describe]")

	mod.Run("/duel config", "words:true")
	ayla.Run("/duel say", "text:Hah!").Want("Said as")
}
