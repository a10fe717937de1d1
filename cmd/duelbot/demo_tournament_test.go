package main

import (
	"strings"
	"testing"
)

// board is a script's expression for the tournament's public message, as Ayla sees it.
const board = `all("#Ayla .message:not(.ephemeral)").find(message => message.textContent.includes("Tournament #"))`

func (b browser) shootBoard(name string) {
	b.Helper()
	b.want(`%s.querySelector('img[alt^="tournament"]')?.naturalWidth > 0`, board)
	b.run(`%s.scrollIntoView()`, board)
	b.shoot(name)
	b.run(`%s.querySelector('img[alt^="tournament"]').scrollIntoView({block: "center"})`, board)
	b.shoot(name + "-picture")
}

func TestATournamentOfSixOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("GM", "tournament open", map[string]string{"name": "The Midwinter Joust", "until": "first_blood"})
	members := []string{"Ayla", "Brann", "Cass", "Dara", "Eli", "GM"}
	for _, member := range members {
		b.press(member, "Join")
	}
	b.shoot("tournament-lobby")
	b.press("GM", "Start")
	hall := b.until(`return last("#channel").value`)
	for duel := 1; duel <= 5; duel++ {
		b.until(`const link = [...%s.querySelectorAll("a.mention")].find(link => link.textContent.includes("Duel #%d"));
			link?.click();
			return link?.textContent`, board, duel)
		b.want(`button(card("Ayla"), "Light")`)
		moves := map[string]string{}
		for _, member := range members {
			moves[member] = "Defend"
		}
		moves[awaitedMember.FindStringSubmatch(b.card())[1]] = "Heavy"
		b.moveAll(moves, "first blood!")
		b.run(`last("#channel").value = %q; last("#channel").dispatchEvent(new Event("change"))`, hall)
		b.want(`%s?.textContent.split(" beat ").length > %d`, board, duel)
		if duel == 2 {
			b.shootBoard("tournament-under-way")
		}
	}
	b.want(`last("#Ayla .message:not(.ephemeral)").textContent.includes("The road to the title")`)
	b.shoot("tournament-champion")
}

func TestTournamentsOnAPhone(t *testing.T) {
	t.Parallel()
	fields := map[string]string{"knockout-5": "Sir Gareth of the Western Marches, Mook x2, Captain"}
	if !testing.Short() {
		fields["knockout-16"] = "Sir Gareth of the Western Marches, Mook x7, Duelist x7"
		fields["knockout-32"] = "Sir Gareth of the Western Marches, Minion x15, Mook x15"
		fields["league-10"] = "Sir Gareth of the Western Marches, Minion x4, Mook x4"
	}
	for name, npcs := range fields {
		t.Run(name, func(t *testing.T) {
			b := openDemo(t)
			b.usePhone()
			format, _, _ := strings.Cut(name, "-")
			b.send("Ayla", "tournament open", map[string]string{"name": "The Midwinter Joust", "npcs": npcs, "format": format})
			b.press("Ayla", "Join")
			b.press("Ayla", "Start")
			// A picture's size is settled from the start. One that is kept shows more once the NPCs have fought.
			if *screenshots != "" {
				b.want(`%s.textContent.split("⚔️").length <= 3 && /Ayla[^⚔]* in #/.test(%[1]s.textContent)`, board)
			}
			b.shootBoard(name)
		})
	}
}
