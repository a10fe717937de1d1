package card

import (
	"duelbot/bot/render"
	"duelbot/bot/service/play"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

// fightersWithHitPoints returns those whose hit points the audience may know.
func (s *scene) fightersWithHitPoints() (seats rules.Seats) {
	for at, fighter := range s.Fighters {
		if fighter.HitPoints != nil {
			seats = seats.With(rules.Seat(at))
		}
	}
	return seats
}

// scaleLine says how the hit points of some fighters became health. It is "" if none of them is known to have any.
func (s *scene) scaleLine(among rules.Seats) string {
	seats := among & s.fightersWithHitPoints()
	if seats == 0 {
		return ""
	}
	scaledAs := func(name string, seat rules.Seat) string {
		return render.Scaled(name, s.Fighters[seat].HitPoints.AtStart, s.Fighters[seat].HitPoints.AsHealth)
	}
	all := markdown.ShortNames(s.Names(), markdown.CrowdedNameLength)
	var scaled []string
	for _, alike := range groupBy(seats, func(seat rules.Seat) string { return scaledAs("", seat) }) {
		scaled = append(scaled, scaledAs(namesTogether(all, alike), alike.First()))
	}
	return render.ScaleLine(s.Language, s.scaleOfAll(seats), scaled)
}

// scaleOfAll returns the fight's scale, or the zero one if that is not what gave all these fighters their health.
// A command may have, or the scale from before a latecomer.
func (s *scene) scaleOfAll(seats rules.Seats) sheet.Scale {
	for seat := range seats.All() {
		f := s.Fighters[seat]
		if s.Scale == (sheet.Scale{}) || s.Scale.HealthOf(f.HitPoints.AtStart.Full, f.NPC) != f.HitPoints.AsHealth.Full {
			return sheet.Scale{}
		}
	}
	return s.Scale
}

// hitPointsResult says what a finished fight has cost each fighter, in their own game's terms.
func (s *scene) hitPointsResult() []string {
	changeOf := func(seat rules.Seat) rules.Change {
		if hitPoints := s.Fighters[seat].HitPoints; hitPoints.Left != nil && *hitPoints.Left != hitPoints.AtStart.Left() {
			return rules.Change{From: hitPoints.AtStart.Left(), To: *hitPoints.Left}
		}
		return rules.Change{}
	}
	seats := s.fightersWithHitPoints()
	if seats == 0 || s.Fighters[seats.First()].HitPoints.Left == nil {
		return nil
	}
	var lines []string
	for _, alike := range groupBy(seats, changeOf) {
		lines = append(lines, s.changeInHitPoints(alike, changeOf(alike.First())))
	}
	return lines
}

func (s *scene) changeInHitPoints(seats rules.Seats, change rules.Change) string {
	fighters, count := lang.Text("Fighters", s.namesInSentence(seats, nameLength(s.Heading))), seats.Len()
	if change.From == change.To {
		return s.Say("hit_points.kept", fighters, lang.Count(count))
	}
	key, size := lang.Key("hit_points.lost"), change.From-change.To
	if size < 0 {
		key, size = "hit_points.regained", -size
	}
	return s.Say(key, fighters, lang.Count(count),
		lang.Number("Change", size), lang.Number("From", change.From), lang.Number("To", change.To))
}

// scaleOnPanel says what the card does not: the NPCs' hit points and, once the first card is gone, the member's own.
func (p panel) scaleOnPanel() string {
	var told rules.Seats
	for seat := range p.fightersWithHitPoints().All() {
		if p.Fighters[seat].NPC || p.Mine.Has(seat) && !p.isOpening() {
			told = told.With(seat)
		}
	}
	// Between two moves the panel stays short, and the last one has the result instead.
	isBetweenMoves := p.Played.Move.Verb != "" || p.Renewed && !p.isOpening()
	if told == 0 || isBetweenMoves || p.Phase == duel.Finished {
		return ""
	}
	return markdown.Subtext(p.scaleLine(told))
}

// hitPointsQuestion goes with the button that takes some fighters' health as hit points.
func (p panel) hitPointsQuestion() string {
	if p.HighHealthSeats == 0 {
		return ""
	}
	fighters := p.namesInSentence(p.HighHealthSeats, markdown.GroupNameLength)
	return p.Say("hit_points.ask_of_fight", lang.Text("Fighters", fighters))
}

// ScaledFromHitPoints renders the panel of someone who has pressed that button.
func ScaledFromHitPoints(l lang.Language, done play.Rescaled) render.Message {
	l = l.SwitchTo(done.Panel.LanguageCode)
	lines := []string{l.Say("hit_points.fight_scaled")}
	note := func(key lang.Key, names []string) {
		if names != nil {
			fighters := l.List(markdown.BoldNames(names, markdown.CrowdedNameLength))
			lines = append(lines, l.Say(key, lang.Text("Fighters", fighters)))
		}
	}
	note("hit_points.sheets_changed", done.Changed)
	note("hit_points.sheets_not_changed", done.NotChanged)
	return newPanel(l, done.Panel).renderWithNotice(markdown.JoinLines(lines...))
}
