package bot

import (
	"crypto/x509"
	"math/rand/v2"
	"runtime"
	"time"

	"duelbot/bot/command"
	"duelbot/bot/deliver/sweep"
	"duelbot/bot/discord"
	"duelbot/bot/render"
	"duelbot/bot/service/odds"
	"duelbot/bot/service/sheets"
	"duelbot/bot/share"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/npc"
	"duelbot/rules/server"
)

// environment is the clock, the chance, the limits and the waits, which tests replace.
type environment struct {
	now     func() time.Time
	dice    rules.Dice
	npcRand func(duel.ID, int) *rand.Rand
	lots    func(duel.TournamentID) *rand.Rand

	mind     *npc.Mind
	language lang.Language
	// welcomes is set if the first manager of a server gets a note with their answer.
	welcomes bool
	// paint, if set, replaces the drawing of cards' and boards' pictures.
	paint render.Painter
	// appraiser, if set, says what gear is worth in place of the solver.
	appraiser sheets.Appraiser

	withinLimit func(server.MemberID) bool
	// newBudget returns nil to let all work run at once.
	newBudget  func() *share.Budget
	longestGap time.Duration
	// vacuumBegan, if set, lets a test hold up a VACUUM.
	vacuumBegan func()
	// unpaced turns off the pacing to Discord's global limit.
	unpaced bool
	// roots are the certificates to trust. Nil is the system's.
	roots *x509.CertPool
	// dialer, if set, replaces the real network.
	dialer discord.Dialer

	timing                     discord.Timing
	oddsLimits                 odds.Limits
	firstRetry, editPatience   time.Duration
	deferAfter, handlerTimeout time.Duration
}

func realEnvironment() environment {
	return environment{
		now:            time.Now,
		dice:           rules.RandomDice{Rand: rules.Unpredictable()},
		npcRand:        func(duel.ID, int) *rand.Rand { return rules.Unpredictable() },
		lots:           func(duel.TournamentID) *rand.Rand { return rules.Unpredictable() },
		language:       lang.English(),
		welcomes:       true,
		mind:           npc.NewMind(),
		withinLimit:    command.NewPressLimit(time.Now).Allow,
		newBudget:      func() *share.Budget { return share.NewBudget(share.DefaultAllowance(), runtime.GOMAXPROCS(0)) },
		longestGap:     sweep.LongestGap,
		timing:         discord.DefaultTiming(),
		oddsLimits:     odds.DefaultLimits(),
		firstRetry:     250 * time.Millisecond,
		editPatience:   10 * time.Second,
		deferAfter:     1500 * time.Millisecond,
		handlerTimeout: time.Minute,
	}
}

// seedWith makes all chance follow from a number. The dice need no lock, since only the one writer rolls them.
func (e *environment) seedWith(seed uint64) {
	seeded := func(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, stream)) }
	e.dice = rules.RandomDice{Rand: seeded(0)}
	e.npcRand = func(id duel.ID, step int) *rand.Rand { return seeded(uint64(id)<<32 + uint64(step)) }
	e.lots = func(id duel.TournamentID) *rand.Rand { return seeded(uint64(id)) }
}
