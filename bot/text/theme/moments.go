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

// momentSpec says when a moment is told, and which placeholders its lines may have.
type momentSpec struct {
	moment Moment
	when   string
	allows []Placeholder
}

// The sets of placeholders.
var (
	ofSeveral = []Placeholder{Fighters}
	ofOne     = []Placeholder{Fighter, Weapon, School}
	ofTwo     = []Placeholder{Fighter, Weapon, School, Foe, FoeWeapon, FoeSchool}
)

func with(set []Placeholder, more ...Placeholder) []Placeholder { return slices.Concat(set, more) }

// moments is in the order of an exported file.
var moments = []momentSpec{
	{Opening, "The story's first line. Each list is of one name or of several.", []Placeholder{Fighters, Foes}},
	{Arrival, "The GM brings the fighter in.", ofOne},
	{Removal, "The GM takes the fighter out.", ofOne},
	{Yield, "The fighter gives up.", ofOne},
	{OutOfTime, "The fighter has not moved in time, and forfeits.", ofOne},
	{Rout, "One fighter or several give up, having lost a vital ally.", ofSeveral},
	{Victory, "The fighter has won, by whatever means.", ofOne},
	{GroupVictory, "Several fighters have won.", ofSeveral},
	{NoWinner, "The duel ends, and nobody has won.", nil},

	{ReadMade, "The fighter sees what their foe is about to do.", ofOne},
	{Rethink, "After a read, the fighter changes their action.", ofOne},
	{LightHit, "The fighter's Light is too quick for the foe's Counter.", ofTwo},
	{HeavyHit, "The fighter's Heavy breaks the foe's Defend or Protect.", ofTwo},
	{CounterHit, "The fighter's Counter punishes the foe's Heavy.", ofTwo},
	{GlancingHit, "The fighter grazes a foe whose Evade has failed.", ofTwo},
	{OpenHit, "The fighter hits a foe who is staggered.", ofTwo},
	{Blindside, "The fighter hits a foe who is busy with someone else.", ofTwo},
	{HarmlessHit, "The fighter hits the foe, for no damage.", ofTwo},
	{Block, "The fighter stops the foe's Light.", ofTwo},
	{Clash, "Both attack, and nobody is hurt.", ofTwo},
	{Standoff, "Neither attacks.", ofTwo},
	{IdleGuard, "The fighter guards against a foe who cannot act.", ofTwo},
	{Lull, "Nobody can act.", nil},
	{Evade, "The fighter's Evade succeeds, whether or not anyone attacks.", ofOne},
	{FailedEvade, "The fighter's Evade fails, whether or not anyone attacks.", ofOne},
	{Miss, "The fighter attacks a foe who has evaded.", ofTwo},
	{OutOfReach, "The fighter attacks a foe who is too far away.", ofTwo},
	{Wasted, "The fighter attacks a foe who is already out of the fight.", ofTwo},
	{CutShort, "The fighter was out before they could attack.", ofOne},
	{Withdraw, "Having evaded, the fighter gains distance.", ofOne},
	{Escape, "The fighter gets away for good.", ofOne},
	{Stagger, "The fighter's Pressure is full, and they lose a round.", ofOne},
	{Fall, "The fighter has no health left.", ofOne},
	{Beaten, "The fighter is out, in a fight that stops short of the last blow.", ofOne},
	{FaceMany, "The fighter takes on several foes at once.", with(ofOne, Foes)},
	{StepIn, "The fighter takes the foe's attack in an ally's place.", with(ofTwo, Ally)},
	{Harry, "The fighter's flanking attack only distracts the foe.", ofTwo},
	{Pressed, "The fighter gains Pressure from being flanked.", ofOne},
	{SkillUsed, "The fighter uses their skill. Its effect is told next.", with(ofTwo, Skill)},
	{"brutal", "The fighter's hit, which is told next, will be a savage one.", ofTwo},
	{"rattle", "The fighter unnerves the foe.", ofTwo},
	{"steady", "The fighter calms down.", ofTwo},
	{"daze", "The fighter leaves the foe unable to read.", ofTwo},
	{"stun", "The fighter leaves the foe unable to act.", ofTwo},
	{"poison", "The fighter leaves the foe with a harm that goes on working.", ofTwo},
	{PoisonWorks, "The fighter loses health to such a harm.", ofOne},
	{"disarm", "The fighter robs the foe of their weapon for a round.", ofTwo},
	{"drain", "The fighter gains strength at the foe's cost.", ofTwo},
	{"armour", "The fighter will take less from the next hit.", ofTwo},
	{"focus", "The fighter will read more easily.", ofTwo},
	{"riposte", "The fighter hurts the foe whose attack has just failed.", ofTwo},

	{Blinds, "Both have laid their secret blinds, and the duel begins.", ofTwo},
	{RockBid, "The fighter threatens rock. It may be a bluff.", ofTwo},
	{PaperBid, "The fighter threatens paper. It may be a bluff.", ofTwo},
	{ScissorsBid, "The fighter threatens scissors. It may be a bluff.", ofTwo},
	{SplitBid, "The fighter threatens two shapes.", with(ofTwo, Shape, OtherShape)},
	{Fold, "The fighter gives up the exchange, but not the duel.", ofTwo},
	{Throw, "Both throw. Who wins is told next.", with(ofTwo, Shape, FoeShape)},
	{LastThrow, "Both throw, and this will end the duel. Who wins is told next.", with(ofTwo, Shape, FoeShape)},
	{RockWins, "The fighter's rock beats the foe's scissors.", with(ofTwo, Shape, FoeShape)},
	{PaperWins, "The fighter's paper beats the foe's rock.", with(ofTwo, Shape, FoeShape)},
	{ScissorsWins, "The fighter's scissors beat the foe's paper.", with(ofTwo, Shape, FoeShape)},
	{StakeWins, "Both throw one shape, and the fighter has more on it.", with(ofTwo, Shape)},
	{Tie, "Both throw one shape, with as much on it.", with(ofTwo, Shape)},
	{FinalBlow, "The throw that the fighter has just won decides the duel.", with(ofTwo, Shape)},
	{Spent, "The fighter has too few tokens to go on, and is down.", ofTwo},
	{BothSpent, "Both have too few tokens to go on, and are down.", ofTwo},
}
