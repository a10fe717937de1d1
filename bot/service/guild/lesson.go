package guild

import (
	"cmp"
	"context"
	"errors"

	"duelbot/bot/game/lesson"
	"duelbot/bot/service/ledger"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Lesson is a page of a lesson, for one member of one server.
type Lesson struct {
	lesson.Page
	LearnerName string
	// House is how the server's real duels are played, which may differ from the lesson's.
	House server.HouseRules
}

// BeginLesson returns the first page of a rule set's lesson. No name gives the server's rule set.
func (s *Service) BeginLesson(ctx context.Context, actor server.Actor, name rules.Name) (Lesson, error) {
	house, toldIn, err := s.houseAndTheme(ctx, actor)
	if err != nil {
		return Lesson{}, err
	}
	name = cmp.Or(name, house.Rules)
	if err := rules.CheckOneOf("rules", name, match.RuleSets()); err != nil {
		return Lesson{}, refusal.Invalid.With(err)
	}
	page, err := lesson.Open(lesson.Path{Rules: name}, toldIn)
	return Lesson{Page: page, LearnerName: actor.Name, House: house}, err
}

// FollowLesson returns the page that a press leads to.
func (s *Service) FollowLesson(ctx context.Context, actor server.Actor, path lesson.Path) (Lesson, error) {
	house, toldIn, err := s.houseAndTheme(ctx, actor)
	if err != nil {
		return Lesson{}, err
	}
	page, err := lesson.Open(path, toldIn)
	if errors.Is(err, lesson.ErrNoSuchPage) {
		return Lesson{}, refusal.UnknownControl
	}
	return Lesson{Page: page, LearnerName: actor.Name, House: house}, err
}

// houseAndTheme returns the house rules and the theme that they name, which is nil for each rule set's own.
func (s *Service) houseAndTheme(ctx context.Context, actor server.Actor) (server.HouseRules, *theme.Theme, error) {
	var house server.HouseRules
	var named ledger.StoredTheme
	err := s.DB.Read(ctx, func(tx *store.Tx) (err error) {
		house, err = ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return err
		}
		named, err = ledger.ThemeNamed(tx, actor.Guild, house.Theme)
		return err
	})
	if err != nil || named.Read == nil {
		return house, nil, err
	}
	return house, named.Read(), nil
}
