package refusal

// Refusals to review a duel.
var (
	NothingToReview = reason("nothing_to_review",
		"You have finished no duel of two in this server. To review another's, give its `match` number.")
	ReviewTooEarly = reason("review_too_early",
		"Duel #%d is not over, and a review would tell you how to play it. Ask again when it has ended.")
	ReviewOfNoFight = reason("review_of_no_fight",
		"Duel #%d was never fought, so there is nothing to review. `/duel history` lists those that were.")
	ReviewOfGroup = reason("review_of_group",
		"Duel #%d had more than two fighters, and best play is known only for two. `/duel history` tells its story.")
	ReviewTooLarge = reason("review_too_large",
		"Duel #%d is too large for me to solve: it has too much health, or too many effects that last. "+
			"`/duel history` tells its story.")
)
