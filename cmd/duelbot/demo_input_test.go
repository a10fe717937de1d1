package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// doubleClick leaves the bot time to answer between the two clicks, as a hand does.
func (b browser) doubleClick(node string) {
	b.Helper()
	x, y := b.middleOf(node)
	b.do(chromedp.MouseClickXY(x, y))
	b.want(`idle()`)
	// The page may have moved, so the second click is aimed at the button anew.
	x, y = b.middleOf(node)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func TestTheFormOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	wantError := func(pattern string) {
		t.Helper()
		b.want(`/%s/.test(last("#Ayla .error").textContent)`, pattern)
	}
	b.send("Ayla", "fighter save", nil)
	wantError(`^Fill in “name”`)
	b.send("Ayla", "duel start", map[string]string{"stakes": strings.Repeat("a", 5000)})
	wantError(`^“stakes” is too long: it has 5000 characters`)
	b.send("Ayla", "duel history", map[string]string{"match": "1.5"})
	wantError(`^“match” must be a whole number`)
	b.send("Ayla", "fighter save", map[string]string{"name": "Red", "health": "100000"})
	wantError(`^“health” must be a whole number from \d+ to \d+\.$`)
	b.want(`document.activeElement.name === "health" && document.activeElement.value === "100000"`)
	b.shoot("form-error")
	b.say("Ayla", "/duel start")
	wantError(`looks like a command`)
	b.wantActs(0)

	// The bot refuses a duel with oneself. A double click sends it once, and what was typed is kept.
	b.fill("Ayla", "duel start", map[string]string{"opponent": "@Ayla", "stakes": "Pride"})
	b.doubleClick(`button(last("#Ayla"), "Send")`)
	b.wantActs(1)
	b.want(`panel("Ayla") && !card("Ayla") && last("#Ayla [name=stakes]").value === "Pride"`)
	wantError(`^$`)
	b.run(`const send = button(last("#Ayla"), "Send"); send.click(); send.click()`)
	b.wantActs(1)
	b.click(`button(last("#Ayla"), "Clear")`)
	b.want(`last("#Ayla [name=stakes]").value === ""`)

	// A fight folds every form but one that is being filled in, and its end brings them back.
	b.fill("Cass", "duel start", nil)
	b.run(`last("#Cass [name=stakes]").focus()`)
	b.do(chromedp.KeyEvent("Gold"))
	b.challenge()
	b.want(`all(".command").filter(shown).map(form => form.closest(".column").id).join() === "Cass"`)
	b.run(`button(card("Brann"), "Decline").click()`)
	b.want(`all(".command").filter(shown).length === 4`)
}

// makeTaps makes the two halves of a double tap on a phone that does not count its taps.
// Both are made before the first is answered, and so they are close in time however slow the machine is.
const makeTaps = `window.taps = [0, 1].map(() => new MouseEvent("click", {bubbles: true, detail: 1, clientX: 5, clientY: 5}))`

func TestADoubleTapOnTheDemoPageReachesTheBot(t *testing.T) {
	b := openDemo(t)
	b.usePhone()
	// Without reflexes nobody reads, so Ayla's press ends the round.
	for _, member := range []string{"Ayla", "Brann"} {
		b.send(member, "fighter save", map[string]string{"name": member, "reflexes": "0"})
	}
	b.challenge()
	b.press("Brann", "Defend")
	b.wantActs(4)
	b.run(makeTaps + `; window.tapped = button(card("Ayla"), "Defend"); tapped.dispatchEvent(taps[0])`)
	b.want(`idle() && button(card("Ayla"), "Defend") && button(card("Ayla"), "Defend") !== tapped`)
	b.run(`button(card("Ayla"), "Defend").dispatchEvent(taps[1])`)
	b.wantActs(2)
	b.want(`panel("Ayla").textContent.includes("double tap")`)
	b.shoot("double-tap-phone")

	// A later press of the same move counts.
	b.press("Ayla", "Defend")
	b.wantActs(1)
	b.want(`!panel("Ayla").textContent.includes("double tap")`)

	// A second half that lands on anything but a button of the bot's is stopped.
	b.run(makeTaps + `; button(card("Ayla"), "Light").dispatchEvent(taps[0])`)
	b.wantActs(1)
	b.run(`button(panel("Ayla"), "Dismiss").dispatchEvent(taps[1])`)
	b.wantActs(0)
}

func TestPressesOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.challenge()

	// The focus stays on Defend from one step to the next. Without reflexes nobody reads, so each round is one step.
	b.run(`button(card("Brann"), "Decline").click()`)
	for _, member := range []string{"Cass", "GM"} {
		b.send(member, "fighter save", map[string]string{"name": member, "reflexes": "0"})
	}
	b.send("Cass", "duel start", map[string]string{"opponent": "@GM"})
	b.want(`/Waiting for.*@Cass/.test(card("Cass")?.textContent)`)
	for _, round := range []string{"Round 2.", "Round 3."} {
		b.press("GM", "Defend")
		b.run(`if (!last("#Cass").contains(document.activeElement)) button(card("Cass"), "Defend").focus()`)
		b.do(chromedp.KeyEvent(kb.Enter))
		b.want(`idle() && card("Cass")?.textContent.includes(%q) && document.activeElement === button(card("Cass"), "Defend")`, round)
	}

	// Arrow keys only look through a select, and Enter plays.
	b.send("Ayla", "duel start", map[string]string{"npc": "Mook", "rules": "swords"})
	b.want(`card("Ayla")?.querySelector("select")`)
	b.run(`acts.length = 0; card("Ayla").querySelector("select").focus()`)
	b.do(chromedp.KeyEvent(kb.ArrowDown + kb.ArrowDown))
	b.want(`document.activeElement.selectedIndex === 2 && shown(button(card("Ayla"), "Choose"))`)
	b.shoot("select")
	b.wantActs(0)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.wantActs(1)
	b.want(`!card("Ayla").querySelector('option[value^=blind]') && document.activeElement.closest("#Ayla .message")`)
}

func TestTheReadersPlaceOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.resize(1500, 600)
	speech := strings.Repeat("And another thing. ", 100)
	b.challenge()
	b.say("Brann", speech)
	b.say("Brann", speech)
	b.want(`atFoot(list("Cass")) && atFoot(list("GM"))`)

	// Cass reads on while the card above her changes and new ones come below. The GM, at the foot, follows.
	b.run(`list("Cass").scrollTop += offset(last("#Cass .chat")) - 100`)
	const cassIsUndisturbed = `Math.abs(offset(last("#Cass .chat")) - 100) < 2`
	b.moveAll(map[string]string{"Ayla": "Defend", "Brann": "Defend"}, "Round 2.")
	b.want(`!all("#Cass .message")[0].querySelector("button")`)
	b.want(cassIsUndisturbed + ` && atFoot(list("GM"))`)

	// Her place outlasts a hidden column, and a visit to another channel.
	b.run(`button(last("nav"), "Cass").click(); button(last("nav"), "Cass").click()`)
	b.run(`location.hash = last("#channel option").value`)
	b.want(`last("#Cass .welcome")`)
	b.run(`history.back()`)
	b.want(`last("#Cass .chat") && ` + cassIsUndisturbed)
	b.shoot("place")
	b.click(`last("#Cass .news-below")`)
	b.want(`atFoot(list("Cass")) && !shown(last("#Cass .news-below"))`)

	// An answer comes into view from wherever the reader was, and a long one from its beginning.
	b.run(`list("Cass").scrollTop = 0`)
	b.send("Cass", "duel list", nil)
	b.want(`inView(panel("Cass"))`)
	b.send("Cass", "duel rules", nil)
	b.want(`panel("Cass").offsetHeight > list("Cass").clientHeight && Math.abs(offset(panel("Cass"))) < 2`)

	// An answer in place is shown where it is, far from the foot.
	b.press("Ayla", "Defend")
	b.say("Brann", speech)
	b.run(`button(card("Ayla"), "My panel").click()`)
	b.say("Brann", speech)
	b.want(`atFoot(list("Ayla")) && !inView(panel("Ayla"))`)
	b.run(`button(panel("Ayla"), "Heavy").click()`)
	b.want(`idle() && /You chose.*Heavy/.test(panel("Ayla").textContent) && inView(panel("Ayla")) && !atFoot(list("Ayla"))`)
}
