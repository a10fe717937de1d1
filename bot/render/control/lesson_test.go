package control

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"duelbot/bot/game/lesson"
	"duelbot/bot/game/rulesets"
	"duelbot/rules/lang"
)

func FuzzLessonPath(f *testing.F) {
	for _, arg := range []string{"pressure::", "pressure:0143:keep", "swords:506:bid rock paper", "swords:9:fold", "pressure:-1:light", "swords:٣:fold", ":::", ""} {
		f.Add(arg)
	}
	f.Fuzz(func(t *testing.T, arg string) {
		given := Standalone(Learn, arg).LessonPath()
		set, err := rulesets.Named(given.Rules)
		if err != nil {
			return
		}
		page, err := set.Lesson().Open(lang.English(), given, set.DefaultTheme(lang.EnglishCode))
		if err != nil && !errors.Is(err, lesson.ErrNoSuchPage) {
			t.Fatal(err)
		}
		for _, verb := range page.Verbs {
			path := page.After(verb)
			id := ToLesson(path).String()
			control, err := Parse(id)
			if err != nil || !reflect.DeepEqual(control.LessonPath(), path) || len(id) > 100 || !strings.HasSuffix(id, ":"+string(verb)) {
				t.Fatalf("%+v is spelled %q, and comes back as %+v, %v", path, id, control.LessonPath(), err)
			}
		}
	})
}
