package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/service/tournament"
	"duelbot/bot/standin"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/store"
)

// joust is a table's first tournament.
type joust struct {
	*table
	organiser *member
	// hall is the channel of its board.
	hall     standin.Channel
	entrants map[string]*member
}

// openJoust has Olga open a tournament, and others join it.
func openJoust(table *table, entrants []string, options ...string) joust {
	table.Helper()
	j := joust{table: table, organiser: table.Member("Olga"), hall: table.channel, entrants: map[string]*member{}}
	j.organiser.Run("/tournament open", append([]string{"name:The Joust"}, options...)...)
	for _, name := range entrants {
		if j.entrants[name] = j.organiser; name != j.organiser.Name {
			j.entrants[name] = table.Member(name)
		}
		j.entrants[name].Press("Join")
	}
	return j
}

func startJoust(table *table, entrants []string, options ...string) joust {
	table.Helper()
	j := openJoust(table, entrants, options...)
	j.organiser.Press("Start")
	return j
}

var fourKnights = []string{"Ayla", "Brann", "Cass", "Dara"}

// titled returns a channel's public messages whose title begins so.
func (t *table) titled(prefix, channel string) []standin.Message {
	return slices.DeleteFunc(t.server.Messages(channel, ""), func(m standin.Message) bool {
		return !strings.HasPrefix(titleOf(m), prefix)
	})
}

var cardHeading = regexp.MustCompile(`(?m)^-# (\pL+ (?:#|n°\p{Z}?)\d+ .*)`)

// titleOf returns the title of a board, or of a card that has not been replaced. Of any other message it is "".
func titleOf(m standin.Message) string {
	if len(m.Embeds) > 0 && m.Embeds[0].Title != "" {
		return m.Embeds[0].Title
	}
	heading := cardHeading.FindStringSubmatch(m.Content)
	isLapsed := strings.Contains(m.Content, "🚫 **") || strings.Contains(m.Content, "lapsed") || strings.Contains(m.Content, "called off")
	if heading == nil || len(m.Controls()) == 0 && !isLapsed && !strings.Contains(m.Text(), "`/duel history match:") {
		return ""
	}
	return heading[1]
}

// Board returns the public message with the bracket or the table.
func (j joust) Board() answer {
	j.Helper()
	title := lang.Of(j.language).Say("board.title", lang.Number("Number", 1), lang.Text("Tournament", ""))
	boards := j.titled(title, j.hall.ID)
	if len(boards) == 0 {
		j.Fatal("there is no board")
	}
	return answer{j.table, standin.Reply{Message: boards[0]}}
}

func (t *table) storedBoard(id duel.TournamentID) (board tournament.Board) {
	t.Helper()
	t.must(t.db.Read(t.Context(), func(tx *store.Tx) (err error) {
		board, err = tournament.LoadBoard(tx, id)
		return err
	}))
	return board
}

// tilt is one of a joust's duels, with its members by seat.
type tilt struct {
	joust
	id            duel.ID
	first, second *member
}

// Tilt returns a duel, and takes the table to its channel.
func (j joust) Tilt(id duel.ID) tilt {
	j.Helper()
	board := j.storedBoard(1)
	at, index := board.Bracket.Find(id)
	if at < 0 {
		j.Fatalf("the tournament has no duel %d", id)
	}
	seats := board.Bracket.Pairings[at].Seats(index)
	j.channel.ID = string(board.Duels[id].Channel)
	return tilt{j, id, j.entrants[board.Entrants[seats[0]].Player], j.entrants[board.Entrants[seats[1]].Player]}
}

func (b tilt) match() string { return fmt.Sprint("match:", b.id) }

func (b tilt) Card() answer {
	cards := b.titled(fmt.Sprintf("Duel #%d ", b.id), b.channel.ID)
	return answer{b.table, standin.Reply{Message: cards[len(cards)-1]}}
}

// FirstWins plays a duel that lasts until first blood.
func (b tilt) FirstWins() tilt {
	b.Helper()
	b.first.PressOn(b.Card().Message, "Heavy")
	b.second.PressOn(b.Card().Message, "Defend")
	return b
}

func TestAKnockoutRunsItself(t *testing.T) {
	table := newTable(t, withRealPictures)
	j := openJoust(table, []string{"Ayla", "Brann", "Cass"}, "until:first_blood", "thread:false")
	j.organiser.Press("Start")
	semi := j.Tilt(1).FirstWins()
	final := j.Tilt(2).FirstWins()
	if final.second != semi.first {
		t.Errorf("%s is in the final, and %s won the semi-final", final.second.Name, semi.first.Name)
	}
	j.Board().Want("**"+final.first.Name+"** is the champion", "Bye: "+final.first.Name, "tournament-1.png", "!Withdraw")
	final.Card().Want("!Rematch")
	final.first.Run("/duel stats").Want("🏆 **The Joust**", "in tournaments")
	final.first.Run("/duel history").Want("🏟️ **The Joust** · Final")
	table.Records()
	table.WantGolden("tournament")
}

func TestALeagueGivesEachDuelAThreadAndPingsItsFighters(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights, "format:league", "until:first_blood")
	for id := range duel.ID(6) {
		b := j.Tilt(id + 1)
		want := slices.Sorted(slices.Values([]string{b.first.ID, b.second.ID}))
		if pinged := slices.Sorted(slices.Values(b.Card().Pinged)); table.channel.ID == j.hall.ID || !slices.Equal(pinged, want) {
			t.Errorf("duel %d is in the hall, or pings %v", b.id, pinged)
		}
		if !strings.Contains(j.Board().Content, "<#"+table.channel.ID+">") {
			t.Errorf("the board has no link to duel %d:\n%s", b.id, j.Board().Content)
		}
		b.Card().Want("The Joust", "!Decline", "Whoever has not moved then forfeits")
		b.FirstWins()
	}
	j.Board().Want("is the champion", "4 points · 2 won, 0 drawn, 1 lost", "Tie-breaks")
	if table.channel = j.hall; len(table.Cards()) != 2 {
		t.Errorf("the hall has %d messages, and should have the board and the champion", len(table.Cards()))
	}
}

func TestTheOverdueForfeitAndAKnockoutStillFindsItsWinner(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights)
	one := j.Tilt(1)
	one.second.Press("Light")
	table.Pass(23 * time.Hour)
	one.Card().Want("Reminder")
	table.Pass(time.Hour)
	if card := one.Card().Want(one.second.Name + "** wins on time"); !slices.Contains(card.Pinged, one.second.ID) {
		t.Error("the winner is not told")
	}
	other := j.Tilt(2)
	j.Board().Want(other.first.Name+" (2)** beat "+other.second.Name+" (3) as the better seed", "Final")
	table.Pass(24 * time.Hour)
	j.Board().Want(other.first.Name + "** is the champion")
}

func TestALobby(t *testing.T) {
	table := newTable(t)
	j := openJoust(table, fourKnights[:2], "format:league", "npcs:Mook x7")
	ayla, brann, cass, dara := j.entrants["Ayla"], j.entrants["Brann"], table.Member("Cass"), table.Member("Dara")
	ayla.Press("Join")
	cass.Press("Join")
	j.Board().Want("10 of up to 10")
	dara.Refused(refusal.LeagueFull, func() answer { return dara.Press("Join") })
	dara.Refused(refusal.NotEntered, func() answer { return dara.Press("Leave") })
	for _, button := range []string{"Start", "Call off"} {
		ayla.Refused(refusal.NotOrganiser, func() answer { return ayla.Press(button) })
	}
	brann.Press("Leave")
	j.organiser.Run("/tournament gm drop", "entrant:mook 7")
	lobby := j.Board().Want("8 of up to 10", "!Brann", "!Mook 7", "!health").Message
	j.organiser.Press("Start")
	dara.Refused(refusal.EntriesClosed, func() answer { return dara.PressOn(lobby, "Join") })
}

func TestTheLargestTournamentsFitWithTheLongestNames(t *testing.T) {
	t.Parallel()
	for _, format := range bracket.Formats() {
		t.Run(string(format), func(t *testing.T) {
			table := newTable(t)
			j := openJoust(table, nil, "format:"+string(format), "best_of:5", "name:"+strings.Repeat("*_", 32))
			entrants := format.MostEntrants()
			if testing.Short() {
				entrants = 5
			}
			for number := range entrants {
				m := table.Member(fmt.Sprint("@everyone ", number))
				m.Run("/fighter save", "name:"+strings.Repeat("𝔎*", 32), "weapon:rapier")
				m.Press("Join")
			}
			j.Board().Want("!more")
			j.organiser.Press("Start")
			first := table.storedBoard(1).Duels[1]
			table.channel.ID = string(first.Channel)
			confirm(table.Manager("Mod"), "/gm end", "match:1") // Without any result there would be no champion.
			for table.storedBoard(1).Phase == duel.Live {
				table.Pass(24 * time.Hour)
			}
			board := j.Board().Want("is the champion", fmt.Sprintf("(%d)", entrants), "drawn by lot")
			if len(board.Pinged) > 0 {
				t.Errorf("the board pings %v", board.Pinged)
			}
			if table.channel = j.hall; !j.hasGold() {
				t.Error("the picture has no champion")
			}
		})
	}
}

func TestADuelWhoseThreadIsDeletedGoesOnBesideTheBoard(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights[:2])
	final := j.Tilt(1)
	final.first.Press("Light")
	table.server.DeleteChannel(table.channel.ID)
	table.channel = j.hall
	table.Pass(23 * time.Hour)
	if card := final.Card().Want("Reminder"); !slices.Contains(card.Pinged, final.second.ID) {
		t.Errorf("the reminder pings %v", card.Pinged)
	}
	j.Board().Want("in duel #1")
}
