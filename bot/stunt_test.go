package bot

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// Stunt rules one from the GM's panel, on the fighter whom that suggests.
func (m *member) Stunt(effect, narration string) answer {
	m.table.Helper()
	m.Pick("Stunt")
	return m.OpenForm(m.Panel().Message, effect).Submit(narration)
}

func TestSandInHisEyesAndThenTerms(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "control:me", "stakes:The stolen letter")
	exchange(gm, "Light", ayla, "Defend")

	table.Chat(ayla, "I throw sand in his eyes!")
	gm.Stunt("Stun", "A fistful of sand. The Baron claws at his *eyes*.")
	ayla.Press("Heavy")
	gm.Run("/gm set", "fighter:Ayla", "effect:poison", "text:His ring has a needle in it.")
	gm.Undo("any set, stunt")

	gm.Offer("Offer a truce", "We both walk away, and the letter burns.")
	ayla.Pick("Refuse terms")
	exchange(gm, "Defend", ayla, "Defend")
	gm.Offer("Offer terms", "Take the letter, and tell **nobody** who wrote it.")
	exchange(gm, "Defend", ayla, "Defend")
	ayla.Press("Accept terms")
	history := ayla.Run("/duel history", "match:1").Want("A fistful of sand", "tell **nobody**", "!needle", "!poisoned")
	table.note("The story file:\n%s", history.File(".md"))
	table.WantGolden("stunts-and-terms")

	ayla.Run("/duel review", "match:1").Want("a stunt")
	var stunts []match.Entry
	for _, entry := range table.Records()[0].Moves {
		if entry.GM == match.Stunt {
			stunts = append(stunts, entry)
		}
	}
	if len(stunts) != 1 || stunts[0].Stunt.Effect != pressure.Stun || stunts[0].Text == "" {
		t.Errorf("the record has the stunts %+v", stunts)
	}
}

func TestEveryLastingEffectIsGivenAndCuredInAFightWithTheBot(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "npc_health:9", "health:9", "style:master")
	ayla.Press("Defend")
	for effect, shown := range map[string]string{
		"daze": "dazed", "stun": "staggered", "poison": "poisoned", "disarm": "disarmed", "armour": "armoured", "focus": "focused",
	} {
		gm.Run("/gm set", "fighter:Baron", "effect:"+effect)
		table.WantCard("The GM rules that **Baron** is "+shown, "everyone chooses again", "!reflexes")
		gm.Run("/gm set", "fighter:Baron", "effect:"+effect).Want("already under")
		gm.Run("/gm set", "fighter:Baron", "effect:cure "+effect).Want("The card announces it", "!"+shown)
		gm.Run("/gm set", "fighter:Baron", "effect:cure "+effect).Want("nothing to cure")
	}
	// The bot plays the round that Ayla loses, with effects that neither sheet has.
	for _, effect := range []string{"poison", "armour", "stun"} {
		gm.Run("/gm set", "fighter:Ayla", "effect:"+effect)
	}
	table.WantCard("The poison costs **Ayla**", "**Round 3.**")
	gm.Undo("start of Round 2")
	table.WantCard("!poisoned", "**Round 2.**")
}

func TestTheStuntButtonPicksAFighterAndOffersCures(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin x2")
	gm.Run("/gm set", "fighter:Brann", "effect:poison")
	gm.Pick("Stunt").Want("What happens to **Goblin 1**", "[Poison]")
	gm.Pick("Stunt on: Brann").Want("What happens to **Brann**", "![Poison]")
	form := gm.OpenForm(gm.Panel().Message, "Cure poison")
	form.Submit("")
	table.WantCard("**Brann** is no longer poisoned", "!📜")

	gm.Pick("Stunt")
	late := gm.OpenForm(gm.Panel().Message, "Daze")
	gm.Run("/gm set", "fighter:Ayla", "health:3")
	late.Submit("Sand!").Want("has moved on", "Sand!")
}

func TestAGMWhoMayNotWriteRulesAStuntWithoutAForm(t *testing.T) {
	table := newTable(t)
	gm, _ := skirmish(table, "npcs:Goblin")
	gm.Lose(discordgo.PermissionSendMessages)
	gm.Pick("Stunt")
	gm.Pick("Disarm")
	table.WantCard("**Goblin** is disarmed")
}

func TestSwordsHasNoStuntsAndSaysWhatToDoInstead(t *testing.T) {
	table := newTable(t)
	gm, ayla := table.Member("GM"), table.Member("Ayla")
	gm.Run("/duel start", "opponent:"+ayla.ID, "npc:Baron", "rules:swords")
	gm.Run("/gm panel").Want("![Stunt]")
	gm.Run("/gm set", "fighter:Baron", "effect:daze", "text:Sand!").Want("no lasting effects", "`tokens`", "Sand!")
	gm.Run("/gm set", "fighter:Baron", "tokens:20", "text:Sand!")
	table.WantCard("📜 Sand!", "→ 20")
}

func TestTheFullestPanelOfAGMKeepsItsMovesAndItsAnswers(t *testing.T) {
	table := newTable(t)
	gm, players := skirmish(table, "npcs:Goblin x2", "control:me", "clock:1 hour")
	gm.Press("Evade")
	gm.Pick("Defend")
	exchange(players[0], "Defend", players[1], "Defend")
	table.Dice(1, 1, 1, 1, 1, 6, 6)
	players[2].Press("Defend")
	table.Pass(time.Hour)
	gm.Press("My panel").Want("[Escape]", "[Extend]", "[End the duel]")
	players[0].Offer("Offer a truce", "Enough.")
	gm.Press("My panel").Want("[Escape]", "[Protect]", "[Extend]", "[Yield]", "[Accept terms]", "[Refuse terms]")
}
