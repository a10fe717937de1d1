name: blades
language: en
about: Steel, footwork and nerve, from a back alley to a tourney field.
bodily_harm: true

words:
  light: Light
  heavy: Heavy
  defend: Defend
  counter: Counter
  evade: Evade
  escape: Escape
  protect: Protect
  health: health
  pressure: Pressure
  weapon: weapon
  round: Round
  rock: Parry
  paper: Feint
  scissors: Thrust
  fold: Fold
  tokens: vigour
  exchange: Exchange
  and: and
  clean_win: A clean win
  costly_win: Won at a cost
  narrow_win: A narrow win

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: bare fist
  bare hands: bare fist
  fists: bare fist

schools:
  - the old fencing hall
  - the city watch
  - the free companies
  - the tourney field
  - the dockside alleys
  - the border forts
  - the palace guard
  - the river forts
  - the caravan road
  - the hill clans
  - the galleys
  - the travelling players

lines:
  opening:
    - "The talking is over. On one side, {fighters}; on the other, {foes}."
    - "Ten paces of open ground keep {fighters} from {foes}, and then fewer."
    - "It has come to blows at last: {fighters} against {foes}."
    - "No apology from {fighters}, and none from {foes}. So be it."
    - "The crowd backs into a ring around {fighters} and {foes}."
    - "Cold light, wet cobbles, and {fighters} against {foes}."
  arrival:
    - "Running footsteps, and {fighter} is in the thick of it."
    - "The odds change: here is {fighter}."
    - "{fighter} shoves through the onlookers, and joins in."
  removal:
    - "{fighter} takes no further part."
    - "The fight moves on without {fighter}."
    - "For {fighter}, it ends here."
  yield:
    - "{fighter} asks for quarter."
    - "Enough. {fighter} gives up the fight."
    - "{fighter} steps back, and yields the field."
    - "Pride or skin? {fighter} chooses skin, and submits."
    - "It comes hard, but {fighter} surrenders."
    - "{fighter} has seen how this ends, and concedes."
  out_of_time:
    - "{fighter} hesitates, and goes on hesitating."
    - "The moment comes for {fighter}, and passes."
    - "{fighter} never answers the call."
  rout:
    - "That takes the heart out of {fighters}."
    - "There is nothing left for {fighters} to fight for."
    - "One look at the loss is enough for {fighters}."
  victory:
    - "{fighter} lets out a long breath. The field is won."
    - "It is over, and the day belongs to {fighter}."
    - "In the quiet afterwards, {fighter} stands the winner."
    - "Nobody is left to dispute the ground with {fighter}."
    - "By nightfall the whole town knows that {fighter} won."
    - "The quarrel is settled, and settled {fighter}'s way."
  group_victory:
    - "{fighters} look round for the next foe, and find none."
    - "When the dust settles, {fighters} hold the field."
    - "{fighters} count their bruises. The day is theirs."
  no_winner:
    - "Nothing is settled today."
    - "The noise dies away, and the quarrel is where it was."
    - "Nobody will sing of a victor here."
  after_clean_win:
    - "The winner takes what was fought for, and the loser names one concession besides."
    - "The winner has their way, and may ask one thing more of the loser."
    - "The winner has the day, and chooses what the loser must swear to."
  after_costly_win:
    - "The winner takes what was fought for, and names a wound or a loss that lingers."
    - "The winner has the day, and says what was broken or spent to get it."
    - "The winner takes what was fought for, and says who will hear of the blood that was shed."
  after_narrow_win:
    - "The winner takes what was fought for, but the loser names one thing that they keep."
    - "The winner has the day by a hair, and the loser sets one condition."
    - "The winner has the day, but must grant the loser one small request."
  after_win:
    - "The winner takes what was fought for, and the loser says what the defeat costs them."
    - "The winner has their way, and the loser says how they bear it."
    - "The winner has the day, and the loser names one thing that they give up."

  read:
    - "{fighter} sees it coming."
    - "A shift of weight tells {fighter} everything."
    - "{fighter} watches, waits, and knows."
    - "One glance too many gives the plan away to {fighter}."
    - "{fighter} has met this trick before."
    - "There is a rhythm to it, and {fighter} hears the next beat."
  rethink:
    - "{fighter} changes plan in mid-step."
    - "At the last instant, {fighter} thinks again."
    - "{fighter} shifts ground, and tries something else."
    - "No, not that. {fighter} has a better answer."
    - "What {fighter} began is not what {fighter} finishes."
    - "Forewarned, {fighter} drops the first idea."
  light_hit:
    - "{fighter} is in and out before {foe} can answer."
    - "{fighter} stings {foe} with the {weapon}."
    - "{foe} waits for a big blow. {fighter} lands a small one."
    - "A beat too late, {foe} learns how quick {fighter} is."
    - "No wind-up, no warning: {fighter} simply hits {foe}."
    - "{foe} sets a trap, and {fighter} strikes before it shuts."
  heavy_hit:
    - "{foe} braces, and {fighter} batters the guard aside."
    - "{foe}'s guard buckles under {fighter}'s {weapon}."
    - "{fighter} breaks {foe}'s guard with the {weapon}."
    - "{fighter} puts everything into it, and {foe} cannot hold."
    - "It is a good guard. {fighter} goes through it, and into {foe}."
    - "{foe} stands firm, and takes the full force of {fighter}."
  counter_hit:
    - "{fighter} lets {foe} commit, then answers with the {weapon}."
    - "{foe} overreaches, and {fighter} strikes into the gap."
    - "{foe} charges, and is met by {fighter}'s {weapon}."
    - "{fighter} slips the big attack, and makes {foe} pay for it."
    - "That is what {fighter} was waiting for. {foe} takes the reply."
    - "All {foe}'s force goes wide. {fighter}'s does not."
  glancing_hit:
    - "{fighter} clips {foe} on the way out."
    - "{fighter} just reaches {foe} with the {weapon}."
    - "{fighter} follows, and grazes {foe}."
    - "{foe} is nearly clear when {fighter}'s attack arrives."
    - "Not a clean hit from {fighter}, but {foe} feels it."
    - "{foe} twists, and gets off with a scrape from {fighter}."
  open_hit:
    - "{fighter} picks a spot and hits it. {foe} can only watch."
    - "{foe} is wide open, and {fighter} strikes home."
    - "Still reeling, {foe} never sees {fighter}'s blow."
    - "No guard, no footwork. {fighter} hits {foe} at leisure."
    - "Before {foe} can recover, {fighter} strikes with the {weapon}."
    - "Chivalry would wait for {foe}. {fighter} strikes."
  blindside:
    - "{fighter} catches {foe} looking the other way."
    - "{foe} has no guard to spare for {fighter}'s {weapon}."
    - "{fighter} hits {foe} from the side."
    - "{foe} has forgotten {fighter}, and gets a sharp reminder."
    - "While {foe} is busy, {fighter} goes to work with the {weapon}."
    - "The blow that finds {foe} is {fighter}'s, from behind."
  harmless_hit:
    - "{fighter} lands a blow that {foe} barely feels."
    - "{fighter} gets through, but {foe} shrugs it off."
    - "It is a touch for {fighter} on {foe}, and no more than that."
  block:
    - "{foe} darts in, and {fighter} is already there."
    - "{foe} probes for a gap, and {fighter} leaves none."
    - "{fighter} turns {foe}'s attack aside."
    - "{fighter} stops the blow, and leaves {foe} off balance."
    - "Quick, but not quick enough: {fighter} shuts {foe} out."
    - "High, low, high again. {fighter} denies {foe} each time."
  clash:
    - "{fighter} and {foe} strike in the same breath."
    - "{fighter} and {foe} lock, strain, and break apart."
    - "Blow meets blow, and neither {fighter} nor {foe} gives way."
    - "{fighter} attacks, {foe} attacks, and each spoils the other."
    - "A furious flurry leaves {fighter} and {foe} untouched."
    - "Dust flies between {fighter} and {foe}, but nothing lands."
  standoff:
    - "{fighter} and {foe} circle, each waiting for the other."
    - "{fighter} offers an opening. {foe} declines it."
    - "For a long moment, neither {fighter} nor {foe} stirs."
    - "{fighter} watches {foe}, and {foe} watches back."
    - "A step left from {fighter}, a step right from {foe}. No more."
    - "Someone yells at {fighter} and {foe} to get on with it."
  idle_guard:
    - "{fighter} braces for a blow that {foe} is in no state to give."
    - "{fighter} stays on guard, and lets {foe} be."
    - "{fighter} suspects a trick from {foe}, and waits."
  lull:
    - "For a moment there is only hard breathing."
    - "Every arm is too heavy to lift."
    - "The fight sways, and stands still."
  evade:
    - "{fighter} springs clear."
    - "{fighter} twists away."
    - "{fighter} drops and rolls."
    - "A quick sidestep, and {fighter} has room."
    - "{fighter} whirls off behind a pillar."
    - "One moment {fighter} is there, and the next, yards off."
  failed_evade:
    - "{fighter} tries to break away, and slips."
    - "{fighter} is half a step too slow."
    - "{fighter} looks for room, and finds none."
    - "A loose cobble spoils {fighter}'s dodge."
    - "{fighter} backs away, straight into a wall."
    - "The sidestep fools nobody, and {fighter} is still in reach."
  miss:
    - "{fighter} strikes where {foe} was."
    - "{fighter} goes after {foe}, and finds only air."
    - "{foe} is gone, and {fighter}'s attack scars a post."
    - "A moment sooner, and {fighter} would have had {foe}."
    - "{fighter} misses {foe} by the width of a coin."
    - "It is well aimed, but {foe} has not waited for {fighter}."
  out_of_reach:
    - "{fighter} cannot close on {foe} in time."
    - "{fighter} attacks, but {foe} is too far off."
    - "There is too much ground between {fighter} and {foe}."
  wasted:
    - "{fighter} turns on {foe}, and finds the work done."
    - "{fighter} checks a blow that was meant for {foe}."
    - "{fighter} comes for {foe} a moment too late."
  cut_short:
    - "{fighter}'s own blow never falls."
    - "Whatever {fighter} had planned goes unfinished."
    - "{fighter} was a heartbeat from striking."
  withdraw:
    - "{fighter} gains some ground, and some breath."
    - "There is open space behind {fighter} now."
    - "{fighter} backs off, out of reach."
    - "Step by step, {fighter} opens the distance."
    - "{fighter} puts a cart in the way, and takes stock."
    - "From the edge of the field, {fighter} eyes the road."
  escape:
    - "{fighter} turns, runs, and is gone."
    - "{fighter} is over a wall and away."
    - "The last of {fighter} is the sound of running feet."
  stagger:
    - "It is all too much, and {fighter} reels."
    - "{fighter}'s guard comes apart."
    - "{fighter} stumbles, gasping."
    - "Driven too hard for too long, {fighter} falters."
    - "{fighter} loses the rhythm, and then the footing."
    - "The ground seems to tilt, and {fighter} is left wide open."
  fall:
    - "{fighter} goes down, and stays there."
    - "{fighter} takes one more step, and falls."
    - "{fighter} sags, sways, and meets the ground."
    - "The fight goes out of {fighter} all at once."
    - "That is more than {fighter} can stand. Down they go."
    - "Dust rises where {fighter} drops."
  beaten:
    - "That is the touch that settles it for {fighter}."
    - "{fighter} is still standing, but has lost."
    - "{fighter} takes stock of the hurt, and accepts defeat."
    - "Hold! By the terms, {fighter} is beaten."
    - "It need go no further. {fighter} is out."
    - "{fighter} would go on, but the matter is decided."
  face_many:
    - "{fighter} takes on {foes} at once."
    - "{fighter} wheels to meet {foes} together."
    - "One great effort from {fighter} is meant for {foes}."
  step_in:
    - "{fighter} steps between {foe} and {ally}."
    - "{foe} goes for {ally}, and finds {fighter} in the way."
    - "{fighter} shoulders {ally} aside, and faces {foe}."
  harry:
    - "{fighter} snaps at {foe}'s flank."
    - "{fighter} crowds {foe}, but finds no room to strike."
    - "{fighter} keeps {foe} glancing sideways."
    - "Feint after feint from {fighter} nags at {foe}."
    - "{foe} must spare a thought for {fighter}, circling behind."
    - "{fighter} kicks grit at {foe}, and skips back."
  pressed:
    - "{fighter} is hemmed in."
    - "{fighter} cannot watch every side."
    - "The ring tightens around {fighter}."
    - "Wherever {fighter} turns, someone is behind."
    - "Too many foes, and {fighter} is running out of ground."
    - "They give {fighter} no room, and no rest."
  skill:
    - "{fighter} has drilled for this: {skill}."
    - "Then {fighter} shows {foe} {skill}."
    - "This is {fighter}'s {skill}."
  brutal:
    - "{fighter} holds nothing back."
    - "{fighter} means this one to hurt."
    - "There is real malice in {fighter} now."
  rattle:
    - "{foe} flinches, and {fighter} sees it."
    - "That shakes {foe}'s nerve."
    - "{foe} did not like that at all."
  steady:
    - "{fighter} finds the rhythm again."
    - "{fighter}'s breathing slows."
    - "{fighter} settles, and stands easier."
  daze:
    - "For a moment {foe} sees two of {fighter}."
    - "{foe} blinks, and loses the thread."
    - "The field swims around {foe}."
  stun:
    - "The world goes white for {foe}."
    - "{foe} forgets how to move."
    - "{foe} sways on the spot, senseless."
  poison:
    - "The wound is small, but {foe} feels it burn."
    - "A chill spreads from where {foe} was touched."
    - "{fighter} has left something in {foe} that will fester."
  poison_works:
    - "The poison creeps on through {fighter}."
    - "{fighter}'s wound throbs and darkens."
    - "{fighter} shivers, and weakens."
  disarm:
    - "{fighter} puts {foe}'s {foe_weapon} out of action."
    - "A twist from {fighter}, and {foe} must do without the {foe_weapon}."
    - "For the moment, {foe} has no use of the {foe_weapon}."
  drain:
    - "{fighter} draws strength from the blow."
    - "What {foe} loses, {fighter} drinks in."
    - "The colour leaves {foe}, and rises in {fighter}."
  armour:
    - "{fighter} hunches behind the guard."
    - "{fighter} turns the best-armoured side to {foe}."
    - "{fighter} braces, ready for the next."
  focus:
    - "{fighter} has {foe}'s measure now."
    - "{fighter}'s eyes never leave {foe}."
    - "For {fighter}, everything slows."
  riposte:
    - "{fighter} answers at once, and {foe} feels it."
    - "{fighter} leaves {foe} a parting blow."
    - "{foe} overreaches, and {fighter} snaps back."

  runs_free:
    - "Nobody bars the way, and {fighter} runs for it."
    - "{fighter} finds an unwatched gap, and takes it."
    - "No blade comes for {fighter}, who gains ten strides."
    - "{fighter} is over a low wall before anyone turns."
    - "Left alone for a heartbeat, {fighter} bolts."
    - "{fighter} gains the next archway unchallenged."
  slips_past:
    - "{fighter} ducks under the steel, and keeps going."
    - "The cut finds only cloak, and {fighter} is past."
    - "{fighter} spins off the blow, a door nearer to freedom."
    - "Sparks fly from the wall where {fighter} has just been."
    - "{fighter} lets the lunge go by, and leaves the other way."
    - "One sidestep, and the road is open to {fighter}."
  clears_the_way:
    - "{fighter} wins a step of road by force."
    - "That buys {fighter} a yard towards the way out."
    - "While the foe recovers, {fighter} edges away."
    - "{fighter} makes room, and backs into it."
    - "A gap opens, and {fighter} has made it."
    - "{fighter} fights one pace nearer to the gate."
  got_away:
    - "The footsteps of {fighters} fade, and the street is empty."
    - "A gate slams between {fighters} and the pursuit."
    - "There is nothing left of {fighters} but a scrap of cloak on a nail."
  run_down:
    - "The chase ends against a wall, with {fighters} in the only way out."
    - "There is no more road, and no way past {fighters}."
    - "The last door is shut, and the key is with {fighters}."
  after_getaway:
    - "Whoever got away keeps what they carried, and names what they had to leave."
    - "The pursuit is lost for now. The hunters say what trail they still have."
    - "Whoever got away says where they go to ground, and who saw them."
  digs_in:
    - "Nobody comes, and {fighter} drags a cart across the way."
    - "{fighter} uses the quiet to find better footing."
    - "Unchallenged, {fighter} wedges the door a little tighter."
    - "{fighter} waits behind a steady guard, and the minutes pass."
    - "No one tests {fighter}, and that is time well won."
    - "{fighter} stands ready. Somewhere a bell tolls the quarter."
  holds_firm:
    - "{fighter} takes the blow, and gives no ground."
    - "Steel rings, and {fighter} is still in the doorway."
    - "The rush breaks on {fighter}."
    - "{fighter} turns it aside without moving a foot."
    - "Not this way, says the guard of {fighter}."
    - "{fighter} throws the attack back down the steps."
  buys_time:
    - "{fighter} makes them think twice, and that takes time."
    - "The press slackens for a breath in front of {fighter}."
    - "{fighter} wins back a yard of floor."
    - "That costs the foe a moment, and {fighter} wanted no more."
    - "{fighter} drives the fight off the threshold."
    - "The next to come at {fighter} comes more slowly."
  held_out:
    - "A horn sounds at last, and the ground still belongs to {fighters}."
    - "The attack ebbs away from {fighters}."
    - "Dawn finds {fighters} where the night did."
  overrun:
    - "The barricade goes down before {fighters}."
    - "The doorway belongs to {fighters} now."
    - "Help comes too late to stop {fighters}."
  after_holding_out:
    - "What was guarded is safe. The defenders say who arrives, and what they find."
    - "The attackers draw off, and say what they will try next."
    - "The ground is held. The defenders name what was wrecked in holding it."

  blinds:
    - "{fighter} and {foe} take their marks, and give nothing away."
    - "{fighter} salutes, and {foe} returns it. Each has a plan."
    - "{fighter} paces out the ground. {foe} waits."
  rock_bid:
    - "{fighter} closes every line, and invites the attack."
    - "{fighter} settles behind a tight guard."
    - "{fighter} stands like a shut gate."
    - "{fighter} draws the {weapon} in close."
    - "{fighter} gives half a step, waiting to be rushed."
    - "Come and try, says {fighter}'s whole stance."
  paper_bid:
    - "{fighter} glances high, and shifts low."
    - "{fighter} stamps, to see what {foe} will do."
    - "{fighter} shows an opening that is a little too wide."
    - "{fighter} starts a blow, and lets it melt away."
    - "{fighter} weaves from side to side, promising nothing."
    - "A flourish of {fighter}'s {weapon}. Is it meant?"
  scissors_bid:
    - "{fighter} steals an inch of ground, and another."
    - "{fighter} measures the distance with one look."
    - "{fighter} levels the {weapon} at {foe}."
    - "{fighter} coils, ready to spring."
    - "{fighter} leans in, all attack and no guard."
    - "The shortest line to {foe} has {fighter}'s full attention."
  split_bid:
    - "{fighter} hovers between {shape} and {other_shape}."
    - "{fighter} circles, keeping two roads open."
    - "It could be {shape} from {fighter}, or it could be {other_shape}."
    - "{fighter} changes guard, and changes back."
    - "{fighter}'s eyes say {shape}, but the stance says {other_shape}."
    - "A hint of {shape} from {fighter}, then a hint of {other_shape}."
  fold:
    - "{fighter} dislikes the look of it, and gives ground."
    - "{fighter} breaks off, and lets {foe} have the centre."
    - "{fighter} steps out of measure."
    - "Not this time. {fighter} backs away from {foe}."
    - "{fighter} smells a trap, and lets the chance go by."
    - "Better ground lost than blood: {fighter} retreats."
  throw:
    - "They close: {fighter} with a {shape}, {foe} with a {foe_shape}."
    - "Both move at once, {fighter} to {shape} and {foe} to {foe_shape}."
    - "A scuffle, and {fighter}'s {shape} meets {foe}'s {foe_shape}."
    - "Now! {shape} from {fighter}, {foe_shape} from {foe}."
    - "{fighter} commits to the {shape}. {foe} has a {foe_shape} ready."
    - "The circling ends in {fighter}'s {shape} and {foe}'s {foe_shape}."
  last_throw:
    - "The last pass: {fighter}'s {shape}, {foe}'s {foe_shape}."
    - "{fighter} stakes all on a {shape}, and {foe} on a {foe_shape}."
    - "A hush. Then {fighter}'s {shape} meets {foe}'s {foe_shape}."
  rock_wins:
    - "{foe} lunges, and {fighter} sweeps it wide and strikes back."
    - "{foe} runs at a closed door, and {fighter} is behind it."
    - "{fighter} turns {foe}'s thrust, and walks in behind it."
    - "Straight and fast comes {foe}, and {fighter} is ready."
    - "One small parry from {fighter}, and {foe} is wide open."
    - "{foe}'s thrust slides past. {fighter}'s reply does not."
  paper_wins:
    - "{foe} takes the bait, and {fighter} takes the opening."
    - "{foe} parries thin air, and {fighter} lands the real blow."
    - "{fighter} draws {foe}'s guard high, and goes in low."
    - "It was a lie, and {foe} believed it. {fighter} strikes."
    - "{foe} guards the left, so {fighter} calls on the right."
    - "{fighter} waits for {foe}'s parry to pass, and then hits."
  scissors_wins:
    - "{foe} is still being clever when {fighter} arrives."
    - "One straight line from {fighter} ends all of {foe}'s circles."
    - "{fighter} ignores {foe}'s flourish, and goes straight in."
    - "{foe} only pretends to attack. {fighter} means it."
    - "Halfway through a feint, {foe} meets {fighter}'s {weapon}."
    - "No tricks from {fighter}, just speed, and {foe} is hit."
  stake_wins:
    - "The same stroke, but {fighter} has drilled it more than {foe}."
    - "{shape} against {shape}, and {foe} gives way to {fighter}."
    - "{foe} mirrors {fighter}, until {fighter} presses harder."
    - "{fighter} gets there a hair ahead of {foe}."
    - "{foe}'s {shape} is sound. {fighter}'s has more behind it."
    - "Both had one idea, and {fighter} makes {foe} regret it."
  tie:
    - "{shape} meets {shape}, and neither gains an inch."
    - "{fighter} and {foe} part with nothing to show for it."
    - "{fighter} and {foe} might be one fighter and a mirror."
  final_blow:
    - "This time {fighter} does not stop, and {foe} has no answer."
    - "{fighter} follows up with the {weapon}, and {foe} is done."
    - "{fighter} has been leading {foe} here since the salute."
    - "{foe} sees {fighter}'s last stroke coming. It does not help."
    - "One opening more is all that {fighter} needs from {foe}."
    - "With that {shape}, {fighter} ends the quarrel with {foe}."
  spent:
    - "{fighter} has nothing left, and sinks down before {foe}."
    - "{fighter} tries to come on guard once more, and crumples."
    - "The will is there, but {fighter}'s strength is gone."
    - "Worn to nothing, {fighter} drops in the dust."
    - "{fighter} only means to rest a moment, and does not rise."
    - "There is no next pass in {fighter}, who slumps to the ground."
  both_spent:
    - "{fighter} and {foe} sink down together, too tired to hate."
    - "Neither {fighter} nor {foe} can get up again."
    - "{fighter} falls, and {foe} cannot stay up to enjoy it."
