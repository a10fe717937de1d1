package duel

import (
	"cmp"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/names"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// FighterChange is a GM's change to one fighter: to their numbers, to their lasting effects, or to both.
type FighterChange struct {
	Amounts []Amount
	Stunt   *pressure.Stunt
	// Narration may be empty. An undo takes it back with the change.
	Narration string
}

// Amount is a value for one of a fighter's numbers.
type Amount struct {
	Stat  rules.Stat
	Value int
}

// Set changes a fighter. Everyone then chooses again.
func (d *Duel) Set(call Call, fighter string, change FighterChange) error {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return err
	}
	at, err := d.seatNamed(fighter)
	if err != nil {
		return err
	}
	return d.changeFighter(call, at, change)
}

// RuleStunt is Set for a stunt that was picked on the GM's panel, for the seat of the press.
// It is refused in a later step, where it could hold for another round than the GM meant.
func (d *Duel) RuleStunt(call Call, press Press, stunt pressure.Stunt, narration string) error {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return err
	}
	at := d.SeatMeant(press, press.Seat)
	if !d.isOfThisStep(press) || !d.match.Lineup().Has(at) {
		return refusal.LateStunt
	}
	return d.changeFighter(call, at, FighterChange{Stunt: &stunt, Narration: narration})
}

func (d *Duel) changeFighter(call Call, at rules.Seat, change FighterChange) error {
	var entries []match.Entry
	for _, amount := range change.Amounts {
		if err := d.refuseHitPointsAsHealth(call.Actor, at, amount); err != nil {
			return err
		}
		entries = append(entries, match.Entry{GM: match.Set, Seat: at, Stat: amount.Stat, Value: amount.Value})
	}
	// The stunt comes last, so that it can be for a fighter whom the new health has brought back.
	if change.Stunt != nil {
		entries = append(entries, match.Entry{GM: match.Stunt, Seat: at, Stunt: *change.Stunt})
	}
	if len(entries) == 0 {
		return refusal.NothingToSet
	}
	narration := change.Narration
	for _, entry := range entries {
		if err := d.applyChange(call, entry, narration); err != nil {
			return err
		}
		narration = ""
	}
	d.goLiveIfAccepted(call)
	return nil
}

func (d *Duel) applyChange(call Call, entry match.Entry, narration string) error {
	if entry.GM == match.Stunt {
		if err := d.checkStunt(entry.Seat, entry.Stunt); err != nil {
			return err
		}
	}
	if !names.IsVisible(narration) {
		return d.apply(call, entry)
	}
	return d.applyWithNarration(call, entry, narration)
}

// checkStunt also refuses a stunt that would change nothing, since it would still void everyone's choices.
func (d *Duel) checkStunt(at rules.Seat, stunt pressure.Stunt) error {
	if err := d.needEffects(); err != nil {
		return err
	}
	fighter, name := d.publicFighter(at), lang.Text("Fighter", d.data.Seats[at].Name)
	effect := lang.Part("Effect", stunt.Effect.Name())
	stunsLastToChoose := stunt.Effect.Rule().Stuns && !stunt.Cure && !d.canAnotherChoose(at)
	switch {
	case !fighter.Status.InFight():
		return refusal.StuntOnFighterOut.With(name)
	case !fighter.IsChangedBy(stunt) && stunt.Cure:
		return refusal.NothingToCure.With(name, effect)
	case !fighter.IsChangedBy(stunt):
		return refusal.HasEffectAlready.With(name, effect)
	case stunsLastToChoose && d.data.Phase == Pending:
		return refusal.StuntSkipsRound
	}
	return nil
}

func (d *Duel) needEffects() error {
	if !d.ruleSet().hasEffects {
		return refusal.NoLastingEffects.With(lang.Text("Rules", string(d.data.Rules)))
	}
	return nil
}

// publicFighter is for a rule set with effects.
func (d *Duel) publicFighter(at rules.Seat) *pressure.FighterView {
	return &d.match.View(rules.Audience{}).Table.(pressure.View).Fighters[at]
}

func (d *Duel) canAnotherChoose(than rules.Seat) bool {
	for at, standing := range d.match.Lineup() {
		if rules.Seat(at) != than && standing.Status == rules.Fighting {
			return true
		}
	}
	return false
}

// StuntChoice is what a GM can rule on one fighter: each lasting effect or, if they have it, its cure.
type StuntChoice struct {
	Seat   rules.Seat
	Stunts []pressure.Stunt
}

// StuntChoice returns the stunts for a seat. For one that is not in the fight, it takes the first NPC who is.
func (d *Duel) StuntChoice(actor server.Actor, at rules.Seat) (StuntChoice, error) {
	if err := d.Allow(actor, ToIntervene); err != nil {
		return StuntChoice{}, err
	}
	if err := d.needEffects(); err != nil {
		return StuntChoice{}, err
	}
	if inFight := d.match.Lineup().InFight(); !inFight.Has(at) {
		at = cmp.Or(inFight&d.npcs(), inFight).First()
	}
	choice, fighter := StuntChoice{Seat: at}, d.publicFighter(at)
	for _, effect := range pressure.LastingEffects() {
		choice.Stunts = append(choice.Stunts, pressure.Stunt{Effect: effect, Cure: fighter.Has(effect)})
	}
	return choice, nil
}

// ConsiderStunt checks a stunt before its narration is written.
func (d *Duel) ConsiderStunt(actor server.Actor, at rules.Seat, stunt pressure.Stunt) error {
	if err := d.Allow(actor, ToIntervene); err != nil {
		return err
	}
	if !d.match.Lineup().Has(at) {
		return refusal.LateStunt
	}
	return d.checkStunt(at, stunt)
}
