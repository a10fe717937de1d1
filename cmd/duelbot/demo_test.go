package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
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
	ctx context.Context
}

func openDemo(t *testing.T) browser {
	t.Parallel()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on the PATH, so the demo page is not tested")
	}
	_, address := launch(t, nil, "demo")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-proxy-server", true))
	ctx, closeBrowser := chromedp.NewExecAllocator(patient(t), options...)
	ctx, _ = chromedp.NewContext(ctx)
	t.Cleanup(closeBrowser)
	b := browser{t, ctx}
	must(t, chromedp.Do(ctx, chromedp.EmulateViewport(1500, 900), chromedp.Navigate(address), chromedp.WaitVisible("#GM form")))
	return b
}

// until runs a script in the page until it returns something.
func (b browser) until(format string, args ...any) string {
	b.Helper()
	script := fmt.Sprintf(`() => {
		const last = selector => [...document.querySelectorAll(selector)].at(-1);
		const card = member => last("#" + member + " .message:not(.ephemeral)");
		`+format+`}`, args...)
	result, err := chromedp.Run(b.ctx, chromedp.PollFunction[string](script, chromedp.WithPollingInterval(10*time.Millisecond), chromedp.WithPollingTimeout(time.Minute)))
	if err != nil {
		b.Fatalf("%v: %s", err, script)
	}
	return result
}

// send fills in a member's command form. A user is given as "@Name".
func (b browser) send(member, command string, options map[string]string) {
	b.Helper()
	values, err := json.Marshal(options)
	must(b, err)
	b.until(`const form = last("#%s form"), picker = form.querySelector(".line select");
		picker.value = %q; picker.dispatchEvent(new Event("change"));
		for (const [name, value] of Object.entries(%s ?? {})) {
			const input = form.elements[name];
			input.value = [...input.options ?? []].find(option => option.text === value)?.value ?? value;
		}
		form.elements.Send.click(); return "sent"`, member, command, values)
}

// press uses a button or a select of the newest card, and waits for the private answer and for the card to change.
func (b browser) press(member, label string) {
	b.Helper()
	before := b.until(`const on = card(%q), button = on?.querySelector('button[name="%s"]');
		const option = [...on?.querySelectorAll("option") ?? []].find(option => option.value === %[2]q);
		if (!button && !option) return;
		on.dataset.pressed = true;
		if (button) button.click(); else { option.selected = true; option.parentNode.dispatchEvent(new Event("change")); }
		return "pressed"`, member, label)
	b.until(`return !card(%q).dataset.pressed && last("#%[1]s .ephemeral") && %q`, member, before)
}

func (b browser) card() string { return b.until(`return card("Ayla")?.textContent`) }

func (b browser) shoot(name string, width, height int64) {
	b.Helper()
	must(b, chromedp.Do(b.ctx, chromedp.EmulateViewport(width, height)))
	b.until(`document.querySelectorAll(".messages").forEach(list => list.scrollTop = list.scrollHeight);
		return innerWidth === %d && (innerWidth > 700 || document.querySelectorAll(".column:not([hidden])").length === 1) && "ready"`, width)
	if overflow := b.until(`return String([...document.querySelectorAll("html, .messages")].some(node => node.scrollWidth > node.clientWidth))`); overflow != "false" {
		b.Errorf("the page overflows at %d pixels", width)
	}
	if *screenshots != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		must(b, err)
		must(b, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o644))
	}
}

// moveAll has each member whom the card awaits press their move, until the card holds a text.
func (b browser) moveAll(moves map[string]string, until string) {
	b.Helper()
	for card := b.card(); !strings.Contains(card, until); card = b.card() {
		_, awaited, _ := strings.Cut(card, "Waiting for @")
		member := regexp.MustCompile(`^[A-Z](M|[a-z]{3,4})`).FindString(awaited)
		b.press(member, moves[member])
	}
}

func TestADuelOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	const stakes = "The last seat by the fire"
	b.send("Ayla", "duel start", map[string]string{"opponent": "@Brann", "stakes": stakes})
	b.moveAll(map[string]string{"Ayla": "Light", "Brann": "Heavy"}, "Round 2.")
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Defend"}, "Round 3.")
	b.press("Ayla", "Heavy")
	b.until(`return last("#Ayla .ephemeral").textContent.match(/You chose Heavy.*Only you can see this/s)?.[0]`)
	if seen := b.until(`return last("#Cass .messages").textContent + last("#Brann .ephemeral").textContent`); strings.Contains(seen, "chose Heavy") || !strings.Contains(seen, stakes) {
		t.Errorf("the others see: %s", seen)
	}
	b.shoot("duel", 1500, 1080)
	b.shoot("phone", 375, 760)
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Defend"}, "Ayla wins!")
	b.send("Ayla", "duel history", map[string]string{"match": "1"})
	b.until(`return last("#Ayla .ephemeral img")?.naturalWidth > 0 && "drawn"`)

	b.send("Ayla", "duel start", map[string]string{"npc": "Mook", "rules": "swords", "stakes": "<b>text</b>"})
	b.press("Ayla", "blind rock paper")
	b.until(`return card("Ayla").textContent.match(/<b>text<.b>.*Both blinds are laid/s)?.[0]`)
	b.shoot("swords-phone", 375, 760)
}

func TestASkirmishOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.send("GM", "duel skirmish", map[string]string{"npcs": "Goblin x4, Boss", "health": "99"})
	for _, player := range []string{"Ayla", "Brann", "Cass"} {
		b.press(player, "Join")
	}
	b.press("GM", "Start")
	b.send("GM", "duel gm assign", map[string]string{"fighter": "Boss", "to": "@GM"})
	b.until(`return card("Ayla").textContent.match(/changes hands/)?.[0]`)
	b.moveAll(map[string]string{"Ayla": "Heavy", "Brann": "Light", "Cass": "Defend", "GM": "Heavy"}, "Round 2.")
	b.shoot("skirmish", 1500, 1100)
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
