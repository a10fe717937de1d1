package pressure_test

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
)

func TestAStuntHoldsForTheRoundBeingChosen(t *testing.T) {
	give := func(seat int, effect string) string {
		return fmt.Sprintf(`{"gm":"stunt","seat":%d,"effect":%q}`, seat, effect)
	}
	cure := func(seat int, effect string) string {
		return strings.Replace(give(seat, effect), "}", `,"cure":true}`, 1)
	}
	round := func(first, second string) string {
		return fmt.Sprintf(`{"by":0,"move":%q},{"by":1,"move":%q}`, first, second)
	}
	const heavyAlone = `{"by":0,"move":"heavy"}`
	hit, standoff := round("heavy", "defend"), round("defend", "defend")
	// Only the first fighter has a die for reads. Each case must use up exactly its dice.
	for name, c := range map[string]struct {
		moves      []string
		dice, want string
	}{
		"a daze stops one read":    {[]string{give(0, "daze"), standoff, standoff}, "1", "round 3: 4 and 4"},
		"focus adds two dice once": {[]string{give(0, "focus"), standoff, standoff}, "1,1,1,1", "round 3: 4 and 4"},
		"a stun costs one round":   {[]string{give(1, "stun"), heavyAlone, standoff}, "1", "round 3: 4 and 2"},
		"a poison works twice":     {[]string{give(1, "poison"), standoff, standoff, standoff}, "1,1,1", "round 4: 4 and 2"},
		"a disarm lasts one round": {[]string{give(0, "disarm"), hit, hit}, "1,1", "round 3: 4 and 2"},
		"armour waits for a hit":   {[]string{give(1, "Armor"), standoff, hit}, "1,1", "round 3: 4 and 3"},
		"a cure leaves other effects": {
			[]string{give(1, "poison"), give(1, "armour"), cure(1, "poison"), hit}, "1", "round 2: 4 and 3",
		},
		"a cured stagger gives the round back": {[]string{give(1, "stun"), cure(1, "stun"), standoff}, "1", "round 2: 4 and 4"},
		"a stunt voids a read":                 {[]string{hit, give(0, "daze"), standoff}, "6", "round 2: 4 and 4"},
		"a round passes if all are stunned": {
			[]string{give(1, "poison"), give(0, "stun"), give(1, "stun")}, "", "round 2: 4 and 3",
		},
		"a stun ends distance": {
			[]string{round("defend", "evade"), give(1, "stun"), heavyAlone}, "1,6,1", "round 3: 4 and 2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			record, err := match.ParseRecord(fmt.Appendf(nil,
				`{"rules":"pressure","fighters":[{},{"reflexes":0}],"moves":[%s],"dice":[%s]}`, strings.Join(c.moves, ","), c.dice))
			if err != nil {
				t.Fatal(err)
			}
			transitions, err := record.Replay()
			if err != nil {
				t.Fatal(err)
			}
			var rolled []rules.Die
			for _, transition := range transitions {
				rolled = append(rolled, transition.Dice...)
			}
			end := transitions[len(transitions)-1].After.Summary()
			got := fmt.Sprintf("round %d: %d and %d", end.Rounds+1, *end.Fighters[0].Health, *end.Fighters[1].Health)
			if got != c.want || len(rolled) != len(record.Dice) {
				t.Errorf("got %s after the dice %v, want %s after %v", got, rolled, c.want, record.Dice)
			}
		})
	}
}
