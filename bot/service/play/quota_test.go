package play_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"duelbot/bot/roster"
	"duelbot/bot/service/guild"
	"duelbot/bot/service/play"
	"duelbot/bot/service/servicetest"
	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/pressure"
	"duelbot/rules/quota"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestADaysDuelsCountInEveryServerAndOutlastForgetting(t *testing.T) {
	table := newTable(t)
	table.Member("Ayla").HasStored(quota.Use{Duels: quota.MaxDuels - 1})
	ayla, brann := table.Duel(duel.Request{})
	brann.Move("light")
	brann.Yield()
	ayla.Refused(refusal.TooManyDuelsToday).Rematch()
	brann.Rematch()
	ayla.Accept()

	ayla.Forget()
	table.Pass(day - 90*time.Minute)
	elsewhere := ayla.Interact()
	elsewhere.Guild = "2"
	_, err := table.Play.Open(t.Context(), elsewhere, duel.Request{})
	if !errors.Is(err, refusal.TooManyDuelsToday) || !strings.Contains(err.Error(), "in 2 h") {
		t.Error(err)
	}
	table.Pass(90 * time.Minute)
	ayla.Open(duel.Request{})
	want(t, "Ayla's new day", ayla.Stored(), quota.Use{Duels: 1})
}

func TestForgettingMakesNoRoomForDuelsThatGoOn(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{})
	exchange(ayla, "light", brann, "defend")
	gm.Forget()
	for range duel.MaxStartedPerMember - 1 {
		gm.Open(duel.Request{})
	}
	gm.Refused(refusal.TooManyStarted).Open(duel.Request{})
}

func TestSpeechInOneDuelAfterAnotherComesToAnEnd(t *testing.T) {
	table := newTable(t)
	ayla, speech := table.Member("Ayla"), strings.Repeat("😀", duel.MaxSpeechLength)
	for range quota.MaxWordBytes / len(speech) {
		ayla.Open(versusBot("Mook"))
		ayla.Say("", speech)
		ayla.Yield()
	}
	ayla.Forget()
	ayla.Open(versusBot("Mook"))
	ayla.Refused(refusal.TooManyWordsToday).Say("", speech)
	ayla.Say("", "A short one still fits.")
}

func TestEveryKindOfWordsCountsForItsWriterAndStopsNoMove(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{})
	exchange(ayla, "defend", brann, "defend")
	gm.Narrate("Rain.")
	ayla.Describe("A lunge.")
	brann.Say("", "Ha!")
	written := []int{gm.Stored().WordBytes, ayla.Stored().WordBytes, brann.Stored().WordBytes}
	want(t, "the bytes written", written, []int{5, 8, 3})

	for _, each := range []member{gm, ayla, brann} {
		each.HasStored(quota.Use{WordBytes: quota.MaxWordBytes})
	}
	gm.Refused(refusal.TooManyWordsToday).Narrate("Thunder.")
	ayla.Refused(refusal.TooManyWordsToday).Submit(ayla.OpenForm(), "A feint.")
	exchange(ayla, "heavy", brann, "defend")
	want(t, "the speeches, with Ayla's sealed lunge", table.Newest().Data().Speeches, 2)
	exchange(ayla, "heavy", brann, "defend")
	table.WantWinner("Ayla")
	if _, err := table.Play.Finish(t.Context(), ayla.Interact(), ayla.Press(), "Stay down."); !errors.Is(err, refusal.TooManyWordsToday) {
		t.Error(err)
	}
}

var manyRounds = server.RuleChoices{MaxRounds: new(500)}

func TestOnlyTheEntriesOfAVeryLongDuelCount(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{RuleChoices: manyRounds})
	ayla.HasStored(quota.Use{Entries: quota.MaxLateEntries - 1})
	for table.Newest().Data().Seq < quota.FreeEntries {
		exchange(ayla, "defend", brann, "defend")
	}
	exchange(ayla, "defend", brann, "defend")
	ayla.Refused(refusal.TooManyEntriesToday).Move("defend")
	brann.Move("defend")

	gm.HasStored(quota.Use{Entries: quota.MaxLateEntries + 1})
	gm.Refused(refusal.TooManyEntriesToday).Narrate("And on it goes.")
	gm.End("")
	table.Manager("Mod").Undo()
	ayla.Yield()
	table.WantWinner("Brann")
}

func TestTheBotsMovesCountForWhoeverSetThemOffAndAreNotRefused(t *testing.T) {
	table := newTable(t)
	ayla := table.Member("Ayla")
	ayla.SaveCharacter(roster.Cells{"name": "Ayla", "health": "999"})
	long := versusBot("Dummy")
	long.RuleChoices = manyRounds
	ayla.Open(long)
	for table.Newest().Data().Seq < quota.FreeEntries+10 {
		ayla.Move("defend")
	}
	counted := table.Newest().Data().Seq - quota.FreeEntries
	want(t, "the entries that count", ayla.Stored().Entries, counted)
	ayla.HasStored(quota.Use{Entries: quota.MaxLateEntries - counted - 1})
	ayla.Move("defend")
	want(t, "the entries, with the Dummy's next move", ayla.Stored().Entries, quota.MaxLateEntries+1)
}

func TestNPCsWhoFightOnAloneCountForTheStarterAndWaitForTheirNextDay(t *testing.T) {
	table := newTable(t)
	hog, ayla, brann := table.Member("Hog"), table.Member("Ayla"), table.Member("Brann")
	hog.SaveNPC(roster.Cells{"name": "Wall", "health": "999"})
	lobby := lobbyWith("Wall")
	lobby.RuleChoices = manyRounds
	hog.Open(lobby)
	ayla.Join()
	brann.Join()
	hog.Begin()
	ayla.Move("defend")
	hog.AssignToBot("Brann", npc.Novice)
	hog.SetHealth("Brann", 999)
	hog.HasStored(quota.Use{Entries: quota.MaxLateEntries - 10})
	ayla.Yield()
	want(t, "what counts for Ayla", ayla.Stored().Entries, 0)

	stoppedAt := table.Newest().Data().Seq
	if late := stoppedAt - quota.FreeEntries; late < 9 || late > 10 {
		t.Errorf("the NPCs have had %d entries of Hog's last 10", late)
	}
	table.Pass(day / 2)
	want(t, "the entries half a day later", table.Newest().Data().Seq, stoppedAt)
	table.Pass(day / 2)
	want(t, "the phase on Hog's next day", table.Newest().Data().Phase, duel.Finished)
}

func TestAManagerCanImportOnlySoManyThemesADay(t *testing.T) {
	table := newTable(t)
	version := func(number int) string { return fmt.Sprintf("%s# %d\n", theme.Export(lang.English(), "wits"), number) }
	for number := range quota.MaxThemes {
		table.ImportTheme(version(number))
	}
	admin := table.Manager("Admin")
	admin.Forget()
	servicetest.Do(admin.Refused(refusal.TooManyThemesToday),
		func(ctx context.Context, actor server.Actor) (guild.ImportedTheme, error) {
			return table.Guilds.ImportTheme(ctx, actor, []byte(version(quota.MaxThemes)))
		})
	table.Pass(day)
	table.ImportTheme(version(quota.MaxThemes))
}

func TestADayThatIsOverIsDeleted(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Open(duel.Request{})
	table.Pass(time.Hour)
	brann.Open(duel.Request{})
	table.Pass(day - time.Hour)
	table.Must(table.Guilds.DeleteExpired(t.Context(), servicetest.Shard))
	want(t, "what is counted", []quota.Use{ayla.Stored(), brann.Stored()}, []quota.Use{{}, {Duels: 1}})
}

func TestTermsAndAStuntsNarrationCountTowardsTheDay(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.RefereedDuel(duel.Request{})
	exchange(ayla, "light", brann, "defend")
	const words = "Sand flies."
	panel, err := table.Play.Set(t.Context(), gm.Interact(), play.Target{Fighter: "Ayla"},
		duel.FighterChange{Stunt: &pressure.Stunt{Effect: pressure.Daze}, Narration: words})
	if err != nil {
		t.Fatal(err)
	}
	press := duel.Press{Duel: panel.ID, Step: panel.Step}
	_, stuntErr := table.Play.RuleStunt(t.Context(), gm.Interact(), press, pressure.Stunt{Effect: pressure.Focus}, words)
	_, offerErr := table.Play.MakeOffer(t.Context(), ayla.Interact(), press, duel.Truce, words)
	if err := errors.Join(stuntErr, offerErr); err != nil {
		t.Fatal(err)
	}
	want(t, "the GM's words", gm.Stored().WordBytes, 2*len(words))
	want(t, "Ayla's words", ayla.Stored().WordBytes, len(words))
}
