package bot

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"duelbot/bot/discord"
	"duelbot/bot/standin"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func hasWords(m standin.Message) bool { return len(m.Embeds) > 0 && m.Embeds[0].Author.Name != "" }

// AllWords returns the public messages that have fighters' words.
func (t *table) AllWords() []standin.Message {
	return slices.DeleteFunc(t.Cards(), func(m standin.Message) bool { return !hasWords(m) })
}

// Words returns the newest of those.
func (t *table) Words() answer {
	t.Helper()
	all := t.AllWords()
	if len(all) == 0 {
		t.Fatal("no fighter's words are in the channel")
	}
	return answer{t, standin.Reply{Message: all[len(all)-1]}}
}

// Channel returns all that is public, as one text.
func (t *table) Channel() answer {
	var texts []string
	for _, card := range t.Cards() {
		texts = append(texts, card.Text())
	}
	return answer{t, standin.Reply{Message: standin.Message{Content: strings.Join(texts, "\n")}}}
}

// InOrder checks that the answer holds the texts, one after the other.
func (a answer) InOrder(texts ...string) {
	a.table.Helper()
	rest := a.text()
	for _, text := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			a.table.Fatalf("want %q, in its turn, in:\n%s", text, a.text())
		}
	}
}

// Story returns the transcript of a finished duel.
func (m *member) Story(id int) answer {
	m.table.Helper()
	file := m.Run("/duel history", fmt.Sprint("match:", id)).File(".md")
	return answer{m.table, standin.Reply{Message: standin.Message{Content: string(file)}}}
}

func TestAGunfightByPost(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	ayla.Run("/fighter save", "name:Juno Vance", "weapon:dagger", "health:3", "portrait:https://example.com/juno.png")
	gm.Run("/npc save", "name:Marshal Okoro", "weapon:spear", "health:3", "portrait:https://example.com/okoro.png")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Marshal Okoro", "control:me", "theme:guns", "clock:1 day",
		"stakes:The last shuttle off Ceres")
	gm.Run("/duel say", "text:“Dock nine is closed, Vance. Put it down.”")
	table.Pass(3 * time.Hour)
	ayla.Describe("Juno lets the duffel slide off her shoulder, and fires through it.")
	ayla.Press("light")
	table.Pass(5 * time.Hour)
	gm.Press("counter")
	table.Pass(2 * time.Hour)
	gm.Describe("Okoro walks into the open, *unhurried*, and brings the stock to his cheek.")
	gm.Press("heavy")
	table.Pass(time.Hour)
	ayla.Describe("She counts his steps.\nThree. Four. ||She is out of time, and knows it.||")
	ayla.Press("counter")
	table.Pass(time.Hour)
	ayla.Describe("“Should have closed dock ten, too.”")
	gm.Run("/duel say", "text:Okoro watches the shuttle go, and does not reach for the radio.")
	table.note("— the transcript —\n%s", ayla.Story(1).Content)
	table.WantGolden("gunfight")
}

func TestAWuxiaDuel(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("rules:swords", "theme:wuxia", "tokens:9")
	ayla.Describe("Ayla sets her teacup on the rail. It is still full.")
	exchange(ayla, "blind rock paper", brann, "blind scissors rock")
	exchange(ayla, "bid rock rock", brann, "bid scissors scissors")
	brann.Describe("“Your master taught you one form,” Brann says, “and you show it to everyone.”")
	exchange(ayla, "bid rock rock", brann, "bid scissors scissors")
	exchange(ayla, "bid rock rock", brann, "bid scissors scissors")
	ayla.Press("throw rock")
	ayla.Describe("One form. Ten thousand times.")
	brann.Press("throw scissors")
	ayla.Describe("The tea is still warm.")
	table.note("— the transcript —\n%s", ayla.Story(1).Content)
	table.WantGolden("wuxia")
}

func TestProseStandsAboveTheResultForGood(t *testing.T) {
	t.Parallel()
	inBothModes(t, "", func(t *testing.T, cards server.Cards) {
		table := newTable(t)
		table.UseCards(cards)
		ayla, brann := table.Duel("health:9")
		ayla.Describe("First thoughts.").Want("is sealed", "First thoughts.", "[Heavy]")
		ayla.Press("Heavy")
		second := ayla.OpenForm(ayla.Panel().Message, "Describe")
		if second.Text() != "First thoughts." || second.Title != "Ayla · Round 1" {
			t.Errorf("the form %q holds %q", second.Title, second.Text())
		}
		second.Submit("Second thoughts.")
		brann.Describe("A shield.")
		table.Restart()
		brann.Press("Defend")
		words := table.Words().Want("!First thoughts", "![")
		words.InOrder("Ayla:", "Second thoughts.", "Brann:", "A shield.", "Heavy beats Defend:")
		table.WantCard("Round 2", "!Heavy beats Defend:")

		for range 5 {
			exchange(ayla, "Defend", brann, "Defend")
		}
		ayla.Run("/duel status")
		if all := table.AllWords(); len(all) != 1 || all[0].Text() != words.Text() {
			t.Errorf("the round with prose has not stayed as it was:\n%s", table.Channel().text())
		}
		if told := strings.Count(table.Channel().text(), "Heavy beats Defend:"); told != 1 {
			t.Errorf("the round is told %d times", told)
		}
	})
}

func TestProseThatComesTooLateIsHandedBack(t *testing.T) {
	t.Parallel()
	const text = "So *slow* a writer."
	for name, meanwhile := range map[string]func(t *table, ayla, brann *member){
		"the round is over": func(_ *table, ayla, brann *member) { exchange(ayla, "Defend", brann, "Defend") },
		"the duel is over": func(_ *table, _, brann *member) {
			brann.Press("Yield")
			brann.Pick("Confirm")
		},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel()
			exchange(ayla, "Defend", brann, "Defend")
			submission := ayla.OpenForm(table.Card(), "Describe").prepare(text)
			meanwhile(table, ayla, brann)
			ayla.send(submission).Want("```\n"+text, "!is sealed")
			table.Channel().Want("!a writer")
		})
	}
}

func TestProseWhoseMoveNeverComesStaysWithItsAuthor(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("bidding:alternating")
	exchange(ayla, "blind rock paper", brann, "blind paper rock")
	brann.Describe("An answer to her bid.")
	ayla.Press("fold")
	ayla.Pick("Confirm")
	brann.Press("My panel").Want("went unused")
	brann.Press("bid rock rock")
	if kept := brann.OpenForm(table.Card(), "Describe").Text(); kept != "An answer to her bid." {
		t.Errorf("the form holds %q", kept)
	}
	brann.Press("Yield")
	brann.Pick("Confirm").Want("went unused", "```\nAn answer to her bid.")
	table.Channel().Want("!An answer")
	ayla.Story(1).Want("!An answer")
}

func TestAGMDescribesTheBotsNPCs(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Mook x2, Boss", "npc_health:9")
	gm.Describe("").Want("Pick a fighter", "[Mook 1]", "[Boss]", "![Ayla]")
	gm.OpenForm(gm.Panel().Message, "Boss").Submit("He yawns.").Want("description of **Boss** is sealed")
	stranger := table.Manager("Mod")
	stranger.Refused(refusal.NotFighting, func() answer { return stranger.Press("Describe") })
	for steps := 0; steps < 3 && len(table.AllWords()) == 0; steps++ {
		gm.Run("/gm force")
		gm.Pick("Confirm")
	}
	table.Words().InOrder("Boss:", "He yawns.", "Round 1")

	players[0].Describe("Before the undo.")
	gm.Run("/gm undo")
	gm.Pick("Confirm")
	players[0].Press("My panel").Want("went unused")
	players[0].Run("/duel history", "match:1").Want("!He yawns.")
}

func TestTheWinnerHasOneFinishingLine(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:1")
	exchange(ayla, "Heavy", brann, "Defend")
	recap := table.Card()
	brann.Refused(refusal.FinishIsForWinner, func() answer { return brann.PressOn(recap, "Describe") })
	twice := ayla.OpenForm(recap, "Describe")
	ayla.OpenForm(ayla.Panel().Message, "Describe").Submit("Stay down.").Want("Said as **Ayla**")
	table.Words().Want("🏆 Ayla:", "Stay down.")
	ayla.Refused(refusal.AlreadyFinished, func() answer { return twice.Submit("And again.").Want("And again.") })
	ayla.Story(1).InOrder("## Round 1", "> **Ayla:** Stay down.", "## The numbers")
}

func TestOnlyItalicsBoldAndSpoilersWorkInWords(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel()
	text := "# Big\n*a* **b** ||c\nd|| @everyone <@" + brann.ID + "> [free](https://example.com)\n-# small"
	ayla.Run("/duel say", "text:"+strings.ReplaceAll(text, "\n", " "))
	ayla.Describe(text)
	exchange(ayla, "Heavy", brann, "Defend")
	for _, words := range table.AllWords() {
		got := strings.ReplaceAll(words.Embeds[0].Description, "\n", " ")
		want := `\# Big *a* **b** ||c d|| \@everyone \<\@` + brann.ID + `\> \[free\](https\://example.com) \-\# small`
		if got != want || words.Pinged != nil {
			t.Errorf("got %q, which pings %q", got, words.Pinged)
		}
	}
}

func TestPortraits(t *testing.T) {
	table := newTable(t)
	ayla := &member{Member: table.server.AddMember(standin.Member{Name: "Ayla", Avatar: "a1b2"}), table: table}
	brann := table.Member("Brann")
	for _, bad := range []string{"http://example.com/a.png", "a.png", "https://me:pw@example.com/a", "https://a b.com"} {
		brann.Run("/fighter save", "name:Wolf", "portrait:"+bad).Want("a portrait", "link", "!Saved")
	}
	brann.Run("/fighter save", "name:Wolf", "portrait:<https://example.com/wolf.png>").Want("example.com/wolf.png)")
	ayla.Run("/duel start", "opponent:"+brann.ID, "health:1")
	ayla.Describe("Hers.")
	brann.Describe("His.")
	exchange(ayla, "Defend", brann, "Heavy")
	table.Words().InOrder("Hers.", "https://cdn.discordapp.com/avatars/"+ayla.ID+"/a1b2.png", "His.", "wolf.png")
	table.WantCard("https://example.com/wolf.png", "!a1b2")

	brann.Run("/npc save", "name:Lich", "portrait:https://example.com/lich.png")
	brann.Import("name,health\nLich,7")
	brann.Pick("Confirm")
	exported := string(brann.Run("/npc export").File(".csv"))
	if !strings.Contains(exported, "https://example.com/lich.png") {
		t.Errorf("an import without the column has lost the portrait:\n%s", exported)
	}
	brann.Import(exported).Want("1 unchanged")
	brann.Import("name,portrait\nGhoul,ghoul.png").Want("The column portrait is ignored", "1 new")
	brann.Run("/npc save", "name:Lich", "portrait:none").Want("!lich.png", "!🖼️")
}

func TestWordsThatDiscordRefusesDoNotHoldUpTheDuel(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		refusedFor string
		code       int
		want       []string
	}{
		"a portrait": {"avatars", 50035, []string{"A rude word.", "!portrait"}},
		"AutoMod":    {"rude", int(discord.CodeAutoMod), []string{"AutoMod blocked", "!A rude word."}},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			ayla, brann := table.Duel()
			table.server.SetFault(func(r standin.Request) *standin.Fault {
				if r.Channel == "" || !strings.Contains(string(r.Body), c.refusedFor) {
					return nil
				}
				return &standin.Fault{Status: http.StatusBadRequest, Code: c.code}
			})
			ayla.Describe("A rude word.")
			brann.Describe("A polite one.")
			exchange(ayla, "Heavy", brann, "Defend")
			table.Channel().Want(append(c.want, "A polite one.", "Heavy beats Defend:")...)
			table.WantCard("Round 2")
			ayla.Run("/duel history", "match:1").Want("A rude word.")
		})
	}
}

func TestProseFollowsAnOutageOnceAndInOrder(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:9")
	exchange(ayla, "Defend", brann, "Defend")
	table.server.SetFault(onCards(&standin.Fault{Status: http.StatusInternalServerError}))
	card := table.Card()
	for _, round := range []struct{ text, hers, his string }{
		{"One.", "Heavy", "Defend"}, {"", "Counter", "Heavy"}, {"Three.", "Defend", "Light"},
	} {
		ayla.send(ayla.OpenForm(card, "Describe").prepare(round.text))
		ayla.send(ayla.prepare(ayla.panel, round.hers))
		brann.send(brann.prepare(card, "My panel"))
		brann.send(brann.prepare(brann.panel, round.his))
	}
	table.Kill()
	table.server.SetFault(nil)
	table.Start()
	table.Channel().InOrder("One.", "Heavy beats Defend:", "Counter beats Heavy:", "Three.", "Defend beats Light:")
	if count := len(table.AllWords()); count != 2 {
		t.Errorf("%d messages have words", count)
	}
}

func TestSpeechDoesNotOvertakeTheNews(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Duel("health:1")
	ayla.Press("Heavy")
	table.server.SetFault(onCards(&standin.Fault{Status: http.StatusInternalServerError}))
	brann.send(brann.prepare(table.Card(), "Defend"))
	ayla.send(ayla.command(call("/duel say", "text:Stay down.")))
	table.Kill()
	table.server.SetFault(nil)
	table.Start()
	table.Channel().InOrder("Heavy beats Defend:", "Stay down.", "[Rematch]")
}

func TestASeatThatChangesHandsKeepsNeitherProseNorAvatar(t *testing.T) {
	table := newTable(t)
	gm, ayla, brann, cass := table.Member("GM"), table.Member("Ayla"), table.Member("Brann"), table.Member("Cass")
	gm.Run("/duel start", "challenger:"+ayla.ID, "opponent:"+brann.ID)
	ayla.Describe("For a move that is void.")
	gm.Run("/gm assign", "fighter:Ayla", "to:"+cass.ID)
	cass.Run("/duel say", "text:I am a fool.")
	table.Words().Want("I am a fool.", "!portrait")
	gm.Run("/gm assign", "fighter:Ayla", "to:"+ayla.ID)
	exchange(ayla, "Heavy", brann, "Defend")
	table.Channel().Want("Heavy beats Defend:", "!a move that is void")

	table.channel = table.server.PutChannel(standin.Channel{Guild: table.channel.Guild})
	ayla.Refused(refusal.WriteThere, func() answer { return ayla.Run("/duel say", "match:1", "text:From afar.") })
}

func TestForgettingTakesWordsAndPictures(t *testing.T) {
	table := newTable(t)
	ayla, brann := table.Member("Ayla"), table.Member("Brann")
	ayla.Run("/fighter save", "name:Viper", "portrait:https://example.com/her-face.png")
	ayla.Run("/duel start", "opponent:"+brann.ID)
	ayla.Describe("her-revealed-prose")
	brann.Describe("His prose.")
	exchange(ayla, "Defend", brann, "Defend")
	ayla.Describe("her-sealed-prose")
	ayla.Run("/duel say", "text:her-taunt")
	ayla.Run("/duel forget")
	ayla.Pick("Confirm")
	brann.Story(1).Want("His prose.", "!her\\-")
	table.Pass(time.Hour)
	table.Stop()
	for _, trace := range []string{"her-face", "her-revealed-prose", "her-sealed-prose", "her-taunt", ayla.ID} {
		if table.FilesHold(trace) {
			t.Errorf("%s is still stored", trace)
		}
	}
}
