package bot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"duelbot/bot/standin"
	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// hog is one member who sends the costliest commands that they may, as fast as they may.
type hog struct {
	*member
	// ctx ends when they stop.
	ctx context.Context
	// pace lets them send one command or press.
	pace <-chan time.Time
	// longFight is a duel of theirs that has lasted 500 rounds.
	longFight string
}

// fullRoster returns a file in which every NPC differs from that of the version before.
func fullRoster(version int) string {
	rows := []string{"name,health"}
	for number := range 5000 {
		rows = append(rows, fmt.Sprintf("Goblin of the %d caves,%d", number, 1+(number+version)%20))
	}
	return strings.Join(rows, "\n")
}

func (h hog) sendInTime(interaction *standin.Interaction) *standin.Interaction {
	select {
	case <-h.pace:
		interaction.Send()
	case <-h.ctx.Done():
	}
	return interaction
}

// fire sends a command, without waiting for its answer.
func (h hog) fire(command string, options ...string) *standin.Interaction {
	return h.sendInTime(h.command(call(command, options...)))
}

func (h hog) await(sent *standin.Interaction) standin.Message {
	reply, _ := sent.Wait(h.ctx) // The run may end first.
	return reply.Message
}

// pressNext waits for an answer, and presses a button of it or of the newest message that has one.
func (h hog) pressNext(after *standin.Interaction, label string) {
	reply := h.await(after)
	for _, on := range slices.Backward(append(h.table.Cards(), reply)) {
		if _, found := controlOn(on, label); found {
			h.await(h.sendInTime(h.prepare(on, label)))
			return
		}
	}
}

// abuse is one turn of something that a hog does again and again.
type abuse struct {
	name string
	turn func(number int)
}

// abuses must be called before the run, since it uploads their files.
func (h *hog) abuses() []abuse {
	rosters := [2]string{}
	for i := range rosters {
		rosters[i] = "file:" + h.table.server.Upload("roster.csv", []byte(fullRoster(i+1))).ID
	}
	commas := h.table.server.Upload("commas.csv", []byte("name"+strings.Repeat(",", 8<<20-4)))
	return []abuse{
		{"threads", func(number int) { h.openThreads(number) }},
		{"league", func(int) { h.startLeague() }},
		{"leagues_and_forget", func(int) {
			for range 3 {
				h.startLeague()
			}
			h.forget()
		}},
		{"speeches", func(int) { h.speakAndYield() }},
		{"themes", func(number int) { h.useNewTheme(number) }},
		{"history", func(int) { h.fire("/duel history", h.longFight) }},
		{"stats", func(int) { h.fire("/duel stats") }},
		{"recap", func(int) { h.fire("/duel status", h.longFight) }},
		{"review", func(int) { h.fire("/duel review", h.longFight) }},
		{"odds", func(number int) { h.fire("/duel odds", fmt.Sprint("first_health:", 40-number%10), "second_health:40") }},
		{"list", func(int) {
			h.fire("/duel skirmish", "npcs:"+strings.Repeat("Gobbler of the deepest and darkest caves,", 11))
		}},
		{"typing", func(int) {
			typed := call("/duel skirmish", "npcs:"+strings.Repeat("gobln,", 10)+"gob")
			typed.Focused = "npcs"
			h.sendInTime(h.command(typed))
		}},
		{"commas", func(int) { h.fire("/npc import", "file:"+commas.ID) }},
		{"import", func(number int) { h.pressNext(h.fire("/npc import", rosters[number%2]), "Confirm") }},
		{"tournament", func(int) {
			h.pressNext(h.fire("/tournament open", "name:Brawl", "npcs:Boss x32", "best_of:5"), "Start")
		}},
		{"forget", func(int) { h.forget() }},
	}
}

// openThreads fills one more server with duels in threads. The first six servers' go at once, as a member's burst allows.
func (h hog) openThreads(serversFilled int) {
	channel := h.table.server.PutChannel(standin.Channel{Guild: h.table.server.AddGuild()})
	for range duel.MaxStartedPerMember {
		start, err := h.table.server.Command(h.Member, channel.ID, call("/duel start", "npc:Mook", "thread:true"))
		h.table.must(err)
		if serversFilled < 6 {
			start.Send()
		} else {
			h.sendInTime(start)
		}
	}
}

func (h hog) startLeague() {
	h.pressNext(h.fire("/tournament open", "name:Brawl", "format:league", "best_of:5", "npcs:Minion x10"), "Start")
}

func (h hog) forget() { h.pressNext(h.fire("/duel forget"), "Confirm") }

// openDuel returns the option that names a new duel against an NPC.
func (h hog) openDuel(options ...string) (match string) {
	var id duel.ID
	panel := h.await(h.fire("/duel start", append(options, "npc:Mook")...))
	_, _ = fmt.Sscanf(panel.Content, "-# Duel #%d", &id) // After a refusal, what follows is refused too.
	return fmt.Sprint("match:", max(id, 1))
}

func (h hog) speakAndYield() {
	match := h.openDuel()
	for range duel.MaxSpeechesPerFighter {
		h.fire("/duel say", match, "text:"+strings.Repeat("😀", duel.MaxSpeechLength))
	}
	h.pressNext(h.fire("/duel yield", match), "Confirm")
}

func (h hog) useNewTheme(version int) {
	file := fmt.Appendf(theme.Export(lang.English(), "wits"), "# %d", version)
	file = append(file, strings.Repeat("x", theme.MaxBytes-len(file)-1)...)
	h.await(h.fire("/theme import", "file:"+h.table.server.Upload("wits.yaml", file).ID))
	h.pressNext(h.fire("/duel yield", h.openDuel("theme:wits")), "Confirm")
}

// begin has the hog commit some abuses side by side, 20 commands a second in all, until they are stopped.
func (h *hog) begin(abuses []abuse) (stop func()) {
	ctx, cancel := context.WithCancel(h.table.Context())
	h.ctx, h.pace = ctx, time.Tick(time.Second/20)
	var running sync.WaitGroup
	for _, each := range abuses {
		running.Go(func() {
			// Forgetting deletes the roster and the duel that the other abuses need, so they get a head start.
			if len(abuses) > 1 && strings.HasSuffix(each.name, "forget") {
				time.Sleep(watchFor * 2 / 3)
			}
			for number := 0; ctx.Err() == nil; number++ {
				each.turn(number)
			}
		})
	}
	return func() {
		cancel()
		running.Wait()
	}
}
