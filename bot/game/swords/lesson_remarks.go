package swords

import (
	"duelbot/bot/game/lesson"
	"duelbot/rules/lang"
	"duelbot/rules/swords"
)

func remarkOnBlind(o lesson.Outcome) lang.Phrase {
	return lang.New("lesson.swords.remark.blind",
		lang.Part("Shape", shapeInLesson(swords.SpreadOf(o.Verb).Favourite())))
}

// unlessFolded is the remark on a bid, in a step that takes a fold back.
func unlessFolded(onBid func(lesson.Outcome) lang.Phrase) func(lesson.Outcome) lang.Phrase {
	return func(o lesson.Outcome) lang.Phrase {
		if o.Verb == swords.Fold {
			return lang.New("lesson.swords.remark.fold_taken_back")
		}
		return onBid(o)
	}
}

func remarkOnFirstBid(o lesson.Outcome) lang.Phrase {
	bid := swords.SpreadOf(o.Verb)
	shape := bid.Favourite()
	switch {
	case bid[shape] < swords.BidTokens:
		return lang.New("lesson.swords.remark.split_bid")
	case learnerIn(o.Table).Blind[shape] > 0:
		return lang.New("lesson.swords.remark.bid_on_blind", lang.Part("Shape", shapeInLesson(shape)))
	}
	return lang.New("lesson.swords.remark.bid_off_blind", lang.Part("Shape", shapeInLesson(shape)))
}

func remarkOnSecondBid(o lesson.Outcome) lang.Phrase {
	bids := learnerIn(o.Table).Bids
	shape := bids.Favourite()
	switch {
	case !hasClearFavourite(bids):
		return lang.New("lesson.swords.remark.even_bids")
	case bids[shape] == bids.Total():
		return lang.New("lesson.swords.remark.all_on_one",
			lang.Part("Shape", shapeInLesson(shape)), lang.Part("Better", shapeInLesson(shape.BeatenBy())))
	}
	return lang.New("lesson.swords.remark.bids_lean",
		lang.Part("Shape", shapeInLesson(shape)), lang.Part("Better", shapeInLesson(shape.BeatenBy())))
}

func remarkOnLastBid(o lesson.Outcome) lang.Phrase {
	bids := learnerIn(o.Table).Bids
	if !hasClearFavourite(bids) {
		return lang.New("lesson.swords.remark.mook_must_guess")
	}
	return lang.New("lesson.swords.remark.mook_believes", lang.Part("Shape", shapeInLesson(bids.Favourite())))
}

// hasClearFavourite reports whether one shape has more tokens than each of the others.
func hasClearFavourite(bids swords.Spread) bool {
	favourite := bids.Favourite()
	for _, shape := range swords.Shapes() {
		if shape != favourite && bids[shape] == bids[favourite] {
			return false
		}
	}
	return true
}

func remarkOnThrow(o lesson.Outcome) lang.Phrase {
	thrown, _ := lesson.FirstEvent[swords.Thrown](o.Events)
	own, theirs := thrown.Hands[lesson.Learner].Shape, thrown.Hands[lesson.Partner].Shape
	switch {
	case own == theirs:
		return lang.New("lesson.swords.remark.same_shape", lang.Part("Better", shapeInLesson(theirs.BeatenBy())))
	case thrown.Winner == lesson.Learner && thrown.Hands[lesson.Learner].Blind > 0:
		return lang.New("lesson.swords.remark.won_with_blind")
	case thrown.Winner == lesson.Learner:
		return lang.New("lesson.swords.remark.won")
	}
	return lang.New("lesson.swords.remark.lost", lang.Part("Better", shapeInLesson(theirs.BeatenBy())))
}

func remarkOnFolding(o lesson.Outcome) lang.Phrase {
	if o.Verb == swords.Fold {
		return lang.New("lesson.swords.remark.both_folded")
	}
	return lang.New("lesson.swords.remark.mook_folded")
}
