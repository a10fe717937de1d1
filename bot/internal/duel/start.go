package duel

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"duelbot/bot/roster"
	"duelbot/rules"
	"duelbot/store"
)

// Start opens a duel of two: a challenge, an open challenge, or a fight with an NPC.
func (s *Service) Start(ctx context.Context, actor Actor, request Request) (Panel, error) {
	if err := request.checkPeople(actor); err != nil {
		return Panel{}, err
	}
	kind := Challenge
	if request.Opponent == nil && request.NPCs.Names == "" {
		kind = OpenChallenge
	}
	return s.open(ctx, actor, request, kind, func(d *duel, t terms) (err error) {
		first, second := cmp.Or(request.Challenger, &actor.Person), request.Opponent
		if request.NPCs.Names != "" {
			first, second = cmp.Or(second, first), nil
		}
		if first.ID != actor.ID && (second == nil || second.ID != actor.ID) {
			d.GM = actor.ID
		}
		if err := d.seatPlayer(*first, 0, t); err != nil {
			return err
		}
		switch {
		case kind == OpenChallenge:
			return nil
		case second != nil:
			err = d.seatPlayer(*second, 1, t)
		default:
			err = d.seatNPCs([]roster.Group{{Name: request.NPCs.Names, Count: 1}}, request.NPCs, 1, t)
		}
		if err != nil {
			return err
		}
		return d.begin()
	})
}

func (r Request) checkPeople(actor Actor) error {
	challenger := cmp.Or(r.Challenger, &actor.Person)
	switch {
	case challenger.Bot || r.Opponent != nil && r.Opponent.Bot:
		return Refuse("A bot cannot take a seat. To fight me, name an NPC: `/duel start npc:Bandit`.")
	case r.Challenger != nil && (r.Opponent == nil || r.NPCs.Names != ""):
		return Refuse("`challenger` is for a GM who referees two players. Give it with `opponent`, and without `npc`.")
	case r.Opponent != nil && r.Opponent.ID == challenger.ID:
		return Refuse("Nobody can duel themselves. Pick someone else, or practise with `/duel start npc:Bandit`.")
	case r.Opponent == nil && r.NPCs.Control == ByMe:
		return Refuse("With `control:me` you would play both sides. Name the player as `opponent`, or leave the NPC to the bot.")
	case r.Opponent == nil && r.NPCs.Names == "" && r.Carry:
		return Refuse("An open challenge is fought on equal sheets, so nothing can `carry`. Name an `opponent`.")
	}
	return nil
}

// open creates a duel, has seat fill it, and returns its starter's panel.
func (s *Service) open(ctx context.Context, actor Actor, request Request, kind Kind, seat func(*duel, terms) error) (Panel, error) {
	return fetch(ctx, s.writeOnce, actor, func(c *call) (Panel, error) {
		settings, err := c.settings()
		if err != nil {
			return Panel{}, err
		}
		name, rulesErr := request.ruleSet(settings.Rules)
		t, termsErr := request.terms(kind, settings)
		if err := cmp.Or(rulesErr, termsErr); err != nil {
			return Panel{}, err
		}
		row := &store.Duel{Rules: name, Terms: encode(t)}
		row.PerStep, row.WantThread = *cmp.Or(request.Clock, &settings.Clock), request.Thread && actor.Parent == ""
		d, err := c.create(row, store.Words{Author: actor.ID, Text: strings.TrimSpace(request.Stakes)})
		if err == nil {
			err = seat(d, t)
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

// create saves a new duel that the actor starts here and now.
func (c *call) create(row *store.Duel, stakes store.Words) (*duel, error) {
	if err := c.checkRoomForDuel(); err != nil {
		return nil, err
	}
	row.Guild, row.Channel, row.Starter = c.actor.Guild, c.actor.Channel, c.actor.ID
	row.Phase, row.TouchedAt = store.Pending, c.now
	d := c.adopt(row)
	d.pingCard()
	if err := c.SaveDuel(row); err != nil {
		return nil, err
	}
	if err := cmp.Or(c.MarkPresent(row.Guild), d.addPart(c.actor.ID, store.Part{Side: rules.NoSide})); err != nil || stakes.Text == "" {
		return d, err
	}
	return d, d.addWords(stakes)
}

func (d *duel) addPart(member store.MemberID, part store.Part) error {
	return d.call.AddPart(d.ID, store.Member{Guild: d.Guild, ID: member}, part)
}

// addWords also gives the author a part, by which their words are found when they ask to be forgotten.
func (d *duel) addWords(words store.Words) error {
	return cmp.Or(d.addPart(words.Author, store.Part{Side: rules.NoSide}), d.call.AddWords(d.ID, words))
}

// accept marks the actor's seats as accepted.
func (d *duel) accept() {
	for seat := range (d.mine() & d.unaccepted()).All() {
		d.Seats[seat].Accepted = true
		d.editCard()
	}
	d.liveIfAccepted()
}

// Accept takes an open challenge, or agrees to one that names the actor.
func (s *Service) Accept(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.write, actor, id, func(d *duel) (Panel, error) {
		t, err := d.terms()
		switch {
		case err != nil:
		case d.ended():
			err = d.refuseEnded()
		case d.begun() && d.mine() == 0:
			err = Refuse("This challenge is already taken. Post your own with `/duel start`.")
		case d.begun():
			d.acceptNamed()
		case t.Kind != OpenChallenge:
			err = d.checkPlaying()
		case d.mine() != 0:
			err = Refuse("This is your own challenge, so someone else must accept it. **Decline** withdraws it.")
		default:
			if err = d.seatPlayer(actor.Person, 1, t); err == nil {
				err = d.begin()
			}
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) acceptNamed() {
	held := d.held()
	if d.accept(); held && !d.held() {
		d.pingCard()
	}
}

// Decline turns down a challenge, or withdraws it, or calls off a lobby.
func (s *Service) Decline(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.write, actor, id, func(d *duel) (Panel, error) {
		if err := d.callOff(); err != nil {
			return Panel{}, err
		}
		return d.panel(rules.NoSeat)
	})
}

func (d *duel) callOff() error {
	switch {
	case d.ended():
		return d.refuseEnded()
	case d.Starter != d.call.actor.ID && (d.mine() == 0 || !d.begun()):
		return Refuse("This is not yours to decline. Only whoever started it, or was challenged, can call it off.")
	case d.Phase != store.Pending:
		return Refuse("The duel has been accepted and is under way. To give it up, press **Yield**.")
	case d.mine()&d.unaccepted() != 0:
		d.lapse(Declined)
	default:
		d.lapse(Withdrawn)
	}
	return nil
}

// Rematch opens a finished duel again, on the same terms. A second press leads to the same rematch.
func (s *Service) Rematch(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.writeOnce, actor, id, func(old *duel) (Panel, error) {
		if err := old.checkRematch(); err != nil {
			return Panel{}, err
		}
		if old.Rematch != 0 {
			d, err := old.call.load(old.Rematch)
			if err != nil {
				return Panel{}, err
			}
			if !d.ended() {
				if d.begun() {
					d.acceptNamed()
				}
				return d.panel(d.focus())
			}
		}
		d, err := old.rematch()
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) checkRematch() error {
	switch {
	case d.Phase != store.Finished:
		return Refuse("Duel #%d is not over, so there is no rematch yet.", d.ID)
	case d.GM != "" && d.GM != d.call.actor.ID:
		return Refuse("This was a GM's duel, so a rematch is the GM's to call. Ask them to press **Rematch**.")
	case d.GM == "" && d.mine() == 0:
		return Refuse("Only those who fought can ask for a rematch. Start your own duel with `/duel start`.")
	case slices.ContainsFunc(d.Seats, func(s store.Seat) bool { return s.Author == "" }):
		return Refuse("Someone in this duel has since been forgotten. Start a new one with `/duel start`.")
	}
	return nil
}

func (d *duel) rematch() (*duel, error) {
	t, termsErr := d.terms()
	words, wordsErr := d.call.Words(d.ID)
	if err := cmp.Or(termsErr, wordsErr); err != nil {
		return nil, err
	}
	if t.Kind == OpenChallenge {
		t.Kind = Challenge
	}
	row := &store.Duel{Rules: d.Rules, Terms: encode(t), GM: d.GM, Clock: store.Clock{PerStep: d.PerStep}}
	next, err := d.call.create(row, words[store.StakesSeq])
	if err != nil {
		return nil, err
	}
	d.Rematch = next.ID
	seats := slices.Clone(d.Seats)
	if t.Kind == Challenge && d.npcs() == 0 && seats[1].Author == d.call.actor.ID {
		// Seat 0 is the challenger's.
		seats[0], seats[1] = seats[1], seats[0]
		seats[0].Side, seats[1].Side = 0, 1
	}
	for _, seat := range seats {
		if seat.Late || t.Kind == Skirmish && !seat.NPC {
			continue
		}
		if seat.Member = seat.Author; seat.NPC && !t.GMPlays {
			seat.Member = ""
		}
		if err := next.addSeat(seat); err != nil {
			return nil, err
		}
	}
	if t.Kind == Skirmish {
		return next, nil
	}
	return next, next.begin()
}
