package pressure_test

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
)

// playGoal replays a flanking melee in which side 0 has a goal, and nobody can read.
// Each fighter is "side" or "side,more keys", and each move is "seat verb target".
func playGoal(t *testing.T, options string, fighters, moves []string, dice string) (match.Summary, error) {
	t.Helper()
	for i, fighter := range fighters {
		fighters[i] = `{"reflexes":0,"side":` + fighter + `}`
	}
	for i, move := range moves {
		parts := strings.Fields(move)
		moves[i] = fmt.Sprintf(`{"by":%s,"move":%q,"target":%s}`, parts[0], parts[1], parts[2])
	}
	record, err := match.ParseRecord(fmt.Appendf(nil,
		`{"rules":"pressure","options":{"melee":"flank",%s},"fighters":[%s],"moves":[%s],"dice":[%s]}`,
		options, strings.Join(fighters, ","), strings.Join(moves, ","), dice))
	if err != nil {
		return match.Summary{}, err
	}
	turns, err := record.Replay()
	if err != nil {
		return match.Summary{}, err
	}
	return turns[len(turns)-1].After.Summary(), nil
}

func TestWhatTicksBoxes(t *testing.T) {
	const escape, hold = `"goal":{"kind":"escape","boxes":9}`, `"goal":{"kind":"hold","boxes":9}`
	for _, c := range []struct {
		name, options, fighters, moves, dice string
		want                                 int
	}{
		{"an Evade that makes an attack miss", escape, "0 1", "0 evade 1;1 light 0", "6,1", 2},
		{"an Evade that fails", escape, "0 1", "0 evade 1;1 light 0", "1,1", 0},
		{"an unopposed Evade, whatever is rolled", escape, "0 1", "0 evade 1;1 counter 0", "1,1", 2},
		{"a block in an escape", escape, "0 1", "0 defend 1;1 light 0", "", 1},
		{"an unopposed Defend in an escape", escape, "0 1", "0 defend 1;1 defend 0", "", 0},
		{"a hit", escape, "0 1", "0 light 1;1 counter 0", "", 1},
		{"a Counter that hits", hold, "0 1", "0 counter 1;1 heavy 0", "", 1},
		{"a glancing hit", escape, "0 1", "0 heavy 1;1 evade 0", "1,1", 0},
		{"a clash", hold, "0 1", "0 light 1;1 light 0", "", 0},
		{"a block", hold, "0 1", "0 defend 1;1 light 0", "", 2},
		{"a broken Defend", hold, "0 1", "0 defend 1;1 heavy 0", "", 0},
		{"an Evade that wins while holding", hold, "0 1", "0 evade 1;1 heavy 0", "6,6", 1},
		{"the foe's own action", hold, "0 1", "0 counter 1;1 defend 0", "", 0},
		{"two blocks of one action", escape, "0 1 1", "0 defend 1;1 light 0;2 light 0", "", 1},
		{"a protected runner, and the protector's block", escape, "0 0 1", "0 evade 2;1 protect 0;2 light 0", "1,1", 3},
		{"a Protect is not a Defend", hold, "0 0 1", "0 counter 2;1 protect 0;2 defend 0", "", 0},
		{
			"an attack that is out of reach", escape, "0 1 1",
			"0 evade 1;1 defend 0;2 defend 0;0 evade 1;1 defend 0;2 heavy 0", "6,1,1,1", 4,
		},
		{
			"an attacker who falls before striking", hold, `0 0 1,"health":1 1`,
			"0 light 2;1 defend 2;2 light 1;3 defend 0", "", 1,
		},
		{"a winner who then falls", escape, `0,"health":1 0 1 1`, "0 light 2;1 counter 2;2 counter 1;3 light 0", "", 0},
	} {
		got, err := playGoal(t, c.options, strings.Fields(c.fighters), strings.Split(c.moves, ";"), c.dice)
		if err != nil || got.Goal.Ticked != c.want {
			t.Errorf("%s: %d boxes, want %d; %v", c.name, got.Goal.Ticked, c.want, err)
		}
	}
}

func TestHowAFightWithAGoalEnds(t *testing.T) {
	const oneBox, oneRound = `"goal":{"kind":"hold","boxes":1}`, `"max_rounds":1,"goal":{"kind":"hold"}`
	for _, c := range []struct {
		name, options, fighters, moves string
		winner                         rules.Side
		ending                         match.Ending
		goal                           string
	}{
		{"full boxes", oneBox, "0 1", "0 defend 1;1 light 0", 0, match.ByGoal, "1/1"},
		{"in the last round", `"max_rounds":1,` + oneBox, "0 1", "0 defend 1;1 light 0", 0, match.ByGoal, "1/1"},
		{"the last side comes first", oneBox, `0 1,"health":1`, "0 light 1;1 counter 0", 0, match.ByDefeat, "1/1"},
		{
			"a lost vital fighter comes first", oneBox, `0 0,"health":1,"vital":true 1`,
			"0 defend 2;1 defend 2;2 heavy 1", 1, match.ByDefeat, "1/1",
		},
		{"the round limit", oneRound, "0 1", "0 defend 1;1 light 0", 1, match.AtRoundLimit, "2/4"},
		{"with two other sides", oneRound, "0 1 2", "0 counter 1;1 defend 0;2 defend 0", rules.NoSide, match.AtRoundLimit, "0/4"},
	} {
		got, err := playGoal(t, c.options, strings.Fields(c.fighters), strings.Split(c.moves, ";"), "")
		goal := fmt.Sprintf("%d/%d", got.Goal.Ticked, got.Goal.Boxes)
		if err != nil || rules.GivenOr(got.Winner, rules.NoSide) != c.winner || got.Ending != c.ending || goal != c.goal {
			t.Errorf("%s: %+v, %v", c.name, got, err)
		}
	}
}

func TestBadGoalsAndEscapesAreRefused(t *testing.T) {
	for goal, want := range map[string]string{
		`{"kind":"catch"}`:              "with the side that runs",
		`{}`:                            "kind",
		`"escape"`:                      "goal must be an object",
		`{"kind":"hold","boxes":0}`:     "boxes",
		`{"kind":"hold","boxes":100}`:   "boxes",
		`{"kind":"hold","boxes":"4"}`:   "boxes must be a whole number",
		`{"kind":"hold","side":2}`:      "nobody is on side 2",
		`{"kind":" Escape ","boxes":9}`: "nobody can choose escape",
	} {
		moves := []string{"0 evade 1", "1 light 0", "0 escape 1"}
		if _, err := playGoal(t, `"goal":`+goal, []string{"0", "1"}, moves, "6,6"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want an error with %q", goal, err, want)
		}
	}
}
