package main

import "testing"

func TestTheMenuOnAPhone(t *testing.T) {
	b := openDemo(t)
	b.usePhone()
	wantWholeInView := func(name string) {
		t.Helper()
		b.want(`idle() && panel("Ayla") && inView(panel("Ayla")) && !shown(last("#Ayla .command"))`)
		b.shoot(name)
	}
	b.shoot("welcome-phone")
	b.click(`button(list("Ayla"), "Open the menu")`)
	wantWholeInView("menu-phone")

	b.pick("Character")
	b.click(`button(panel("Ayla"), "New character")`)
	b.want(`idle() && document.activeElement === all("#Ayla .modal input")[0]`)
	b.run(`document.execCommand("insertText", false, "Red")`)
	b.shoot("menu-form-phone")
	b.run(`button(last("#Ayla .modal"), "Submit").click()`)
	b.want(`!last(".modal") && all("#Ayla .message").length === 1 && panel("Ayla").textContent.includes("Red")`)
	wantWholeInView("menu-character-phone")

	for _, label := range []string{"Back", "Run a fight", "Ambush", "Minion"} {
		b.pick(label)
	}
	wantWholeInView("menu-fight-phone")

	b.send("Ayla", "duel menu", nil)
	b.pick("Challenge")
	wantWholeInView("menu-challenge-phone")
	b.pick("@Brann")
	b.want(`card("Ayla")?.textContent.includes("@Brann")`)

	b.send("Cass", "Challenge to a duel", map[string]string{"member": "@Dara"})
	b.want(`card("Ayla")?.textContent.includes("@Dara")`)
}
