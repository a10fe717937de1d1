package main

import "testing"

func TestPortraitsAndBlocksOnTheDemoPage(t *testing.T) {
	b := openDemo(t)
	b.usePhone()
	const code = "```text\n**Ayla**  2\n> Brann   1\n```"
	b.run(`import("./message.js").then(({MessageView}) => {
		const view = new MessageView("1", {}, () => {});
		view.draw({embeds: [
			{author: {name: "Ayla"}, thumbnail: {url: "https://portraits.test/ayla.png"}, color: 0x3498db,
				description: "> She bows low, and comes up with the blade already moving.\n> \n> *Too slow.*\nA light attack."},
			{author: {name: "\u2068brann\u2069"}, thumbnail: {url: "https://portraits.test/brann.png"}, color: 0xe67e22,
				description: "He turns it aside.", footer: {text: "Round 2"}},
			{title: "Ayla wins", thumbnail: {url: "https://portraits.test/ayla.png"}, description: %q},
		]}, new Map());
		list("Ayla").prepend(view.node);
	})`, code)
	b.want(`all(".embed").length === 3`)
	b.want(`all(".embed-author")[0].textContent === "Ayla" && all(".quote").length === 3`)
	b.want(`last(".embed pre").textContent === "**Ayla**  2\n> Brann   1"`)
	b.want(`all(".portrait").map(node => node.textContent).join() === "A,B," && last(".portrait").matches(".silhouette")`)
	b.want(`last(".portrait").title === "https://portraits.test/ayla.png" && !last(".embed img")`)
	b.want(`new Set(all(".portrait").map(node => node.style.backgroundColor)).size === 2`)
	b.run(`list("Ayla").scrollTop = 0`)
	b.shoot("portraits-phone")
}
