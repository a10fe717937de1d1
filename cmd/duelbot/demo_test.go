package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestADuelOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	const stakes = "The last seat by the fire"
	b.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "stakes": stakes})
	b.moveAll(map[string]string{"Ayla": "Light", "Brann": "Heavy"}, "Round 2.")
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Defend"}, "Round 3.")
	b.press("Ayla", "Heavy")
	b.want(`/You chose.*Heavy.*Only you can see this/s.test(panel("Ayla").textContent)`)
	if seen := b.until(`return list("Cass").textContent + list("Brann").textContent.split("Round 3.").at(-1)`); strings.Contains(seen, "chose Heavy") || !strings.Contains(seen, stakes) {
		t.Errorf("the others see: %s", seen)
	}
	b.resize(1500, 1080)
	b.shoot("duel")
	b.usePhone()
	b.shoot("phone")
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Defend"}, "wins!")
	b.want(`!shown(last("#Ayla .command"))`)
	b.shoot("recap-phone")
	b.send("Ayla", "duel history", map[string]string{"match": "1"})
	b.want(`last("#Ayla .ephemeral img")?.naturalWidth > 0`)

	b.send("Ayla", "duel start", map[string]string{"npc": "Mook", "rules": "swords", "stakes": "<b>text</b>"})
	b.want(`card("Ayla").textContent.includes("<b>text</b>")`)
	b.press("Ayla", "blind rock paper")
	b.want(`!card("Ayla").querySelector('option[value="blind rock paper"]')`)
	b.shoot("swords-phone")
}

func TestASkirmishOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("GM", "duel skirmish", map[string]string{"npcs": "Goblin x4, Boss", "health": "99"})
	for _, player := range []string{"Ayla", "Brann", "Cass"} {
		b.press(player, "Join")
	}
	b.press("GM", "Start")
	b.send("GM", "gm assign", map[string]string{"fighter": "Boss", "to": "@GM"})
	b.want(`/Waiting for.*@GM/.test(card("Ayla").textContent)`)
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Light", "Cass": "Defend", "GM": "Heavy"}, "Round 2.")
	b.resize(1500, 1100)
	b.shoot("skirmish")
}

func TestTheDemoPageOnAPhone(t *testing.T) {
	b := openDemo(t)
	b.shoot("empty")
	b.usePhone()
	wantThumbRoom := func() {
		t.Helper()
		small := b.until(`return JSON.stringify(all("button, select, input").filter(shown)
			.filter(node => node.offsetWidth < 44 || node.offsetHeight < 44).map(node => node.outerHTML))`)
		if small != "[]" {
			t.Errorf("too small for a thumb: %s", small)
		}
	}
	wantThumbRoom()
	b.shoot("empty-phone")

	// One press begins a duel, and the form makes room for it.
	b.click(`button(list("Ayla"), "Fight a first duel")`)
	b.want(`shown(button(card("Ayla"), "Light")) && !shown(last("#Ayla .command")) && !last("#Ayla .welcome")`)
	b.want(`inView(button(card("Ayla"), "Light")) && innerHeight - list("Ayla").clientHeight <= 100`)
	b.want(`list("Ayla").contains(document.activeElement)`)
	b.want(`last("nav").scrollWidth <= last("nav").clientWidth`)
	wantThumbRoom()
	b.shoot("first-duel-phone")

	// The form opens when it is asked for, and folds again once it has sent.
	b.click(`button(last("#Ayla"), "Commands")`)
	b.want(`shown(last("#Ayla .command"))`)
	b.send("Ayla", "duel list", nil)
	b.want(`!shown(last("#Ayla .command")) && inView(panel("Ayla"))`)

	b.click(`button(last("nav"), "GM")`)
	b.want(`all(".column").filter(shown).map(column => column.id).join() === "GM" && atFoot(list("GM"))`)
}

func TestTheDemoPageKeepsItsMemberOverAReload(t *testing.T) {
	b := openDemo(t)
	wantAfterAReload := func(members string) {
		t.Helper()
		b.do(chromedp.Reload())
		b.want(`all(".column").filter(shown).map(column => column.id).join() === %q`, members)
		b.want(`all("nav [aria-pressed=true]").map(tab => tab.name).join() === %q`, members)
	}
	b.click(`button(last("nav"), "Brann")`)
	wantAfterAReload("Ayla,Cass,GM")
	b.usePhone()
	b.click(`button(last("nav"), "Dara")`)
	wantAfterAReload("Dara")
}

func TestMembersAndChannelsOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.want(`all("nav button").map(tab => tab.name).join() === "Ayla,Brann,Cass,Dara,Eli,GM" && !last(".message")`)
	b.send("Eli", "duel config", nil)
	b.want(`panel("Eli").textContent.includes("@Game Master")`)

	// Dara's role lets her see to another's character, which Eli may not.
	b.send("Eli", "fighter save", map[string]string{"name": "Impostor", "player": "@Cass"})
	b.send("Dara", "fighter save", map[string]string{"name": "Cassia", "player": "@Cass"})
	b.send("Cass", "fighter list", nil)
	b.want(`panel("Cass").textContent.includes("Cassia") && !panel("Cass").textContent.includes("Impostor")`)

	b.run(`last("#Brann .chat-line input").focus()`)
	b.do(chromedp.KeyEvent("<b>Hi</b>" + kb.Enter))
	b.want(`last("#Cass .chat")?.textContent === "Brann<b>Hi</b>" && last("#Brann .chat-line input").value === ""`)

	// A thread is announced where it was started, and in the picker.
	b.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "thread": "True"})
	b.want(`last("#Cass .thread-notice") && inView(last("#Cass .thread-notice"))`)
	b.want(`last("#announcement").textContent.includes("Duel #1") && last("#channel option").text.endsWith("(new)")`)
	b.shoot("thread")
	b.click(`last("#Cass .thread-notice a")`)
	b.want(`button(card("Cass"), "Light") && !last(".chat") && !last("#channel option").text.endsWith("(new)")`)

	b.run(`last("#channel").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowUp))
	b.want(`last("#channel").selectedOptions[0].text === "# arena" && last("#Cass .welcome")`)
	b.say("Cass", "See <#"+b.until(`return last("#channel option").value`)+">")
	b.click(`last("#Cass .chat a.mention")`)
	b.want(`button(card("Cass"), "Light")`)
}

func TestNarrationOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("GM", "duel start", map[string]string{"opponent": "@Ayla", "npc": "Mook", "control": "me"})
	b.click(`button(card("Ayla"), "Light")`)
	b.want(`card("Cass").textContent.includes("Ready")`)
	b.send("GM", "gm say", map[string]string{"text": "_Rain falls._ The judge is ||her father||."})
	b.want(`last("#Cass .spoiler") && card("Cass").querySelector("em").textContent === "Rain falls."`)
	b.want(`!card("Cass").innerText.includes("her father")`)
	b.click(`last("#Cass .spoiler")`)
	b.want(`card("Cass").innerText.includes("her father")`)
	b.shoot("narration")
}

func TestSuggestionsAndFilesOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("GM", "npc import", nil)
	b.want(`last("#GM .error").textContent.startsWith("Choose a file")`)
	b.run(`const chosen = new DataTransfer();
		chosen.items.add(new File(["name,health\nGrendel,9\n"], "foes.csv"));
		last("#GM [name=file]").files = chosen.files;
		button(last("#GM"), "Send").click()`)
	b.want(`panel("GM")?.textContent.includes("Grendel")`)
	b.click(`button(panel("GM"), "Dismiss")`)
	b.want(`last("#GM .welcome")`)

	b.fill("Ayla", "duel start", nil)
	b.run(`last("#Ayla [name=npc]").focus()`)
	b.do(chromedp.KeyEvent("Moo"))
	b.want(`all("#Ayla datalist option").some(option => option.value === "Mook")`)
}

func TestMarkupOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.say("Ayla", "-# small")
	b.say("Ayla", "*a **b** \\* c* <:axe:123> <a:fire:456> **\u2068שלום\u2069** 2 * 3 * 4 -# plain")
	got := b.until(`return [".subtext", "em", "em strong", ".emoji", ".content > strong"]
		.map(selector => all("#Ayla .chat " + selector).map(node => node.textContent)).join("|")`)
	if want := "small|a b * c|b|:axe:,:fire:|\u2068שלום\u2069"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	b.want(`last("#Ayla .chat").textContent.endsWith(" 2 * 3 * 4 -# plain")`)

	b.run(`import("./message.js").then(({MessageView}) => {
		const view = new MessageView("1", {}, () => {});
		view.draw({
			content: "-# first\nplain\n-# last",
			embeds: [{image: {url: "attachment://chart.png"}}],
			attachments: [{id: "2", filename: "chart.png"}, {id: "3", filename: "fight.md"}],
		}, new Map());
		window.recap = view.node;
	})`)
	b.want(`window.recap?.querySelector(".embed img[alt='chart.png']") && recap.querySelectorAll(".file").length === 2`)
	b.want(`[...recap.querySelector(".content").childNodes].map(node => node.textContent).join("|") === "first|plain|\n|last"`)
}

func TestTheDemoAnswersOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	_, address := launch(t, nil, "demo")
	for name, spoil := range map[string]func(*http.Request){
		"another host name": func(r *http.Request) { r.Host = "rebound.test" },
		"another site":      func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
	} {
		request, err := http.NewRequest(http.MethodPost, address+"act", strings.NewReader("{}"))
		must(t, err)
		spoil(request)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		if must(t, response.Body.Close()); response.StatusCode != http.StatusForbidden {
			t.Errorf("%s: %s", name, response.Status)
		}
	}
}
