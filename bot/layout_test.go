package bot

// How cards and panels are laid out. cmd/duelbot measures how tall they are on a phone.

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// WantOnce checks that the answer holds each text exactly once.
func (a answer) WantOnce(texts ...string) {
	a.table.Helper()
	for _, text := range texts {
		if count := strings.Count(a.text(), text); count != 1 {
			a.table.Errorf("%q stands %d times in:\n%s", text, count, a.text())
		}
	}
}

func (t *table) cardAsAnswer() answer { return answer{t, standin.Reply{Message: t.Card()}} }

func TestACardReadsFromTopToBottomAndSaysEachNumberOnce(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:9")
	exchange(ayla, "Defend", brann, "Light")
	exchange(ayla, "Heavy", brann, "Defend")
	card := table.cardAsAnswer()
	card.InOrder("Round 1 · Defend vs Light: Brann gains 1 Pressure", "__Round 2__", "Heavy beats Defend", "9/9", "7/9",
		"**Round 3.**", "Waiting for @Ayla and @Brann", "[Light]")
	card.WantOnce("9/9", "7/9", "Round 2")
	if len(card.Embeds) > 0 {
		t.Error("a member without embeds would miss some of the card")
	}
}

func TestLikeMinionsShareALineAndSoDoTheFallen(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin x6, Boss", "control:me")
	for _, change := range [][2]string{{"1", "health:0"}, {"4", "health:0"}, {"3", "pressure:2"}, {"6", "health:1"}} {
		gm.Run("/gm set", "fighter:Goblin "+change[0], change[1])
	}
	table.WantCard("🟧 **Goblin 2, 3, 5** ❤️ unhurt · 🔥 0, 2, 0\n", "🟧 **Goblin 6** ❤️ badly hurt", "💀 Down: Goblin 1, 4\n")
}

func TestAPanelInAGroupIsAboutItsMember(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x4", "control:me", "health:9")
	ayla, brann, cass := players[0], players[1], players[2]
	gm.Press("Defend")
	for range 3 {
		table.Pass(time.Minute) // Or it would be a double tap.
		gm.Pick("Defend")
	}
	ayla.Press("Heavy")
	brann.Press("Light").Want("🗨️ **Ayla** chose **Heavy** at **Goblin 1**")
	cass.Press("Light")
	panel := ayla.Panel().Want("hits **Goblin 1**", "**Ayla** ❤️ 9/9", "!**Brann**", "!**Cass**", "!**Goblin 4**")
	panel.InOrder("__Round 1__", "9/9", "**Round 2.**", "‹Target: Goblin 1›", "[Light]")
}

func TestAfterTheFirstRoundsWhatAMoveDoesIsOnePressAway(t *testing.T) {
	const help = "**Heavy** beats Defend, for 2 damage"
	table := newTable(t)
	ayla, brann := table.Duel("health:20")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Panel().Want(help, "![Moves?]")
	for range 4 {
		exchange(ayla, "Heavy", brann, "Defend")
	}
	if panel := ayla.Panel().Want("**Round 6.**", "!"+help); strings.Count(panel.Content, "\n") >= 8 {
		t.Errorf("the panel has more than 8 lines:\n%s", panel.Content)
	}
	ayla.Pick("Moves?").Want(help, "[Heavy]")
	ayla.Pick("Heavy").Want("You chose **Heavy**", "!"+help)
	ayla.WantPanels(1)
}

func TestTheLastPanelHasReview(t *testing.T) {
	ayla, brann := newTable(t).Duel("health:2")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.Panel().Want("**Ayla** wins!").WantOnce("wins")
	brann.Pick("Review").Want("Review of duel #1", "📎")
}

func TestAPanelHasItsFoesDescriptionInFull(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"a short one": "Steel sings.\n\n||She is bluffing.||",
		"the longest": strings.Repeat("Steel sings. ", duel.MaxDescriptionLength)[:duel.MaxDescriptionLength-4] + "End.",
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel("health:9")
			ayla.Describe(text)
			brann.Describe("He waits.")
			ayla.Press("Heavy")
			brann.Press("My panel").Want("!Steel")
			paragraphs := strings.Split(text, "\n\n")
			brann.Press("Defend").Want(paragraphs...).Want("!He waits.")
			ayla.Panel().Want("He waits.", "!Steel")
			table.Restart()
			brann.Press("My panel").Want(paragraphs...)
			brann.Describe("He answers.").Want(paragraphs...)
			brann.Press("Light").Want("!Steel")
			brann.Press("My panel").Want(paragraphs...)
			ayla.Press("Light")
			brann.Panel().Want("!Steel")
		})
	}
}

func TestNarrationLeavesTheRoundOnAPanel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Boss", "control:me")
	gm.Describe("He looms.")
	exchange(gm, "Defend", ayla, "Heavy")
	gm.Run("/gm say", "text:Rain falls.")
	ayla.Panel().InOrder("He looms.", "Heavy beats Defend", "Rain falls.")
}

func TestOfManyLongDescriptionsAPanelHasItsTargetsFirst(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Thug x3", "control:me", "health:20")
	for i := 1; i <= 3; i++ {
		text := fmt.Sprintf("Words of thug %d. %s", i, strings.Repeat("Grr. ", 390))
		if i == 1 {
			gm.Describe(text)
		} else {
			gm.OpenForm(gm.Panel().Message, fmt.Sprint("Thug ", i)).Submit(text)
		}
	}
	ayla.Press("My panel")
	ayla.Pick("Target: Thug 3")
	gm.Press("Light")
	for range 2 {
		table.Pass(time.Minute)
		gm.Pick("Light")
	}
	ayla.Press("Heavy").Want("more descriptions in the channel", "**Thug 1** and **Thug 2** only harry **Ayla**").
		InOrder("Words of thug 3", "Words of thug 1")
}

func TestAPanelTellsTheTimeBeforeTheCardHasStartedTheClock(t *testing.T) {
	ayla, brann := newTable(t).Duel("clock:10 min")
	ayla.Press("Defend")
	brann.Press("Defend").Want("⏰ You have 10 minutes for this step.")
}

func TestTheStoryFileKeepsADescriptionsLinesAndSpoilers(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:2")
	ayla.Describe("One.\nTwo.\n\n||Three.\nFour.||")
	exchange(ayla, "Heavy", brann, "Defend")
	const want = "\n\n> **Ayla:** One.  \n> Two.\n>\n> ||Three.  \n> Four.||\n\n"
	if file := string(ayla.Run("/duel history", "match:1").File(".md")); !strings.Contains(file, want) {
		t.Errorf("the file is:\n%s", file)
	}
	ayla.Panel().Want("One.\n│ > Two.")
}

func TestADescribedRoundPingsOnlyWhoeverIsAway(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:9")
	ayla.Describe("She lunges.")
	exchange(ayla, "Heavy", brann, "Defend")
	table.WantCard("**Round 2.**")
	table.WantPinged()
	brann.Press("Defend")
	table.Pass(2 * time.Minute)
	table.WantPinged(ayla) // She was not told of the round, and so gets a nudge.

	ayla.Press("Heavy")
	ayla.Describe("And again.")
	ayla.Press("Heavy")
	table.Pass(time.Hour)
	brann.Press("Defend")
	table.WantCard("**Round 4.**")
	table.WantPinged(ayla)
}

func TestADuelUsesNoLineTwiceWhileAnotherIsLeft(t *testing.T) {
	t.Parallel()
	const lines = 5
	inBothModes(t, "cards", func(t *testing.T, cards server.Cards) {
		table := newTable(t)
		table.UseCards(cards)
		file := "name: Counted\nlines:\n  heavy_hit:\n"
		for i := range lines {
			file += fmt.Sprintf("    - Blow number %d.\n", i)
		}
		gm, ayla, brann := table.Manager("GM"), table.Member("Ayla"), table.Member("Brann")
		gm.ImportTheme(file)
		gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID, "health:30", "theme:Counted")
		var told []string
		blow := regexp.MustCompile(`Blow number \d`)
		// The hits come at uneven rounds, around all that could upset the count.
		for _, between := range [lines]func(){
			func() {},
			func() {
				for range lines - 1 {
					exchange(ayla, "Defend", brann, "Defend")
				}
			},
			table.Restart,
			func() {
				exchange(ayla, "Heavy", brann, "Defend")
				confirm(gm, "/gm undo")
			},
			func() { ayla.Describe("She lunges.") },
		} {
			between()
			exchange(ayla, "Heavy", brann, "Defend")
			inChannel := blow.FindAllString(table.Channel().text(), -1)
			told = append(told, inChannel[len(inChannel)-1])
		}
		if different := slices.Compact(slices.Sorted(slices.Values(told))); len(different) != lines {
			t.Errorf("the cards told %q", told)
		}
		confirm(gm, "/gm end")
		if inHistory := blow.FindAllString(ayla.Story(1).text(), -1); !slices.Equal(inHistory, told) {
			t.Errorf("the cards told %q, and the history %q", told, inHistory)
		}
	})
}
