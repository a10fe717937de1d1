package main

import (
	"testing"
)

// wantEcho waits for the echoBot to say something, in the channel's last message.
func (b browser) wantEcho(text string) {
	b.Helper()
	b.want(`idle() && last("#Ayla .content").textContent === %q`, text)
}

func TestCommandMentionsAndUserCommandsOnTheDemoPage(t *testing.T) {
	b := openEchoDemo(t, `{"content":"Try </echo twice:ECHO_ID> now."}`)
	b.usePhone()
	b.wantEcho("Try /echo twice now.")
	b.click(`button(last("#Ayla"), "Commands")`)
	b.click(`last("#Ayla a.mention")`)
	b.want(`last("#Ayla .picker").value === "echo twice" && shown(last("#Ayla [name=words]"))`)
	b.want(`last("#Brann .picker").value === "first" && !location.href.includes("#")`)
	b.wantActs(0)
	b.shoot("command-mention-phone")

	b.send("Ayla", "Wave at", nil)
	b.want(`last("#Ayla .error").textContent.includes("member")`)
	b.fill("Ayla", "Wave at", map[string]string{"member": "@Cass"})
	b.shoot("user-command-phone")
	b.click(`button(last("#Ayla"), "Send")`)
	b.wantEcho("Ayla ran: Wave at [Cass]")
}

func TestSelectsOnTheDemoPage(t *testing.T) {
	const options = `"options":[{"label":"A","value":"a","default":true},{"label":"B","value":"b"},{"label":"C","value":"c"}]`
	b := openEchoDemo(t, `{"components":[
		{"type":1,"components":[{"type":5,"custom_id":"foe","placeholder":"Whom?"}]},
		{"type":1,"components":[{"type":3,"custom_id":"letter","placeholder":"None","min_values":0,`+options+`}]},
		{"type":1,"components":[{"type":3,"custom_id":"letters","max_values":2,`+options+`}]},
		{"type":1,"components":[{"type":5,"custom_id":"party","placeholder":"Who comes?","max_values":6}]}]}`)
	b.usePhone()
	pick := func(id, label string) {
		t.Helper()
		b.run(`const select = last("#Ayla [data-custom-id=%s]");
			[...select.options].find(option => option.text === %q).selected = true;
			select.dispatchEvent(new Event("change"))`, id, label)
	}
	pick("foe", "@Brann")
	b.wantEcho("Ayla picked: [Brann]")
	pick("letter", "None")
	b.wantEcho("Ayla picked: []")

	const choose = `button(last("#Ayla .checklist[open]"), "Choose")`
	tick := func(label string) {
		t.Helper()
		// A click by position could miss, while the last answer is still scrolling the list.
		b.run(`all("#Ayla .checklist[open] label").find(label => label.textContent === %q).click()`, label)
	}
	b.run(`last("#Ayla [data-custom-id=letters]").click()`)
	tick("B")
	tick("C")
	b.want(choose + `.disabled`)
	tick("B")
	b.shoot("selects-phone")
	b.click(choose)
	b.wantEcho("Ayla picked: [a c]")
	b.want(`!last(".checklist[open]")`)

	b.run(`last("#Ayla [data-custom-id=party]").click()`)
	tick("@Eli")
	tick("@Cass")
	b.run(choose + `.click()`)
	b.wantEcho("Ayla picked: [Cass Eli]")
	b.want(`!last(".checklist[open]")`)
}
