package bot

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"duelbot/bot/standin"
	"duelbot/rules/refusal"
)

func (m *member) refusedReview(why *refusal.Refusal, options ...string) {
	m.table.Helper()
	m.Refused(why, func() answer { return m.Run("/duel review", options...) })
}

// forgetTranscript leaves the play so far out of it, since other transcripts have that.
func (t *table) forgetTranscript() { t.lines = nil }

func TestReviewTranscriptOfPressure(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Counter")
	table.Dice(6, 1)
	exchange(ayla, "Light", brann, "Evade")
	ayla.Press("My panel")
	ayla.Pick("Heavy")
	exchange(ayla, "Light", brann, "Defend")
	exchange(ayla, "Heavy", brann, "Defend")
	table.forgetTranscript()
	ayla.Press("Review")
	brann.Run("/duel review")
	table.WantGolden("review-pressure")
}

func TestReviewTranscriptOfSwords(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords", "tokens:24")
	exchange(ayla, "blind rock paper", brann, "blind scissors rock")
	throwRockAgainst(ayla, brann, "scissors")
	ayla.Press("Fold")
	ayla.Pick("Confirm")
	brann.Press("bid paper paper")
	throwRockAgainst(ayla, brann, "rock")
	table.forgetTranscript()
	ayla.Press("Review")
	table.WantGolden("review-swords")
}

func TestReviewTranscriptOfAVeiledFoe(t *testing.T) {
	table := newTable(t)
	gm, ayla := duelVillain(table, "health:7")
	table.forgetTranscript()
	ayla.Press("Review")
	gm.Press("Review")
	table.WantGolden("review-veiled")
}

func TestEachPlayerReviewsTheirOwnChances(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Light", brann, "Counter")
	exchange(ayla, "Light", brann, "Counter")

	review := ayla.Press("Review").Want(
		"**Ayla** won, mostly", "Exact", "Round 1 · 50% →", "the foe guessed wrong", "Heavy beats Defend")
	if review.File(".png") == nil || review.For != ayla.ID {
		t.Errorf("the review is for %q, with the files %+v", review.For, review.Files)
	}
	brann.Run("/duel review").Want("**Brann** lost, mostly", "a fair guess that lost",
		"**Brann**'s Defend was a sound choice", "Defend blocks Light", "Light 76% · Heavy 13% · Defend 10%")
	table.Member("Cass").Run("/duel review", "match:1").Want("**Ayla**'s chances")
}

func TestAReviewNamesTheMovesInTheDuelsTheme(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("theme:guns")
	exchange(ayla, "heavy", brann, "defend")
	exchange(ayla, "heavy", brann, "defend")
	brann.Run("/duel review").Want("Best play", "!Heavy", "!Defend", "!Light")
}

func TestAReviewOfSwordsSaysThatItIsNotExact(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords", "max_rounds:1")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	throwRockAgainst(ayla, brann, "paper")
	ayla.Press("Review").Want("Not exact", "Exchange 1 · 50% → 0%")
}

func TestAReviewIsRefusedWhileTheDuelRuns(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	ayla.refusedReview(refusal.NothingToReview)
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.refusedReview(refusal.ReviewTooEarly)
	gm.refusedReview(refusal.ReviewTooEarly, "match:1")

	exchange(ayla, "Heavy", brann, "Defend")
	lastCard := table.Card()
	gm.Run("/duel review").Want("**Ayla** won")
	gm.Undo()
	ayla.Refused(refusal.ReviewTooEarly, func() answer { return ayla.PressOn(lastCard, "Review") })

	brann.Press("Yield")
	brann.Pick("Confirm")
	brann.Run("/duel review").Want("a yield", "**Brann** yielded")
}

func TestAReviewTellsAGMsChangeFromThePlay(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Light", brann, "Light")
	gm.Run("/gm set", "fighter:Brann", "health:1")
	exchange(ayla, "Heavy", brann, "Defend")
	brann.Run("/duel review").Want("Exact", "The GM changed a number, at **Brann**'s cost")
}

func TestAReviewLeavesOutWhatWasUndone(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann := table.Member("GM"), table.Member("Ayla"), table.Member("Brann")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Light", brann, "Counter")
	gm.Undo()
	exchange(ayla, "Heavy", brann, "Defend")
	brann.Run("/duel review").Want("Round 2 ·", "!Round 3", "!**Brann**'s Counter")
}

func TestADuelOfSwordsThatEndsBeforeItsBlindsHasAReview(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords")
	brann.Press("blind rock paper")
	ayla.Press("Yield")
	ayla.Pick("Confirm")
	brann.Press("Review").Want("Exchange 1 · 50% → 100% · a yield")
}

func TestADuelThatWasDeclinedHasNoReview(t *testing.T) {
	ayla, brann := newTable(t).Duel()
	brann.Press("Decline")
	ayla.refusedReview(refusal.ReviewOfNoFight, "match:1")
}

func TestAGroupHasNoReview(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin", "control:me")
	gm.Run("/gm end")
	gm.Pick("Confirm")
	if _, has := controlOn(table.Card(), "Review"); has {
		t.Error("the card of a group has the button")
	}
	players[0].refusedReview(refusal.ReviewOfGroup)
	players[0].refusedReview(refusal.ReviewOfGroup, "match:1")
}

func TestAReviewIsForThoseWhoMayReadTheDuel(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Heavy", brann, "Defend")
	exchange(ayla, "Heavy", brann, "Defend")
	ayla.refusedReview(refusal.NoSuchDuel, "match:2")

	table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild, Name: "back-room"})
	table.Member("Cass").refusedReview(refusal.OtherChannel, "match:1")
	ayla.Run("/duel review").Want("Review of duel #1")
}

// duelVillain plays a short duel against a veiled NPC, and returns the GM and the player.
func duelVillain(t *table, sheet string) (gm, ayla *member) {
	gm, ayla = t.Member("GM"), t.Member("Ayla")
	gm.Save("/npc save", append(strings.Fields(sheet), "name:Villain")...)
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Villain", "control:me")
	exchange(gm, "Evade", ayla, "Heavy")
	exchange(gm, "Light", ayla, "Light")
	exchange(gm, "Heavy", ayla, "Defend")
	gm.Run("/gm end")
	gm.Pick("Confirm")
	return gm, ayla
}

func TestReviewsThatDifferOnlyInAVeiledSheetLookTheSame(t *testing.T) {
	t.Parallel()
	var seen [2][]byte
	// The second is too large to solve, and even that must not show.
	for i, sheet := range []string{"health:7", "health:900 reflexes:3 agility:4 composure:9 skill:Viper,counter:poison"} {
		table := newSideTable(t)
		table.Start()
		_, ayla := duelVillain(table, sheet)
		for _, m := range []*member{ayla, table.Manager("Mod"), table.Member("Cass")} {
			review := m.Run("/duel review", "match:1").Want("assumes the default sheet for **Villain**", "Round 1 · 50% →")
			embeds, err := json.Marshal(review.Embeds)
			table.must(err)
			seen[i] = append(append(seen[i], embeds...), review.File(".png")...)
		}
	}
	if !bytes.Equal(seen[0], seen[1]) {
		t.Error("the reviews differ")
	}
}

func TestTheGMsReviewGoesByTheRealSheet(t *testing.T) {
	gm, _ := duelVillain(newTable(t), "health:7")
	gm.Run("/duel review").Want("Exact", "!default sheet", "!Round 1 · 50% →")
}

func TestADuelTooLargeToSolveHasNoReview(t *testing.T) {
	gm, _ := duelVillain(newTable(t), "health:900")
	gm.refusedReview(refusal.ReviewTooLarge)
}
