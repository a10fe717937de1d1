package doctor

import (
	"maps"
	"slices"
	"strconv"
	"time"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// duelSamples plays a short duel, and renders it on the way. Its number is 0, which no real one has.
func duelSamples(now duel.Instant) ([]sample, error) {
	b := &sampleDuel{
		now:     now,
		roles:   map[server.MemberID][]duel.Participation{},
		archive: duel.Archive{Words: map[int]duel.Words{}},
	}
	b.open()
	challenge := b.card()
	b.move(ayla, "heavy")
	b.move(brann, "defend")
	live := b.card()
	b.do(ayla, func(d *duel.Duel, call duel.Call) error {
		_, err := d.Speak(call, "", "This is only a sample, and it will be gone in a moment.")
		return err
	})
	post, shrunk := b.speechPost(), b.shrunk()
	b.do(brann, func(d *duel.Duel, call duel.Call) error { return d.Yield(call, d.PressNow()) })
	recap, note := b.card(), b.note()
	return []sample{
		{"challenge", challenge, challenge},
		{"live card", live, live},
		{"speech with a portrait", post, post},
		{"recap with its chart", recap, recap},
		{"shrunk card", live, shrunk},
		{"thread note", note, note},
	}, b.err
}

// sampleDuel keeps a duel in memory as the store would. After its first error, its methods do nothing.
type sampleDuel struct {
	now      duel.Instant
	row      duel.Data
	shown    store.ShownCard
	roles    map[server.MemberID][]duel.Participation
	archive  duel.Archive
	speeches []duel.Speech
	presses  int64
	err      error
}

func (b *sampleDuel) call(person server.Person) duel.Call {
	b.presses++
	const second int64 = 1000 << 22 // Ids are a second apart, so that no press is taken for a slip.
	id := server.InteractionID(strconv.FormatInt(b.presses*second, 10))
	actor := server.Actor{Person: person, Guild: "1", Channel: "1", Interaction: id}
	return duel.Call{Actor: actor, Now: b.now, Dice: new(rules.Script)}
}

func (b *sampleDuel) open() {
	d, err := duel.Open(b.call(ayla), duel.Opening{
		Request: duel.Request{Opponent: &brann, Stakes: "A sample from duelbot doctor", Clock: new(time.Hour)},
		House:   server.DefaultHouseRules(),
		Seated:  []duel.Player{{Person: ayla}, {Person: brann}},
	})
	if b.err = err; err == nil {
		b.save(d)
	}
}

func (b *sampleDuel) save(d *duel.Duel) {
	d.Schedule(b.now)
	changes := d.Changes()
	b.row = *changes.After
	b.archive.Log = append(b.archive.Log, changes.Entries...)
	b.speeches = append(b.speeches, changes.Speeches...)
	maps.Copy(b.roles, changes.Participations)
	for _, words := range changes.Words {
		b.archive.Words[words.Seq] = words
	}
}

// with loads the duel afresh for some work.
func (b *sampleDuel) with(work func(ledger.Loaded) error) {
	if b.err != nil {
		return
	}
	earlier := func(entry duel.Entry) bool { return entry.Seq < b.row.StepSeq }
	stepLog := slices.DeleteFunc(slices.Clone(b.archive.Log), earlier)
	snapshot, err := duel.NewSnapshot(b.row, stepLog, b.roles)
	if err == nil {
		err = work(ledger.Loaded{Duel: snapshot.Load(duel.Surroundings{}), Shown: b.shown})
	}
	b.err = err
}

func (b *sampleDuel) do(person server.Person, decide func(*duel.Duel, duel.Call) error) {
	b.with(func(d ledger.Loaded) error {
		if err := decide(d.Duel, b.call(person)); err != nil {
			return err
		}
		b.save(d.Duel)
		return nil
	})
}

func (b *sampleDuel) move(person server.Person, verb rules.Verb) {
	b.do(person, func(d *duel.Duel, call duel.Call) error {
		_, err := d.Choose(call, d.PressNow(), verb)
		return err
	})
}

func (b *sampleDuel) card() (message render.Message) {
	b.with(func(d ledger.Loaded) error {
		cardView, err := view.NewCard(d, b.archive, b.shown.Seq)
		if err != nil {
			return err
		}
		if b.row.ClockWaits() {
			cardView.Deadline = b.now.Add(b.row.PerStep)
		}
		b.shown.Seq = b.row.Seq
		if message = card.Public(lang.English(), cardView); cardView.Recap == nil {
			return nil
		}
		chart, err := view.NewChart(d, b.archive)
		if err == nil {
			message, err = card.WithChart(lang.English(), cardView, chart, render.Paint)
		}
		return err
	})
	return message
}

func (b *sampleDuel) speechPost() (message render.Message) {
	b.with(func(d ledger.Loaded) error {
		post, err := view.NewSpeechPost(d, b.speeches, b.archive)
		if err == nil {
			message, _ = card.SpeechPost(lang.English(), post, len(b.speeches))
		}
		return err
	})
	return message
}

func (b *sampleDuel) shrunk() (message render.Message) {
	b.with(func(d ledger.Loaded) error {
		old, err := view.NewOldCard(d, store.OldCard{LastSeq: b.row.Seq}, b.archive)
		if err == nil {
			message, _ = card.OldCard(lang.English(), old)
		}
		return err
	})
	return message
}

func (b *sampleDuel) note() (message render.Message) {
	b.with(func(d ledger.Loaded) error {
		message = card.ThreadNote(lang.English(), view.NewThreadNote(d, b.archive))
		return nil
	})
	return message
}
