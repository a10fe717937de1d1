package swords

import (
	"duelbot/bot/game/lesson"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/swords"
)

// Lesson is the blind, one whole exchange, and the first bid of another.
func (RuleSet) Lesson() lesson.Course {
	return lesson.Course{
		Setup: lesson.NewSetup(rules.Swords, match.DefaultSheet(), match.DefaultSheet()),
		Steps: []lesson.Step{
			{
				Topic:   "lesson.swords.blind.topic",
				Teach:   lesson.Says("lesson.swords.blind.teach"),
				Partner: lesson.Plays(swords.Blind(swords.Scissors, swords.Paper).Verb),
				Remark:  remarkOnBlind,
			},
			{
				Topic:        "lesson.swords.bids.topic",
				Teach:        lesson.Says("lesson.swords.bids.teach"),
				NeedsSecrets: true,
				Partner:      lesson.Plays(swords.Bid(swords.Rock, swords.Rock).Verb),
				Remark:       unlessFolded(remarkOnFirstBid),
				TakeBack:     swords.Fold,
			},
			{
				Topic:    "lesson.swords.signals.topic",
				Teach:    lesson.Says("lesson.swords.signals.teach"),
				Partner:  lesson.Plays(swords.Bid(swords.Rock, swords.Paper).Verb),
				Remark:   unlessFolded(remarkOnSecondBid),
				TakeBack: swords.Fold,
			},
			{
				Topic:        "lesson.swords.bluff.topic",
				Teach:        lesson.Says("lesson.swords.bluff.teach"),
				NeedsSecrets: true,
				Partner:      lesson.Plays(swords.Bid(swords.Rock, swords.Scissors).Verb),
				Remark:       unlessFolded(remarkOnLastBid),
				TakeBack:     swords.Fold,
			},
			{
				Topic:        "lesson.swords.throw.topic",
				Teach:        teachThrow,
				NeedsSecrets: true,
				Partner:      func(view rules.View) rules.Verb { return swords.Throw(expected(view).BeatenBy()).Verb },
				Remark:       remarkOnThrow,
			},
			{
				Topic:   "lesson.swords.fold.topic",
				Teach:   lesson.Says("lesson.swords.fold.teach"),
				Partner: lesson.Plays(swords.Fold),
				Remark:  remarkOnFolding,
			},
		},
		Closing: "lesson.swords.closing",
	}
}

// expected returns the shape that the partner takes the learner's bids to mean.
func expected(view rules.View) swords.Shape { return learnerIn(view).Bids.Favourite() }

func learnerIn(view rules.View) swords.FighterView {
	return view.(swords.View).Fighters[lesson.Learner]
}

func teachThrow(view rules.View) lang.Phrase {
	shape := expected(view)
	return lang.New("lesson.swords.throw.teach",
		lang.Part("Shape", shapeInLesson(shape)), lang.Part("Better", shapeInLesson(shape.BeatenBy())))
}

// shapeInLesson names a shape in the words of whichever theme the lesson is opened in.
func shapeInLesson(shape swords.Shape) lang.Phrase {
	return lang.New(lang.KeyOf("lesson.swords.shape", shape.String()))
}
