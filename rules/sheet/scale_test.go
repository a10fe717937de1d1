package sheet

import (
	"slices"
	"testing"

	"duelbot/rules/match"
)

func TestHitPointsBecomeHealth(t *testing.T) {
	for name, c := range map[string]struct {
		players, npcs []int
		house         int
		want          []int
	}{
		"by the players' mean":       {[]int{44, 33, 27}, []int{7, 59}, 4, []int{5, 4, 3, 1, 7}},
		"a frail player and a rat":   {[]int{150, 8}, []int{1}, 4, []int{8, 3, 1}},
		"a half is rounded up":       {[]int{40}, []int{24, 25}, 4, []int{4, 2, 3}},
		"never under 1 hp for each":  {[]int{2}, []int{7}, 4, []int{3, 7}},
		"another house health":       {[]int{44}, []int{52}, 6, []int{6, 7}},
		"by the NPCs' mean":          {nil, []int{7, 59}, 4, []int{1, 7}},
		"NPCs with few are as given": {nil, []int{12, 2}, 4, []int{12, 2}},
		"one NPC with more":          {nil, []int{13}, 4, []int{4}},
	} {
		scale := ScaleFor(c.players, c.npcs, c.house)
		var got []int
		for at, hitPoints := range slices.Concat(c.players, c.npcs) {
			got = append(got, scale.HealthOf(hitPoints, at >= len(c.players)))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func foughtWith(hitPoints HitPoints, health int) (numbers match.Sheet) {
	numbers.Health = health
	numbers.Wounds, _ = hitPoints.WoundsAndFleesAt(health)
	return numbers
}

func TestTheResultGoesBackInProportion(t *testing.T) {
	for _, c := range []struct {
		hitPoints                HitPoints
		health, healthLeft, want int
	}{
		{HitPoints{Full: 44}, 5, 3, 26},
		{HitPoints{Full: 44}, 4, 2, 22},
		{HitPoints{Full: 44}, 5, 0, 0},
		{HitPoints{Full: 44}, 5, 9, 44},
		{HitPoints{Full: 44, Wounds: 1}, 5, 5, 43},
		{HitPoints{Full: 44, Wounds: 18}, 5, 1, 9},
		{HitPoints{Full: 44, Wounds: 18}, 5, 4, 35},
		{HitPoints{Full: 1}, 3, 1, 1},
	} {
		if got := c.hitPoints.LeftAfter(foughtWith(c.hitPoints, c.health), c.healthLeft); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestMoreHealthLeftIsNeverFewerHitPoints(t *testing.T) {
	for full := 1; full <= 60; full++ {
		for wounds := range full {
			hitPoints := HitPoints{Full: full, Wounds: wounds}
			for health := 1; health <= 9; health++ {
				numbers, last := foughtWith(hitPoints, health), 1
				for left := 1; left <= health; left++ {
					got := hitPoints.LeftAfter(numbers, left)
					if got < last || got > full || left == numbers.StartingHealth() && got != full-wounds {
						t.Fatalf("%+v as %d health, with %d left, gives %d", hitPoints, health, left, got)
					}
					last = got
				}
			}
		}
	}
}

func TestWoundsAndFlightFollowAChangeOfUnit(t *testing.T) {
	fighter := Named("Cutpurse")
	fighter.Wounds, fighter.FleesAt = 2, 1
	for _, want := range []struct {
		Toughness
		fleesAt int
	}{
		{Toughness{InHitPoints, 44, 22}, 11},
		{Toughness{InHitPoints, 50, 22}, 11},
		{Toughness{InHealth, 2, 1}, 1},
	} {
		if fighter.SetToughness(want.Unit, want.Full); fighter.Toughness() != want.Toughness || fighter.FleesAt != want.fleesAt {
			t.Errorf("got %+v and flees at %d, want %+v", fighter.Toughness(), fighter.FleesAt, want)
		}
	}
}
