package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	duel "duelbot/bot/internal/service"
	"duelbot/bot/story"
	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
	"duelbot/store"
)

// panel renders one member's panel.
type panel struct {
	duel.Panel
	names []string
}

// Panel renders what one member knows of a duel, with their controls. It must be sent as ephemeral.
func Panel(view duel.Panel) Message {
	p := panel{view, boldNames(view.Names(), nameLength(view.Heading))}
	title, lines := fmt.Sprintf("Duel #%d · your panel", p.ID), p.played()
	if p.Powers {
		title = fmt.Sprintf("Duel #%d · GM's panel", p.ID)
	}
	if p.Match == nil || p.Match.Over || p.Phase == store.Lapsed {
		lines = append(lines, p.idle())
	} else {
		lines = append(append(lines, p.situation()...), p.secrets()...)
	}
	if p.Phase != store.Lapsed && (p.Match != nil || p.Powers) {
		lines = append(append(lines, ""), p.roll()...)
	}
	message := Message{Embed: privateEmbed(title, lines), Content: troubles[p.Trouble]}
	p.addControls(&message)
	return message
}

var troubles = map[store.Trouble]string{
	duel.NoPermission: "⚠️ I could not post this duel's card: I need the permissions View Channel, Send Messages (or Send Messages in Threads) and Embed Links here. The duel is safe, and I am trying again.",
	duel.ChannelGone:  "⚠️ This duel's channel is gone. The duel is safe: `/duel status` in another channel moves it there.",
	duel.ThreadLocked: "⚠️ I could not post this duel's card, because its thread is locked. A moderator can unlock it, or `/duel status` in another channel moves the duel there.",
	duel.AutoMod:      "⚠️ This server's AutoMod blocked the duel's card, perhaps for a name or the stakes. The duel is safe, and you can play on from your panel.",
	duel.Rejected:     "⚠️ Discord refused this duel's card. The duel is safe, and you can play on from your panel. Please tell whoever runs the bot.",
}

func (p panel) sealed(seat rules.Seat) rules.Move {
	if p.Match == nil || seat == rules.NoSeat {
		return rules.Move{}
	}
	return p.Match.Sealed[seat]
}

// you names a seat, unless it is the member's only one.
func (p panel) you(seat rules.Seat) string {
	if p.Mine == rules.SeatsOf(seat) {
		return "You"
	}
	return p.names[seat]
}

func (p panel) move(move rules.Move) string {
	said := "**" + moveName(move.Verb) + "**"
	if move.Target != rules.NoSeat && len(p.Fighters) > 2 {
		said += " at " + p.names[move.Target]
	}
	return said
}

// played tells of this press's move if it is no longer the one sealed, having ended its step.
func (p panel) played() []string {
	if p.Played.Verb == "" || p.sealed(p.PlayedBy) == p.Played {
		return nil
	}
	return []string{fmt.Sprintf("%s played %s. The newest card tells what came of it.", p.you(p.PlayedBy), p.move(p.Played)), ""}
}

func (p panel) idle() string {
	switch {
	case p.Phase == store.Lapsed:
		return "The duel is off."
	case p.Match != nil:
		return "The duel is over."
	case p.Kind == duel.OpenChallenge:
		return "Your challenge is open. You will be pinged when somebody accepts."
	case p.Mine != 0 && !p.Fighters[p.Mine.First()].NPC:
		return fmt.Sprintf("You are in, as %s%s. You will be pinged when the fight starts.", sideMark(p.Scene, p.Mine.First()), p.names[p.Mine.First()])
	case p.Powers:
		return "The lobby is open. Press **Start** on its card once the players have joined."
	}
	return "You are not in this fight. **Join** takes a seat."
}

func (p panel) situation() []string {
	switch sealed := p.sealed(p.Seat); {
	case p.Held:
		return []string{"The duel begins once " + mentions(p.Scene, p.Awaited) + " has pressed **Accept**."}
	case p.Seat == rules.NoSeat:
		return append([]string{question(p.Rules, p.Match, whereReadsShow)}, readiness(p.Scene)...)
	case !p.Match.Lineup[p.Seat].Status.InFight():
		return []string{p.names[p.Seat] + " is out of the fight."}
	case !p.Match.Asks.Has(p.Seat):
		return []string{"This step asks nothing of you. You will be pinged when it is your move."}
	case sealed.Verb != "":
		return []string{fmt.Sprintf("🔒 %s chose %s. It is sealed, and you can choose again until the last choice is in.", p.you(p.Seat), p.move(sealed))}
	case !p.Awaited.Has(p.Seat):
		return []string{"🤖 The bot chooses for the rest."}
	}
	lines := []string{question(p.Rules, p.Match, "")}
	if p.Mine.Len() > 1 {
		lines = append(lines, "👉 Choosing for "+p.names[p.Seat]+".")
	}
	return lines
}

// secrets lists what only this member, or their side, knows.
func (p panel) secrets() (lines []string) {
	for seat := range p.Match.Asks.All() {
		if sealed := p.sealed(seat); seat != p.Seat && sealed.Verb != "" {
			lines = append(lines, fmt.Sprintf("🤝 %s chose %s.", p.names[seat], p.move(sealed)))
		}
	}
	if p.Seat == rules.NoSeat {
		return lines
	}
	switch table := p.Match.Table.(type) {
	case pressure.View:
		return append(lines, p.read(table)...)
	case swords.View:
		return append(lines, p.payouts(table)...)
	}
	return lines
}

func (p panel) read(table pressure.View) []string {
	own := table.Fighters[p.Seat].Act
	if own.Action == pressure.NoAction {
		return nil
	}
	act := func(a pressure.Act) string { return p.move(rules.Move{Verb: a.Action.Verb(), Target: a.Target}) }
	lines := []string{fmt.Sprintf("%s first chose %s.", p.you(p.Seat), act(own))}
	if !table.Readers.Has(p.Seat) {
		return lines
	}
	lines = append(lines, fmt.Sprintf("👁️ You read %s: they chose %s.", p.names[own.Target], act(table.Fighters[own.Target].Act)))
	if table.Readers.Has(own.Target) {
		lines = append(lines, "They made a read too, and may change.")
	}
	return lines
}

func (p panel) payouts(table swords.View) []string {
	own, sealed := table.Fighters[p.Seat], p.sealed(p.Seat).Verb
	switch table.Phase {
	case swords.BlindPhase:
		if own.Blind = swords.SpreadOf(sealed); sealed == "" {
			return nil
		}
	case swords.BidPhase:
		own.Bids = own.Bids.Plus(swords.SpreadOf(sealed))
	case swords.ThrowPhase:
	}
	lines := []string{fmt.Sprintf("🙈 Your blind: %s. A throw costs %d; as you stand, a win with", story.Spread(own.Blind), swords.TableStake)}
	for _, shape := range swords.Shapes() {
		hand := swords.Hand{Shape: shape, Bids: own.Bids[shape], Blind: own.Blind[shape]}
		payout := table.Options.Payout(hand, swords.Hand{Shape: shape.BeatenBy().BeatenBy()})
		lines = append(lines, fmt.Sprintf("%s %s takes back **%d** (stake %d)", story.Icon(shape), shape, payout, hand.Stake()))
	}
	return lines
}

// roll lists the fighters with their numbers, and for a GM the NPCs' sheets.
func (p panel) roll() (lines []string) {
	for i, f := range p.Fighters {
		seat := rules.Seat(i)
		parts := []string{numbersInBrief(p.Scene, seat)}
		switch {
		case !f.NPC || f.Sheet == nil || !p.Powers && !p.Mine.Has(seat):
		case p.Match == nil:
			parts = []string{wholeSheet(p.Rules, *f.Sheet), string(f.Style)}
		case p.Rules == rules.Pressure && (seat == p.Seat || p.Played.Verb == ""):
			parts = append(parts, stats(*f.Sheet), string(f.Style))
		}
		line := sideMark(p.Scene, seat) + p.names[seat]
		if p.Match == nil || p.Match.Lineup[seat].Status != rules.Down {
			line += " " + strings.Join(parts, " · ")
		}
		lines = append(lines, strings.TrimSpace(line)+condition(p.Scene, seat))
	}
	return lines
}

func (p panel) addControls(m *Message) {
	c := controlsOf(p.Scene, p.Seat)
	if p.Match == nil || p.Match.Over || p.Held || p.Phase == store.Lapsed {
		return
	}
	var others []discordgo.MessageComponent
	if p.Mine&p.Awaited != 0 && p.Fighters[p.Seat].NPC {
		others = append(others, button("Bot plays the rest", discordgo.SecondaryButton, c.do(Autopilot)))
	}
	if len(p.Moves) == 0 {
		others = append(others, button("My panel", discordgo.SecondaryButton, c.do(reopening(p.Panel))))
	}
	if p.Phase == store.Live && p.Match.Lineup.InFight().Has(p.Seat) {
		others = append(others, yieldButton(c))
	}
	m.addMoves(c, verbsOf(p.Moves), p.sealed(p.Seat).Verb, others...)
	if p.Target != rules.NoSeat {
		p.addSeatSelect(m, c.do(Aim), "Target: ", p.Match.Lineup.Enemies(p.Seat), p.Target)
	}
	p.addSeatSelect(m, c.do(SwitchSeat), "Choose for: ", p.Mine&p.Match.Lineup.InFight(), p.Seat)
	if p.Powers && p.Phase == store.Live {
		m.addButtons(
			button("Force the step", discordgo.SecondaryButton, c.do(AskForce)),
			button("Undo a round", discordgo.SecondaryButton, c.do(AskUndo)),
			button("End the duel", discordgo.SecondaryButton, c.do(AskEnd)))
	}
}

// reopening returns the action that leads back to this panel. A moderator has one only as a GM.
func reopening(p duel.Panel) Action {
	if p.Powers && p.Mine == 0 {
		return OpenGMPanel
	}
	return OpenPanel
}

// addSeatSelect adds a choice among seats, if there are several.
func (p panel) addSeatSelect(m *Message, control Control, prefix string, seats rules.Seats, current rules.Seat) {
	if seats.Len() < 2 {
		return
	}
	var options []discordgo.SelectMenuOption
	for seat := range seats.All() {
		options = append(options, discordgo.SelectMenuOption{
			Label: clip(prefix+oneLine(p.Fighters[seat].Name), maxOptionText), Value: strconv.Itoa(int(seat)), Default: seat == current,
			Description: clip(numbersInBrief(p.Scene, seat)+condition(p.Scene, seat), maxOptionText),
		})
	}
	m.addSelect(control, strings.TrimSuffix(prefix, ": "), options)
}

// Refusal renders a request that was turned down, with the member's panel if it comes with one.
func Refusal(refusal *duel.Refusal) Message {
	text := refusal.Text(escapeLines)
	if refusal.Panel == nil {
		return Notice(text)
	}
	return Panel(*refusal.Panel).WithNotice(text)
}
