package servicetest

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
)

// Duel has Ayla challenge Brann.
func (t *Table) Duel(request duel.Request) (ayla, brann Member) {
	t.Helper()
	ayla, brann = t.Member("Ayla"), t.Member("Brann")
	request.Opponent = &brann.Person
	ayla.Open(request)
	return ayla, brann
}

// RefereedDuel has a GM set Ayla against Brann.
func (t *Table) RefereedDuel(request duel.Request) (gm, ayla, brann Member) {
	t.Helper()
	gm, ayla, brann = t.Member("GM"), t.Member("Ayla"), t.Member("Brann")
	request.Challenger, request.Opponent = &ayla.Person, &brann.Person
	gm.Open(request)
	return gm, ayla, brann
}

// Skirmish has a GM lead foes against Ayla, Brann and Cass. The GM plays the foes.
func (t *Table) Skirmish(foes string) (gm, ayla, brann, cass Member) {
	t.Helper()
	gm, ayla, brann, cass = t.Member("GM"), t.Member("Ayla"), t.Member("Brann"), t.Member("Cass")
	gm.Open(duel.Request{Skirmish: true, NPCs: PlayedByGM(foes)})
	for _, player := range []Member{ayla, brann, cass} {
		player.Join()
	}
	gm.Begin()
	return gm, ayla, brann, cass
}

// PlayedByGM names NPCs that the bot leaves to their GM.
func PlayedByGM(names string) duel.NPCChoices {
	return duel.NPCChoices{Names: names, Control: duel.ByMe}
}

// Health lists the fighters as a scene's audience knows them, such as "Ayla 4/4, Brann 2/4 out, Lich veiled".
// It is for the rule set that has health.
func Health(scene duel.Scene) string {
	var all []string
	for at, fighter := range scene.Fighters {
		text := fighter.Name + " veiled"
		if sheet := fighter.Sheet; sheet != nil {
			health, most := sheet.Health-sheet.Wounds, sheet.Health
			if scene.Match != nil {
				inFight := scene.Match.Table.(pressure.View).Fighters[at]
				health, most = inFight.Health, inFight.Sheet.Health
			}
			text = fmt.Sprintf("%s %d/%d", fighter.Name, health, most)
		}
		if scene.Match != nil && !scene.Match.Lineup.InFight().Has(rules.Seat(at)) {
			text += " out"
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

// WantHealth checks the Health on the newest duel's card.
func (t *Table) WantHealth(want string) {
	t.Helper()
	Want(t, "the fighters", Health(t.Newest().PublicScene()), want)
}

// WantRound checks the newest duel's round, from 1, and whom it waits for, such as "Ayla, Brann".
func (t *Table) WantRound(round int, awaited string) {
	t.Helper()
	scene := t.Newest().PublicScene()
	var members []string
	for _, member := range scene.MembersOf(scene.Awaited) {
		members = append(members, string(member))
	}
	Want(t, "the round", scene.Match.Rounds+1, round)
	Want(t, "those awaited", strings.Join(members, ", "), awaited)
}

// WantWinner checks that the newest duel is finished, and names the fighters who have won it.
func (t *Table) WantWinner(want string) {
	t.Helper()
	heading := t.Newest().Heading()
	var winners []string
	for _, fighter := range heading.Fighters {
		if fighter.Result == duel.Won {
			winners = append(winners, fighter.Name)
		}
	}
	Want(t, "the phase", heading.Phase, duel.Finished)
	Want(t, "the winners", strings.Join(winners, ", "), want)
}

// Want checks one value.
func Want[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
