package bot

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"duelbot/bot/standin"
	"duelbot/rules/server"
)

// secrecyScenes each play twice, with the two values of a secret. They return who may know it.
var secrecyScenes = map[string]struct {
	secrets [2]string
	play    func(t *table, secret string) (inTheKnow []*member)
}{
	"a sealed action": {[2]string{"Light", "Evade"}, func(t *table, secret string) []*member {
		ayla, brann := t.Duel()
		exchange(ayla, "Defend", brann, "Defend")
		ayla.Press("Heavy")
		ayla.Pick(secret)
		pry(brann, t.Manager("Mod"))
		return []*member{ayla}
	}},
	"a sealed action, during an offer": {[2]string{"Light", "Evade"}, func(t *table, secret string) []*member {
		ayla, brann := t.liveDuel()
		ayla.Press(secret)
		ayla.Offer("Offer a truce", "Enough.")
		pry(brann)
		brann.Press("Accept terms")
		return []*member{ayla}
	}},
	"sealed prose":        {[2]string{"I feint left.", "I *lunge*, screaming."}, sealedProse},
	"that there is prose": {[2]string{"I feint left.", ""}, sealedProse},
	"prose for a bid": {[2]string{"I feint left.", ""}, func(t *table, secret string) []*member {
		ayla, brann := t.Duel("bidding:alternating")
		exchange(ayla, "blind rock paper", brann, "blind paper rock")
		if secret != "" {
			brann.Describe(secret)
		}
		ayla.Press("bid rock rock")
		pry(ayla)
		return []*member{brann}
	}},
	"prose, from allies and the GM": {[2]string{"I feint left.", ""}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2", "control:me")
		if secret != "" {
			players[0].Describe(secret)
		}
		players[0].Press("Light")
		pry(gm, players[1])
		gm.Run("/gm assign", "fighter:Ayla", "to:"+players[1].ID)
		players[1].Describe("")
		gm.Run("/gm end")
		gm.Pick("Confirm")
		gm.Run("/duel history", "match:1")
		return players[:1]
	}},
	"a blind": {[2]string{"blind rock paper", "blind scissors rock"}, func(t *table, secret string) []*member {
		ayla, brann := t.Duel("rules:swords")
		exchange(ayla, secret, brann, "blind paper rock")
		throwRockAgainst(ayla, brann, "paper")
		pry(brann, t.Manager("Mod"))
		return []*member{ayla}
	}},
	"a fold": {[2]string{"1:sure:1:2::fold", "1:move:1:2::bid rock rock"}, func(t *table, secret string) []*member {
		ayla, brann := t.Duel("rules:swords")
		exchange(ayla, "blind rock paper", brann, "blind paper rock")
		press, err := t.server.Press(ayla.Member, t.Card(), standin.Control{CustomID: secret})
		t.must(err)
		ayla.do(press, "").Want("It is sealed")
		pry(brann)
		return []*member{ayla}
	}},
	"standing orders": {[2]string{"rock", "paper"}, func(t *table, secret string) []*member {
		ayla, brann := t.Duel("rules:swords")
		exchange(ayla, "blind rock paper", brann, "blind paper rock")
		orderBids(ayla, "scissors", secret, secret)
		brann.Press("bid rock rock")
		brann.Pick("Standing orders")
		pry(brann, t.Manager("Mod"))
		return []*member{ayla}
	}},
	"an NPC's wounds": {[2]string{"1", "3"}, func(t *table, secret string) []*member {
		gm, ayla := t.Member("GM"), t.Member("Ayla")
		gm.Run("/npc save", "name:Villain", "health:9", "wounds:"+secret)
		gm.Run("/duel skirmish", "npcs:Villain", "control:me", "carry:true")
		exchange(ayla, "Join", gm, "Start")
		pry(ayla)
		return []*member{gm}
	}},
	"an NPC's hit points":        {[2]string{"hp:52", "hp:300"}, veiledToughness},
	"that an NPC has hit points": {[2]string{"hp:52", "health:7"}, veiledToughness},
	"the margin of an NPC's win": {[2]string{"health:3", "health:12"}, veiledToughness},
	"a plan, from the GM": {[2]string{"Light", "Counter"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2", "control:me")
		players[0].Press(secret)
		players[0].Pick("Target: Goblin " + map[string]string{"Light": "1", "Counter": "2"}[secret])
		players[1].Press("My panel").Want("**Ayla** chose **" + secret)
		pry(gm)
		return players
	}},
	"a plan, from a GM with an ally": {[2]string{"Light", "Counter"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2")
		gm.Run("/gm add", "npcs:Squire", "ally:Ayla", "control:me")
		players[0].Press(secret)
		pry(gm)
		return players
	}},
	"a plan, from a manager with an ally": {[2]string{"Light", "Counter"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2")
		mod, friend := t.Manager("Mod"), t.Member("Friend")
		gm.Run("/gm add", "npcs:Squire x2", "ally:Ayla")
		gm.Run("/gm assign", "fighter:Squire 1", "to:"+mod.ID)
		gm.Run("/gm assign", "fighter:Squire 2", "to:"+friend.ID)
		players[0].Press(secret)
		friend.Press("My panel").Want("**Ayla** chose **" + secret)
		mod.Press("Defend")
		pry(mod)
		return append(players, friend)
	}},
	"whom a sealed Protect is for": {[2]string{"Brann", "Cass"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2", "control:me")
		players[0].Press("Protect")
		players[0].Pick(secret)
		pry(gm, t.Manager("Mod"))
		return players
	}},
	"an NPC's faces": {[2]string{"2", "5"}, func(t *table, secret string) []*member {
		gm, ayla, brann := t.Member("GM"), t.Member("Ayla"), t.Member("Brann")
		gm.Run("/npc save", "name:Villain", "faces:"+secret)
		gm.Run("/duel skirmish", "npcs:Villain", "control:me")
		exchange(ayla, "Join", brann, "Join")
		gm.Press("Start")
		gm.Press("Light")
		exchange(ayla, "Light", brann, "Light")
		t.WantCard("faces 2+")
		pry(ayla)
		return []*member{gm}
	}},
	"a difficulty": {[2]string{"easy", "deadly"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin", "control:me", "difficulty:"+secret)
		pry(players...)
		return []*member{gm}
	}},
	"a GM's move, from the players": {[2]string{"Light", "Counter"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin x2", "control:me")
		gm.Press(secret)
		gm.Pick("Defend")
		pry(players[0], t.Manager("Mod"))
		return []*member{gm}
	}},
	"what was read, from allies": {[2]string{"Light", "Counter"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin", "control:me")
		gm.Press(secret)
		exchange(players[0], "Heavy", players[1], "Heavy")
		t.Dice(6)
		players[2].Press("Heavy")
		players[0].Press("My panel").Want("they chose **" + secret)
		pry(players[1])
		return []*member{gm, players[0]}
	}},
	"a reader's answer, from allies": {[2]string{"Keep", "Evade"}, func(t *table, secret string) []*member {
		gm, players := skirmish(t, "npcs:Goblin", "control:me")
		gm.Press("Light")
		exchange(players[0], "Heavy", players[1], "Heavy")
		t.Dice(6, 6)
		players[2].Press("Heavy")
		players[0].Pick(secret)
		pry(players[1], players[2], gm)
		return players[:1]
	}},
	"an NPC's sheet": {[2]string{
		"health:70 reflexes:1 agility:1 composure:4 weapon:Widowmaker style:brute",
		"health:93 reflexes:3 agility:4 composure:9 weapon:Gutter style:master initiative:7 flees_at:2 " +
			"effects:counter:stun,defend:poison skill:Viper,heavy:drain",
	}, func(t *table, secret string) []*member {
		gm, ayla := t.Member("GM"), t.Member("Ayla")
		gm.Save("/npc save", append(strings.Fields(secret), "name:Villain")...)
		gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Villain", "control:me")
		exchange(gm, "Evade", ayla, "Heavy")
		exchange(gm, "Light", ayla, "Light")
		gm.Run("/gm set", "fighter:Villain", "health:"+secret[7:8], "effect:focus")
		ayla.Offer("Offer a truce", "Enough.")
		pry(ayla)
		gm.Run("/gm end")
		gm.Pick("Confirm")
		if a := ayla.Run("/duel history", "match:1"); a.File(".json") != nil || a.File(".png") == nil {
			t.Errorf("a player gets the files %+v", a.Files)
		}
		return []*member{gm}
	}},
}

// sealedProse has Ayla, who is long away, describe a move that she never makes. For "" she does nothing at all.
func sealedProse(t *table, secret string) []*member {
	mod := t.Manager("Mod")
	ayla, brann := t.Duel("clock:1 hour")
	exchange(ayla, "Defend", brann, "Defend")
	t.Pass(10 * time.Minute)
	if secret != "" {
		ayla.Describe(secret)
	}
	brann.Press("Light")
	pry(brann, mod)
	t.Pass(time.Hour)
	brann.Press("Claim")
	brann.Run("/duel history", "match:1")
	return []*member{ayla}
}

// veiledToughness has a hurt NPC win twice: against a character with health, and against one with hit points.
func veiledToughness(t *table, secret string) []*member {
	gm, ayla := t.Member("GM"), t.Member("Ayla")
	gm.Run("/npc save", "name:Villain", secret)
	for _, toughness := range []string{"health:4", "hp:44"} {
		ayla.Run("/fighter save", "name:Red", toughness)
		gm.Run("/duel skirmish", "npcs:Villain", "control:me")
		exchange(ayla, "Join", gm, "Start")
		exchange(ayla, "Light", gm, "Counter")
		pry(ayla)
		confirm(ayla, "/duel yield")
		ayla.Press("Review")
		ayla.Run("/duel history", "match:"+strconv.Itoa(len(t.Records())))
	}
	return []*member{gm}
}

// pry has members try every way to look at a duel.
func pry(members ...*member) {
	for _, m := range members {
		m.Press("My panel")
		m.Run("/gm panel")
		if _, isGM := controlOn(m.panel, "Stunt"); isGM {
			m.Pick("Stunt")
		}
		m.Run("/duel yield", "match:1")
		m.Run("/duel status", "match:1")
		m.Run("/duel list")
		m.Run("/duel history")
		m.Run("/duel history", "match:1")
		m.Run("/duel review", "match:1")
		m.Run("/duel stats")
		m.Run("/party show")
		m.Run("/encounter list")
		m.Browse("My duels")
	}
}

// outsiders returns every payload and log line that is not for those in the know.
func (t *table) outsiders(inTheKnow []*member) (seen []string) {
	for _, request := range t.CardRequests() {
		seen = append(seen, request.Method+" "+string(request.Body))
	}
	for _, m := range t.server.Members() {
		if slices.ContainsFunc(inTheKnow, func(known *member) bool { return known.ID == m.ID }) {
			continue
		}
		for _, message := range t.server.Messages(t.channel.ID, m.ID) {
			for _, file := range message.Files {
				seen = append(seen, string(file.Data))
			}
			message.Files = nil
			payload, err := json.Marshal(message)
			t.must(err)
			seen = append(seen, string(payload))
		}
	}
	for _, r := range t.privateRequests() {
		if !slices.ContainsFunc(inTheKnow, func(known *member) bool { return known.ID == r.Member }) {
			seen = append(seen, r.Method+" "+string(r.Body))
		}
	}
	t.Stop()
	// An answer races with its card and its log line, which decides their order and the stand-in's ids.
	// A nonce is a hash of such ids.
	seen = slices.AppendSeq(seen, strings.Lines(t.Log()))
	for i := range seen {
		seen[i] = messageID.ReplaceAllString(seen[i], "")
	}
	return slices.Sorted(slices.Values(seen))
}

var messageID = regexp.MustCompile(`"id":"[0-9]+"|"nonce":"[^"]+"|/[0-9]+\)`)

func TestMatchesThatDifferOnlyInASecretLookTheSame(t *testing.T) {
	t.Parallel()
	modes := []server.Cards{server.LiveCard, server.CardEveryStep}
	if testing.Short() {
		modes = modes[:1]
	}
	for name, scene := range secrecyScenes {
		inModes(t, modes, name, func(t *testing.T, cards server.Cards) {
			t.Parallel()
			var seen, private [2][]string
			for i, secret := range scene.secrets {
				table := newSideTable(t, withRealPictures)
				table.Start()
				table.UseCards(cards)
				seen[i], private[i] = table.outsiders(scene.play(table, secret)), table.outsiders(nil)
			}
			if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
				t.Errorf("the secret shows:\n%s", diff)
			}
			if cmp.Equal(private[0], private[1]) {
				t.Error("the two matches do not differ even for those in the know, so nothing was tested")
			}
		})
	}
}

func TestNoMatchLivesInMemory(t *testing.T) {
	table := newTable(t)
	pressureDuel(table, table.Restart)
	steady := newSideTable(t)
	steady.Start()
	pressureDuel(steady, func() {})
	// A restart costs the panels their tokens, and nothing else.
	if diff := cmp.Diff(steady.publicTranscript(), table.publicTranscript()); diff != "" {
		t.Errorf("restarts have changed the cards:\n%s", diff)
	}

	var stored, replayed []string
	for _, row := range table.Entries(1) {
		if row.State != nil {
			stored = append(stored, string(row.State))
		}
	}
	turns, err := table.Records()[0].Replay()
	table.must(err)
	for _, turn := range turns {
		if state, err := turn.After.Encode(); err == nil && turn.NewStep {
			replayed = append(replayed, string(state))
		}
	}
	if diff := cmp.Diff(stored, replayed); diff != "" {
		t.Errorf("stored states differ from a replay:\n%s", diff)
	}
	if table.Stop(); table.FilesHold("interaction-token") {
		t.Error("an interaction token is stored")
	}
}

// FilesHold reports whether the text is anywhere in the database's files.
func (t *table) FilesHold(text string) bool {
	t.Helper()
	// Closing a file here would drop SQLite's locks on it, which no other process needs in a test.
	files, err := filepath.Glob(t.path + "*")
	t.must(err)
	return slices.ContainsFunc(files, func(file string) bool {
		data, err := os.ReadFile(file)
		t.must(err)
		return bytes.Contains(data, []byte(text))
	})
}

func TestACardFollowsAKillBetweenCommitAndSend(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	ayla.Press("Heavy")
	table.server.SetFault(onCards(&standin.Fault{Status: 500}))
	brann.send(brann.prepare(table.Card(), "Defend")).Want("**Brann**: Defend")
	table.Kill()
	table.WantCard("Round 1", "!Heavy beats Defend:")
	table.server.SetFault(nil)
	table.Start()
	table.WantCard("Heavy beats Defend:", "Round 2")
}

func TestEverySendFailsOnce(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]standin.Fault{
		"refused": {Status: 503}, "answer lost": {Status: 502, TookEffect: true, NotJSON: true}, "cut off": {TookEffect: true},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			var tried sync.Map
			var failures, repeats atomic.Int64
			table.server.SetFault(func(r standin.Request) *standin.Fault {
				if r.Channel == "" {
					return nil
				}
				if _, again := tried.LoadAndDelete(r.Method + string(r.Body)); again {
					repeats.Add(1)
					return nil
				}
				failures.Add(1)
				tried.Store(r.Method+string(r.Body), true)
				return &fault
			})
			pressureDuel(table, func() {})
			table.WantGolden("pressure")
			if failures.Load() == 0 || repeats.Load() != failures.Load() {
				t.Errorf("%d requests failed, and %d were sent again", failures.Load(), repeats.Load())
			}
		})
	}
}
