package bot

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"
)

// hasGold reports whether the tournament's picture marks a champion.
// It asks for a private copy, which is never left blank.
func (j joust) hasGold() bool {
	picture, err := png.Decode(bytes.NewReader(j.organiser.Run("/tournament status", "number:1").File(".png")))
	j.must(err)
	for y := range picture.Bounds().Dy() {
		if color.RGBAModel.Convert(picture.At(1, y)) == (color.RGBA{255, 224, 130, 255}) {
			return true
		}
	}
	return false
}

func TestOneRoundBeforeADropMakesAChampion(t *testing.T) {
	j := startJoust(newTable(t), fourKnights[:2])
	final := j.Tilt(1).FirstWins() // This duel lasts longer than its first blood.
	confirm(j.organiser, "/tournament gm drop", "entrant:"+final.second.Name)
	if j.Board().Want("**" + final.first.Name + "** is the champion"); !j.hasGold() {
		t.Error("the picture marks no champion")
	}
}

func TestForgottenEntrantsCanBeToldApartAndDropped(t *testing.T) {
	table := newTable(t)
	olga, mod := table.Member("Olga"), table.Manager("Mod")
	olga.Run("/npc save", "name:Vex")
	olga.Run("/npc save", "name:Wight")
	olga.Run("/tournament open", "name:The Joust", "format:league", "npcs:Vex, Wight")
	table.Member("Ayla").Press("Join")
	table.Member("Brann").Press("Join")
	olga.Press("Start")
	confirm(olga, "/duel forget")
	j := joust{table: table, hall: table.channel}

	offered := mod.Suggestions("/tournament gm drop", "entrant:forgotten")
	if len(offered) != 2 || offered[0] == offered[1] {
		t.Fatalf("the suggestions are %q", offered)
	}
	j.Board().Want(offered[0]+" (", offered[1]+" (", "!Vex", "!Wight")
	mod.Run("/tournament gm rule", "winner:"+offered[0]).Want("Rule that **" + offered[0] + "** beats")
	confirm(mod, "/tournament gm drop", "entrant:"+offered[1])
	board := table.storedBoard(1)
	for seed, e := range board.Entrants {
		if board.Bracket.Dropped[seed] != (e.Name == offered[1]) {
			t.Errorf("%s is dropped: %t", e.Name, board.Bracket.Dropped[seed])
		}
	}
}
