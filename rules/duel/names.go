package duel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// SeatRef is how a list of suggestions names a seat, since a name can be too long for it.
func SeatRef(at rules.Seat) string { return "seat " + strconv.Itoa(int(at)) }

// seatNamed finds a fighter by SeatRef, by name, by a mention of their player, or by a part of the name.
func (d *Duel) seatNamed(text string) (rules.Seat, error) {
	key := names.Key(text)
	for at := range rules.Seat(len(d.data.Seats)) {
		if key == SeatRef(at) {
			return at, nil
		}
	}
	byName := func(s *Seat) bool { return key == names.Key(s.Name) }
	byLooseName := func(s *Seat) bool { return names.Loose(text) == names.Loose(s.Name) }
	byMention := func(s *Seat) bool { return !s.NPC && key == server.Mention(s.Author) }
	byPartOfName := func(s *Seat) bool { return key != "" && names.Holds(s.Name, text) }
	byEnglishName := func(s *Seat) bool {
		foe := WithoutNumber(s.Name, s.SheetKey)
		english := sheet.TranslateReadyMade(foe, d.data.Terms.Language, lang.EnglishCode)
		return d.isReadyMade(*s) && key == names.Key(english+strings.TrimPrefix(s.Name, foe))
	}
	for _, fits := range []func(*Seat) bool{byName, byLooseName, byMention, byEnglishName, byPartOfName} {
		found := d.seatsWhere(fits)
		if found.Len() == 1 {
			return found.First(), nil
		}
		if found.Len() > 1 {
			return rules.NoSeat, refusal.SeveralFighters.With(lang.Text("Typed", text))
		}
	}
	return rules.NoSeat, refusal.NoSuchFighter.With(lang.Number("Duel", d.data.ID), lang.Text("Typed", text))
}

// say is for a name that the duel makes up, and stores.
func (d *Duel) say(key lang.Key, values ...lang.Value) string {
	return lang.Of(d.data.Terms.Language).Say(key, values...)
}

func (d *Duel) nameIsTaken(name string) bool {
	return slices.ContainsFunc(d.data.Seats, func(s Seat) bool { return names.Loose(s.Name) == names.Loose(name) })
}

// longestWithPlayer is what a card shows whole. Of a longer name it keeps a number, but little else.
const longestWithPlayer = 40

// freePlayerName tells a player's fighter from a namesake: by who plays them, or else by a number.
func (d *Duel) freePlayerName(name string, player server.Person) string {
	if !d.nameIsTaken(name) {
		return name
	}
	for _, who := range []string{player.Name, player.Username} {
		saysMore := who != "" && names.Loose(who) != names.Loose(name)
		longer := fmt.Sprintf("%s (%s)", name, who)
		if saysMore && utf8.RuneCountInString(longer) <= longestWithPlayer && !d.nameIsTaken(longer) {
			return longer
		}
	}
	return d.numbered(name, 2)
}

// freeNPCName numbers an NPC that is, or will be, one of several.
func (d *Duel) freeNPCName(name string, several bool) string {
	namesakes := d.npcsNamed(sheet.HashOf(name)).Len()
	if !several && namesakes == 0 && !d.nameIsTaken(name) {
		return name
	}
	return d.numbered(name, namesakes+1)
}

// WithoutNumber returns an NPC's name without the number that tells it from its namesakes, given their common key.
func WithoutNumber(name string, key sheet.NameHash) string {
	if sheet.HashOf(name) == key {
		return name
	}
	return strings.TrimSpace(strings.TrimRight(name, "0123456789"))
}

// numbered returns the name with the first number, from the one given, that no fighter has.
func (d *Duel) numbered(name string, from int) string {
	for number := from; ; number++ {
		if numbered := fmt.Sprint(name, " ", number); !d.nameIsTaken(numbered) {
			return numbered
		}
	}
}

// takeCurrentName names a member who fights as themselves as they are now called.
// A rematch cannot know that of anyone but whoever asks for it.
func (d *Duel) takeCurrentName(s *Seat, player server.Person) {
	if s.fightsAsThemselves() && s.Author == player.ID {
		s.Name = "" // Their old name must not count as taken.
		s.Name = d.freePlayerName(player.Name, player)
	}
}

// A mention in an embed can show as a raw id, so the names that members go by are stored.

// noteName has a member's name stored, as Discord has just given it.
func (d *Duel) noteName(person server.Person) {
	if person.Name == "" {
		return
	}
	if d.changes.Names == nil {
		d.changes.Names = server.MemberNames{}
	}
	d.changes.Names[person.ID] = person.Name
}

// NamesToRead lists whose names SetNames must be given. The GM, and who plays an NPC, are named only before play.
func (d *Duel) NamesToRead() []server.MemberID {
	if d.data.GM == "" || !d.isBeforePlay() {
		return nil
	}
	return append(d.membersOf(d.npcs()), d.data.GM)
}

// SetNames supplies the stored names of those whom NamesToRead lists.
func (d *Duel) SetNames(names server.MemberNames) { d.names = names }

// nameOf returns the name that a member goes by, or "" if it is not known.
func (d *Duel) nameOf(member server.MemberID) string {
	if name, noted := d.changes.Names[member]; noted {
		return name
	}
	return d.names[member]
}
