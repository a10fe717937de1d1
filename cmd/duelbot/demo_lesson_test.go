package main

import (
	"fmt"
	"strconv"
	"testing"
)

// pick uses a button or a select option of Ayla's newest private message, by its label, and waits for the next page.
func (b browser) pick(label string) {
	b.Helper()
	before := b.until(`return panel("Ayla").textContent`)
	b.run(`const option = [...panel("Ayla").querySelectorAll("option")].find(option => option.text.endsWith(%[1]q));
		if (option) {
			option.selected = true;
			option.parentNode.dispatchEvent(new Event("change"));
		} else {
			button(panel("Ayla"), %[1]q).click();
		}`, label)
	b.want(`idle() && panel("Ayla").textContent !== %q`, before)
}

func TestALessonFitsAPhone(t *testing.T) {
	t.Parallel()
	for name, moves := range map[string][]string{
		"pressure": {"Heavy", "Evade", "Light", "Counter", "Defend", "Heavy"},
		"swords":   {"2 on Mantis and 1 on Crane", "Fold", "2 Mountain", "Fold", "1 🪨 + 1 📄", "Fold", "1 🪨 + 1 ✂️", "Crane", "Fold"},
	} {
		t.Run(name, func(t *testing.T) {
			b := openDemo(t)
			b.usePhone()
			measure := func(page int) {
				height, err := strconv.Atoi(b.until(`return String(panel("Ayla")?.offsetHeight ?? "")`))
				must(b, err)
				b.run(`panel("Ayla").scrollIntoView()`)
				b.shoot(fmt.Sprint("lesson-", name, "-", page))
				if t.Logf("page %d has %d px", page, height); height > 720 {
					t.Error("it does not fit")
				}
			}
			b.send("Ayla", "duel learn", map[string]string{"rules": name})
			measure(0)
			for i, move := range moves {
				b.pick(move)
				measure(i + 1)
			}
		})
	}
}

func TestALessonFoldsTheFormOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	const onlyAylasIsFolded = `!shown(last("#Ayla .command")) && shown(last("#Brann .command"))`
	b.send("Ayla", "duel learn", map[string]string{"rules": "pressure"})
	b.want(onlyAylasIsFolded)
	b.pick("Heavy")
	b.say("Brann", "Good luck.")
	b.want(`last("#Ayla .chat") && ` + onlyAylasIsFolded)
	b.click(`button(panel("Ayla"), "Dismiss")`)
	b.want(`shown(last("#Ayla .command"))`)

	// On a phone, any answer needs the room.
	b.usePhone()
	b.send("Ayla", "duel list", nil)
	b.want(`panel("Ayla") && !shown(last("#Ayla .command"))`)
}
