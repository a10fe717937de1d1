package bot

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"testing"
	"time"

	"duelbot/rules/bracket"
	"duelbot/rules/duel"
)

func TestALeadersDuelCountsAfterTheyHaveLeft(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(duel tilt){
		"dropped":       func(b tilt) { confirm(b.organiser, "/tournament gm drop", "entrant:"+b.first.Name) },
		"forgotten":     func(b tilt) { confirm(b.first, "/duel forget") },
		"ruled against": func(b tilt) { confirm(b.organiser, "/tournament gm rule", "winner:"+b.second.Name) },
	} {
		t.Run(name, func(t *testing.T) {
			j := startJoust(newTable(t), fourKnights[:2], "format:league", "best_of:3", "until:first_blood")
			one := j.Tilt(1).FirstWins()
			leave(one)
			j.Board().Want(fmt.Sprintf("**%s** is the champion", one.second.Name), "0 lost · duels +1", "1 lost · duels -1")
			j.channel = j.hall
			j.WantCard("after losing 1 duel")
		})
	}
}

// hasGold reports whether the tournament's picture marks a champion. It asks for a private copy, which is always drawn.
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

func TestATournamentThatNobodyPlayedHasNoChampion(t *testing.T) {
	t.Parallel()
	for name, neglect := range map[string]func(joust){
		"time runs out": func(j joust) {
			for j.storedBoard(1).Phase == duel.Live {
				j.Pass(24 * time.Hour)
			}
		},
		"all but one leave": func(j joust) {
			confirm(j.organiser, "/tournament gm drop", "entrant:Ayla")
			confirm(j.entrants["Brann"], "/duel forget")
		},
	} {
		for _, format := range bracket.Formats() {
			t.Run(name+"/"+string(format), func(t *testing.T) {
				j := startJoust(newTable(t), fourKnights[:3], "format:"+string(format))
				neglect(j)
				j.Restart()
				j.Board().Want("has no champion: nobody played", "!🏆", "!Withdraw")
				if j.WantCard("has no champion", "!🏆"); len(j.Cards()) != 2 || j.hasGold() {
					t.Errorf("%d messages, for a board and an announcement; the picture has gold: %t", len(j.Cards()), j.hasGold())
				}
				for _, entrant := range j.entrants {
					entrant.Run("/duel stats").Want("!🏆")
				}
			})
		}
	}
}

func TestAnNPCThatNobodyFoughtIsNoChampion(t *testing.T) {
	j := startJoust(newTable(t), fourKnights[:2], "format:league", "npcs:Mook")
	for j.storedBoard(1).Phase == duel.Live {
		j.Pass(24 * time.Hour)
	}
	j.Board().Want("has no champion: nobody played")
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
