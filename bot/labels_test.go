package bot

import (
	"strings"
	"testing"
)

// suggestedLabel returns the label of the first suggestion that begins so.
func (m *member) suggestedLabel(command, option, beginning string) string {
	m.table.Helper()
	labels := m.Suggestions(command, option)
	for _, label := range labels {
		if strings.HasPrefix(label, beginning) {
			return label
		}
	}
	m.table.Fatalf("no suggestion begins with %q: %q", beginning, labels)
	return ""
}

func TestEveryThemesLabelWorksAsItsValue(t *testing.T) {
	table := newTable(t)
	mod := table.Manager("Mod")
	mod.ImportTheme("name: Deep Space\nabout: " + strings.Repeat("Nobody hears you. ", 7))
	labels := mod.Suggestions("/duel config", "theme:")
	if len(labels) < 8 {
		t.Fatalf("only these are suggested: %q", labels)
	}
	table.Restart()
	for _, label := range labels {
		name, _, _ := strings.Cut(label, ":")
		mod.Run("/duel config", "theme:"+label).Want("theme " + name)
	}
	mod.Run("/theme export", "name:"+labels[1]).Want("This is")
	mod.Run("/duel start", "npc:Mook", "theme:"+labels[0]).Want("Duel #1")
	mod.Run("/theme delete", "name:"+labels[0]).Want("Deleted **Deep Space**")
}

func TestAFightersLabelWorksAsItsValue(t *testing.T) {
	table := newTable(t)
	gm, first, second, dara := table.Manager("GM"), table.Manager("First"), table.Manager("Second"), table.Member("Dara")
	gm.Run("/duel config", "shared_roster:true")
	first.Run("/npc save", "name:Wolf", "health:11")
	second.Save("/npc save", "name:Wolf", "health:22")
	gm.Save("/npc save", "name:Rex <:crown:123456789012345678>", "health:33")

	rex := gm.suggestedLabel("/duel skirmish", "npcs:Mook, Rex", "Mook, Rex :crown:")
	gm.Run("/duel skirmish", "npcs:"+rex).Want("health 33", "!No saved NPC")
	wolves := gm.Suggestions("/gm add", "npcs:Wol")
	gm.Run("/gm add", "npcs:"+wolves[1]).Want("health 22", "!No saved NPC")
	table.Member("Ayla").Press("Join")
	gm.Press("Start")

	gm.Run("/gm set", "fighter:"+gm.suggestedLabel("/gm set", "fighter:", "Rex"), "health:3").Want("3/33")
	gm.Run("/duel say", "as:"+gm.suggestedLabel("/duel say", "as:", "Rex"), "text:Kneel.").Want("Said as **Rex")
	gm.Run("/gm add", "player:"+dara.ID, "ally:"+gm.suggestedLabel("/gm add", "ally:", "The players"))
	table.WantCard("@Dara, the GM asks you", "beside **Ayla**")
	gm.Run("/gm remove", "fighter:"+gm.suggestedLabel("/gm remove", "fighter:", "Dara"))
	table.WantCard("!the GM asks you")
}
