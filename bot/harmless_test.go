package bot

import (
	"strings"
	"testing"
)

func TestAnArgumentLeavesWoundsAsTheyAre(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		wounds, left   string
		house, options []string
	}{
		"by default":         {"1", "7/8", nil, []string{"theme:wits"}},
		"with carry":         {"3", "5/8", nil, []string{"theme:wits", "carry:true"}},
		"by the house rules": {"3", "5/8", []string{"theme:wits", "carry:true"}, nil},
		"in a server's own":  {"3", "5/8", nil, []string{"theme:Poker", "carry:true"}},
	} {
		t.Run(name, func(t *testing.T) {
			camp := newCamp(t, "wounds:"+c.wounds)
			camp.gm.ImportTheme("name: Poker\nbodily_harm: false").Want("no bodily harm")
			camp.gm.Run("/duel config", c.house...)
			loseAndEnd := func() {
				t.Helper()
				camp.WantCard("8/8", "!wounds")
				exchange(camp.gm, "heavy", camp.ayla, "defend")
				camp.WantCard("6/8", "!wounds")
				confirm(camp.gm, "/duel gm end")
				camp.wantRed(c.left)
			}
			camp.gm.Run("/duel start", append(c.options, "opponent:"+camp.ayla.ID, "npc:Bandit", "control:me")...)
			loseAndEnd()

			camp.Restart()
			camp.gm.Press("Rematch")
			loseAndEnd()

			confirm(camp.gm, "/duel gm undo")
			camp.wantRed(c.left)
			confirm(camp.gm, "/duel gm end")
			camp.wantRed(c.left)
		})
	}
}

func TestAnArgumentsLobbyIgnoresTheWoundsOfPlayersAndNPCs(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	camp.gm.Run("/npc save", "name:Rival", "health:6", "wounds:1")
	camp.gm.Run("/duel skirmish", "npcs:Rival", "control:me", "carry:true", "theme:wits").Want("!5/6")
	camp.ayla.Press("Join").Want("!5/8")
	camp.WantCard("!5/8", "!wounds")
	camp.gm.Press("Start")
	camp.WantCard("8/8 resolve")
	camp.gm.Run("/duel gm set", "fighter:Rival", "health:2")
	camp.gm.Run("/duel gm set", "fighter:Red", "health:2")
	confirm(camp.gm, "/duel gm end")
	camp.wantRed("5/8")
	camp.gm.Run("/npc list").Want("**Rival** · health 5/6")
}

func TestATournamentOfArgumentsLeavesWoundsAsTheyAre(t *testing.T) {
	table := newTable(t)
	table.Manager("Mod").Run("/duel config", "carry:true")
	j := openJoust(table, nil, "theme:wits", "until:first_blood")
	for _, name := range fourKnights[:2] {
		j.entrants[name] = table.Member(name)
		j.entrants[name].Run("/fighter save", "name:Sir "+name, "health:7", "wounds:1")
		j.entrants[name].Press("Join")
	}
	j.organiser.Press("Start")
	j.Tilt(1).Card().Want("7/7 resolve", "!6/7", "!wounds")
	exchange(j.entrants["Ayla"], "heavy", j.entrants["Brann"], "defend")
	j.Board().Want("is the champion")
	table.channel = j.hall
	if party := j.organiser.Run("/party show").text(); strings.Count(party, "6/7") != 2 {
		t.Errorf("the party is %s", party)
	}
}

func TestARematchCarriesOnceItsThemeDoesHarm(t *testing.T) {
	camp := newCamp(t, "wounds:3")
	camp.gm.ImportTheme("name: Poker\nbodily_harm: false")
	camp.scuffle("theme:Poker", "carry:true")
	camp.gm.ImportTheme("name: Poker")
	camp.gm.Press("Rematch")
	camp.WantCard("5/8 health", "wounds carry")
	camp.hitAndEnd()
	camp.wantRed("3/8")
}
