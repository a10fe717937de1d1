package card

import (
	"slices"

	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// asked says what only the member knows, what the duel wants of them, and what their moves do.
func (p panel) asked() []string {
	var lines []string
	if p.underWay() {
		lines = slices.Concat(
			p.offerLines(), p.secrets(), p.situation(), p.goalHint(), p.clock(), p.drafts(), p.orders(), p.moveHelp())
	} else {
		lines = []string{p.whyNothingIsAsked()}
	}
	if p.unusedDescriptions() != "" {
		lines = append(lines, p.Say("words.handed_back"))
	}
	return lines
}

// clock gives the step's length while its deadline waits for the card to be up.
func (p panel) clock() []string {
	if p.Deadline == 0 && p.PerStep > 0 && p.Phase == duel.Live && p.Mine&p.Awaited != 0 {
		return []string{p.Say("panel.time_for_step", lang.Text("Time", p.Duration(p.PerStep)))}
	}
	return p.clockLines()
}

func (p panel) isInFight() bool { return p.Match.Lineup.InFight().Has(p.Seat) }

func (p panel) moveHelp() (lines []string) {
	if p.explainsMoves && p.isInFight() {
		for _, line := range p.display.MoveHelp(p.shared) {
			lines = append(lines, markdown.Subtext(line))
		}
	}
	return lines
}

func (p panel) whyNothingIsAsked() string {
	switch {
	case p.Phase == duel.Lapsed:
		return p.Say("panel.duel_is_off")
	case p.Match != nil:
		return markdown.JoinLines(append([]string{Ending(p.Language, p.Heading)}, p.consequences()...)...)
	case p.Kind == duel.OpenChallenge:
		return p.Say("panel.challenge_is_open")
	case p.Mine != 0 && !p.Powers:
		return p.Say("panel.joined", lang.Text("Fighters", p.ownFighters()))
	case p.OpenerMayJoin:
		return markdown.JoinLines(p.Say("panel.lobby_with_odds"), markdown.Subtext(p.Say("panel.opener_may_join")))
	case p.MaySeeOdds:
		return p.Say("panel.lobby_with_odds")
	case p.Powers:
		return p.Say("panel.lobby")
	}
	return p.Say("panel.not_joined")
}

func (p panel) situation() []string {
	switch sealed := p.shared.SealedMove(p.Seat); {
	case p.WaitsForAccept:
		return []string{p.Say("panel.waits_for_accept", lang.Text("Members", p.mentions(p.Awaited)))}
	case p.Seat == rules.NoSeat:
		return p.publicQuestion()
	case !p.isInFight():
		return []string{p.Say("panel.out_of_the_fight", lang.Text("Fighter", p.shared.BoldNames[p.Seat]))}
	case !p.Match.Asks.Has(p.Seat):
		return []string{p.Say("panel.not_asked", lang.Text("Fighters", p.listOf(p.Match.Asks)))}
	case sealed.Verb != "":
		return []string{p.sealedLine(sealed)}
	case !p.Awaited.Has(p.Seat) && p.Orders.Any:
		return []string{p.Say("panel.covered_by_orders")}
	case !p.Awaited.Has(p.Seat):
		return []string{p.Say("panel.bot_chooses")}
	}
	lines := []string{p.display.Question(p.Match, false)}
	if p.Mine.Len() > 1 {
		lines = append(lines, p.Say("panel.choosing_for", lang.Text("Fighter", p.shared.BoldNames[p.Seat])))
	}
	return lines
}

func (p panel) sealedLine(sealed rules.Move) string {
	move := lang.Text("Move", p.shared.MoveText(sealed))
	line := p.shared.SayOfSeat(p.Seat, "panel.you_chose", "panel.fighter_chose", move)
	if p.isLearning() {
		line += " " + p.Say("panel.may_choose_again")
	}
	return line
}

// secrets lists what only this member, or their side, knows.
func (p panel) secrets() (lines []string) {
	for seat := range p.Match.Asks.All() {
		if sealed := p.shared.SealedMove(seat); seat != p.Seat && sealed.Verb != "" {
			lines = append(lines, p.Say("panel.ally_chose",
				lang.Text("Fighter", p.shared.BoldNames[seat]), lang.Text("Move", p.shared.MoveText(sealed))))
		}
	}
	if p.Seat == rules.NoSeat {
		return lines
	}
	return append(lines, p.display.Secrets(p.shared)...)
}
