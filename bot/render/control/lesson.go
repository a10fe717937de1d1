package control

import (
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/game/lesson"
	"duelbot/rules"
)

// ToLesson returns the control that leads to a page of a lesson.
func ToLesson(path lesson.Path) Control {
	var earlier strings.Builder
	for _, place := range path.Earlier {
		earlier.WriteString(strconv.Itoa(place))
	}
	return Standalone(Learn, fmt.Sprintf("%s:%s:%s", path.Rules, earlier.String(), path.Move))
}

// LessonPath reads the argument of a Learn. A bad one is a path that leads to no page.
func (c Control) LessonPath() lesson.Path {
	parts := strings.Split(c.Arg, ":")
	if len(parts) != 3 {
		return lesson.Path{}
	}
	path := lesson.Path{Rules: rules.Name(parts[0]), Move: rules.Verb(parts[2])}
	for _, digit := range parts[1] {
		place, err := strconv.Atoi(string(digit))
		if err != nil {
			return lesson.Path{}
		}
		path.Earlier = append(path.Earlier, place)
	}
	return path
}
