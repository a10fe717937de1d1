package refusal

// Refusals that keep one server's large work from holding up the others.
var (
	// PartlySaved is the one refusal that follows a change. The others' words would claim that nothing was saved.
	PartlySaved = reason("partly_saved",
		"My database failed part of the way (%s), so only some of the sheets have changed. "+
			"Run the same command again to finish.")
)
