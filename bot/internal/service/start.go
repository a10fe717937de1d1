package duel

import (
	"cmp"
	"context"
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
