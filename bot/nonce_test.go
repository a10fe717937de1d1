package bot

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/standin"
	"duelbot/rules/server"
)

// Backup returns the database's file as it stands.
func (t *table) Backup() []byte {
	t.Helper()
	t.Stop()
	file, err := os.ReadFile(t.path)
	t.must(err)
	t.Start()
	return file
}

// Restore goes on from a backup or, for nil, with a new database. Discord still remembers every nonce.
func (t *table) Restore(backup []byte) {
	t.Helper()
	t.Stop()
	t.path = filepath.Join(t.TempDir(), "restored.db")
	t.must(os.WriteFile(t.path, backup, 0o600))
	t.Pass(time.Second)
	t.Start()
}

// publicMessages counts those of every channel.
func (t *table) publicMessages() (count int) {
	for _, channel := range t.server.Channels() {
		count += len(t.server.Messages(channel.ID, ""))
	}
	return count
}

// wantNoNonceTwice holds where no request has failed.
func (t *table) wantNoNonceTwice() {
	t.Helper()
	seen := map[string]bool{}
	for _, r := range t.CardRequests() {
		if r.Method != http.MethodPost || !strings.HasSuffix(r.Route, "/messages") {
			continue
		}
		_, rest, hasNonce := strings.Cut(string(r.Body), `"nonce":"`)
		nonce, _, _ := strings.Cut(rest, `"`)
		if !hasNonce || seen[nonce] {
			t.Errorf("this has no nonce of its own: %s", r.Body)
		}
		seen[nonce] = true
	}
}

func TestANewDatabaseRepeatsNoNonce(t *testing.T) {
	table := newTable(t)
	tavern, ayla, brann := table.channel, table.Member("Ayla"), table.Member("Brann")
	for range 2 {
		ayla.Run("/tournament open", "name:The Joust", "thread:false", "until:first_blood")
		exchange(ayla, "Join", brann, "Join")
		ayla.Press("Start")
		ayla.Run("/duel say", "text:Have at you.")
		exchange(ayla, "Heavy", brann, "Defend")

		ayla.Run("/duel start", "opponent:"+brann.ID, "health:2", "thread:true")
		channels := table.server.Channels()
		table.channel = channels[len(channels)-1]
		exchange(ayla, "Heavy", brann, "Defend")
		table.channel = tavern
		table.WantCard("**Ayla** wins!", channels[len(channels)-1].ID)
		table.Restore(nil)
	}
	if messages := table.titled("Tournament #1", tavern.ID); len(messages) != 4 {
		t.Errorf("%d messages, for two boards and two champions", len(messages))
	}
	table.wantNoNonceTwice()
}

func TestARestoreRepeatsNoNonce(t *testing.T) {
	t.Parallel()
	for name, act := range map[string]func(ayla, brann *member){
		"a round":  func(ayla, brann *member) { exchange(ayla, "Heavy", brann, "Defend") },
		"a status": func(ayla, _ *member) { ayla.Run("/duel status") },
		"a speech": func(ayla, _ *member) { ayla.Run("/duel say", "text:Have at you.") },
		"a duel":   func(ayla, _ *member) { ayla.Run("/duel skirmish", "npcs:Goblin") },
		"a board":  func(ayla, _ *member) { ayla.Run("/tournament open", "name:The Joust") },
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			table.UseCards(server.CardEveryStep)
			ayla, brann := table.Duel()
			backup := table.Backup()
			act(ayla, brann)
			table.Restore(backup)
			before := table.publicMessages()
			if name == "a round" {
				ayla.Run("/duel status") // The card that is up is of a step that has not come yet.
			}
			if act(ayla, brann); table.publicMessages() <= before {
				t.Error("nothing new was posted")
			}
			table.wantNoNonceTwice()
		})
	}
}

// loseAnswers has every post take effect and yet fail, and waits until the act has brought one.
func (t *table) loseAnswers(act func()) {
	t.Helper()
	t.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Method != http.MethodPost || !strings.HasSuffix(r.Route, "/messages") {
			return nil
		}
		return &standin.Fault{Status: http.StatusBadGateway, TookEffect: true}
	})
	act()
	t.Until("an answer is lost", func() bool { return strings.Contains(t.Log(), "502") })
}

func (t *table) killAndRecover() {
	t.Helper()
	t.Kill()
	t.server.SetFault(nil)
	t.Pass(time.Second)
	t.Start()
}

func TestALostCardIsFoundAgainAfterPressesThatLeaveItAsItIs(t *testing.T) {
	t.Parallel()
	inBothModes(t, "cards", func(t *testing.T, cards server.Cards) {
		table := newTable(t)
		table.UseCards(cards)
		gm, players := skirmish(table, "npcs:Goblin")
		ayla, late := players[0], table.Member("Late")
		ayla.Press("Light")
		table.loseAnswers(func() { gm.send(gm.command(call("/gm add", "player:"+late.ID))) })
		lost := table.Card()
		table.mu.Lock()
		table.now = table.now.Add(time.Second)
		table.mu.Unlock()
		ayla.send(ayla.prepare(lost, "Heavy")).Want("**Heavy**")
		ayla.send(ayla.command(call("/duel say", "text:Have at you.")))
		table.killAndRecover()
		withControls := slices.DeleteFunc(table.Cards(), func(m standin.Message) bool { return len(m.Controls()) == 0 })
		if len(withControls) != 1 || withControls[0].ID != lost.ID {
			t.Errorf("the card is doubled:\n%s", table.Channel().text())
		}
	})
}

func TestALostPassageIsFoundAgainAfterAMove(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	exchange(ayla, "Defend", brann, "Defend")
	table.loseAnswers(func() { ayla.send(ayla.command(call("/duel say", "text:Have at you."))) })
	brann.send(brann.prepare(table.Card(), "Heavy"))
	table.killAndRecover()
	if told := strings.Count(table.Channel().text(), "Have at you."); told != 1 {
		t.Errorf("the speech is posted %d times", told)
	}
}

func TestALostChampionIsFoundAgain(t *testing.T) {
	table := newTable(t)
	j := startJoust(table, fourKnights[:2], "until:first_blood")
	final := j.Tilt(1)
	final.first.Press("Heavy")
	table.loseAnswers(func() { final.second.send(final.second.prepare(table.Card(), "Defend")) })
	table.Until("the champion is up", func() bool { return len(table.server.Messages(j.hall.ID, "")) == 2 })
	table.killAndRecover()
	if messages := table.server.Messages(j.hall.ID, ""); len(messages) != 2 || !table.storedBoard(1).Announced {
		t.Errorf("%d messages, for one board and one champion", len(messages))
	}
}

func TestALostBoardIsFoundAgainAfterAJoin(t *testing.T) {
	table := newTable(t)
	j := openJoust(table, nil)
	lobby, ayla, brann := table.Card(), table.Member("Ayla"), table.Member("Brann")
	table.server.DeleteMessages(func(standin.Message) bool { return true })
	table.loseAnswers(func() { ayla.send(ayla.prepare(lobby, "Join")) })
	brann.send(brann.prepare(lobby, "Join"))
	table.killAndRecover()
	if j.Board().Want("Ayla", "Brann"); table.publicMessages() != 1 {
		t.Errorf("%d boards", table.publicMessages())
	}
}
