package play_test

import (
	"testing"

	"duelbot/bot/service/history"
	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
)

// spoken lists the words that are public in the first duel, each after its fighter's name.
func spoken(table *servicetest.Table) (all []string) {
	table.Helper()
	account, err := table.History.Account(table.Context(), table.Member("Onlooker").Interact(), 1, history.WithoutFiles)
	table.Must(err)
	for _, event := range account.Chronicle.Events {
		if speech, is := event.(duel.SpeechEvent); is {
			all = append(all, account.Chronicle.Fighters[speech.Seat].Name+": "+speech.Text)
		}
	}
	return all
}

func TestADescriptionStaysSealedThroughARead(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	form := brann.OpenForm()
	ayla.Describe("A feint.")
	table.Dice(6, 1)
	exchange(ayla, "light", brann, "defend")
	brann.Submit(form, "He has seen it coming.")
	want(t, "the words during the read", spoken(table), nil)
	ayla.Move("heavy")
	want(t, "the words", spoken(table), []string{"Ayla: A feint.", "Brann: He has seen it coming."})
}

func TestAnEmptyDescriptionTakesItBack(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	want(t, "the sealed descriptions", len(ayla.Describe("Never mind.").Drafts), 1)
	want(t, "the sealed descriptions", len(ayla.Describe(" \n").Drafts), 0)
	exchange(ayla, "heavy", brann, "defend")
	want(t, "the words", spoken(table), nil)
}

func TestOfTwoDescriptionsTheNewerStands(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	form, older := ayla.OpenForm(), ayla.InOneInteraction()
	ayla.Describe("Newer.")
	older.Refused(refusal.OlderDescription).Submit(form, "Older.")
	exchange(ayla, "heavy", brann, "defend")
	ayla.Refused(refusal.LateDescription).Submit(form, "Too late.")
	want(t, "the words", spoken(table), []string{"Ayla: Newer."})
}

func TestWhoMaySpeakAsWhom(t *testing.T) {
	table := newTable(t)
	gm, ayla, _, _ := table.Skirmish("Mook, Boss")
	stranger := table.Member("Stranger")
	gm.Refused(refusal.SayAsWhom).Say("", "Hear me.")
	gm.Refused(refusal.NotYourVoice).Say("Ayla", "Hear me.")
	ayla.Refused(refusal.NotYourVoice).Say("Boss", "Hear me.")
	stranger.Refused(refusal.NoDuelToSpeakIn).Say("", "Hear me.")
	stranger.On(1).Refused(refusal.NotFighting).Say("", "Hear me.")
	ayla.In("market").On(1).Refused(refusal.WriteThere).Say("", "From afar.")

	gm.Say("boss", "Kneel.")
	gm.End("")
	ayla.Say("", "We never did.")
	want(t, "the words", spoken(table), []string{"Boss: Kneel.", "Ayla: We never did."})
}

func TestAMoveOfAMutedMemberRevealsNoDescription(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel(duel.Request{})
	ayla.Describe("Sealed in time.")
	ayla.CannotWrite = true
	exchange(ayla, "heavy", brann, "defend")
	want(t, "the words", spoken(table), nil)
}
