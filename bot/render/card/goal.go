package card

import (
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/lang"
)

// withGoal returns the fighters whose side has the goal.
func (s *scene) withGoal() rules.Seats {
	var seats rules.Seats
	for at, fighter := range s.Fighters {
		if s.Options.Goal.IsFor(fighter.Side) {
			seats = seats.With(rules.Seat(at))
		}
	}
	return seats
}

// goalName names a goal. An escape goes by the theme's word.
func (s *scene) goalName() lang.Value {
	return lang.Text("Goal", s.Say(lang.KeyOf("goal.name", s.Options.Goal.Kind)))
}

// ownAction names the action that ticks two boxes.
func (s *scene) ownAction() lang.Value {
	return lang.Text("Action", s.display.MoveStyle(s.Options.Goal.Kind.OwnAction().Verb()).Name)
}

// goalRule explains a goal on a first card, or is "".
func (s *scene) goalRule() string {
	goal := s.Options.Goal
	if !goal.IsSet() {
		return ""
	}
	whose := s.listOf(s.withGoal())
	if s.isGroup() {
		whose = s.Say("goal.side", lang.Text("Mark", markOfSide(goal.Side)))
	} else if s.withGoal() == 0 {
		whose = s.Say("goal.whoever_accepts")
	}
	rule := s.Say("goal.rule", s.goalName(), lang.Text("Whose", whose), s.ownAction())
	if first := s.withGoal().First(); first != rules.NoSeat && s.Fighters[first].NPC && goal.Side != 0 {
		return grammar.Sentences(rule, s.Say("goal.stop_them"))
	}
	return rule
}

// boxesLine shows how far a goal has come, or is nil.
func (s *scene) boxesLine() []string {
	if s.Match == nil || !s.Options.Goal.IsSet() {
		return nil
	}
	progress, whose := s.Match.Goal, markOfSide(s.Options.Goal.Side)
	if !s.isGroup() {
		whose = markdown.ShortNames(s.Names(), markdown.CrowdedNameLength)[s.withGoal().First()]
	}
	return []string{s.Say("goal.boxes", lang.Text("Icon", story.GoalIcon(s.Options.Goal.Kind)), s.goalName(),
		lang.Text("Whose", whose), lang.Text("Boxes", markdown.Boxes(progress.Ticked, progress.Boxes)),
		lang.Number("Ticked", progress.Ticked), lang.Number("All", progress.Boxes))}
}

// goalHint tells whoever is to choose which action ticks two, for them or for their foes.
func (p panel) goalHint() []string {
	switch {
	case !p.Options.Goal.IsSet() || len(p.Verbs) == 0:
		return nil
	case p.withGoal().Has(p.Seat):
		return []string{markdown.Subtext(p.Say("goal.hint", p.ownAction()))}
	}
	return []string{markdown.Subtext(p.Say("goal.hint_against", p.ownAction()))}
}
