package bot

// The use cases behind these tests are tested in their own packages. Here are their words that no transcript has.

import (
	"fmt"
	"testing"

	"duelbot/rules/bracket"
)

func TestAnUndoSaysWhatItWillTakeBack(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "control:me", "max_rounds:9")
	table.WantCard("max_rounds 9")
	exchange(ayla, "Heavy", gm, "Defend")
	gm.Run("/gm set", "fighter:Ayla", "pressure:2")
	table.WantCard("**Ayla**'s Pressure: 0 → 2")
	gm.Run("/gm remove", "fighter:Bandit")
	gm.Undo("Return duel #1", "This duel of **Ayla** is over", "start of Round 2", "rounds before it stand")
	gm.Undo("start of Round 1")
	table.WantCard("undoes Round 1")

	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Bandit", "control:me", "rules:swords")
	gm.Run("/gm set", "fighter:Ayla", "tokens:99", "match:2")
	table.WantCard("99 qi")
}

func TestAnArgumentDoesNotSpeakOfWounds(t *testing.T) {
	table := newTable(t)
	table.Manager("Mod").ImportTheme("name: Poker\nbodily_harm: false").Want("no bodily harm")
	table.Duel("theme:wits", "carry:true")
	table.WantCard("❤️ is resolve", "!wounds")
}

func TestThePanelExplainsTheOrderToAnswerReads(t *testing.T) {
	ayla, brann := newTable(t).Duel()
	exchange(ayla, "Defend", brann, "Defend")
	ayla.Pick("Standing orders").Want("as a master would")
	ayla.Pick("Answer my reads for me").Want("the bot answers your reads")
	ayla.Pick("Standing orders")
	ayla.Pick("Cancel orders").Want("!📋")
}

func TestASpeechIsHandedBackOrPostedUnderItsFightersName(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Mook, Boss", "control:me")
	gm.WantSuggestions("/duel say", "as:", "Mook", "Boss")
	gm.Run("/duel say", "text:Hear me.").Want("Say who speaks", "Hear me.")
	gm.Run("/duel say", "as:boss", "text:Kneel.")
	table.Words().Want("Boss:", "Kneel.")
	confirm(gm, "/gm end")
	players[0].Run("/duel say", "text:We never did.")
	players[0].Story(1).InOrder("> **Boss:** Kneel.", "> **Ayla:** We never did.")
}

func TestALeaguesTableShowsDuelsWonLessDuelsLost(t *testing.T) {
	j := startJoust(newTable(t), fourKnights[:2], "format:league", "best_of:3", "until:first_blood")
	one := j.Tilt(1).FirstWins()
	j.Tilt(2).Card().Want("duel 2 of up to 3")
	confirm(j.organiser, "/tournament gm drop", "entrant:"+one.first.Name)
	j.Board().Want(fmt.Sprintf("**%s** is the champion", one.second.Name), "0 lost · duels +1", "1 lost · duels -1")
	j.channel = j.hall
	j.WantCard("after losing 1 duel")
}

func TestABoardSaysThatNobodyPlayed(t *testing.T) {
	t.Parallel()
	for _, format := range bracket.Formats() {
		t.Run(string(format), func(t *testing.T) {
			j := startJoust(newTable(t, withRealPictures), fourKnights[:2], "format:"+string(format))
			confirm(j.organiser, "/tournament gm drop", "entrant:Ayla")
			j.Board().Want("has no champion: nobody played", "!🏆", "!Withdraw")
			if j.WantCard("has no champion", "!🏆"); len(j.Cards()) != 2 || j.hasGold() {
				t.Errorf("%d messages, for a board and an announcement; the picture has gold: %t", len(j.Cards()), j.hasGold())
			}
		})
	}
}

func TestALobbyNamesTheCharacterWhoJoinsAndSaysWhenItHasLapsed(t *testing.T) {
	table := newTable(t)
	j, ayla := openJoust(table, nil), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Sir Ayla")
	ayla.Press("Join").Want("as **Sir Ayla")
	table.Pass(30 * day)
	j.Board().Want("is off", "!Join")
}
