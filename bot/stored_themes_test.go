package bot

import (
	"testing"

	"duelbot/bot/text/theme"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

func TestAThemeStoredByAnEarlierReleaseStillPlays(t *testing.T) {
	const file = `name: Old
words:
  heavy: Yield
lines:
  heavy_hit:
    - “First, {fighter} swings.”
      Second, {foe} falls.
`
	table := newTable(t)
	mod := table.Manager("Mod")
	mod.ImportTheme(file).Want("Nothing was imported", "line 7", "no dash")
	table.must(table.db.Write(t.Context(), func(tx *store.Tx) error {
		row := store.Theme{ID: duel.ThemeID(theme.IDOf([]byte(file))), Key: "old", Name: "Old"}
		return tx.PutTheme(server.GuildID(table.channel.Guild), row, []byte(file), 0)
	}))

	mod.Run("/theme list").Want("**Old**")
	if exported := mod.Run("/theme export", "name:Old").File("old.yaml"); string(exported) != file {
		t.Errorf("the export is %s", exported)
	}
	ayla, brann := table.Duel("theme:Old")
	mod.Run("/theme delete", "name:Old")
	table.Restart()
	exchange(ayla, "heavy", brann, "defend")
	table.WantCard("“First, **Ayla** swings.” Second, **Brann** falls.", "Yield beats Defend")
}

func TestAThemeTypedOnAPhoneIsToldAsItWasMeant(t *testing.T) {
	table := newTable(t)
	table.Manager("Mod").
		ImportTheme("Name:\u00a0“Noir”\nwords:\n heavy:¡Toma!\nlines:\n heavy_hit:\n\t•\t“{fighter} fires.”\n").
		Want("Imported **Noir**")
	ayla, brann := table.Duel("theme:noir")
	exchange(ayla, "¡Toma!", brann, "defend")
	table.WantCard(" **Ayla** fires.\n", "¡Toma! beats Defend", "!“")
}
