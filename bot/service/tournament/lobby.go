package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

const (
	defaultClock = 24 * time.Hour
	// lapseAfter is how long a lobby waits for its Start, from the last Join.
	lapseAfter = 30 * 24 * time.Hour
)

// Request asks for a tournament. A zero field was not given.
type Request struct {
	Name   string
	Format bracket.Format
	BestOf int
	// NPCs is a list, such as "Duelist x2, Boss".
	NPCs string
	server.RuleChoices
	Clock  *time.Duration
	Thread bool
}

func (r Request) format() bracket.Format { return cmp.Or(r.Format, bracket.Formats()[0]) }

// opening is a request, and what is stored of what it names.
type opening struct {
	Request
	house server.HouseRules
	theme duel.ThemeID
	foes  []duel.Foe
}

func (o opening) terms() (Terms, error) {
	terms := Terms{
		Format:  o.format(),
		BestOf:  cmp.Or(o.BestOf, bracket.BestOfs()[0]),
		Choices: o.RuleChoices,
		Clock:   *cmp.Or(o.Clock, new(defaultClock)),
		Thread:  o.Thread,
		House:   o.house,
	}
	if err := rules.CheckOneOf("format", terms.Format, bracket.Formats()); err != nil {
		return terms, refusal.IfInvalid(err)
	}
	if !slices.Contains(bracket.BestOfs(), terms.BestOf) {
		return terms, refusal.IfInvalid(lang.Error("invalid.best_of"))
	}
	var err error
	terms.Rules, err = duel.TournamentDuel{Rules: o.RuleChoices, House: o.house}.Check()
	return terms, err
}

// open returns a new lobby, with the actor as its organiser.
func open(actor server.Actor, o opening, now duel.Instant) (*Tournament, error) {
	if err := actor.AllowOpening(); err != nil {
		return nil, err
	}
	name, err := names.Clean(o.Name)
	if err != nil {
		return nil, refusal.IfInvalid(err)
	}
	terms, err := o.terms()
	if err != nil {
		return nil, err
	}
	terms.OpenedBy, terms.Language = actor.Interaction, actor.Language
	t := &Tournament{terms: terms, house: o.house, row: &store.Tournament{
		Guild: actor.Guild, Channel: actor.Channel, Home: actor.Home(), Phase: duel.Pending,
		Name: name, Organiser: actor.ID, Theme: o.theme, DueAt: now.Add(lapseAfter),
	}}
	t.touch()
	for _, foe := range o.foes {
		for range foe.Count {
			if err := t.enter(npcEntrant(actor, foe), foe.Count > 1); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

func npcEntrant(actor server.Actor, foe duel.Foe) Entrant {
	e := Entrant{Author: actor.ID, NPC: true, Name: foe.Name, Sheet: unwounded(foe.Known)}
	if foe.Known != nil {
		e.Name, e.SharedBy = foe.Known.Name, foe.Known.SharedWith(actor.ID)
		if isReadyMade := foe.Known.ID == 0; isReadyMade {
			e.Author = ""
		}
	}
	return e
}

// join enters a member. One who has joined before is entered again, with their character as it is now.
func (t *Tournament) join(player duel.Player, now duel.Instant) error {
	if err := t.needLobby(); err != nil {
		return err
	}
	if seed := t.seedOf(player.ID); seed != bracket.Nobody {
		t.drop(seed)
	}
	e := Entrant{
		Author: player.ID, Name: player.Name, Player: player.Name, Avatar: player.Avatar, Sheet: unwounded(player.Character),
	}
	if e.Sheet != nil {
		e.Name = e.Sheet.Name
	}
	t.row.DueAt = now.Add(lapseAfter)
	return t.enter(e, false)
}

// start closes the lobby, and draws the seeds by lot.
func (t *Tournament) start(actor server.Actor, lots *rand.Rand) error {
	if err := cmp.Or(t.needLobby(), t.needOrganiser(actor)); err != nil {
		return err
	}
	if len(t.entrants) < 2 {
		return refusal.TooFewEntrants
	}
	lots.Shuffle(len(t.entrants), func(i, j int) { t.entrants[i], t.entrants[j] = t.entrants[j], t.entrants[i] })
	t.bracket = bracket.New(t.terms.Format, t.terms.BestOf, len(t.entrants))
	t.row.Phase = duel.Live
	t.touch()
	return nil
}

func (t *Tournament) needLobby() error {
	switch {
	case t.ended():
		return refusal.TournamentOver
	case t.row.Phase != duel.Pending:
		return refusal.EntriesClosed
	}
	return nil
}
