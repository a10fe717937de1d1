name: blades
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

icons:
  light: 🗡️
  heavy: 🔨
  defend: 🛡️
  counter: ↩️
  evade: 💨
  clash: ⚔️

weapons:
  unarmed: bare fist

schools:
  - the old fencing hall
  - the city watch
  - the free companies
  - the tourney field
  - the dockside alleys
  - the border forts

lines:
  opening:
    - "The talking is over. On one side, {fighters}; on the other, {foes}."
    - "Ten paces of open ground keep {fighters} from {foes}, and then fewer."
    - "It has come to weapons at last: {fighters} against {foes}."
  arrival:
    - "Running footsteps, and {fighter} is in the thick of it."
    - "{fighter} steps into the fight, {weapon} ready."
    - "The odds change: here is {fighter}."
  removal:
    - "{fighter} takes no further part."
    - "The fight moves on without {fighter}."
    - "For {fighter}, it ends here."
  yield:
    - "{fighter} lowers the {weapon}. Enough."
    - "{fighter} steps back, and raises an open hand."
    - "{fighter} asks for quarter."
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
    - "In the quiet afterwards, {fighter} puts up the {weapon}."
  group_victory:
    - "{fighters} look round for the next foe, and find none."
    - "When the dust settles, {fighters} hold the field."
    - "{fighters} count their bruises. The day is theirs."
  no_winner:
    - "Nothing is settled today."
    - "The noise dies away, and the quarrel is where it was."
    - "Nobody will sing of a victor here."

  read:
    - "{fighter} sees it coming."
    - "A dropped shoulder tells {fighter} everything."
    - "{fighter} watches the feet, and knows."
  rethink:
    - "{fighter} changes plan in mid-step."
    - "At the last instant, {fighter} thinks again."
    - "{fighter} shifts grip, and tries something else."
  light_hit:
    - "{foe} waits for a big blow, and {fighter} darts in with a small one."
    - "A flick of {fighter}'s {weapon}, and {foe} is a beat too late."
    - "{fighter} is in and out before {foe} can answer."
    - "{fighter} stings {foe} with the {weapon}."
  heavy_hit:
    - "{fighter} drives the {weapon} through {foe}'s guard."
    - "{foe} braces, and {fighter} batters the guard aside."
    - "{fighter} puts everything into one blow, and {foe} cannot hold it."
    - "{foe}'s guard buckles under {fighter}'s {weapon}."
  counter_hit:
    - "{foe} swings wide, and {fighter} steps inside."
    - "{fighter} lets {foe} commit, then answers with the {weapon}."
    - "{foe}'s great blow runs straight onto {fighter}'s {weapon}."
    - "{fighter} ducks the swing, and makes {foe} pay for it."
  glancing_hit:
    - "{fighter} clips {foe} on the way out."
    - "{fighter} just reaches {foe} with the {weapon}."
    - "{fighter} follows, and grazes {foe}."
  open_hit:
    - "{foe} is wide open, and {fighter} does not wait."
    - "{fighter} picks a spot, and {foe} can only watch."
    - "Still reeling, {foe} never sees {fighter}'s {weapon}."
  blindside:
    - "{fighter} catches {foe} looking the other way."
    - "{foe} has no guard to spare for {fighter}'s {weapon}."
    - "{fighter} comes at {foe} from the side."
  harmless_hit:
    - "{fighter} lands a blow that {foe} barely feels."
    - "{fighter} gets through, but {foe} shrugs it off."
    - "It is a touch for {fighter}, and no more than that."
  block:
    - "{fighter} turns {foe}'s {foe_weapon} aside."
    - "{foe} darts in, and {fighter} is already there."
    - "{fighter} catches the blow, and shoves {foe} off balance."
    - "{foe} probes for a gap, and {fighter} leaves none."
  clash:
    - "{fighter}'s {weapon} and {foe}'s {foe_weapon} meet with a crash."
    - "{fighter} and {foe} strike in the same breath."
    - "{fighter} and {foe} lock, strain, and break apart."
    - "Blow meets blow, and neither {fighter} nor {foe} gives an inch."
  standoff:
    - "{fighter} and {foe} circle, each waiting for the other."
    - "{fighter} offers an opening. {foe} declines it."
    - "For a long moment, {fighter} and {foe} only breathe."
    - "{fighter} watches {foe}'s hands, and {foe} watches back."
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
  failed_evade:
    - "{fighter} tries to break away, and slips."
    - "{fighter} is half a step too slow."
    - "{fighter} looks for room, and finds none."
  miss:
    - "{fighter} strikes where {foe} was."
    - "Nothing but air meets {fighter}'s {weapon}."
    - "{fighter} lunges after {foe}, too late."
  out_of_reach:
    - "{fighter} lunges, but {foe} is yards away."
    - "{foe} is beyond the reach of {fighter}'s {weapon}."
    - "{fighter} cannot close on {foe} in time."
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
  escape:
    - "{fighter} turns, runs, and is gone."
    - "{fighter} is over a wall and away."
    - "The last of {fighter} is the sound of running feet."
  stagger:
    - "It is all too much, and {fighter} reels."
    - "{fighter}'s guard comes apart."
    - "{fighter} stumbles, gasping."
  fall:
    - "{fighter} goes down, and stays there."
    - "{fighter} sinks to one knee, and then to the ground."
    - "{fighter} takes one more step, and falls."
  beaten:
    - "{fighter} looks at the blood, and nods."
    - "That is the touch that settles it for {fighter}."
    - "{fighter} is still standing, but has lost."
  face_many:
    - "{fighter} takes on {foes} at once."
    - "One sweep of {fighter}'s {weapon} is meant for {foes}."
    - "{fighter} wheels to meet {foes} together."
  step_in:
    - "{fighter} steps between {foe} and {ally}."
    - "{foe} goes for {ally}, and finds {fighter} in the way."
    - "{fighter} shoulders {ally} aside, and faces {foe}."
  harry:
    - "{fighter} snaps at {foe}'s flank."
    - "{fighter} crowds {foe}, but finds no room to strike."
    - "{fighter} keeps {foe} glancing sideways."
  pressed:
    - "{fighter} is hemmed in."
    - "{fighter} cannot watch every side."
    - "The ring tightens around {fighter}."
  skill:
    - "{fighter} has drilled for this: {skill}."
    - "Then {fighter} shows {foe} {skill}."
    - "This is {fighter}'s {skill}."
  brutal:
    - "{fighter} holds nothing back."
    - "There is real malice in {fighter}'s {weapon}."
    - "{fighter} means this one to hurt."
  rattle:
    - "{foe} flinches, and {fighter} sees it."
    - "That shakes {foe}'s nerve."
    - "{foe} did not like that at all."
  steady:
    - "{fighter} finds the rhythm again."
    - "{fighter}'s breathing slows."
    - "{fighter} settles, and stands easier."
  daze:
    - "{foe}'s ears ring."
    - "For a moment {foe} sees two of {fighter}."
    - "{foe} blinks, and loses the thread."
  stun:
    - "{foe}'s legs forget their work."
    - "The world goes white for {foe}."
    - "{foe} stands swaying, arms slack."
  poison:
    - "The wound is small, but {foe} feels it burn."
    - "There was something on {fighter}'s {weapon}."
    - "A chill spreads from where {foe} was touched."
  poison_works:
    - "The poison creeps on through {fighter}."
    - "{fighter} shivers, grey in the face."
    - "{fighter}'s wound throbs and darkens."
  disarm:
    - "{fighter} sends {foe}'s {foe_weapon} spinning away."
    - "A twist from {fighter}, and {foe}'s hand is empty."
    - "{foe}'s grip fails."
  drain:
    - "{fighter} draws strength from the blow."
    - "What {foe} loses, {fighter} drinks in."
    - "The colour leaves {foe}'s face for {fighter}'s."
  armour:
    - "{fighter} hunches behind the guard."
    - "{fighter} turns the best-armoured side to {foe}."
    - "{fighter} sets both feet, ready for the next."
  focus:
    - "{fighter} has {foe}'s measure now."
    - "{fighter}'s eyes never leave {foe}."
    - "For {fighter}, everything slows."
  riposte:
    - "{fighter} answers at once, and {foe} feels it."
    - "{fighter} leaves {foe} a parting blow."
    - "{foe} overreaches, and {fighter} snaps back."

  blinds:
    - "{fighter} salutes, and {foe} returns it. Each has a stroke in mind."
    - "{fighter} and {foe} take their marks, and give nothing away."
    - "{fighter} tries the weight of the {weapon}. {foe} waits."
  rock_bid:
    - "{fighter} closes every line, and invites the attack."
    - "{fighter} settles behind a tight guard."
    - "{fighter} stands like a shut gate."
    - "{fighter} draws the {weapon} in close."
    - "{fighter} gives half a step, waiting to be rushed."
  paper_bid:
    - "{fighter} glances high, and shifts low."
    - "{fighter} traces small circles with the {weapon}."
    - "{fighter} stamps, to see what {foe} will do."
    - "{fighter} shows an opening that is a little too wide."
    - "{fighter} starts a blow, and lets it melt away."
  scissors_bid:
    - "{fighter} levels the {weapon} at {foe}'s heart."
    - "{fighter} coils over the back foot."
    - "{fighter} steals an inch of ground, and another."
    - "{fighter} measures the distance with one look."
    - "{fighter} leans in, all point and no guard."
  split_bid:
    - "{fighter} hovers between {shape} and {other_shape}."
    - "{fighter}'s hand says {shape}, and the feet say {other_shape}."
    - "{fighter} circles, keeping two roads open."
    - "It could be {shape} from {fighter}, or it could be {other_shape}."
    - "{fighter} changes guard, and changes back."
  fold:
    - "{fighter} dislikes the look of it, and gives ground."
    - "{fighter} breaks off, and lets {foe} have the centre."
    - "{fighter} steps out of measure."
  throw:
    - "They close: {fighter} with a {shape}, {foe} with a {foe_shape}."
    - "A scrape of boots, and {fighter}'s {shape} meets {foe}'s {foe_shape}."
    - "Both move at once, {fighter} to {shape} and {foe} to {foe_shape}."
  last_throw:
    - "Both know that this is the last pass. {fighter} trusts to the {shape}, and {foe} to the {foe_shape}."
    - "There is strength left for one more. {fighter} spends it on a {shape}, {foe} on a {foe_shape}."
    - "The onlookers go quiet. Then {fighter}'s {shape} and {foe}'s {foe_shape} come in one heartbeat."
  rock_wins:
    - "{foe} lunges, and {fighter} sweeps it wide and strikes back."
    - "{fighter} catches the point, and walks in behind it."
    - "{foe} runs at a closed door, and {fighter} is behind it."
  paper_wins:
    - "{foe} parries a blow that is not there, and {fighter} lands the one that is."
    - "{fighter} draws the guard high, and goes in low."
    - "{foe} takes the bait, and {fighter} takes the opening."
  scissors_wins:
    - "{fighter} ignores the flourish, and goes straight in."
    - "{foe} is still being clever when {fighter} arrives."
    - "One straight line from {fighter} ends all of {foe}'s circles."
  stake_wins:
    - "It is the same stroke, but {fighter} has prepared it better."
    - "{shape} against {shape}, and {foe}'s gives first."
    - "They mirror each other, until {fighter} leans harder."
  tie:
    - "They might be one fighter and a mirror."
    - "{shape} meets {shape}, and neither gains an inch."
    - "{fighter} and {foe} part with nothing to show for it."
  final_blow:
    - "This time {fighter} does not stop, and {foe} has no answer left."
    - "{fighter} follows through with the {weapon}, and that is the end of it."
    - "It is the stroke that {fighter} has been building towards from the salute."
  spent:
    - "{fighter} tries to lift the {weapon} once more, and cannot."
    - "{fighter}'s knees give way."
    - "{fighter} has nothing left, and sinks down before {foe}."
  both_spent:
    - "{fighter} and {foe} sink down together, too tired to hate."
    - "Neither {fighter} nor {foe} can raise an arm."
    - "{fighter} falls, and {foe} has no strength to stay upright and enjoy it."
