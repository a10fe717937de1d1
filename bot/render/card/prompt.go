package card

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// promptLines says what is asked now, and of whom. Mentions ping only from here, not from an embed.
func promptLines(card view.Card) []string {
	if card.Phase == duel.Lapsed {
		return []string{lapseLine(card)}
	}
	return append(invitationLines(card.Scene), promptOfStep(card.Scene)...)
}

var lapseReasons = map[duel.Ending]string{
	duel.Declined:   "The challenge was declined.",
	duel.Withdrawn:  "It was called off.",
	duel.Unanswered: "Nobody answered for seven days, so it has lapsed.",
}

// lapseLine tells why a duel is off and, if that is known, by whose word.
func lapseLine(card view.Card) string {
	why := lapseReasons[card.Ending]
	for _, event := range card.News {
		if reply, is := event.(duel.Reply); is && (reply.Answer == duel.Declines || reply.Answer == duel.Withdraws) {
			why = replyLine(card.Scene, reply)
		}
	}
	return strings.TrimSpace(render.MentionAll(lang.English(), card.Ping) + " " + why)
}

// invitationLines has a line for each side that somebody is asked to join.
func invitationLines(scene view.Scene) []string {
	bySide := map[rules.Side][]string{}
	for _, invitee := range scene.Invited {
		bySide[invitee.Side] = append(bySide[invitee.Side], server.Mention(invitee.ID))
	}
	var lines []string
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		beside := ""
		if at := firstAlly(scene, side); at != rules.NoSeat {
			beside = ", beside " + markdown.BoldNames(scene.Names(), markdown.GroupNameLength)[at]
		}
		lines = append(lines, fmt.Sprintf("🎭 %s, the GM asks you into this fight%s. **Accept** or **Decline**.",
			grammar.List(bySide[side]), beside))
	}
	return lines
}

// firstAlly returns the first fighter of a side who is still in the fight, or rules.NoSeat.
func firstAlly(scene view.Scene, side rules.Side) rules.Seat {
	for at, fighter := range scene.Fighters {
		seat := rules.Seat(at)
		if fighter.Side == side && (scene.Match == nil || scene.Match.Lineup.InFight().Has(seat)) {
			return seat
		}
	}
	return rules.NoSeat
}

func promptOfStep(scene view.Scene) []string {
	switch {
	case scene.Phase == duel.Finished:
		return nil
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		starter := server.Mention(scene.Starter)
		return []string{"Press **Join** to fight. " + starter + " presses **Start** once everyone is in."}
	case scene.Match == nil:
		return []string{"The first to press **Accept** takes this challenge, on equal sheets."}
	case scene.WaitsForAccept:
		challenged := mentions(scene, scene.Challenged)
		return []string{"⏳ " + challenged + ", you are challenged, and taken by surprise. **Accept** or **Decline**."}
	}
	var lines []string
	if scene.Phase == duel.Pending {
		challenged := "challenged"
		if scene.RematchOf != 0 {
			challenged = "challenged to a rematch"
		}
		lines = append(lines, mentions(scene, scene.Challenged)+", you are "+challenged+"! A move accepts.")
	}
	return slices.Concat(lines, publicQuestion(scene), clockLines(scene))
}

func mentions(scene view.Scene, seats rules.Seats) string {
	return render.MentionAll(lang.English(), scene.MembersOf(seats))
}

// publicQuestion says what the step asks, who is awaited, and who is ready.
func publicQuestion(scene view.Scene) []string {
	var who []string
	if scene.Awaited != 0 {
		who = append(who, "⏳ Waiting for "+mentions(scene, scene.Awaited))
	}
	if ready := scene.Match.Asks & scene.Idle; ready != 0 {
		who = append(who, "✅ Ready: "+narrator(scene, briefName(scene)).All(ready))
	}
	return grammar.NonEmpty([]string{displayOf(scene).Question(scene.Match, true), strings.Join(who, " · ")})
}

func clockLines(scene view.Scene) []string {
	runsOut := markdown.RelativeTime(scene.Deadline) + "."
	if scene.TournamentName != "" {
		runsOut += " Whoever has not moved then forfeits."
	}
	switch {
	case scene.Deadline == 0:
		return nil
	case scene.Stage == duel.Running:
		return []string{"⏰ Time runs out " + runsOut}
	case scene.Stage == duel.Reminded:
		return []string{"⏰ **Reminder:** time runs out " + runsOut}
	case scene.GM != "":
		return []string{"⏰ **Time is up.** " + server.Mention(scene.GM) +
			": **Extend**, **Let the bot choose**, or **End** the duel. A late move still counts."}
	}
	onTime := mentions(scene, scene.Idle&scene.Match.Lineup.InFight())
	return []string{"⏰ **Time is up.** " + onTime +
		" may **Extend**, or **Claim** so that the overdue forfeit. Until then a late move still counts."}
}
