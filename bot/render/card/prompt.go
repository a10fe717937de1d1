package card

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// promptLines says what is asked now, and of whom.
func (c publicCard) promptLines() []string {
	if c.Phase == duel.Lapsed {
		return []string{c.lapseLine()}
	}
	return slices.Concat(c.offerLines(), c.invitationLines(), c.promptOfStep())
}

var lapseReasons = map[duel.Ending]lang.Key{
	duel.Declined:   "card.was_declined",
	duel.Withdrawn:  "card.was_called_off",
	duel.Unanswered: "card.was_unanswered",
}

// lapseLine tells why a duel is off and, if that is known, by whose word.
func (c publicCard) lapseLine() string {
	why := c.Say(cmp.Or(lapseReasons[c.Ending], "panel.duel_is_off"))
	if c.Ending == duel.Unanswered && c.Kind == duel.FromEncounter {
		why = c.Say("encounter.unanswered")
	}
	for _, event := range c.card.News {
		if reply, is := event.(duel.Reply); is && (reply.Answer == duel.Declines || reply.Answer == duel.Withdraws) {
			why = c.replyLine(reply)
		}
	}
	return grammar.Sentences(render.MentionAll(c.Language, c.card.Ping), why)
}

// invitationLines has a line for each side that somebody is asked to join.
func (s *scene) invitationLines() []string {
	bySide := map[rules.Side][]server.MemberID{}
	for _, invitee := range s.Invited {
		bySide[invitee.Side] = append(bySide[invitee.Side], invitee.ID)
	}
	var lines []string
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		members, count := lang.Text("Members", render.MentionAll(s.Language, bySide[side])), lang.Count(len(bySide[side]))
		if ally := s.firstAlly(side); ally != rules.NoSeat {
			lines = append(lines, s.Say("card.invited_beside", members, count, lang.Text("Ally", s.listOf(rules.SeatsOf(ally)))))
		} else {
			lines = append(lines, s.Say("card.invited", members, count))
		}
	}
	return lines
}

// firstAlly returns the first fighter of a side who is still in the fight, or rules.NoSeat.
func (s *scene) firstAlly(side rules.Side) rules.Seat {
	for at, fighter := range s.Fighters {
		seat := rules.Seat(at)
		if fighter.Side == side && (s.Match == nil || s.Match.Lineup.InFight().Has(seat)) {
			return seat
		}
	}
	return rules.NoSeat
}

func (s *scene) promptOfStep() []string {
	switch {
	case s.isLobby():
		return []string{s.Say("card.lobby", lang.Text("Member", server.Mention(s.Starter)))}
	case s.Match == nil:
		return []string{s.Say("card.open_challenge")}
	case s.WaitsForAccept && s.Kind == duel.FromEncounter:
		return []string{s.Say("encounter.taken_by_surprise", lang.Text("Members", s.mentions(s.Challenged)))}
	case s.WaitsForAccept:
		return []string{s.Say("card.challenged_by_surprise", lang.Text("Members", s.mentions(s.Challenged)))}
	}
	var lines []string
	if s.Phase == duel.Pending {
		key := lang.Key("card.challenged")
		if s.RematchOf != 0 {
			key = "card.challenged_to_rematch"
		} else if s.Kind == duel.FromEncounter {
			key = "encounter.called"
		}
		lines = append(lines, s.Say(key, lang.Text("Members", s.mentions(s.Challenged))))
	}
	return slices.Concat(lines, s.publicQuestion(), s.clockLines())
}

// publicQuestion says what the step asks, who is awaited, and who is ready.
func (s *scene) publicQuestion() []string {
	var who []string
	if s.Awaited != 0 {
		who = append(who, s.Say("card.waiting_for", lang.Text("Members", s.mentions(s.Awaited))))
	}
	if ready := s.Match.Asks & s.Idle; ready != 0 {
		who = append(who, s.Say("card.ready", lang.Text("Fighters", s.listOf(ready))))
	}
	return grammar.NonEmpty([]string{s.display.Question(s.Match, true), strings.Join(who, " · ")})
}

func (s *scene) clockLines() []string {
	var line string
	switch {
	case s.Deadline == 0:
		return nil
	case s.Stage == duel.Running:
		line = s.Say("card.time_runs_out", lang.Text("Time", markdown.RelativeTime(s.Deadline)))
	case s.Stage == duel.Reminded:
		line = s.Say("card.reminder", lang.Text("Time", markdown.RelativeTime(s.Deadline)))
	case s.GM != "":
		return []string{s.Say("card.time_is_up_for_gm", lang.Text("Member", server.Mention(s.GM)))}
	default:
		return []string{s.Say("card.time_is_up", lang.Text("Members", s.mentions(s.Idle&s.Match.Lineup.InFight())))}
	}
	if s.TournamentName != "" {
		line += " " + s.Say("card.overdue_forfeit")
	}
	return []string{line}
}
