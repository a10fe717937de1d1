package theme

import "slices"

// Moment is a kind of thing that happens in a fight. Its spelling is a key of the file, and so never changes.
type Moment string

// The moments of any duel.
const (
	Opening      Moment = "opening"
	Arrival      Moment = "arrival"
	Removal      Moment = "removal"
	Yield        Moment = "yield"
	OutOfTime    Moment = "out_of_time"
	Rout         Moment = "rout"
	Victory      Moment = "victory"
	GroupVictory Moment = "group_victory"
	NoWinner     Moment = "no_winner"

	// These say what a win means for the story. AfterWin is for one whose margin is a secret.
	AfterCleanWin  Moment = "after_clean_win"
	AfterCostlyWin Moment = "after_costly_win"
	AfterNarrowWin Moment = "after_narrow_win"
	AfterWin       Moment = "after_win"
)

// The moments of pressure. Each effect is one too, under its own name.
const (
	ReadMade    Moment = "read"
	Rethink     Moment = "rethink"
	LightHit    Moment = "light_hit"
	HeavyHit    Moment = "heavy_hit"
	CounterHit  Moment = "counter_hit"
	GlancingHit Moment = "glancing_hit"
	OpenHit     Moment = "open_hit"
	Blindside   Moment = "blindside"
	HarmlessHit Moment = "harmless_hit"
	Block       Moment = "block"
	Clash       Moment = "clash"
	Standoff    Moment = "standoff"
	IdleGuard   Moment = "idle_guard"
	Lull        Moment = "lull"
	Evade       Moment = "evade"
	FailedEvade Moment = "failed_evade"
	Miss        Moment = "miss"
	OutOfReach  Moment = "out_of_reach"
	Wasted      Moment = "wasted"
	CutShort    Moment = "cut_short"
	Withdraw    Moment = "withdraw"
	Escape      Moment = "escape"
	Stagger     Moment = "stagger"
	Fall        Moment = "fall"
	Beaten      Moment = "beaten"
	FaceMany    Moment = "face_many"
	StepIn      Moment = "step_in"
	Harry       Moment = "harry"
	Pressed     Moment = "pressed"
	SkillUsed   Moment = "skill"
	PoisonWorks Moment = "poison_works"
)

// The moments of a fight with a goal: three ways to tick its boxes, reaching it, failing, and what follows a success.
const (
	RunsFree     Moment = "runs_free"
	SlipsPast    Moment = "slips_past"
	ClearsTheWay Moment = "clears_the_way"
	GotAway      Moment = "got_away"
	RunDown      Moment = "run_down"
	AfterGetaway Moment = "after_getaway"

	DigsIn          Moment = "digs_in"
	HoldsFirm       Moment = "holds_firm"
	BuysTime        Moment = "buys_time"
	HeldOut         Moment = "held_out"
	Overrun         Moment = "overrun"
	AfterHoldingOut Moment = "after_holding_out"
)

// The moments of swords.
const (
	Blinds       Moment = "blinds"
	RockBid      Moment = "rock_bid"
	PaperBid     Moment = "paper_bid"
	ScissorsBid  Moment = "scissors_bid"
	SplitBid     Moment = "split_bid"
	Fold         Moment = "fold"
	Throw        Moment = "throw"
	LastThrow    Moment = "last_throw"
	RockWins     Moment = "rock_wins"
	PaperWins    Moment = "paper_wins"
	ScissorsWins Moment = "scissors_wins"
	StakeWins    Moment = "stake_wins"
	Tie          Moment = "tie"
	FinalBlow    Moment = "final_blow"
	Spent        Moment = "spent"
	BothSpent    Moment = "both_spent"
)

// momentSpec says which placeholders a moment's lines may have.
// When it is told is in the catalogue's theme_moment.yaml.
type momentSpec struct {
	moment Moment
	allows []Placeholder
}

// The sets of placeholders.
var (
	ofSeveral = []Placeholder{Fighters}
	ofSides   = []Placeholder{Fighters, Foes}
	ofOne     = []Placeholder{Fighter, Weapon, School}
	ofTwo     = []Placeholder{Fighter, Weapon, School, Foe, FoeWeapon, FoeSchool}
)

func with(set []Placeholder, more ...Placeholder) []Placeholder { return slices.Concat(set, more) }

// moments is in the order of an exported file.
var moments = []momentSpec{
	{Opening, ofSides},
	{Arrival, ofOne},
	{Removal, ofOne},
	{Yield, ofOne},
	{OutOfTime, ofOne},
	{Rout, ofSeveral},
	{Victory, ofOne},
	{GroupVictory, ofSeveral},
	{NoWinner, nil},
	{AfterCleanWin, ofSides},
	{AfterCostlyWin, ofSides},
	{AfterNarrowWin, ofSides},
	{AfterWin, ofSides},

	{ReadMade, ofOne},
	{Rethink, ofOne},
	{LightHit, ofTwo},
	{HeavyHit, ofTwo},
	{CounterHit, ofTwo},
	{GlancingHit, ofTwo},
	{OpenHit, ofTwo},
	{Blindside, ofTwo},
	{HarmlessHit, ofTwo},
	{Block, ofTwo},
	{Clash, ofTwo},
	{Standoff, ofTwo},
	{IdleGuard, ofTwo},
	{Lull, nil},
	{Evade, ofOne},
	{FailedEvade, ofOne},
	{Miss, ofTwo},
	{OutOfReach, ofTwo},
	{Wasted, ofTwo},
	{CutShort, ofOne},
	{Withdraw, ofOne},
	{Escape, ofOne},
	{Stagger, ofOne},
	{Fall, ofOne},
	{Beaten, ofOne},
	{FaceMany, with(ofOne, Foes)},
	{StepIn, with(ofTwo, Ally)},
	{Harry, ofTwo},
	{Pressed, ofOne},
	{SkillUsed, with(ofTwo, Skill)},
	{"brutal", ofTwo},
	{"rattle", ofTwo},
	{"steady", ofTwo},
	{"daze", ofTwo},
	{"stun", ofTwo},
	{"poison", ofTwo},
	{PoisonWorks, ofOne},
	{"disarm", ofTwo},
	{"drain", ofTwo},
	{"armour", ofTwo},
	{"focus", ofTwo},
	{"riposte", ofTwo},

	{RunsFree, ofOne},
	{SlipsPast, ofOne},
	{ClearsTheWay, ofOne},
	{GotAway, ofSides},
	{RunDown, ofSides},
	{AfterGetaway, ofSides},
	{DigsIn, ofOne},
	{HoldsFirm, ofOne},
	{BuysTime, ofOne},
	{HeldOut, ofSides},
	{Overrun, ofSides},
	{AfterHoldingOut, ofSides},
	{Blinds, ofTwo},
	{RockBid, ofTwo},
	{PaperBid, ofTwo},
	{ScissorsBid, ofTwo},
	{SplitBid, with(ofTwo, Shape, OtherShape)},
	{Fold, ofTwo},
	{Throw, with(ofTwo, Shape, FoeShape)},
	{LastThrow, with(ofTwo, Shape, FoeShape)},
	{RockWins, with(ofTwo, Shape, FoeShape)},
	{PaperWins, with(ofTwo, Shape, FoeShape)},
	{ScissorsWins, with(ofTwo, Shape, FoeShape)},
	{StakeWins, with(ofTwo, Shape)},
	{Tie, with(ofTwo, Shape)},
	{FinalBlow, with(ofTwo, Shape)},
	{Spent, ofTwo},
	{BothSpent, ofTwo},
}
