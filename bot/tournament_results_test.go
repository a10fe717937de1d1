package bot

import (
	"fmt"
	"testing"
)

func TestALeadersDuelCountsAfterTheyHaveLeft(t *testing.T) {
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
