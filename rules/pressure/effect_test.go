package pressure_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// A bout is a fight worked by hand. A has a sword with the effects, and B a plain one. Neither ever reads.
type bout struct {
	// weapon and skill are as on a sheet: "heavy: stun".
	weapon, skill string
	// rounds has A's action, B's or "-", and the dice. After the arrow is how each then stands.
	rounds []string
}

var bouts = map[string]bout{
	"brutal adds two dice": {weapon: "heavy: brutal", rounds: []string{"heavy defend 4 3 → 9/0 · 6/0"}},
	"a brutal skill adds two more": {weapon: "heavy: brutal", skill: "heavy: brutal", rounds: []string{
		"heavy defend 4 4 4 1 → 9/0 · 4/0",
	}},
	"rattle adds to the block's Pressure": {weapon: "defend: rattle", rounds: []string{"defend light → 9/0 · 9/2"}},
	"steady sheds Pressure": {weapon: "defend: steady", rounds: []string{
		"light light → 9/1 · 9/1", "defend light → 9/0 · 9/2",
	}},
	"daze lasts one round": {weapon: "light: daze", rounds: []string{
		"light counter → 9/0 · 8/0 dazed", "defend defend → 9/0 · 8/0",
	}},
	"a stun cannot follow a stun": {weapon: "heavy: stun", rounds: []string{
		"heavy defend → 9/0 · 7/0 staggered", "heavy - → 9/0 · 5/0", "heavy defend → 9/0 · 3/0 staggered",
	}},
	"poison works for two rounds": {weapon: "light: poison", rounds: []string{
		"light counter → 9/0 · 8/0 poison 2", "defend defend → 9/0 · 7/0 poison 1", "defend defend → 9/0 · 6/0", "defend defend → 9/0 · 6/0",
	}},
	"poison begins again, and does not add up": {weapon: "light: poison", skill: "light: poison", rounds: []string{
		"light counter → 9/0 · 8/0 poison 2", "light counter → 9/0 · 6/0 poison 2",
	}},
	"a disarmed hit deals only its dice": {weapon: "defend: disarm", rounds: []string{
		"light light → 9/1 · 9/1", "defend light → 9/1 · 9/2 disarmed", "defend heavy 5 → 8/0 · 9/2", "defend heavy → 6/0 · 9/2",
	}},
	"drain heals up to the starting health": {weapon: "light: drain", rounds: []string{
		"light counter → 9/0 · 8/0", "defend heavy → 7/0 · 8/0", "light counter → 8/0 · 7/0",
	}},
	"armour takes 1 off the next hit": {weapon: "defend: armour", rounds: []string{
		"defend light → 9/0 armoured · 9/1", "defend defend → 9/0 armoured · 9/1", "defend heavy → 8/0 · 9/1", "defend heavy → 6/0 · 9/1",
	}},
	"focus rolls two more dice in one round": {weapon: "defend: focus", rounds: []string{
		"defend light → 9/0 focused · 9/1", "defend defend 1 1 → 9/0 · 9/1", "defend defend → 9/0 · 9/1",
	}},
	"riposte hurts whoever is blocked": {weapon: "defend: riposte", rounds: []string{"defend light → 9/0 · 8/1"}},
	"an Evade wins only if an attack misses": {weapon: "evade: riposte", rounds: []string{
		"evade heavy 6 → 9/0 · 8/0", "evade defend 6 → 9/0 · 8/0",
	}},
	"a skill adds to the weapon": {weapon: "counter: poison", skill: "counter: daze", rounds: []string{
		"counter heavy → 9/0 · 7/0 dazed poison 2",
	}},
}

func TestEffectsByHand(t *testing.T) {
	for name, b := range bouts {
		for _, melee := range []pressure.Melee{pressure.Open, pressure.Flank} {
			t.Run(fmt.Sprint(name, " under ", melee), func(t *testing.T) {
				a := geared(t, b.weapon, b.skill)
				options := pressure.DefaultOptions()
				options.Melee = melee
				// A third fighter, who only watches, makes it a melee.
				state := pressure.New(options,
					[]pressure.Entrant{{Side: 0, Sheet: a}, {Side: 1, Sheet: geared(t, "", "")}, {Side: 1, Sheet: geared(t, "", "")}})
				for i, round := range b.rounds {
					played, want, _ := strings.Cut(round, " → ")
					state = playRound(t, state, played)
					if got := standing(state, 0) + " · " + standing(state, 1); got != want {
						t.Fatalf("after round %d: %s, want %s", i+1, got, want)
					}
				}
			})
		}
	}
}

func TestEveryEffectHasABoutAndAWorth(t *testing.T) {
	var weapons []string
	for _, b := range bouts {
		weapons = append(weapons, b.weapon)
	}
	for _, effect := range pressure.AllEffects() {
		if !slices.ContainsFunc(weapons, func(weapon string) bool { return strings.HasSuffix(weapon, ": "+string(effect)) }) {
			t.Errorf("no bout has a weapon with %s", effect)
		}
		if effect.Rule().Worth <= 0 {
			t.Errorf("%s is worth nothing to an NPC", effect)
		}
	}
}

func TestBeingDisarmedTurnsOffTheWeaponAndNotTheSkill(t *testing.T) {
	state := duelOf(geared(t, "heavy: poison", "heavy: daze"), geared(t, "defend: disarm", ""))
	state = playRound(t, playRound(t, state, "light defend"), "heavy defend")
	if got, want := standing(state, 1), "9/0 dazed"; got != want {
		t.Errorf("B is at %s, want %s", got, want)
	}
}

func TestAPoisonWorksAfterItsUserHasFallen(t *testing.T) {
	a, b := geared(t, "light: poison", ""), geared(t, "", "")
	a.Health, b.Health = 2, 2
	state := playRound(t, playRound(t, duelOf(a, b), "light counter"), "defend heavy")
	if got := standing(state, 0) + " · " + standing(state, 1); got != "0/0 down · 0/0 down" {
		t.Errorf("they are at %s", got)
	}
}

func TestAVeiledFightersGearIsSecretUntilItShowsItself(t *testing.T) {
	player := rules.Audience{Seats: rules.SeatsOf(1)}
	seenAfter := func(sheet pressure.Sheet, round string) pressure.FighterView {
		state := pressure.New(pressure.DefaultOptions(),
			[]pressure.Entrant{{Side: 0, Sheet: sheet, Veiled: true}, {Side: 1, Sheet: geared(t, "", "")}})
		return playRound(t, state, round).View(player).(pressure.View).Fighters[0]
	}
	plain, armed := geared(t, "", ""), geared(t, "heavy: stun, evade: focus", "counter: poison")
	if diff := cmp.Diff(seenAfter(plain, "light counter"), seenAfter(armed, "light counter")); diff != "" {
		t.Errorf("gear that was not used shows:\n%s", diff)
	}
	tells := seenAfter(armed, "heavy defend").Tells
	if tells.Effects != (pressure.Effects{pressure.Heavy: pressure.Stun}) || tells.Skill.Effect != "" {
		t.Errorf("after a stun the player knows %+v", tells)
	}
}

func TestAStoredStateMayHaveAShownEvadeEffectUnderItsOldKey(t *testing.T) {
	state, err := pressure.Decode([]byte(`{"fighters": [
		{"sheet": {}, "tells": {}},
		{"sheet": {}, "veiled": true, "tells": {"effects": {"light": "rattle"}, "on_evade": "riposte"}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	fighters := state.View(rules.Audience{}).(pressure.View).Fighters
	for seat, want := range []string{"none", "light: rattle, evade: riposte"} {
		if got := fighters[seat].Tells.Effects.String(); got != want {
			t.Errorf("seat %d has shown %q, want %q", seat, got, want)
		}
	}
}

func duelOf(a, b pressure.Sheet) rules.State {
	return pressure.New(pressure.DefaultOptions(),
		[]pressure.Entrant{{Side: 0, Sheet: a}, {Side: 1, Sheet: b}})
}

func geared(t *testing.T, weapon, skill string) pressure.Sheet {
	t.Helper()
	sheet := pressure.DefaultSheet()
	sheet.Health, sheet.Reflexes, sheet.Agility = 9, 0, 1
	var err error
	for part := range strings.SplitSeq(weapon, ",") {
		if action, effect, found := strings.Cut(part, ":"); found && err == nil {
			err = sheet.Weapon.Effects.Add(action, effect)
		}
	}
	if action, effect, found := strings.Cut(skill, ":"); found && err == nil {
		sheet.Skill.On, sheet.Skill.Effect, err = pressure.ParseEffect(action, effect)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sheet
}

// countedDice hands out the faces, and then ones.
type countedDice struct {
	faces  []string
	rolled int
}

func (d *countedDice) Roll() rules.Die {
	d.rolled++
	if d.rolled > len(d.faces) {
		return 1
	}
	return rules.Die(d.faces[d.rolled-1][0] - '0')
}

// playRound fails the test unless the round rolls exactly the dice that are given.
func playRound(t *testing.T, state rules.State, round string) rules.State {
	t.Helper()
	words := strings.Fields(round)
	choices := rules.Choices{{Verb: rules.Verb(words[0]), Target: 1}, {Verb: rules.Verb(words[1])}, {Verb: "defend"}}
	if words[1] == "-" {
		choices[1] = rules.Move{}
	}
	dice := countedDice{faces: words[2:]}
	state, _ = state.Resolve(&choices, &dice)
	if dice.rolled != len(dice.faces) {
		t.Fatalf("%q rolled %d dice", round, dice.rolled)
	}
	return state
}

// standing is a fighter's health and Pressure, and then whatever else is so of them.
func standing(state rules.State, seat rules.Seat) string {
	f := state.View(rules.Audience{GM: true}).(pressure.View).Fighters[seat]
	words := fmt.Sprintf("%d/%d", f.Health, f.Pressure)
	note := func(holds bool, word string) {
		if holds {
			words += " " + word
		}
	}
	note(f.Status != rules.Fighting, string(f.Status))
	note(f.Dazed, "dazed")
	note(f.Marks.Poison > 0, fmt.Sprint("poison ", f.Marks.Poison))
	note(f.Marks.Disarmed, "disarmed")
	note(f.Marks.Armoured, "armoured")
	note(f.Marks.Focused, "focused")
	return words
}
