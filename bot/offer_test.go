package bot

import (
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// Offer presses Yield on the newest card, then one of the buttons beside Confirm, and submits the terms.
func (m *member) Offer(button, terms string) answer {
	m.table.Helper()
	return m.OpenForm(m.Press("Yield").Message, button).Submit(terms)
}

// liveDuel is Duel after a round in which nothing has happened.
func (t *table) liveDuel() (ayla, brann *member) {
	t.Helper()
	ayla, brann = t.Duel()
	exchange(ayla, "Defend", brann, "Defend")
	return ayla, brann
}

func TestAnOfferOutlastsARestartAndEndsTheDuelOnce(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.liveDuel()
	ayla.OpenForm(ayla.Run("/duel yield").Message, "Offer terms").Submit("Spare the horse.").Want("[Withdraw terms]", "![Accept terms]")
	brann.Panel().Want("Spare the horse.", "[Accept terms]", "[Refuse terms]", "[Light]")
	card := table.Card()
	table.Restart()
	brann.PressOn(card, "Accept terms").Want("**Brann** wins, on agreed terms", "Spare the horse.")
	brann.PressOn(card, "Accept terms").Want("is over")
	table.WantCard("Spare the horse.", "!⚖️")

	brann.Run("/duel stats").Want("1 won, 0 lost")
	brann.Run("/duel history").Want("on agreed terms")
	brann.Run("/duel review").Want("**Ayla** gave in on terms")
	record := table.Records()[0]
	if last := record.Moves[len(record.Moves)-1]; record.Ending != match.OnTerms || last.Text != "Spare the horse." {
		t.Errorf("the record ends by %s, with %+v", record.Ending, last)
	}
	brann.Press("Rematch")
	table.WantCard("!terms")
}

func TestATruceInSwordsIsADraw(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	ayla.Offer("Offer a truce", "Enough.")
	brann.Press("Accept terms")
	table.WantCard("ends in a truce", "Enough.")
	ayla.Run("/duel stats").Want("1 drawn")
	ayla.Run("/duel review").Want("Nobody won")
}

func TestAStaleAcceptSaysThatTheTermsAreGone(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.liveDuel()
	ayla.Offer("Offer terms", "Take my purse.")
	first := table.Card()
	ayla.Pick("Withdraw terms")
	table.WantCard("**Ayla** withdraws the terms", "![Accept terms]")
	ayla.Press("Yield")
	ayla.Pick("Offer a truce").Want("Play this round")
	exchange(ayla, "Defend", brann, "Defend")
	ayla.Offer("Offer a truce", "Give me yours.")
	brann.PressOn(first, "Accept terms").Want("no longer on offer")
	table.WantCard("Give me yours.", "[Accept terms]")
}

func TestAGMOffersTermsForNPCsThatTheBotPlays(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x2, Captain")
	gm.OpenForm(gm.Pick("End the duel").Message, "Offer terms").Submit("Let my goblins go.")
	table.WantCard("**Captain** offers to give in", "@Ayla, @Brann and @Cass can accept")
	players[0].Press("Accept terms").Want("![Accept terms]", "[Refuse terms]")
	players[1].Panel().Want("@Brann and @Cass can accept", "!@Ayla, @Brann and @Cass can accept")
	exchange(players[1], "Accept terms", players[2], "Accept terms")
	table.WantCard("win, on agreed terms")
	gm.Undo("The terms that were agreed are void")
	players[0].Run("/duel history", "match:1").Want("!Let my goblins go.")
}

func TestAGMIsPingedForAnOfferToTheBotsNPCs(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin")
	players[0].Offer("Offer a truce", "Gold for passage.")
	if pinged := table.Card().Pinged; len(pinged) != 1 || pinged[0] != gm.ID {
		t.Errorf("the card pings %v, want the GM alone", pinged)
	}
	gm.Pick("Accept terms").Want("ends in a truce")
}

func TestYieldOffersNoTermsWhereTheyWouldBeRefused(t *testing.T) {
	table := newTable(t)
	cass := table.Member("Cass")
	cass.Run("/duel start", "npc:Mook")
	cass.Press("Yield").Want("[Confirm]", "!Offer")

	ayla, brann := table.liveDuel()
	form := ayla.OpenForm(ayla.Press("Yield").Message, "Offer terms")
	brann.Lose(discordgo.PermissionSendMessages)
	brann.Press("Yield").Want("[Confirm]", "!Offer")
	mod := table.Manager("Mod")
	mod.Run("/duel config", "words:false")
	ayla.Press("Yield").Want("[Confirm]", "!Offer")
	form.Submit("Spare the horse.").Want("turned off", "Spare the horse.")

	// Whoever may not write can still answer.
	mod.Run("/duel config", "words:true")
	ayla.Offer("Offer terms", "Spare the horse.")
	brann.Press("Accept terms").Want("on agreed terms")
}

func TestATournamentTakesASurrenderAndHasNoTruce(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/tournament open", "name:The Joust", "thread:false")
	exchange(ayla, "Join", brann, "Join")
	gm.Press("Start")
	question := ayla.Run("/duel yield").Want("![Offer a truce]")
	ayla.OpenForm(question.Message, "Offer terms").Submit("I keep my horse.")
	brann.PressOn(table.Card(), "Accept terms")
	brann.Run("/duel stats").Want("🏆 **The Joust**")
}

func TestTermsStayText(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.liveDuel()
	ayla.Offer("Offer terms", "*Mercy*\n# @everyone <@"+brann.ID+"> [gold](https://example.com)")
	card := table.Card()
	if text := card.Content; !strings.Contains(text, "*Mercy* ") || strings.Contains(text, "\n#") ||
		strings.Contains(text, " [gold]") || len(card.Pinged) > 0 {
		t.Errorf("the card pings %v, and says:\n%s", card.Pinged, text)
	}
}

func TestTheLongestTermsShowWholeInTheLargestFight(t *testing.T) {
	table := newTable(t)
	gm, players := crowd(table, "control:me")
	gm.Offer("Offer terms", strings.Repeat("_", duel.MaxOfferLength-1)+"§")
	table.WantCard("§", "Waiting for", "[Accept terms]")
	players[0].Press("My panel").Want("§", "[Accept terms]")
}

func TestForgetErasesTermsAndAStuntsNarration(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Mook", "control:me")
	exchange(gm, "Defend", ayla, "Defend")
	gm.Stunt("Daze", "Sandstorm")
	gm.Offer("Offer terms", "Amethysts")
	ayla.Press("Accept terms")
	confirm(gm, "/duel forget")
	ayla.Run("/duel history", "match:1").Want("is dazed", "terms are accepted: (words since forgotten)")
	table.Records()
	table.Stop()
	if table.FilesHold("Sandstorm") || table.FilesHold("Amethysts") {
		t.Error("the GM's words are still in the files")
	}
}

func TestAnUndoErasesTheWordsOfStuntsAndOffers(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "control:me")
	exchange(gm, "Defend", ayla, "Defend")
	gm.Stunt("Daze", "Sand flies.")
	ayla.Offer("Offer terms", "Take the letter.")
	isStored := func(text string) bool { return strings.Contains(strings.Join(table.Rows(), "\n"), text) }
	if !isStored("Sand flies.") || !isStored("Take the letter.") {
		t.Fatal("the words are not stored in the first place")
	}
	confirm(gm, "/gm undo")
	if isStored("Sand flies.") || isStored("Take the letter.") {
		t.Error("undone words are still stored")
	}
}

func TestAnOfferDoesNotComeBackWithItsFighter(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x2", "control:me")
	players[0].Offer("Offer terms", "Take the letter.")
	table.WantCard("[Accept terms]")
	gm.Run("/gm set", "fighter:Ayla", "health:0")
	gm.Run("/gm set", "fighter:Ayla", "health:2")
	table.WantCard("![Accept terms]")
}
