package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save pictures of the demo page in this folder")

// browser is Chromium on the demo page.
type browser struct {
	*testing.T
	ctx     context.Context
	demo    *exec.Cmd
	address string
}

// openDemo starts a demo, and opens its page on a wide screen.
func openDemo(t *testing.T, args ...string) browser {
	t.Parallel()
	ctx := takeWindow(t)
	demo, address := launch(t, nil, append([]string{"demo"}, args...)...)
	b := browser{t, ctx, demo, address}
	b.do(chromedp.EmulateViewport(1500, 900), chromedp.Navigate(address))
	b.want(`shown(last("#GM .command"))`)
	b.run(watchPage)
	return b
}

// watchPage notes what the page sends, but for requests for suggestions, and any error that it throws.
const watchPage = `
	window.acts = [];
	window.errors = [];
	addEventListener("error", event => errors.push(event.message));
	addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
	const realFetch = fetch;
	window.fetch = (url, request) => {
		const act = url === "act" && JSON.parse(request.body);
		if (act && !act.call?.focused) acts.push(act);
		return realFetch(url, request);
	};`

// vocabulary is what every script of a test can use. A card is a public message with controls.
const vocabulary = `
	const all = selector => [...document.querySelectorAll(selector)];
	const last = selector => all(selector).at(-1);
	const card = member => last("#" + member + " .message:not(.ephemeral):has(button)");
	const panel = member => last("#" + member + " .ephemeral");
	const list = member => last("#" + member + " .messages");
	const button = (parent, name) => parent?.querySelector('button[name="' + name + '"]');
	const shown = node => node?.checkVisibility();
	const idle = () => !last("[aria-busy=true]");
	const offset = node => node.getBoundingClientRect().top - node.closest(".messages").getBoundingClientRect().top;
	const inView = node => offset(node) > -1 && offset(node) + node.offsetHeight < node.closest(".messages").clientHeight + 1;
	const atFoot = list => list.scrollHeight - list.scrollTop - list.clientHeight < 2;
`

func (b browser) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, actions...))
}

// until runs a script in the page until it returns some text.
func (b browser) until(format string, args ...any) string {
	b.Helper()
	script := fmt.Sprintf(format, args...)
	poll := chromedp.PollFunction[string]("() => {"+vocabulary+script+"}",
		chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))
	result, err := chromedp.Run(b.ctx, poll)
	if err != nil {
		page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`window.errors + "\n" + document.body.innerText`))
		b.Fatalf("%v: %s\nThe page has: %s", err, script, page)
	}
	return result
}

// want waits until an expression is true.
func (b browser) want(format string, args ...any) {
	b.Helper()
	b.until(`return (%s) ? "true" : ""`, fmt.Sprintf(format, args...))
}

// run runs a script once.
func (b browser) run(format string, args ...any) {
	b.Helper()
	b.until(`%s; return "done"`, fmt.Sprintf(format, args...))
}

// wantActs requires that the page has sent so many acts since this was last called.
func (b browser) wantActs(count int) {
	b.Helper()
	b.want(`idle()`)
	var acts []json.RawMessage
	sent := b.until(`return JSON.stringify(acts.splice(0))`)
	must(b, json.Unmarshal([]byte(sent), &acts))
	if len(acts) != count {
		b.Fatalf("want %d acts, and the page sent %s", count, sent)
	}
}

// middleOf scrolls to a node, and returns where it is on the screen.
func (b browser) middleOf(node string) (x, y float64) {
	b.Helper()
	b.want(`idle() && shown(%s)`, node)
	middle := b.until(`const node = %s;
		node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect();
		return (box.x + box.width / 2) + " " + (box.y + box.height / 2)`, node)
	_, err := fmt.Sscan(middle, &x, &y)
	must(b, err)
	return x, y
}

// click clicks a node with the mouse.
func (b browser) click(node string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.middleOf(node)))
}

// fill fills in a member's command form, opening it if need be. A user or a role is given as "@Name".
func (b browser) fill(member, command string, options map[string]string) {
	b.Helper()
	values, err := json.Marshal(options)
	must(b, err)
	b.want(`idle()`)
	b.run(`const form = last("#%s .command"), picker = form.querySelector(".picker");
		if (form.hidden) button(form.parentNode, "Commands").click();
		picker.value = %q;
		picker.dispatchEvent(new Event("change"));
		for (const [name, value] of Object.entries(%s ?? {})) {
			const input = form.elements[name];
			input.value = [...input.options ?? []].find(option => option.text === value)?.value ?? value;
		}`, member, command, values)
}

// send runs a command, and waits for the answer.
func (b browser) send(member, command string, options map[string]string) {
	b.Helper()
	b.fill(member, command, options)
	b.run(`button(last("#%s .command"), "Send").click()`, member)
	b.want(`idle()`)
}

// say has a member write in the channel.
func (b browser) say(member, text string) {
	b.Helper()
	b.want(`idle()`)
	b.run(`const form = last("#%s .chat-line"); form.elements.chat.value = %q; button(form, "Say").click()`, member, text)
	b.want(`idle()`)
}

// press uses a button or a select of the newest card, and waits for the answer and for the card to change.
// If the card lacks it, as during a read, it is looked for on the member's panel.
func (b browser) press(member, label string) {
	b.Helper()
	b.want(`idle() && card(%q)`, member)
	const controlOn = `const controlOn = message => button(message, %[2]q) ?? message?.querySelector('option[value=%[2]q]');`
	before := b.until(controlOn+`if (!controlOn(card(%[1]q))) button(card(%[1]q), "My panel")?.click();
		return card(%[1]q).dataset.id + card(%[1]q).textContent`, member, label)
	b.until(controlOn+`const control = controlOn(card(%[1]q)) ?? controlOn(panel(%[1]q));
		if (!control || !idle()) return;
		if (control.tagName === "BUTTON") {
			control.click();
		} else {
			control.selected = true;
			control.parentNode.dispatchEvent(new Event("change"));
		}
		return "pressed"`, member, label)
	b.want(`idle() && card(%[1]q) && card(%[1]q).dataset.id + card(%[1]q).textContent !== %q`, member, before)
}

// card returns the text of the newest card.
func (b browser) card() string {
	b.Helper()
	return b.until(`return card("Ayla")?.textContent`)
}

var awaitedMember = regexp.MustCompile(`Waiting for @(Ayla|Brann|Cass|Dara|Eli|GM)`)

// moveAll has each member whom the card awaits press their move, until the card holds a text.
func (b browser) moveAll(moves map[string]string, until string) {
	b.Helper()
	for card := b.card(); !strings.Contains(card, until); card = b.card() {
		awaited := awaitedMember.FindStringSubmatch(card)
		if awaited == nil {
			b.Fatalf("the card awaits nobody: %s", card)
		}
		b.press(awaited[1], moves[awaited[1]])
	}
}

// challenge has Ayla challenge Brann, and waits for the card.
func (b browser) challenge() {
	b.Helper()
	b.send("Ayla", "duel start", map[string]string{"opponent": "@Brann"})
	b.card()
}

// resize changes the screen, and waits for the page to fit itself to that.
func (b browser) resize(width, height int64) {
	b.Helper()
	b.do(chromedp.EmulateViewport(width, height))
	b.want(`innerWidth === %d && innerHeight === %d && (innerWidth <= 700) === (all(".column").filter(shown).length === 1)`, width, height)
}

func (b browser) usePhone() {
	b.Helper()
	b.resize(390, 720)
}

// shoot checks that the page is sound as it stands, and saves a picture if those are asked for.
func (b browser) shoot(name string) {
	b.Helper()
	if b.until(`return String(all("html, .messages").some(node => node.scrollWidth > node.clientWidth))`) != "false" {
		b.Errorf("%s: the page overflows", name)
	}
	if thrown := b.until(`return JSON.stringify(errors)`); thrown != "[]" {
		b.Errorf("%s: the page threw %s", name, thrown)
	}
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b, err)
		must(b, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644))
	}
}
