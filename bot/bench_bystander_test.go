package bot

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

const (
	// The bystanders make 20 presses a second, so each of their channels stays within its limit.
	bystanderDuels = 40
	betweenPresses = 50 * time.Millisecond
	watchFor       = 15 * time.Second
)

// bystanders are those who play beside a hog, under all of the bot's limits and Discord's.
// Half of their duels are in the hog's own server, and so is their tournament.
type bystanders struct {
	*arena
	hog *hog
	// lastBlows are duels of that tournament, each of which one more press will end.
	lastBlows []tilt
}

func newBystanders(b *testing.B) bystanders {
	limits, hogsID := realEnvironment(), server.MemberID("")
	a := &arena{table: newSideTable(b, func(t *table) {
		t.remote.Observe, t.level, t.env.unpaced = nil, slog.LevelInfo, false
		t.env.oddsLimits, t.env.newBudget, t.env.editPatience = limits.oddsLimits, limits.newBudget, limits.editPatience
		t.env.mind, t.env.appraiser, t.env.paint = limits.mind, nil, nil
		// Setting the scene takes more presses than a member may make.
		t.env.withinLimit = func(id server.MemberID) bool { return id != hogsID || limits.withinLimit(id) }
	})}
	a.Start()
	a.quiet = a.Settle
	elsewhere := a.server.AddGuild()
	a.grow(bystanderDuels+1, func(d *bout) {
		if d.id%2 == 0 {
			a.server.PutChannel(standin.Channel{ID: d.channel, Guild: elsewhere})
		}
		a.challenge(d)
	})
	own := a.duels[bystanderDuels]
	a.duels = a.duels[:bystanderDuels]
	a.storm([]*bout{own}, 2*500)
	channels := a.server.Channels()
	den := channels[slices.IndexFunc(channels, func(c standin.Channel) bool { return c.ID == own.channel })]

	a.channel = a.server.PutChannel(standin.Channel{Guild: den.Guild})
	c := bystanders{arena: a, lastBlows: prepareLastBlows(a.table, duel.ID(own.id+1))}
	a.channel = den
	c.hog = &hog{member: &member{Member: own.players[0], table: a.table}, longFight: fmt.Sprint("match:", own.id)}
	c.hog.Manager = true
	c.hog.Import(fullRoster(0))
	c.hog.Pick("Confirm")
	hogsID = server.MemberID(c.hog.ID)
	time.Sleep(time.Second) // So the requests until now are out of the global limit's second.
	a.server.LimitRates()
	return c
}

// prepareLastBlows starts a league, whose duels are numbered from first on.
func prepareLastBlows(t *table, first duel.ID) (tilts []tilt) {
	j := startJoust(t, strings.Split("ABCDEFGHIJ", ""), "format:league", "until:first_blood")
	for id := first; id < first+5; id++ {
		b := j.Tilt(id)
		b.first.PressOn(b.Card().Message, "Heavy")
		tilts = append(tilts, b)
	}
	return tilts
}

// watch has the bystanders press in turn for a while, and returns the times to each answer and to each card.
func (c bystanders) watch() (answers, cards []time.Duration) {
	for end, pace := time.Now().Add(watchFor), time.Tick(betweenPresses); time.Now().Before(end); <-pace {
		d := c.duels[len(answers)%len(c.duels)]
		shown := func() string { return c.server.Messages(d.channel, "")[0].Content }
		before, began := shown(), time.Now()
		answers = append(answers, c.press(d))
		c.must(c.server.Await(c.Context(), func() bool { return shown() != before }))
		cards = append(cards, time.Since(began))
	}
	return answers, cards
}

// endDuels strikes the last blows, and returns the times to each last card.
func (c bystanders) endDuels() (cards []time.Duration) {
	board := c.storedBoard(1)
	for _, b := range c.lastBlows {
		newest := func() standin.Message {
			messages := c.server.Messages(string(board.Duels[b.id].Channel), "")
			return messages[len(messages)-1]
		}
		press, began := b.second.prepare(newest(), "Defend"), time.Now()
		press.Send()
		c.must(c.server.Await(c.Context(), func() bool { return strings.Contains(newest().Content, "wins") }))
		cards = append(cards, time.Since(began))
		time.Sleep(10 * betweenPresses)
	}
	return cards
}

// BenchmarkBystander compares the p99 of others' presses while one member does their worst with the same before.
func BenchmarkBystander(b *testing.B) {
	for _, name := range strings.Fields(`threads league leagues_and_forget speeches themes
		history stats recap review odds list typing commas import tournament forget all`) {
		b.Run(name, func(b *testing.B) {
			c := newBystanders(b)
			abuses := slices.DeleteFunc(c.hog.abuses(), func(a abuse) bool { return name != "all" && a.name != name })
			quietAnswers, quietCards := c.watch()
			stop := c.hog.begin(abuses)
			answers, cards := c.watch()
			lastCards := c.endDuels()
			stop()
			c.Kill() // The hog's cards could take minutes more.
			b.ReportMetric(percentile(answers, 99)/percentile(quietAnswers, 99), "answer/quiet")
			b.ReportMetric(percentile(cards, 99)/percentile(quietCards, 99), "card/quiet")
			b.ReportMetric(percentile(answers, 99), "answer-ms")
			b.ReportMetric(percentile(cards, 100), "slowest-card-ms")
			b.ReportMetric(percentile(lastCards, 100), "last-card-ms")
		})
	}
}
