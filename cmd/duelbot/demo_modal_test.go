package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/gorilla/websocket"

	"duelbot/bot/demo"
	"duelbot/bot/standin"
)

// echoBot answers a button with a modal, and anything else by saying what it was sent.
type echoBot struct {
	server *standin.Server
}

// openEchoDemo shows the demo page with an echoBot behind it, which has posted a message.
// In that, ECHO_ID stands for the id of the command /echo.
func openEchoDemo(t *testing.T, message string) browser {
	b := openDemo(t)
	server, err := standin.Start(standin.Config{})
	must(t, err)
	t.Cleanup(func() { _ = server.Close() })
	page := httptest.NewServer(demo.NewTable(server, []demo.Language{{Name: "English", Locale: "en-US"}}).Handler())
	t.Cleanup(func() { _ = page.Config.Close() }) // Close itself would wait for the page's long poll.

	gateway, response, err := websocket.DefaultDialer.Dial("ws://"+server.URL().Host+"/gateway/", nil)
	must(t, err)
	must(t, response.Body.Close())
	must(t, gateway.WriteJSON(map[string]any{"op": 2, "d": map[string]string{"token": standin.Token}}))
	must(t, server.Await(patient(t), func() bool { return server.Connected() > 0 }))
	bot := echoBot{server}
	go bot.listen(gateway)
	bot.request("PUT", "/applications/1/commands", `[{"name":"first","description":"The form begins with this."},
		{"name":"echo","description":"d","options":[{"type":1,"name":"twice","description":"d",
			"options":[{"type":3,"name":"words","description":"d"}]}]},
		{"type":2,"name":"Wave at"}]`)
	message = strings.ReplaceAll(message, "ECHO_ID", server.Commands()[1].ID)
	bot.request("POST", "/channels/"+server.Channels()[0].ID+"/messages", message)

	b.do(chromedp.Navigate(page.URL))
	b.want(`last("#Ayla .message")`)
	b.run(watchPage)
	return b
}

func (e echoBot) listen(gateway *websocket.Conn) {
	for {
		var event discordgo.Event
		if gateway.ReadJSON(&event) != nil {
			return
		}
		var i echoInteraction
		if event.Type == "INTERACTION_CREATE" && json.Unmarshal(event.RawData, &i) == nil {
			e.request("POST", "/interactions/"+i.ID+"/"+i.Token+"/callback", echoAnswer(i))
		}
	}
}

// echoInteraction stands in for discordgo's, which cannot read a Label.
type echoInteraction struct {
	ID, Token string
	Type      discordgo.InteractionType
	Member    struct{ Nick string }
	Data      struct {
		Name     string
		Values   []string
		Resolved struct {
			Members map[string]struct{ Nick string }
		}
		Components []struct{ Component struct{ Value string } }
	}
}

func echoAnswer(i echoInteraction) string {
	say := func(text string) string {
		return fmt.Sprintf(`{"type":4,"data":{"content":%q}}`, i.Member.Nick+" "+text)
	}
	var named []string
	for _, member := range i.Data.Resolved.Members {
		named = append(named, member.Nick)
	}
	slices.Sort(named)
	switch {
	case i.Type == discordgo.InteractionModalSubmit:
		return say("wrote: " + i.Data.Components[0].Component.Value)
	case i.Type == discordgo.InteractionApplicationCommand:
		return say(fmt.Sprint("ran: ", i.Data.Name, " ", named))
	case named != nil:
		return say(fmt.Sprint("picked: ", named))
	case i.Data.Values != nil:
		return say(fmt.Sprint("picked: ", i.Data.Values))
	}
	return fmt.Sprintf(`{"type":9,"data":{"custom_id":%q,"title":"Describe your move","components":[
		{"type":18,"label":"Your words","component":
		{"type":4,"style":2,"custom_id":"words","value":"A bow","required":false,"max_length":600}}]}}`, i.ID)
}

func (e echoBot) request(method, path, body string) {
	request, _ := http.NewRequest(method, e.server.URL().String()+"/api/v9"+path, strings.NewReader(body))
	request.Header.Set("Authorization", "Bot "+standin.Token)
	// A failure shows in the test, as an answer that never reaches the page.
	if response, err := http.DefaultClient.Do(request); err == nil {
		_ = response.Body.Close()
	}
}

func TestTheDemoPageHandlesModals(t *testing.T) {
	b := openEchoDemo(t, `{"components":[{"type":1,"components":[{"type":2,"style":2,"label":"Write","custom_id":"write"}]}]}`)
	open := func(member string) {
		t.Helper()
		b.run(`button(card(%q), "Write").focus()`, member)
		b.do(chromedp.KeyEvent(kb.Enter))
		b.want(`idle() && document.activeElement === last("#%s .modal textarea")`, member)
	}

	open("Ayla")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.want(`!last(".modal") && document.activeElement === button(card("Ayla"), "Write")`)
	open("Ayla")
	b.click(`button(last("#Ayla .modal"), "Cancel")`)
	b.want(`!last(".modal")`)
	b.wantActs(2)

	// Brann opens and submits his own while Ayla's stays open.
	open("Ayla")
	b.do(chromedp.KeyEvent(", low."))
	b.want(`last("#Ayla .remaining").textContent === "589"`)
	open("Brann")
	b.shoot("modals")
	b.click(`button(last("#Brann .modal"), "Submit")`)
	b.want(`!last("#Brann .modal") && last("#Ayla .content").textContent === "Brann wrote: A bow"`)
	b.usePhone()
	b.shoot("modal-phone")
	b.click(`button(last("#Ayla .modal"), "Submit")`)
	b.want(`!last(".modal") && last("#Ayla .content").textContent === "Ayla wrote: A bow, low."`)

	// The same press in another tab takes the modal's place. The refusal must not lose the text.
	open("Ayla")
	b.run(`fetch("act", {method: "POST", body: JSON.stringify(acts.at(-1))}).then(() => window.replaced = true)`)
	b.want(`window.replaced`)
	b.run(`button(last("#Ayla .modal"), "Submit").click()`)
	if refusal := b.until(`return last("#Ayla .modal .error").textContent`); !strings.Contains(refusal, "no longer open") {
		t.Errorf("the modal says %q", refusal)
	}
}

// describe has a member fill in the form behind the card's Describe.
func (b browser) describe(member, text string) {
	b.Helper()
	b.want(`idle() && card(%q)`, member)
	b.run(`button(card(%q), "Describe").click()`, member)
	b.want(`idle() && document.activeElement === last("#%s .modal textarea")`, member)
	b.run(`document.execCommand("insertText", false, %q)`, text) // Typing it key by key is slow.
	b.shoot("describe-" + member)
	b.run(`button(last("#%s .modal"), "Submit").click()`, member)
	b.want(`idle() && !last(".modal")`)
}

func TestSealedProseOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("Ayla", "fighter save", map[string]string{"name": "Juno Vance", "portrait": "https://example.com/juno.png"})
	b.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "theme": "guns"})
	b.describe("Ayla", "Juno lets the duffel slide off her shoulder, and fires *through* it.")
	b.want(`last("#Ayla .embed").textContent.includes("duffel") && !last("#Brann").textContent.includes("duffel")`)
	b.describe("Brann", "He counts her shots, and stays behind the crates.")
	b.moveAll(map[string]string{"Ayla": "Barrage", "Brann": "Cover"}, "Round 2")
	b.want(`last("#Cass").textContent.includes("duffel") && last("#Cass .portrait")`)
	b.shoot("prose")
	b.usePhone()
	b.run(`last("#Ayla .embed-author").scrollIntoView({block: "center"})`)
	b.shoot("prose-phone")
}
