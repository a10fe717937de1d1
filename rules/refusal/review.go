package refusal

// Refusals to review a duel.
var (
	NothingToReview = reason("refusal.nothing_to_review")
	ReviewTooEarly  = reason("refusal.review_too_early")
	ReviewOfNoFight = reason("refusal.review_of_no_fight")
	ReviewOfGroup   = reason("refusal.review_of_group")
	ReviewTooLarge  = reason("refusal.review_too_large")
)
