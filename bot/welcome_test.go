package bot

import (
	"net/http"
	"testing"

	"duelbot/bot/standin"
)

func withWelcome(t *table) { t.env.welcomes = true }

func TestTheFirstAnswerToAManagerPointsToTheMenuAndTheHouseRules(t *testing.T) {
	table := newTable(t, withWelcome)
	table.server.SetGuild(table.channel.Guild, standin.Present)
	table.Settle()
	for _, request := range table.CardRequests() {
		if request.Method != http.MethodGet {
			t.Errorf("on joining, the bot has sent %s %s", request.Method, request.Route)
		}
	}
	mod := table.Manager("Mod")
	table.Member("Ayla").Run("/duel help").Want("!Welcome")
	mod.Run("/duel start", "opponent:"+mod.ID).Want("!Welcome") // A refusal says one thing only.
	mod.Run("/duel start", "npc:Mook").Want("Welcome", "/duel menu", "gm_role", "language", "theme", "pace:quick", "[Heavy]")
	mod.Panel().Want("Welcome")
	table.WantCard("!Welcome")
	mod.Pick("Defend").Want("!Welcome")
	table.Restart()
	mod.Run("/duel menu").Want("!Welcome")
	table.Manager("Other").Run("/duel help").Want("!Welcome")
}

func TestTheWelcomeIsInTheServersLanguageAndNotAfterAHouseRule(t *testing.T) {
	table := newTable(t, withWelcome)
	table.SpeakInDiscord("de")
	mod := table.Manager("Mod")
	mod.Run("/duel menu").Want("Willkommen", "gm_role", "!/duel menu")

	table.channel = table.server.PutChannel(standin.Channel{Guild: table.server.AddGuild(), Name: "inn"})
	mod.Run("/duel config", "pace:quick").Want("!Welcome")
	mod.Run("/duel menu").Want("!Welcome")
}
