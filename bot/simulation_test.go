package bot

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/render/control"
	"duelbot/bot/standin"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

var (
	simulationWaves = flag.Int("sim.waves", 15, "the fewest waves of presses that the fault simulation makes")
	simulationSeed  = flag.Uint64("sim.seed", 1, "the fault simulation's seed")
)

// simulation plays every kind of duel at once, on a Discord that misbehaves. The
// seed decides what is done to the bot; how its goroutines interleave is up to the scheduler.
type simulation struct {
	*table
	random   *rand.Rand
	channels []standin.Channel
	// cast holds a GM and two players for each channel.
	cast map[string][]*member
	// presses holds every press made, and delayed those that have yet to be delivered.
	presses, delayed []*standin.Interaction
	isMove           map[string]bool
	tournaments      int
	// handled holds the ids of the presses that the bot has tried to answer.
	handled sync.Map
}

func TestFaultSimulation(t *testing.T) {
	t.Parallel()
	inBothModes(t, "cards", simulateFaults)
}

func simulateFaults(t *testing.T, cards server.Cards) {
	table := newTable(t, func(t *table) {
		if !testing.Short() {
			withRealPictures(t)
		}
		t.env.dice = rules.RandomDice{Rand: rand.New(rand.NewPCG(*simulationSeed, 1))}
		t.level = slog.LevelWarn
	})
	s := &simulation{table: table, random: rand.New(rand.NewPCG(*simulationSeed, 2)), cast: map[string][]*member{}, isMove: map[string]bool{}}
	table.UseCards(cards)
	s.open()
	var faulting sync.Mutex
	faults := rand.New(rand.NewPCG(*simulationSeed, 3))
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		s.handled.Store(r.Interaction, true)
		faulting.Lock()
		defer faulting.Unlock()
		kinds := []*standin.Fault{{Status: 500}, {Status: 502, TookEffect: true}, {TookEffect: true}, {Status: 429, RetryAfter: time.Millisecond}}
		if roll := faults.IntN(6 * len(kinds)); roll < len(kinds) && r.Method != "GET" && r.Method != "PUT" {
			return kinds[roll]
		}
		return nil
	})
	for wave := range *simulationWaves {
		s.wave(wave)
	}
	// How much those waves have played depends on the scheduler. Whatever is missing is played on cards that are current.
	for extra := 0; !s.hasPlayedEnough(); extra++ {
		if extra == mostExtraWaves {
			t.Fatal("the duels do not get on. The tournaments have these cards:\n" + s.openTournamentCards())
		}
		s.Settle()
		s.wave(*simulationWaves + extra)
	}
	table.server.SetFault(nil)
	table.Restart()
	s.check()
}

// mostExtraWaves is far more than any seed has needed.
const mostExtraWaves = 300

// hasPlayedEnough reports whether enough moves were made, and each tournament is past its first round.
func (s *simulation) hasPlayedEnough() bool {
	for id := range duel.TournamentID(s.tournaments) {
		if board := s.storedBoard(id + 1); len(board.Duels) <= len(board.Entrants)/2 {
			return false
		}
	}
	return len(s.acknowledgedMoves()) >= *simulationWaves
}

func (s *simulation) openTournamentCards() string {
	var texts []string
	for _, s.channel = range s.channels[len(s.channels)-s.tournaments:] {
		for _, card := range s.Cards() {
			if _, isOpen := controlOn(card, "Yield"); isOpen {
				texts = append(texts, card.Text())
			}
		}
	}
	return strings.Join(texts, "\n\n")
}

func (s *simulation) acknowledgedMoves() []*standin.Interaction {
	return slices.DeleteFunc(slices.Clone(s.presses), func(press *standin.Interaction) bool {
		reply, answered := press.Reply()
		// A refusal has its reason above the panel, and an accepted move has nothing there.
		return !answered || !strings.HasPrefix(reply.Content, "-# Duel #") || !s.isMove[press.ID()]
	})
}

func (s *simulation) open() {
	for _, options := range [][]string{
		{"/duel start", "opponent:", "rules:pressure"}, {"/duel start", "opponent:", "tokens:12"},
		{"/duel start", "opponent:", "bidding:alternating", "tokens:9"}, {"/duel start", "npc:Mook"},
		{"/duel start", "npc:Bandit", "npc_tokens:9", "style:trickster"}, {"/duel start", "health:2", "clock:1h"},
		{"/duel start", "opponent:", "npc:Mook", "control:me"}, {"/duel skirmish", "npcs:Mook x3"}, {"/duel skirmish", "npcs:Mook x2", "control:me"},
		{"/encounter run", "name:Lab"},
	} {
		s.channel = s.server.PutChannel(standin.Channel{Guild: s.channel.Guild})
		cast := []*member{s.Member("GM"), s.Member("Ayla"), s.Member("Brann")}
		if options[1] == "opponent:" {
			options[1] += cast[1].ID
		}
		if options[0] == "/encounter run" {
			cast[1].Run("/fighter save", "name:Pike")
			cast[2].Run("/fighter save", "name:Okafor")
			cast[0].Run("/encounter save", "name:Lab", "npcs:Thug x2", "goal:escape", "opening:Sirens.")
		}
		cast[0].Run(options[0], options[1:]...)
		s.channels, s.cast[s.channel.ID] = append(s.channels, s.channel), cast
	}
	s.openTournament("format:knockout", "best_of:3", "npcs:Mook x2")
	s.openTournament("format:league", "npcs:Mook")
}

// openTournament starts one whose duels are all in its own channel, and short.
func (s *simulation) openTournament(options ...string) {
	s.channel = s.server.PutChannel(standin.Channel{Guild: s.channel.Guild})
	j := startJoust(s.table, fourKnights, append(options, "thread:false", "until:first_blood")...)
	s.channels = append(s.channels, s.channel)
	for _, name := range fourKnights {
		s.cast[s.channel.ID] = append(s.cast[s.channel.ID], j.entrants[name])
	}
	s.tournaments++
}

// wave has everyone press something on a recent card, all at once, while something may go wrong.
func (s *simulation) wave(number int) {
	presses := s.delayed
	s.delayed = nil
	for _, s.channel = range s.channels {
		for _, m := range s.cast[s.channel.ID] {
			if press := s.pressFor(m); s.random.IntN(10) == 0 {
				s.delayed = append(s.delayed, press)
			} else {
				presses = append(presses, press)
			}
		}
	}
	for range len(presses) / 5 {
		presses = append(presses, presses[s.random.IntN(len(presses))], s.presses[s.random.IntN(len(s.presses))])
	}
	s.random.Shuffle(len(presses), func(i, j int) { presses[i], presses[j] = presses[j], presses[i] })
	for _, press := range presses {
		press.Send()
	}
	switch {
	case number%20 == 10:
		s.server.Disrupt(0, standin.GatewayFault{Op: standin.OpReconnect})
		s.Until("the bot is back", func() bool { return s.server.Connected() == 1 })
	case s.random.IntN(4) == 0:
		s.Kill()
		s.Launch()
		s.Until("the bot is back", func() bool { return s.server.Connected() == 1 })
	default:
		// The next wave waits for no card, and for no answer that must be sent again.
		for _, press := range presses {
			s.Until("the bot has handled a press", func() bool {
				_, handled := s.handled.Load(press.ID())
				return handled
			})
		}
	}
}

func (s *simulation) pressFor(m *member) *standin.Interaction {
	cards := s.Cards()
	card := cards[len(cards)-1]
	// A tournament has several duels in its channel.
	if inTournament := len(s.cast[s.channel.ID]) == len(fourKnights); inTournament {
		for _, other := range cards {
			if strings.Contains(other.Content, m.ID) && len(other.Controls()) > 3 {
				card = other
			}
		}
	}
	// A read is answered on a panel. The member's last one may be out of date, so they often open a new one.
	opensPanel := strings.Contains(card.Content, "a read.")
	if panels := s.privateTo(m.Member); opensPanel && len(panels) > 0 && s.random.IntN(2) == 0 {
		card, opensPanel = panels[len(panels)-1], false
	}
	controls := slices.DeleteFunc(card.Controls(), func(c standin.Control) bool {
		if opensPanel {
			return c.Label != "My panel"
		}
		return slices.Contains([]string{"Decline", "Call off", "Leave", "Withdraw"}, c.Label) || c.Label == "My panel" && len(card.Controls()) > 3
	})
	chosen := standin.Control{CustomID: "1:panel:1:0::"}
	if len(controls) > 0 {
		chosen = controls[s.random.IntN(len(controls))]
	}
	// Now and then, the Confirm of a fold, a yield or a GM's power.
	pressed, _ := control.Parse(chosen.CustomID)
	if s.random.IntN(12) == 0 && chosen.Value == "" {
		pressed.Action = []control.Action{control.ConfirmMove, control.ConfirmUndo, control.ConfirmForce}[s.random.IntN(3)]
		chosen.CustomID = pressed.String()
	}
	press, err := s.server.Press(m.Member, card, chosen)
	s.must(err)
	s.presses = append(s.presses, press)
	asksFirst := pressed.Arg == "fold" || pressed.Arg == "yield"
	s.isMove[press.ID()] = pressed.Action == control.Move && !asksFirst || pressed.Action == control.ConfirmMove && pressed.Arg != "yield"
	return press
}

func (s *simulation) check() {
	if strings.Contains(s.Log(), "level=ERROR") {
		s.Error(s.Log())
	}
	// The log is read directly, since an undone entry is still in it.
	db, err := sql.Open("sqlite3", s.path)
	s.must(err)
	defer func() { s.must(db.Close()) }()
	rows, err := db.Query(`SELECT interaction FROM entries WHERE CAST(entry AS TEXT) LIKE '{"by"%' AND interaction != ''`)
	s.must(err)
	logged := map[string]int{}
	for rows.Next() {
		var id string
		s.must(rows.Scan(&id))
		logged[id]++
	}
	s.must(rows.Err())

	acknowledged := s.acknowledgedMoves()
	for _, press := range acknowledged {
		if reply, _ := press.Reply(); logged[press.ID()] != 1 {
			s.Errorf("an acknowledged move is in the log %d times:\n%s", logged[press.ID()], reply.Text())
		}
	}
	records, duels := s.Records(), s.checkCards()
	for id := range duel.TournamentID(s.tournaments) {
		s.checkTournament(id + 1)
	}
	s.Logf("%d presses, %d acknowledged moves, %d duels, %d finished", len(s.presses), len(acknowledged), duels, len(records))
	if len(records) == 0 {
		s.Error("no finished duel was exported")
	}
}

// checkTournament looks for a duel that is lost or doubled, and compares the board with what a redraw shows.
func (s *simulation) checkTournament(id duel.TournamentID) {
	board, games := s.storedBoard(id), 0
	for _, p := range board.Bracket.Pairings {
		for _, game := range p.Games {
			if games++; (game.Result == bracket.Unfinished) != (board.Duels[game.Duel].Phase == duel.Live) {
				s.Errorf("tournament %d has %+v for %+v", id, game, board.Duels[game.Duel])
			}
		}
	}
	s.Logf("tournament %d is %s after %d duels", id, board.Phase, games)
	if games != len(board.Duels) || len(board.Bracket.Ready()) > 0 {
		s.Errorf("tournament %d has opened %d duels, and stands at %+v", id, len(board.Duels), board.Bracket)
	}
	s.channel.ID = string(board.Channel)
	shown := func() (texts []string) {
		for _, message := range s.titled("Tournament", s.channel.ID) {
			texts = append(texts, message.Text())
		}
		return texts
	}
	before := shown()
	s.cast[s.channel.ID][0].Run("/tournament status")
	if diff := cmp.Diff(shown(), before); diff != "" || (len(before) == 1) != (board.Phase == duel.Live) || len(before) > 2 {
		s.Errorf("tournament %d's %d messages are wrong:\n%s", id, len(before), diff)
	}
}

// recapsPing finds the mentions that a recap has only when it is first posted.
var recapsPing = regexp.MustCompile(`(?m)^(.*[.!]) <@.*`)

// checkCards compares each duel's newest card with what a redraw shows.
func (s *simulation) checkCards() (duels int) {
	for id := duel.ID(1); ; id++ {
		var row *duel.Data
		err := s.db.Read(s.Context(), func(tx *store.Tx) (err error) {
			row, err = tx.Duel(id)
			return err
		})
		if errors.Is(err, store.ErrNotFound) {
			return int(id) - 1
		}
		s.must(err)
		s.channel.ID = string(row.Channel)
		newest := func() (text string) {
			for _, card := range s.Cards() {
				if strings.HasPrefix(titleOf(card), fmt.Sprintf("Duel #%d ", id)) {
					text = recapsPing.ReplaceAllString(card.Text(), "$1")
				}
			}
			return text
		}
		shown := newest()
		if row.NoCard {
			if shown != "" {
				s.Errorf("duel %d of two NPCs has a card:\n%s", id, shown)
			}
			continue
		}
		s.cast[s.channel.ID][0].Run("/duel status", fmt.Sprint("match:", id))
		if diff := cmp.Diff(newest(), shown); diff != "" || shown == "" {
			s.Errorf("duel %d's newest card is wrong:\n%s", id, diff)
		}
	}
}
