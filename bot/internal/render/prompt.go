package render

import (
	"fmt"
	"slices"
	"strings"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
	"duelbot/store"
)

// prompt says what is asked now, and of whom. Mentions ping only from here, not from an embed.
func prompt(scene duel.Scene) string {
	switch {
	case scene.Phase == store.Finished || scene.Phase == store.Lapsed:
		return ""
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return fmt.Sprintf("Press **Join** to fight. %s presses **Start** once everyone is in.", mention(scene.Starter))
	case scene.Match == nil:
		return "The first to press **Accept** takes this challenge, on equal sheets."
	case scene.Held:
		return "⏳ " + mentions(scene, scene.Awaited) + ", you are challenged, and taken by surprise. **Accept** or **Decline**."
	}
	lines := []string{question(scene.Rules, scene.Match, whereReadsShow)}
	if scene.Phase == store.Pending {
		challenged := seatsWhere(scene, func(f duel.Fighter) bool { return !f.Accepted })
		lines = []string{mentions(scene, challenged) + ", you are challenged! Your first move accepts.", lines[0]}
	}
	return strings.Join(slices.Concat(lines, readiness(scene), clockLines(scene), []string{"-# " + rulesInBrief[scene.Rules]}), "\n")
}

// rulesInBrief is enough for two people who have read nothing to finish a duel.
var rulesInBrief = map[rules.Name]string{
	rules.Pressure: "Light beats Counter, Counter beats Heavy, Heavy beats Defend, Defend beats Light. Two attacks clash. Evade needs a 6. Pressure makes the next hit on you worse.",
	rules.Swords:   "Rock beats scissors, scissors beats paper, paper beats rock. A throw costs 9, and its winner takes back their tokens on that shape + 3. Under 9 tokens, you are down.",
}

func seatsWhere(scene duel.Scene, fits func(duel.Fighter) bool) (seats rules.Seats) {
	for seat, f := range scene.Fighters {
		if fits(f) {
			seats = seats.With(rules.Seat(seat))
		}
	}
	return seats
}

func mentions(scene duel.Scene, seats rules.Seats) string {
	var all []string
	for _, member := range scene.MembersOf(seats) {
		all = append(all, mention(member))
	}
	return story.List(all)
}

// notAwaited returns the seats of members who have nothing left to choose.
func notAwaited(scene duel.Scene) rules.Seats {
	awaited := scene.MembersOf(scene.Awaited)
	return seatsWhere(scene, func(f duel.Fighter) bool { return f.Member != "" && !slices.Contains(awaited, f.Member) })
}

func readiness(scene duel.Scene) (lines []string) {
	if scene.Awaited != 0 {
		lines = append(lines, "⏳ Waiting for "+mentions(scene, scene.Awaited))
	}
	if ready := scene.Match.Asks & notAwaited(scene); ready != 0 {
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
		return []string{"⏰ **Time is up.** " + mention(scene.GM) + ": **Extend**, **Let the bot choose**, or **End** the duel. A late move still counts."}
	}
	onTime := mentions(scene, notAwaited(scene)&scene.Match.Lineup.InFight())
	return []string{"⏰ **Time is up.** " + onTime + " may **Extend**, or **Claim** so that the overdue forfeit. Until then a late move still counts."}
}

// whereReadsShow is the hint for a read, wherever the read itself is not shown.
const whereReadsShow = "**My panel** shows a reader what their foe chose. "

// question names the step, and says what is chosen in it.
func question(name rules.Name, view *match.View, readHint string) string {
	round := fmt.Sprintf("%s %d", story.RoundName(name), view.Rounds+1)
	switch table := view.Table.(type) {
	case pressure.View:
		if table.Readers != 0 {
			return "**" + round + ", a read.** " + readHint + "**Keep** your action, or change it."
		}
	case swords.View:
		switch table.Phase {
		case swords.BlindPhase:
			return "**The blind.** Lay 2 tokens on one shape and 1 on another. They stay secret, and add to your bids in every exchange."
		case swords.ThrowPhase:
			return "**" + round + ", the throw.** Pick a shape in secret. The more you have on it, the more a win pays."
		case swords.BidPhase:
			how := "Bids are shown once both are in."
			if table.Options.Bidding == swords.Alternating {
				how = "A bid is open, and final."
			}
			return fmt.Sprintf("**%s, bid %d of %d.** Put 2 tokens on what you mean to throw, or bluff. %s", round, table.BiddingRound(), swords.BiddingRounds, how)
		}
	}
	return "**" + round + ".** Choose an action, in secret."
}
