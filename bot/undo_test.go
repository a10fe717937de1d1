package bot

import (
	"testing"

	"duelbot/rules/refusal"
)

func (m *member) Undo(prompt ...string) {
	m.table.Helper()
	m.Run("/duel gm undo").Want(prompt...)
	m.Pick("Confirm")
}

func TestUndoTakesBackWhatTheGMChangedInTheRound(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	gm.Run("/duel gm remove", "fighter:Brann")
	gm.Run("/duel gm set", "fighter:Ayla", "health:9")
	gm.Run("/duel gm add", "npcs:Wolf")
	gm.Press("Defend")
	gm.Pick("Defend")
	exchange(players[0], "Defend", players[2], "Defend")
	table.WantCard("Round 2", "Wolf", "9/9", "Brann · out of the fight")
	gm.Undo("start of Round 1")
	table.WantCard("undoes round 1", "!🟧 Wolf", "!9/9", "!out of the fight", "@Brann")
	gm.Refused(refusal.NothingToUndo, func() answer { return gm.Run("/duel gm undo") })
}

func TestUndoOfAMistakeKeepsTheRoundBeforeIt(t *testing.T) {
	t.Parallel()
	for _, mistake := range [][]string{
		{"end"}, {"set", "fighter:Brann", "health:0"}, {"set", "fighter:Ayla", "health:1"},
		{"remove", "fighter:Brann"}, {"add", "npcs:Wolf"},
	} {
		t.Run(mistake[0], func(t *testing.T) {
			table := newTable(t)
			gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
			gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
			exchange(ayla, "Heavy", brann, "Defend")
			gm.Run("/duel gm "+mistake[0], mistake[1:]...)
			if mistake[0] == "end" {
				gm.Pick("Confirm")
			}
			gm.Undo("start of Round 2", "rounds before it stand")
			table.WantCard("**Round 2.**", "▰▰▰▰ 4/4", "▰▰▱▱ 2/4", "!🟧 Wolf", "Waiting for @Ayla and @Brann")
			gm.Undo("start of Round 1")
			table.WantCard("**Round 1.**", "!2/4 health")
			exchange(ayla, "Heavy", brann, "Defend")
			exchange(ayla, "Heavy", brann, "Defend")
			if moves := table.Records()[0].Moves; len(moves) != 4 {
				t.Errorf("the record has %+v", moves)
			}
		})
	}
}

func TestUndoOfAMistakeBeforeTheFirstRound(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "rules:swords", "bidding:alternating")
	gm.Run("/duel gm set", "fighter:Ayla", "tokens:99")
	gm.Undo()
	table.WantCard("you are challenged", "The blind", "!99 qi")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	gm.Refused(refusal.NothingToUndo, func() answer { return gm.Run("/duel gm undo") })
}

func TestUndoReachesPastTheRoundsThatTheBotPlayedAlone(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/npc save", "name:Ogre", "style:brute", "health:50")
	ayla.Run("/fighter save", "name:Ayla", "health:50", "composure:2")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Ogre", "control:me")
	exchange(gm, "Light", ayla, "Light")
	gm.Press("Light")
	ayla.Press("Light") // A second clash staggers her.
	gm.Run("/duel gm assign", "fighter:Ogre")
	table.WantCard("__Round 3__", "**Round 4.**")
	gm.Undo("start of Round 2")
	table.WantCard("**Round 2.**", "50/50", "Waiting for @Ayla")
	gm.Undo("start of Round 1")
}

func TestUndoDoesNotRollAnAmbushAgain(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Mook", "surprise:players")
	ayla.Press("Accept")
	table.WantCard("**Round 2.**")
	gm.Refused(refusal.NothingToUndo, func() answer { return gm.Run("/duel gm undo") })
}

func TestUndoSaysWhenItReopensADuelAndNeverReachesPastALaterOne(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit")
	ayla.Press("Evade")
	gm.Run("/duel gm remove", "fighter:Bandit")
	gm.Run("/duel gm undo").Want("This duel of **Ayla** is over")

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit")
	gm.Run("/duel gm remove", "fighter:Bandit")
	gm.Refused(refusal.NeverFought, func() answer { return gm.Run("/duel gm undo") })
}
