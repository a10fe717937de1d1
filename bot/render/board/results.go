package board

import (
	"fmt"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/text/markdown"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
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
		return b.Say("board.dropped_out", lang.Text("Entrant", b.entrant(p.Other(bracket.Unknown))))
	case p.Has(bracket.Unknown) && b.Phase == duel.Lapsed:
		return b.Say("board.got_this_far", lang.Text("Entrant", b.entrant(p.Other(bracket.Unknown))))
	case p.Has(bracket.Unknown):
		return b.Say("board.awaits_opponent", lang.Text("Entrant", b.entrant(p.Other(bracket.Unknown))))
	case p.Winner >= 0:
		return b.winLine(p)
	}
	pairing := b.versus(p)
	switch running := b.Duels[p.Running()]; {
	case p.Verdict == bracket.Level:
		return b.Say("board.drawn", lang.Text("Pairing", pairing))
	case p.Decided() && b.Format == bracket.Knockout:
		return b.Say("board.no_winner", lang.Text("Pairing", pairing))
	case p.Decided():
		return b.Say("board.lost_by_both", lang.Text("Pairing", pairing))
	case p.Running() == 0:
		return pairing
	case running.Channel != b.Channel:
		return b.Say("board.fought_in_channel",
			lang.Text("Pairing", pairing), lang.Text("Channel", render.ChannelLink(running.Channel)))
	}
	return b.Say("board.fought_in_duel", lang.Text("Pairing", pairing), lang.Number("Duel", p.Running()))
}

// versus names a pairing's entrants, with the score once there is one.
func (b board) versus(p bracket.Pairing) string {
	first, second := lang.Text("First", b.entrant(p.Entrants[0])), lang.Text("Second", b.entrant(p.Entrants[1]))
	if b.BestOf > 1 && p.Begun() {
		return b.Say("board.pairing_with_score", first, second, lang.Text("Score", score(p, p.Entrants[0])))
	}
	return b.Say("board.pairing", first, second)
}

// score gives the duels that an entrant has won, and then those of the other.
func score(p bracket.Pairing, of bracket.Seed) string {
	return fmt.Sprintf("%d–%d", p.Wins(of), p.Wins(p.Other(of)))
}

func (b board) winLine(p bracket.Pairing) string {
	winner, loser := lang.Text("Winner", b.entrant(p.Winner)), lang.Text("Loser", b.entrant(p.Other(p.Winner)))
	switch lost := p.Wins(p.Other(p.Winner)); {
	case p.Verdict == bracket.OnWins:
		return b.Say(b.wonDuelsKey(p), winner, loser, lang.Text("Score", score(p, p.Winner)))
	case p.Verdict == bracket.BySeed:
		return b.Say("board.beat_by_seed", winner, loser)
	case p.Verdict == bracket.Ruled && lost > 0:
		return b.Say("board.beat_by_ruling_after_losing", winner, loser, lang.Count(lost))
	case p.Verdict == bracket.Ruled:
		return b.Say("board.beat_by_ruling", winner, loser)
	case lost > 0:
		return b.Say("board.beat_by_walkover_after_losing", winner, loser, lang.Count(lost))
	}
	return b.Say("board.beat_by_walkover", winner, loser)
}

// wonDuelsKey picks the entry for a pairing whose winner has won more of its duels.
func (b board) wonDuelsKey(p bracket.Pairing) lang.Key {
	last := b.Duels[p.Games[len(p.Games)-1].Duel]
	switch several, onTime := len(p.Games) > 1, match.Ending(last.Ending) == match.OnTime; {
	case several && onTime:
		return "board.beat_with_score_on_time"
	case several:
		return "board.beat_with_score"
	case onTime:
		return "board.beat_on_time"
	}
	return "board.beat"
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
			told = append(told, b.Say("board.byes", lang.Text("Entrants", b.List(byes))))
		}
		if told != nil {
			lines = append(append(lines, "__"+b.Render(b.Bracket.Round(round).Name(), nil)+"__"), told...)
		}
	}
	return append(lines, markdown.Subtext(b.Say("board.knockout_rules", lang.Number("Replays", bracket.Replays))))
}

func (b board) tableLines() []string {
	var lines []string
	for rank, row := range b.Bracket.Table() {
		items := []string{
			b.Say("board.row_points", lang.Text("Entrant", b.entrant(row.Seed)), lang.Count(row.Points())),
			b.Say("board.row_results",
				lang.Number("Won", row.Won), lang.Number("Drawn", row.Drawn), lang.Number("Lost", row.Lost)),
			b.Say("board.row_margin", lang.Text("Margin", fmt.Sprintf("%+d", row.Margin))),
		}
		if b.Bracket.Dropped[row.Seed] {
			items = append(items, b.Say("board.row_dropped"))
		}
		lines = append(lines, fmt.Sprintf("%d\\. %s", rank+1, strings.Join(items, " · ")))
	}
	return append(lines, markdown.Subtext(b.Say("board.league_rules",
		lang.Number("ForWin", bracket.PointsForWin), lang.Number("ForDraw", bracket.PointsForDraw))))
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
		key, row := lang.Key("board.medallist"), table[rank]
		if rank == 0 {
			key = b.goldMedallistKey(row, table[1])
		}
		if !b.Bracket.Dropped[row.Seed] {
			lines = append(lines, medal+" "+b.Say(key, lang.Text("Entrant", b.entrant(row.Seed)), lang.Count(row.Points())))
		}
	}
	return lines
}

// goldMedallistKey picks the entry that names the tie-break, if one has decided a league.
func (b board) goldMedallistKey(first, second bracket.Standing) lang.Key {
	switch {
	case first.Points() != second.Points() || b.Bracket.Dropped[second.Seed]:
		return "board.medallist"
	case first.HeadToHead != second.HeadToHead:
		return "board.medallist_head_to_head"
	case first.Margin != second.Margin:
		return "board.medallist_on_margin"
	}
	return "board.medallist_by_lot"
}
