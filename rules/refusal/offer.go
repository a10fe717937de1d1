package refusal

// Refusals of an offer of terms, or of an answer to one. Their words are in offer.yaml.
var (
	OfferBeforeFight    = reason("offer.refused.before_fight")
	NotYoursToOffer     = reason("offer.refused.not_yours")
	NobodyToAnswerOffer = reason("offer.refused.nobody_to_answer")
	NoTruceInTournament = reason("offer.refused.truce_in_tournament")
	OfferIsOpen         = reason("offer.refused.one_is_open")
	OfferTooSoon        = reason("offer.refused.too_soon")
	TooManyOffers       = reason("offer.refused.too_many")
	OfferTooLong        = reason("offer.refused.too_long")
	OfferIsGone         = reason("offer.refused.gone")
	NotYoursToAnswer    = reason("offer.refused.not_yours_to_answer")
	OwnOffer            = reason("offer.refused.own")
	AlreadyAgreed       = reason("offer.refused.already_agreed")
)
