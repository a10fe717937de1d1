package play_test

import (
	"testing"
	"time"

	"duelbot/bot/service/play"
	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
)

func TestAGMsCommandDoesNotLandInAnotherChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Open(setOn(ayla, "Goblin"))
	ayla.Move("light")

	gm, ayla = gm.In("market"), ayla.In("market")
	gm.Refused(refusal.OnlyElsewhere).GMPanel()
	ayla.Refused(refusal.OnlyElsewhere).AskToYield()
	_, err := table.Play.FightersAsGM(t.Context(), gm.Interact(), 0)
	want(t, "the refusal, which gives the number", err, refusal.OnlyElsewhere.With(lang.Text("Duels", "1")))

	gm.Open(setOn(ayla, "Wolf"))
	ayla.Move("light")
	gm.End("")
	gm.Refused(refusal.Over).Narrate("The crowd roars.")
	gm.Refused(refusal.Over).SetHealth("Ayla", 1)
	want(t, "the duel that is undone", gm.Undo().ID, 2)

	gm.On(1).SetHealth("Ayla", 3)
	want(t, "the duel whose number was given", health(table.Load(1).PublicScene()), "Ayla 3/4, Goblin veiled")
}

func TestWithoutADuelACommandIsRefused(t *testing.T) {
	ayla := newTable(t).Member("Ayla")
	ayla.Refused(refusal.NoDuelToRun).GMPanel()
	ayla.Refused(refusal.NoDuelOfYours).AskToYield()
	ayla.Refused(refusal.NoDuelOfYours).Status()
	ayla.Refused(refusal.NoDuelToSpeakIn).Say("", "Hello?")
	ayla.On(7).Refused(refusal.NoSuchDuel).Status()
}

func TestANumberMeansNoDuelOfAnotherServer(t *testing.T) {
	gm, _, _ := newTable(t).RefereedDuel(duel.Request{})
	gm.Guild = "2"
	gm.On(1).Refused(refusal.NoSuchDuel).GMPanel()
	gm.Refused(refusal.NoDuelToRun).GMPanel()
}

func TestACommandThatCouldMeanTwoDuelsNeedsANumber(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	table.Member("Cass").Open(duel.Request{Opponent: &ayla.Person})
	_, err := table.Play.Status(t.Context(), ayla.Interact(), 0)
	want(t, "the refusal", err, refusal.SeveralDuels.With(lang.Text("Duels", "1, 2")))
	ayla.Refused(refusal.SeveralDuels).AskToYield()
	want(t, "Ayla's duel by number", ayla.On(2).AskToYield().ID, 2)
	want(t, "Brann's only duel", brann.AskToYield().ID, 1)
}

func TestACommandReachesADuelInAThreadOfItsChannel(t *testing.T) {
	table := newTable(t)
	gm, ayla, mod := table.Member("GM"), table.Member("Ayla"), table.Manager("Mod")
	gm.Open(inThread(setOn(ayla, "Goblin")))
	want(t, "the GM's duel", gm.SetHealth("Ayla", 3).ID, 1)
	want(t, "the manager's duel", mod.GMPanel().ID, 1)
	want(t, "the player's duel", ayla.AskToYield().ID, 1)

	// A fight that the manager has just ended here is nearer to them than somebody else's in a thread.
	mod.Open(setOn(ayla, "Wolf"))
	ayla.Move("light")
	mod.End("")
	want(t, "the duel of a GM who did not run that one", gm.GMPanel().ID, 1)
	want(t, "the duel that is undone", mod.Undo().ID, 2)
}

func TestAGMsOwnDuelInAThreadComesBeforeAnothersHere(t *testing.T) {
	table := newTable(t)
	ayla, _ := table.Duel(duel.Request{})
	gm := table.Member("GM")
	gm.Open(inThread(setOn(ayla, "Bandit")))
	want(t, "the GM's duel", gm.GMPanel().ID, 2)
	want(t, "the manager's duel", table.Manager("Mod").GMPanel().ID, 1)
	want(t, "the duel of a player who is in both", ayla.AskToYield().ID, 1)
}

func TestADuelThatHasJustEndedHereComesBeforeOneInAThread(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Open(inThread(setOn(ayla, "Goblin")))
	gm.Open(setOn(ayla, "Wolf"))
	ayla.Move("light")
	gm.End("")
	gm.Refused(refusal.Over).SetHealth("Ayla", 1)
	want(t, "the duel spoken in", gm.Say("", "Awoo.").ID, 2)

	table.Pass(time.Minute)
	ayla.InThread(servicetest.ThreadOf(1)).On(1).Move("light")
	want(t, "the duel once the thread has gone on", gm.GMPanel().ID, 1)
	gm.End("")
	want(t, "the duel spoken in, which has ended last", gm.Say("", "I yield.").ID, 1)
}

func TestStatusFindsADuelAnywhereInTheServer(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	status := ayla.In("market").Status()
	want(t, "the duel's channel", status.Channel, servicetest.Tavern)
	want(t, "the card is up", status.CardIsUp, true)
	table.Member("Cass").In("market").On(1).Refused(refusal.OtherChannel).Status()

	brann.In("market").Open(duel.Request{})
	want(t, "the duel of the channel itself", brann.In("market").Status().ID, 2)
	brann.On(1).Move("light")
	brann.On(1).Yield()
	ayla.Refused(refusal.NoDuelOfYours).Status()
}

func list(table *servicetest.Table, m member) (ids []duel.ID, all play.List) {
	table.Helper()
	all = servicetest.Do(m, table.Play.List)
	for _, listing := range all.Duels {
		ids = append(ids, listing.ID)
	}
	return ids, all
}

func TestTheListBeginsWithTheDuelsThatWaitForTheMember(t *testing.T) {
	table := newTable(t)
	cass := table.Member("Cass")
	cass.Open(duel.Request{})
	ayla, brann := table.Duel(duel.Request{})
	ayla.Move("heavy")
	brann.In("market").Open(duel.Request{Opponent: &ayla.Person})
	cass.In("market").Open(duel.Request{})

	ids, all := list(table, ayla)
	want(t, "Ayla's list", ids, []duel.ID{3, 2, 1})
	want(t, "the server's duels, and those out of her sight", []int{all.Total, all.Elsewhere}, []int{4, 1})
	ids, _ = list(table, table.Manager("Mod"))
	want(t, "a manager's list", ids, []duel.ID{1, 2, 3, 4})
}
