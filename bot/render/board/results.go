package board

import (
	"fmt"

	"duelbot/bot/render"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/match"
)

// boardName lets the 31 pairings of the largest knockout fit one embed.
const boardName = 24

// entrant names one, with the number that a knockout's picture has.
func (b board) entrant(seed bracket.Seed) string {
	return fmt.Sprintf("%s (%d)", markdown.ShortName(b.Entrants[seed].Name, boardName), int(seed)+1)
}

// pairingLine says how a pairing stands, of which at least one entrant is known.
func (b board) pairingLine(p bracket.Pairing) string {
	switch {
	case p.Has(bracket.Unknown) && b.Bracket.Dropped[p.Other(bracket.Unknown)]:
		return b.entrant(p.Other(bracket.Unknown)) + " has dropped out"
	case p.Has(bracket.Unknown) && b.Phase == duel.Lapsed:
		return b.entrant(p.Other(bracket.Unknown)) + " got this far"
	case p.Has(bracket.Unknown):
		return b.entrant(p.Other(bracket.Unknown)) + " awaits an opponent"
	case p.Winner >= 0:
		return b.winLine(p)
	}
	first, second := p.Entrants[0], p.Entrants[1]
	line := b.entrant(first) + " vs " + b.entrant(second)
	if b.BestOf > 1 && p.Begun() {
		line += fmt.Sprintf(", %d–%d", p.Wins(first), p.Wins(second))
	}
	switch running := b.Duels[p.Running()]; {
	case p.Verdict == bracket.Level:
		return line + ": drawn"
	case p.Decided() && b.Format == bracket.Knockout:
		return line + ": no winner"
	case p.Decided():
		return line + ": lost by both"
	case p.Running() == 0:
		return line
	case running.Channel != b.Channel:
		return "⚔️ " + line + " in " + render.ChannelLink(running.Channel)
	}
	return fmt.Sprintf("⚔️ %s in duel #%d", line, p.Running())
}

var verdictWords = map[bracket.Verdict]string{
	bracket.BySeed:   " as the better seed",
	bracket.Walkover: " by a walkover",
	bracket.Ruled:    " by a ruling",
}

func (b board) winLine(p bracket.Pairing) string {
	loser := p.Other(p.Winner)
	line := fmt.Sprintf("**%s** beat %s", b.entrant(p.Winner), b.entrant(loser))
	if p.Verdict == bracket.OnWins && len(p.Games) > 1 {
		line += fmt.Sprintf(", %d–%d", p.Wins(p.Winner), p.Wins(loser))
	}
	if p.Verdict == bracket.OnWins && match.Ending(b.Duels[p.Games[len(p.Games)-1].Duel].Ending) == match.OnTime {
		return line + " on time"
	}
	line += verdictWords[p.Verdict]
	if lost := p.Wins(loser); lost > 0 && !p.Verdict.IsEarned() {
		line += ", after losing " + grammar.Count(lost, "duel")
	}
	return line
}

// bracketLines tells a knockout round by round, as far as anyone has got.
func (b board) bracketLines() []string {
	var lines []string
	for round := range b.Bracket.Rounds() {
		var told, byes []string
		for _, p := range b.Bracket.Pairings {
			switch known := max(p.Entrants[0], p.Entrants[1]); {
			case p.Round != round || known < 0:
			case p.Has(bracket.Nobody):
				byes = append(byes, b.entrant(known))
			default:
				told = append(told, b.pairingLine(p))
			}
		}
		if byes != nil {
			told = append(told, "Bye: "+grammar.List(byes))
		}
		if told != nil {
			lines = append(append(lines, "__"+b.Bracket.RoundName(round)+"__"), told...)
		}
	}
	return append(lines, markdown.Subtext(fmt.Sprintf("The numbers are seeds, drawn by lot. "+
		"A level pairing gets up to %d replays. "+
		"After those, or if both run out of time, the lower number goes through.", bracket.Replays)))
}

func (b board) tableLines() []string {
	var lines []string
	for rank, row := range b.Bracket.Table() {
		line := fmt.Sprintf("%d\\. **%s** %s · %d won, %d drawn, %d lost · duels %+d",
			rank+1, b.entrant(row.Seed), grammar.Count(row.Points(), "point"), row.Won, row.Drawn, row.Lost, row.Margin)
		if b.Bracket.Dropped[row.Seed] {
			line += " · dropped"
		}
		lines = append(lines, line)
	}
	return append(lines, markdown.Subtext(fmt.Sprintf("A pairing won is %d points, and one drawn %d. "+
		"Tie-breaks: points among those who are level, then duels won less lost, then the lower number, drawn by lot.",
		bracket.PointsForWin, bracket.PointsForDraw)))
}

// podiumLines names who came closest to the champion and, in a league, the tie-break that parted them.
func (b board) podiumLines() []string {
	if b.Format == bracket.Knockout {
		final := b.Bracket.Pairings[len(b.Bracket.Pairings)-1]
		if !final.HasBoth() || b.Bracket.Dropped[final.Other(final.Winner)] {
			return nil
		}
		return []string{"🥈 " + b.entrant(final.Other(final.Winner))}
	}
	table := b.Bracket.Table()
	var lines []string
	for rank, medal := range []string{"🥇", "🥈", "🥉"}[:min(len(table), 3)] {
		if row := table[rank]; !b.Bracket.Dropped[row.Seed] {
			lines = append(lines, fmt.Sprintf("%s %s, %s", medal, b.entrant(row.Seed), grammar.Count(row.Points(), "point")))
		}
	}
	switch first, second := table[0], table[1]; {
	case first.Points() != second.Points() || b.Bracket.Dropped[second.Seed]:
	case first.HeadToHead != second.HeadToHead:
		lines[0] += ", on points among those who are level"
	case first.Margin != second.Margin:
		lines[0] += ", on duels won less lost"
	default:
		lines[0] += ", by lot"
	}
	return lines
}
