package main

import (
	"testing"

	"duelbot/rules/lang"
)

func TestTheDemoPageSwitchesToGermanOnAPhone(t *testing.T) {
	f := newMeasuredFight(t, "german", "Ayla", "Brann")
	f.want(`document.getElementById("language").value === "en-US"`)
	f.run(`Object.assign(document.getElementById("language"), {value: "de"}).dispatchEvent(new Event("change"))`)
	f.want(`document.getElementById("columns").lang === "de" && idle()`)
	f.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "health": "10"})
	f.want(`card("Ayla").innerText.includes(%q)`, lang.Of("de").Say("button.my_panel"))
	f.shoot("german-first-card")
	rounds := f.play(
		[]string{"heavy", "defend"}, []string{"light", "heavy"}, []string{"heavy", "counter"},
		[]string{"defend", "light"}, []string{"light", "counter"}, []string{"evade", "heavy"},
		[]string{"defend", "heavy"},
	)
	wantMedian(t, "a card's pixels", cardsOf(rounds), inPixels, cardOfTwoPixels)
	f.want(`document.documentElement.scrollWidth <= innerWidth`)
}
