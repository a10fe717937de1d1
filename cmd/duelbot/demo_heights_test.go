package main

// These tests measure cards and panels on a phone. They find everything by its custom id or its place, and
// read no wording. A target is for a typical round, so it is the median of a seeded fight that must meet it.

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

var heightsSeed = flag.String("heights.seed", "1", "the seed of the fights that are measured")

// The targets, on a screen of 390 by 720.
const (
	cardOfTwoPixels    = 480
	cardOfSevenPixels  = 720
	panelOfSevenPixels = 560
	panelInRound6Lines = 8
)

// fightVocabulary reads custom ids. A move is a button or an option of a select, and its verb ends its id or is its value.
const fightVocabulary = `
	const fields = control => control.closest("[data-custom-id]").dataset.customId.split(":");
	const controls = message => [...message?.querySelectorAll("button[data-custom-id]:enabled, select:enabled option:not([hidden])") ?? []];
	const withAction = (message, action) => controls(message).find(control => fields(control)[1] === action);
	const stepOf = control => Number(fields(control)[3]);
	const verbOf = control => (control.value || fields(control).at(-1)).match(/(light|heavy|defend|counter|evade|(blind|bid|throw) [a-z ]+)$/)?.[0];
	const moves = message => controls(message).filter(control => ["move", "at"].includes(fields(control)[1]) && verbOf(control));
	const cardStep = () => withAction(card("Ayla"), "rematch") ? -1 : Math.max(...controls(card("Ayla")).map(stepOf));
	const use = control => {
		if (control.tagName === "BUTTON") return control.click();
		control.selected = true;
		control.parentNode.dispatchEvent(new Event("change"));
	};
`

// measureScript measures the node called message. Its lines leave out the bot's name, the controls and "Only you can see this".
const measureScript = `
	const parts = [...message.querySelectorAll(".content, .embed-body")];
	const boxes = parts.flatMap(part => {
		const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), range = new Range(), boxes = [];
		while (texts.nextNode()) {
			range.selectNode(texts.currentNode);
			boxes.push(...[...range.getClientRects()].filter(box => box.width > 0));
		}
		return boxes;
	});
	let wrapped = 0, foot = -Infinity;
	for (const box of boxes.sort((a, b) => a.top - b.top)) {
		if (box.top + box.height / 2 < foot) continue;
		wrapped++;
		foot = box.bottom;
	}
	const lines = parts.flatMap(part => part.innerText.split("\n")).filter(line => line.trim()).length;
	return JSON.stringify({pixels: message.offsetHeight, lines, wrapped})`

// messageSize is the room that a card or a panel takes.
type messageSize struct {
	Pixels int
	// Lines counts the lines of the text that are not empty, and Wrapped those that they make on the screen.
	Lines, Wrapped int
}

// roundSizes holds the sizes of one round or, in swords, of one step. Reads are left out.
type roundSizes struct {
	card messageSize
	// asking holds each player's panel as the round begins, and chosen the first player's once they have chosen.
	asking, chosen []messageSize
}

// measuredFight is a fight that is played on a phone, and measured on the way.
type measuredFight struct {
	browser
	name    string
	players []string
}

func newMeasuredFight(t *testing.T, name string, players ...string) measuredFight {
	b := openDemo(t, "--seed", *heightsSeed)
	b.usePhone()
	return measuredFight{b, name, players}
}

func (f measuredFight) ask(format string, args ...any) string {
	f.Helper()
	return f.until(`%s`, fightVocabulary+fmt.Sprintf(format, args...))
}

// step returns the step that the card asks for, or "-1" once the fight is over.
func (f measuredFight) step() string {
	f.Helper()
	return f.ask(`return card("Ayla") && String(cardStep())`)
}

func (f measuredFight) pressOnCard(member, action string) {
	f.Helper()
	f.ask(`const control = withAction(card(%q), %q);
		if (!control || !idle()) return;
		use(control);
		return "pressed"`, member, action)
	f.want(`idle()`)
}

// play measures each round, and then plays it with a verb for each player. It stops if the fight ends.
func (f measuredFight) play(rounds ...[]string) (sizes []roundSizes) {
	f.Helper()
	for i, verbs := range rounds {
		step := f.step()
		if step == "-1" {
			break
		}
		sizes = append(sizes, f.playRound(fmt.Sprintf("%02d", i+1), step, verbs))
		for f.awaitStepAfter(step) == "read" {
			step = f.step()
			for at, player := range f.players {
				if f.step() == step {
					f.pressOnCard(player, "panel")
					f.move(player, "panel", step, verbs[at])
				}
			}
		}
	}
	return sizes
}

func (f measuredFight) playRound(round, step string, verbs []string) (sizes roundSizes) {
	f.Helper()
	sizes.card = f.measure("card", f.players[0], round+"-card")
	// A panel is edited a moment after the card. It is of no interest if it offers no move.
	offersMoves := func(player string) bool {
		return f.ask(`const offered = moves(panel(%q));
			return offered.every(move => stepOf(move) >= %s) && String(offered.length > 0)`, player, step) == "true"
	}
	for _, player := range f.players {
		if offersMoves(player) {
			sizes.asking = append(sizes.asking, f.measure("panel", player, round+"-panel-"+player))
		}
	}
	for at, player := range f.players {
		f.move(player, "card", step, verbs[at])
		if at == 0 && offersMoves(player) {
			sizes.chosen = append(sizes.chosen, f.measure("panel", player, round+"-panel-"+player+"-chosen"))
		}
	}
	return sizes
}

// move plays a verb on the "card" or the "panel", or else the first move there. Without any, it does nothing.
func (f measuredFight) move(player, where, step, verb string) {
	f.Helper()
	f.ask(`const offered = moves(%s(%q)).filter(move => stepOf(move) === %s);
		if (offered.length > 0) use(offered.find(move => verbOf(move) === %q) ?? offered[0]);
		return "done"`, where, player, step, verb)
	f.want(`idle()`)
}

// awaitStepAfter waits for the next card, and returns "read" if that leaves the moves to the panels.
func (f measuredFight) awaitStepAfter(step string) string {
	f.Helper()
	return f.ask(`if (!card("Ayla") || cardStep() === %s) return;
		return cardStep() !== -1 && moves(card("Ayla")).length === 0 ? "read" : "other"`, step)
}

// measure measures a member's newest "card" or "panel".
func (f measuredFight) measure(kind, member, name string) (size messageSize) {
	f.Helper()
	f.run(`button(last("nav"), %q).click()`, member)
	measured := f.until(`const message = %s(%q); if (!shown(message)) return; %s`, kind, member, measureScript)
	must(f, json.Unmarshal([]byte(measured), &size))
	f.Logf("%-22s %4d px, %2d lines, %2d as wrapped", name, size.Pixels, size.Lines, size.Wrapped)
	if *screenshots != "" {
		f.shootWhole(fmt.Sprintf("%s(%q)", kind, member), size.Pixels, "heights-"+f.name+"-"+name)
	}
	return size
}

// shootWhole saves a picture of a message, on a screen that is made just tall enough for it.
func (b browser) shootWhole(message string, pixels int, name string) {
	b.Helper()
	const frame = 96 // The header and the chat line take this much.
	b.resize(390, int64(pixels+frame))
	b.run(`%s.scrollIntoView()`, message)
	b.want(`Math.abs(offset(%s)) < 2`, message)
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	must(b, err)
	must(b, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644))
	b.usePhone()
}

func inPixels(size messageSize) int { return size.Pixels }
func inLines(size messageSize) int  { return size.Lines }

// wantMedian compares the middle one of some sizes with a target.
func wantMedian(t *testing.T, what string, sizes []messageSize, unit func(messageSize) int, target int) {
	t.Helper()
	if len(sizes) == 0 {
		t.Fatalf("%s: nothing was measured", what)
	}
	var values []int
	for _, size := range sizes {
		values = append(values, unit(size))
	}
	slices.Sort(values)
	median := values[len(values)/2]
	t.Logf("%s: the median is %d, of %v", what, median, values)
	if median > target {
		t.Errorf("%s: %d is over the target of %d", what, median, target)
	}
}

func cardsOf(rounds []roundSizes) (cards []messageSize) {
	for _, round := range rounds {
		cards = append(cards, round.card)
	}
	return cards
}

func TestHeightsOfAPressureDuelOnAPhone(t *testing.T) {
	f := newMeasuredFight(t, "pressure", "Ayla", "Brann")
	// With that much health, nobody falls before round 6.
	f.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "health": "10"})
	rounds := f.play(
		[]string{"heavy", "defend"}, []string{"light", "heavy"}, []string{"heavy", "counter"},
		[]string{"defend", "light"}, []string{"light", "counter"}, []string{"evade", "heavy"},
		[]string{"defend", "heavy"},
	)
	wantMedian(t, "a card's pixels", cardsOf(rounds), inPixels, cardOfTwoPixels)
	if len(rounds) < 6 {
		t.Fatalf("the duel ended in round %d", len(rounds))
	}
	wantMedian(t, "a panel's lines as round 6 begins", rounds[5].asking, inLines, panelInRound6Lines)
	wantMedian(t, "a panel's lines after choosing in round 6", rounds[5].chosen, inLines, panelInRound6Lines)
}

func TestHeightsOfASwordsDuelOnAPhone(t *testing.T) {
	f := newMeasuredFight(t, "swords", "Ayla", "Brann")
	f.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "rules": "swords"})
	bids := [][]string{
		{"bid rock rock", "bid paper paper"}, {"bid rock paper", "bid paper scissors"}, {"bid scissors scissors", "bid rock rock"},
	}
	steps := f.play(slices.Concat(
		[][]string{{"blind rock paper", "blind paper scissors"}},
		bids, [][]string{{"throw rock", "throw scissors"}},
		bids, [][]string{{"throw rock", "throw paper"}},
		bids[:1],
	)...)
	wantMedian(t, "a card's pixels", cardsOf(steps), inPixels, cardOfTwoPixels)
}

func TestHeightsOfAFightOfSevenOnAPhone(t *testing.T) {
	f := newMeasuredFight(t, "seven", "Ayla", "Brann", "Cass")
	f.send("GM", "duel skirmish", map[string]string{"npcs": "Minion x3, Captain", "health": "10"})
	for _, player := range f.players {
		f.pressOnCard(player, "join")
	}
	f.pressOnCard("GM", "begin")
	f.ask(`return moves(card("Ayla")).length > 0 && "begun"`)
	rounds := f.play(
		[]string{"light", "defend", "counter"}, []string{"defend", "heavy", "evade"}, []string{"counter", "defend", "light"},
		[]string{"evade", "counter", "heavy"}, []string{"heavy", "light", "defend"}, []string{"light", "evade", "counter"},
		[]string{"defend", "heavy", "light"},
	)
	var asking, chosen []messageSize
	for _, round := range rounds {
		asking, chosen = append(asking, round.asking...), append(chosen, round.chosen...)
	}
	wantMedian(t, "a card's pixels", cardsOf(rounds), inPixels, cardOfSevenPixels)
	wantMedian(t, "a panel's pixels as a round begins", asking, inPixels, panelOfSevenPixels)
	wantMedian(t, "a panel's pixels after choosing", chosen, inPixels, panelOfSevenPixels)
}

func TestHeightsOfThreeEncountersOnAPhone(t *testing.T) {
	f := newMeasuredFight(t, "", "Ayla", "Brann", "Cass")
	for _, player := range f.players {
		f.send(player, "fighter save", map[string]string{"name": player})
	}
	var rounds []roundSizes
	for _, c := range []struct{ goal, npcs, theme, opening, move string }{
		{"escape", "Security Guard x4", "guns", "The lights go red. Boots on the stairs.", "evade"},
		{"hold", "Thug x4", "blades", "The doors will not last until dawn. You might.", "defend"},
		{"catch", "Cutpurse", "brawl", "Your purse is suddenly light, and somebody is running.", "heavy"},
	} {
		f.name = c.goal
		f.run(`button(last("nav"), "GM").click()`)
		f.send("GM", "encounter save", map[string]string{
			"name": c.goal, "goal": c.goal, "npcs": c.npcs, "theme": c.theme, "opening": c.opening, "difficulty": "fair",
		})
		f.want(`document.body.innerText.includes("Saved %s")`, c.goal)
		f.shoot("encounter-saved-" + c.goal)
		f.send("GM", "encounter run", map[string]string{"name": c.goal})
		f.ask(`return card("Ayla") && cardStep() === 1 && "begun"`)
		plan := [][]string{{c.move, "counter", c.move}, {"counter", c.move, "light"}, {c.move, c.move, "counter"}}
		rounds = append(rounds, f.play(slices.Repeat(plan, 10)...)...)
		f.measure("card", "Ayla", "last-card")
	}
	wantMedian(t, "a card's pixels", cardsOf(rounds), inPixels, cardOfSevenPixels)
}
