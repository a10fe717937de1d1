package duel

import (
	"cmp"
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Player is a member who is to be seated, with what is stored of them.
type Player struct {
	server.Person
	// Character is the one that they use in the channel, if any. Without one, Wounds are their own.
	Character *sheet.Saved
	Wounds    int
}

// FighterName returns the name of the player's character, or else their own.
func (p Player) FighterName() string {
	if p.Character != nil {
		return p.Character.Name
	}
	return p.Name
}

// Foe is a number of NPCs of one name, who are to be seated.
type Foe struct {
	Name  string
	Count int
	// Known is nil if no roster has the name. The foe then gets the duel's default sheet.
	Known *sheet.Saved
	// Nearest is the saved name that may have been meant instead, if any.
	Nearest string
}

// isNamedByMember is false only for a ready-made foe, whose name is the bot's own.
func (f Foe) isNamedByMember() bool { return f.Known == nil || f.Known.ID != 0 }

// translated renames a ready-made foe, who may join a duel after its server's language has changed.
func (f Foe) translated(from, to lang.Code) Foe {
	if !f.isNamedByMember() && from != to {
		renamed := *f.Known
		renamed.Name = sheet.TranslateReadyMade(renamed.Name, from, to)
		f.Known = &renamed
	}
	return f
}

// UnknownAmong returns the foes whose name no roster has.
func UnknownAmong(foes []Foe) []Foe {
	return slices.DeleteFunc(slices.Clone(foes), func(foe Foe) bool { return foe.Known != nil })
}

// Overrides is what a command changed of an NPC's sheet. A seat keeps it for the rematch.
type Overrides struct {
	// Of tells that sheet from any namesakes.
	Of    sheet.ID  `json:"of,omitempty"`
	Style npc.Style `json:"style,omitempty"`
	server.Handicap
	// AsHitPoints is set once the Handicap's health has been taken as hit points.
	AsHitPoints bool `json:"as_hit_points,omitempty"`
}

// isFull counts a seat for each invitation too.
func (d *Duel) isFull() bool { return len(d.data.Seats)+len(d.data.Invitations) >= rules.MaxSeats }

// addSeat seats a fighter, and records the role that this gives.
func (d *Duel) addSeat(call Call, s Seat) error {
	if d.isFull() {
		return refusal.FightFull.With(lang.Number("Limit", rules.MaxSeats))
	}
	s.Accepted = s.Member == "" || s.Member == call.Actor.ID
	s.Late = d.begun()
	s.Target = rules.NoSeat
	d.data.Seats = append(d.data.Seats, s)
	if s.Member == "" {
		d.addParticipation(s.Author, seatless)
	} else {
		d.addParticipation(s.Member, participationIn(s))
	}
	if !d.begun() {
		d.scaleEveryone()
	}
	return nil
}

// seatPlayer seats a member as their character or, without one or on equal sheets, as themselves.
func (d *Duel) seatPlayer(call Call, player Player, side rules.Side) error {
	s := Seat{Side: side, Member: player.ID, Author: player.ID, Style: npc.Veteran, Avatar: player.Avatar}
	name, numbers, wounds := cmp.Or(player.Name, d.say("nameless.opponent")), d.data.Terms.Sheet, player.Wounds
	if character := player.Character; character != nil && !d.data.Terms.onEqualSheets() {
		name, numbers, wounds = character.Name, character.Sheet, character.Wounds
		s.SheetKey, s.SheetID, s.Portrait = sheet.HashOf(name), character.ID, character.Portrait
		s.HitPoints = d.startingHitPoints(character.Fighter)
	}
	s.Name = d.freePlayerName(name, player.Person)
	s.Sheet = d.startingSheet(side, numbers, d.data.Terms.Players, wounds)
	return d.addSeat(call, s)
}

// startingSheet lays over a sheet, in order: the pace, the numbers that a command gave, the wounds, and an ambush.
func (d *Duel) startingSheet(side rules.Side, sheet match.Sheet, given server.Handicap, wounds int) match.Sheet {
	sheet = d.wounded(given.Over(d.data.Terms.Pace.Sheet(sheet)), wounds)
	sheet.Surprised = !d.begun() && d.data.Terms.Ambushed != nil && *d.data.Terms.Ambushed == side
	return sheet
}

// seatFoes seats the actor's NPCs.
func (d *Duel) seatFoes(call Call, foes []Foe, choices NPCChoices, side rules.Side) error {
	for _, foe := range foes {
		chosen := d.sheetFor(foe.translated(call.Actor.Language, d.data.Terms.Language), choices)
		s := Seat{
			Side:     side,
			NPC:      true,
			Veiled:   d.veils(foe),
			Author:   call.Actor.ID,
			SharedBy: chosen.SharedWith(call.Actor.ID),
			SheetKey: sheet.HashOf(chosen.Name),
			SheetID:  chosen.ID,
			Style:    cmp.Or(choices.Style, chosen.Style),
			FleesAt:  chosen.FleesAt,
			Portrait: chosen.Portrait,
		}
		s.HitPoints = d.startingHitPoints(chosen.Fighter)
		s.Overrides = Overrides{Style: choices.Style, Handicap: choices.Handicap}
		if foe.Known != nil {
			s.Overrides.Of = foe.Known.ID
		}
		s.Sheet = d.startingSheet(side, chosen.Sheet, choices.Handicap, chosen.Wounds)
		if err := s.Sheet.Check(); err != nil {
			return refusal.IfInvalid(err)
		}
		if d.gmPlays(choices) {
			s.Member = call.Actor.ID
		}
		for range foe.Count {
			s.Name = d.freeNPCName(chosen.Name, foe.Count > 1)
			if err := d.addSeat(call, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// sheetFor returns a foe's sheet. Several of a name, or one with other health, are not the
// individual on it, and so have neither its wounds nor its ID.
func (d *Duel) sheetFor(foe Foe, choices NPCChoices) sheet.Saved {
	if foe.Known == nil {
		unknown := sheet.Saved{Fighter: sheet.Named(foe.Name)}
		unknown.Sheet = d.data.Terms.Sheet
		return unknown
	}
	chosen := *foe.Known
	if foe.Count > 1 || d.npcsNamed(sheet.HashOf(chosen.Name)) != 0 || choices.Health != nil {
		chosen.ID, chosen.Wounds = 0, 0
	}
	return chosen
}

// veils reports whether a new NPC's sheet is a secret. It is, unless a player practises against
// one that nobody has saved: a ready-made foe, or the default sheet.
func (d *Duel) veils(foe Foe) bool {
	isSaved := foe.Known != nil && foe.Known.ID != 0
	return isSaved || d.data.GM != "" || d.begun() || d.data.Terms.Kind == Skirmish || d.inTournament()
}

// isPractice reports whether a player has opened the duel against an NPC of their own choosing.
func (d *Duel) isPractice() bool {
	if d.data.Terms.Kind != Challenge || d.inTournament() {
		return false
	}
	challenger, opponent := d.data.Seats[0], d.data.Seats[1]
	return opponent.NPC && challenger.Author == d.data.Starter
}

// gmPlays reports whether new NPCs go to whoever brings them in, rather than to the bot.
func (d *Duel) gmPlays(choices NPCChoices) bool {
	if choices.Control == "" {
		return d.data.Terms.GMPlays
	}
	return choices.Control == ByMe
}
