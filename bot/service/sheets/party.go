package sheets

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Fitness is how much of someone's health, or hit points, their wounds have left.
type Fitness struct {
	// Name is empty for a member without a character, and Player for an NPC.
	Name       string
	Player     server.MemberID
	PlayerName string
	sheet.Toughness

	woundOwner duel.WoundOwner
}

// Party is everyone in a channel's campaign, the most wounded first.
type Party struct {
	Players []Fitness
	// WoundedNPCs are among those that the actor can seat.
	WoundedNPCs []Fitness
	// Carries is set if the house rules have fights start from the wounds.
	Carries bool
}

// Party returns the party of the actor's channel.
func (s *Service) Party(ctx context.Context, actor server.Actor) (Party, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (Party, error) {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return Party{}, err
		}
		players, err := fitnessHere(tx, actor, house)
		if err != nil {
			return Party{}, err
		}
		npcs, err := woundedNPCs(tx, actor, house)
		carries := house.Carry != nil && *house.Carry
		return Party{Players: players, WoundedNPCs: npcs, Carries: carries}, err
	})
}

// PlayersHere returns the party of the actor's channel, ready to be seated.
func PlayersHere(tx *store.Tx, actor server.Actor) ([]duel.Player, error) {
	members, err := tx.Party(actor.Guild, actor.Channel, actor.Parent)
	if err != nil {
		return nil, err
	}
	return playersOf(tx, actor, members...)
}

// playersOf returns some members by their last known names, each with the character that they use where the actor is.
func playersOf(tx *store.Tx, actor server.Actor, members ...server.MemberID) ([]duel.Player, error) {
	known, err := tx.Names(actor.Guild, members)
	if err != nil {
		return nil, err
	}
	players := make([]duel.Player, len(members))
	for i, member := range members {
		if players[i], err = Player(tx, actor, server.Person{ID: member, Name: known[member]}); err != nil {
			return nil, err
		}
	}
	return players, nil
}

func fitnessHere(tx *store.Tx, actor server.Actor, house server.HouseRules) ([]Fitness, error) {
	players, err := PlayersHere(tx, actor)
	if err != nil {
		return nil, err
	}
	party := make([]Fitness, len(players))
	for i, player := range players {
		party[i] = playersFitness(actor.Guild, house, player)
	}
	// Wounds are compared as shares, since some may be in health and some in hit points.
	slices.SortStableFunc(party, func(a, b Fitness) int { return cmp.Compare(b.Wounds*a.Full, a.Wounds*b.Full) })
	return party, nil
}

// playersFitness is that of a player's character, or else their own.
func playersFitness(guild server.GuildID, house server.HouseRules, player duel.Player) Fitness {
	own := sheet.Fighter{Sheet: sheet.WithWounds(house.Sheet(), player.Wounds)}
	woundOwner := duel.WoundOwner{Member: server.Member{Guild: guild, ID: player.ID}}
	fitness := Fitness{Toughness: own.Toughness(), woundOwner: woundOwner}
	if player.Character != nil {
		fitness = fitnessOf(*player.Character)
	}
	fitness.Player, fitness.PlayerName = player.ID, player.Name
	return fitness
}

func fitnessOf(sheet sheet.Saved) Fitness {
	owner := duel.WoundOwner{Sheet: sheet.ID}
	return Fitness{Name: sheet.Name, Toughness: sheet.Toughness(), woundOwner: owner}
}

func woundedNPCs(tx *store.Tx, actor server.Actor, house server.HouseRules) ([]Fitness, error) {
	known, err := foeIndex(tx, actor, house)
	if err != nil {
		return nil, err
	}
	everyones, err := tx.WoundedNPCs(actor.Guild)
	if err != nil {
		return nil, err
	}
	var npcs []Fitness
	for _, label := range everyones {
		for _, e := range filter(known.matches(label.Key), func(e entry) bool { return e.ID == label.ID }) {
			sheet, err := e.load(tx)
			if err != nil {
				return nil, err
			}
			npcs = append(npcs, fitnessOf(sheet))
		}
	}
	return npcs, nil
}

// RestRequest says who rests: one player's character, one NPC, or without either the channel's party.
type RestRequest struct {
	Player server.MemberID
	NPC    string
}

// Rest heals, and returns those who were wounded as they were.
func (s *Service) Rest(ctx context.Context, actor server.Actor, who RestRequest) ([]Fitness, error) {
	resting, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]Fitness, error) { return whoRests(tx, actor, who) })
	if err != nil {
		return nil, err
	}
	wounded := slices.DeleteFunc(resting, func(f Fitness) bool { return f.Wounds == 0 })
	return wounded, s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := ledger.Once(tx, actor.Interaction, s.Now()); err != nil {
			return err
		}
		for _, each := range wounded {
			if err := tx.Heal(each.woundOwner); err != nil {
				return err
			}
		}
		return nil
	})
}

func whoRests(tx *store.Tx, actor server.Actor, who RestRequest) ([]Fitness, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	switch {
	case err != nil:
		return nil, err
	case who.NPC != "" && who.Player != "":
		return nil, refusal.RestOneOrOther
	case who.NPC != "":
		return restingNPC(tx, actor, house, who.NPC)
	}
	if err := house.AllowRest(actor); err != nil {
		return nil, err
	}
	party, err := fitnessHere(tx, actor, house)
	if err != nil || who.Player == "" {
		return party, err
	}
	// Only a GM may rest another player who is outside this party.
	if !slices.ContainsFunc(party, func(f Fitness) bool { return f.Player == who.Player }) {
		if err := house.AllowCharacters(actor, who.Player); err != nil {
			return nil, err
		}
	}
	players, err := playersOf(tx, actor, who.Player)
	if err != nil {
		return nil, err
	}
	return []Fitness{playersFitness(actor.Guild, house, players[0])}, nil
}

func restingNPC(tx *store.Tx, actor server.Actor, house server.HouseRules, name string) ([]Fitness, error) {
	known, err := foeIndex(tx, actor, house)
	if err != nil {
		return nil, err
	}
	sheet, err := known.findOrRefuse(tx, name)
	return []Fitness{fitnessOf(sheet)}, err
}
