package main

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

// tallestCard has Ayla and Brann make some moves in turn, and returns the height of the tallest live card on the way.
func (b browser) tallestCard(name string, steps [][2]string) (tallest int) {
	b.Helper()
	for i := 0; i < len(steps) && !strings.Contains(b.card(), "Rematch"); {
		height, err := strconv.Atoi(b.until(`return String(card("Ayla").offsetHeight)`))
		must(b, err)
		if height > tallest {
			tallest = height
			b.run(`card("Ayla").scrollIntoView()`)
			b.shoot(name)
		}
		question := b.until(`return card("Ayla").querySelector(".content").textContent.match(/(Round|Exchange|The blind)[^.]*/)[0]`)
		awaited := awaitedMember.FindStringSubmatch(b.card())[1]
		b.press(awaited, map[string]string{"Ayla": steps[i][0], "Brann": steps[i][1]}[awaited])
		if !strings.Contains(b.card(), question+".") {
			i++
		}
	}
	return tallest
}

func TestALiveCardFitsAPhone(t *testing.T) {
	t.Parallel()
	bids := [][2]string{{"2 Mountain", "2 Crane"}, {"1 🪨 + 1 📄", "1 📄 + 1 ✂️"}, {"2 Mountain", "2 Mountain"}}
	exchange := slices.Concat(bids, [][2]string{{"Mountain", "Mountain"}})
	swords := [][2]string{{"blind rock paper", "blind paper rock"}}
	var pressure [][2]string
	for range 2 {
		swords = append(swords, exchange...)
		pressure = append(pressure, [2]string{"Light", "Heavy"}, [2]string{"Evade", "Heavy"}, [2]string{"Light", "Heavy"}, [2]string{"Heavy", "Defend"})
	}
	for name, c := range map[string]struct {
		option, value string
		characters    []string
		steps         [][2]string
		gear          map[string]string
	}{
		"pressure": {"health", "12", nil, pressure, nil}, "swords": {"tokens", "60", nil, swords, nil},
		"long-names": {"health", "12", []string{"Seraphina Brightwater", "Grimbold the Unwashed"}, pressure, map[string]string{"weapon": "maul"}},
		"effects": {
			"health", "12", []string{"Red", "Oak"},
			[][2]string{{"Light", "Counter"}, {"Counter", "Light"}, {"Light", "Light"}, {"Light", "Counter"}, {"Counter", "Light"}},
			map[string]string{"weapon": "poisoned blade", "skill": "Crane's Beak, light: disarm"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := openDemo(t)
			b.usePhone()
			options := map[string]string{"opponent": "@Brann", "stakes": "The last seat by the fire", c.option: c.value}
			for i, name := range c.characters {
				c.gear["name"] = name
				b.send([]string{"Ayla", "Brann"}[i], "fighter save", c.gear)
				options["clock"] = "10 min"
			}
			b.send("Ayla", "duel start", options)
			tallest := b.tallestCard("tallest-"+name, c.steps)
			if t.Logf("the tallest card has %d px", tallest); tallest > 720 {
				t.Error("it does not fit")
			}
		})
	}
}
