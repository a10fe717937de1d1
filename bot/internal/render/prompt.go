package render

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duelbot/bot/internal/duel"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// prompt says what is asked now, and of whom. Mentions ping only from here, not from an embed.
func prompt(scene duel.Scene) string {
	return strings.Join(append(invitationLines(scene), promptOfStep(scene)), "\n")
}

// invitationLines has a line for each side that somebody is asked to join.
func invitationLines(scene duel.Scene) []string {
	bySide := map[rules.Side][]string{}
	for _, invitee := range scene.Invited {
		bySide[invitee.Side] = append(bySide[invitee.Side], duel.Mention(invitee.ID))
	}
	var lines []string
	for _, side := range slices.Sorted(maps.Keys(bySide)) {
		beside := ""
		if at := slices.IndexFunc(scene.Fighters, func(f duel.Fighter) bool { return f.Side == side }); at >= 0 {
			beside = ", beside **" + shortName(scene.Fighters[at].Name, groupName) + "**"
		}
		lines = append(lines, fmt.Sprintf("🎭 %s, the GM asks you into this fight%s. **Accept** or **Decline**.",
			story.List(bySide[side]), beside))
	}
	return lines
}

func promptOfStep(scene duel.Scene) string {
	switch {
	case scene.Phase == store.Finished || scene.Phase == store.Lapsed:
		return ""
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Press **Join** to fight. %s presses **Start** once everyone is in.", duel.Mention(scene.Starter))
	case scene.Match == nil:
		return "The first to press **Accept** takes this challenge, on equal sheets."
	case scene.Held:
		challenged := mentions(scene, scene.Challenged)
		return "⏳ " + challenged + ", you are challenged, and taken by surprise. **Accept** or **Decline**."
	}
	var lines []string
	if scene.Phase == store.Pending {
		lines = append(lines, mentions(scene, scene.Challenged)+", you are challenged! Your first move accepts.")
	}
	lines = append(lines, publicQuestion(scene)...)
	lines = append(lines, clockLines(scene)...)
	lines = append(lines, "-# "+ruleSets[scene.Rules].brief(scene.Match))
	return strings.Join(lines, "\n")
}

func mentions(scene duel.Scene, seats rules.Seats) string {
	var all []string
	for _, member := range scene.MembersOf(seats) {
		all = append(all, duel.Mention(member))
	}
	return story.List(all)
}

// publicQuestion says what the step asks, who is awaited, and who is ready.
func publicQuestion(scene duel.Scene) []string {
	lines := []string{ruleSets[scene.Rules].question(scene.Match, true)}
	if scene.Awaited != 0 {
		lines = append(lines, "⏳ Waiting for "+mentions(scene, scene.Awaited))
	}
	if ready := scene.Match.Asks & scene.Idle; ready != 0 {
		lines = append(lines, "✅ Ready: "+narrator(scene, nameLength(scene.Heading)).All(ready))
	}
	return lines
}

func clockLines(scene duel.Scene) []string {
	switch {
	case scene.Deadline == 0:
		return nil
	case scene.Stage == store.Running:
		return []string{"⏰ Time runs out " + when(scene.Deadline) + "."}
	case scene.Stage == store.Reminded:
		return []string{"⏰ **Reminder:** time runs out " + when(scene.Deadline) + "."}
	case scene.GM != "":
		return []string{"⏰ **Time is up.** " + duel.Mention(scene.GM) +
			": **Extend**, **Let the bot choose**, or **End** the duel. A late move still counts."}
	}
	onTime := mentions(scene, scene.Idle&scene.Match.Lineup.InFight())
	return []string{"⏰ **Time is up.** " + onTime +
		" may **Extend**, or **Claim** so that the overdue forfeit. Until then a late move still counts."}
}

// roundAtHand names the round that is being played, such as "Exchange 2".
func roundAtHand(name rules.Name, view *match.View) string {
	return fmt.Sprintf("%s %d", story.RoundName(name), view.Rounds+1)
}
