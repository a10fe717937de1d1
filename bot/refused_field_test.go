package bot

import (
	"strings"
	"testing"

	"duelbot/bot/standin"
)

func TestARefusedCardLogsTheFieldWithoutItsValue(t *testing.T) {
	table := newTable(t)
	table.server.SetFault(func(r standin.Request) *standin.Fault {
		if r.Channel == "" {
			return nil
		}
		return standin.InvalidField("embeds.0.description", "BASE_TYPE_MAX_LENGTH", `"The crown" is too long.`)
	})
	table.Member("Ayla").Run("/duel start", "stakes:The crown")
	log := table.Log()
	if !strings.Contains(log, "(code 50035) at embeds.0.description: BASE_TYPE_MAX_LENGTH") || strings.Contains(log, "crown") {
		t.Error(log)
	}
}
