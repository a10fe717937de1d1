package deliver_test

import (
	"net/http"
	"testing"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/render/card"
	"duelbot/bot/service/servicetest"
	"duelbot/rules/duel"
)

func TestAnOldCardKeepsItsStoryAndNoLaterCardRepeatsIt(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{Stakes: "The lantern"})
		exchange(ayla, "heavy", brann, "defend")
		ayla.Status()
		ayla.Status()
		exchange(ayla, "light", brann, "heavy")
		ayla.Status()
		all := t.messagesIn(tavern)
		t.wantText(all[0], "The lantern", "Heavy beats Defend")
		t.wantText(all[1], "!The lantern", "!Heavy beats Defend", "!Round 1", "Round 2")
		want(t, "the messages, without the card that only repeated the first", len(all), 3)
		t.wantButtonsOnlyAtFootOf(tavern)
	})
}

func TestAnOldCardSaysIfItsStartIsCut(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		for range card.RoundsOnOldCard + 2 {
			exchange(ayla, "defend", brann, "defend")
		}
		ayla.Status()
		t.wantText(t.messagesIn(tavern)[0], "the rest is in `/duel history match:1`\nRound 2 ·")
	})
}

func TestAnOldCardThatCannotBeEditedSoonIsDeleted(t *testing.T) {
	for name, prevent := range map[string]func(*table){
		"a refusal":                    func(t *table) { t.failEvery(edit, forbidden) },
		"a long limit on old messages": func(t *table) { t.failEvery(edit, tooManyOldEdits(time.Hour)) },
		"a long limit on the channel":  func(t *table) { t.with(func(c *channels) { c.editDelay = time.Hour }) },
	} {
		t.Run(name, func(t *testing.T) {
			atTable(t, func(t *table) {
				ayla, _ := t.Duel(duel.Request{Stakes: "Something to tell"})
				prevent(t)
				ayla.Status()
				t.wantMessages(tavern, "Duel #1")
				t.wantButtonsOnlyAtFootOf(tavern)
			})
		})
	}
}

func tooManyOldEdits(wait time.Duration) *fault {
	return &fault{Failure: discord.Failure{Status: http.StatusTooManyRequests, Code: discord.CodeTooManyOldEdits, RetryAfter: wait}}
}

func TestAnOldCardThatDiscordKeepsIsTriedAtEachStartUntilAMonthAfterTheEnd(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, brann := t.Duel(duel.Request{})
		brann.Accept()
		brann.Yield()
		t.failWhen(func(r request) bool { return r.method != post }, forbidden)
		ayla.On(1).Status()
		restart := func() {
			t.publisher.Drain(0)
			t.start()
		}
		t.Pass(29 * servicetest.Day)
		t.wantRequests(restart, edit, remove)
		t.Pass(servicetest.Day)
		t.wantRequests(restart, edit, remove)
		t.wantRequests(restart)
	})
}

func TestAnOldCardThatIsGoneIsNotTriedAgain(t *testing.T) {
	atTable(t, func(t *table) {
		ayla, _ := t.Duel(duel.Request{})
		t.deleteAll()
		t.wantRequests(func() { ayla.Status() }, post, remove)
		t.wantRequests(t.killAndRecover)
	})
}
