package refusal

// Refusals of a stunt. Their words are in stunt.yaml.
var (
	NoLastingEffects  = reason("stunt.refused.no_effects")
	StuntOnFighterOut = reason("stunt.refused.fighter_is_out")
	HasEffectAlready  = reason("stunt.refused.has_it_already")
	NothingToCure     = reason("stunt.refused.nothing_to_cure")
	LateStunt         = reason("stunt.refused.late")
	StuntSkipsRound   = reason("stunt.refused.skips_round")
)
