name: guns
about: Cover, sight lines and split seconds, in a car park or a cargo bay.
bodily_harm: true

words:
  light: Snap shot
  heavy: Barrage
  defend: Cover
  counter: Aim
  evade: Dive
  escape: Bug out
  protect: Protect
  health: health
  pressure: Stress
  weapon: gun
  round: Round
  rock: Hold
  paper: Flank
  scissors: Rush
  fold: Fall back
  tokens: nerve
  exchange: Exchange
  and: and

icons:
  light: 🔫
  heavy: 💣
  defend: 🧱
  counter: 🎯
  evade: 💨
  clash: 💥

weapons:
  sword: sidearm
  club: scattergun
  dagger: pocket pistol
  spear: long rifle
  shield: riot gun
  maul: cannon
  rapier: target pistol
  flail: repeater
  unarmed: spare pistol

schools:
  - the marines
  - the customs patrol
  - the bodyguard trade
  - corporate security
  - the smuggling runs
  - the resistance
  - the bounty office
  - the convoy escorts
  - a unit that never existed

lines:
  opening:
    - "A safety clicks off. That concludes the talks, and leaves {fighters} against {foes}."
    - "Two exits, bad light and not enough cover to go round: {fighters} against {foes}."
    - "The report will not say who drew first. It will name {fighters}, then {foes}, and then list the damage."
  arrival:
    - "A door bangs open, and {fighter} comes through it low."
    - "There is a new gun in the fight, and {fighter} is behind it."
    - "{fighter} skids into cover and asks who is winning."
  removal:
    - "{fighter} is pulled off the line."
    - "No more is heard from {fighter}'s position."
    - "Word comes for {fighter} to stand down."
  yield:
    - "{fighter} slides the {weapon} out across the floor."
    - "{fighter} comes out slowly, hands first."
    - "Nobody is paying {fighter} enough for this. The hands go up."
  out_of_time:
    - "{fighter} is still waiting for the perfect shot."
    - "A call goes out to {fighter}. Only static comes back."
    - "{fighter} has found good cover, and means to live there."
  rout:
    - "The job is blown, and that is it for {fighters}."
    - "No plan covered this. A ceasefire suddenly suits {fighters}."
    - "After that, not one more shot comes from {fighters}."
  victory:
    - "{fighter} checks the corners, and calls it clear."
    - "Somewhere an alarm is ringing. {fighter} leaves it to ring."
    - "The safety goes back on. {fighter}'s hands can shake now."
  group_victory:
    - "One after another, {fighters} call clear."
    - "{fighters} stand up, and check each other for holes."
    - "{fighters} hold the place, or what is left of it."
  no_winner:
    - "The shooting stops. Only the building has lost."
    - "All those shots, and not one of them was the last word."
    - "The report will call it an incident."

  read:
    - "A reflection in broken glass tips {fighter} off."
    - "{fighter} spots a shadow moving before its owner does."
    - "One small click, and {fighter} knows what comes next."
  rethink:
    - "{fighter} swears, and scraps the plan."
    - "Halfway through a count of three, {fighter} has a better idea."
    - "That calls for a new angle, and {fighter} takes it."
  light_hit:
    - "{foe} is still lining up when {fighter} hits from the hip."
    - "One quick shot from {fighter}'s {weapon} spoils {foe}'s careful aim."
    - "{foe} wants the perfect shot. {fighter} settles for the first."
    - "{fighter} whips the {weapon} round the corner, and tags {foe}."
    - "Eye to the sights, {foe} keeps nicely still for {fighter}."
  heavy_hit:
    - "{fighter} takes the cover apart, with {foe} still behind it."
    - "{foe} trusts a crate. {fighter} fires the {weapon} straight through it."
    - "Shot after shot from {fighter}'s {weapon}, until one finds {foe}."
    - "The wall is thinner than {foe} hoped, and {fighter} proves it."
    - "{fighter} pours it on until {foe} is hiding behind a hole."
  counter_hit:
    - "{foe} stands up to let rip, right into {fighter}'s sights."
    - "{foe} hits everything else. {fighter} fires once, and hits {foe}."
    - "{fighter} waits out the storm, {weapon} steady, and picks {foe} off."
    - "All that firing shows {fighter} exactly where to shoot {foe}."
  glancing_hit:
    - "A shot from {fighter} creases {foe} just short of cover."
    - "{fighter} tracks with the {weapon}, and wings {foe}."
    - "Most of {foe} gets out of the way. {fighter} grazes the rest."
    - "{fighter} fires low, and nicks {foe}'s trailing heel."
  open_hit:
    - "{foe} is stranded in the open, and {fighter} takes the shot."
    - "{fighter} has time to brace the {weapon} before hitting {foe}."
    - "Even on the range, {fighter} never had an easier mark than {foe}."
    - "Far from any cover, {foe} takes a clean hit from {fighter}'s {weapon}."
  blindside:
    - "{foe}'s cover faces the wrong way for {fighter}'s shot."
    - "{fighter} finds a side door, and a clear line on {foe}."
    - "Busy elsewhere, {foe} walks into fire from {fighter}'s {weapon}."
    - "{foe} has miscounted the guns. {fighter} sends a correction."
  harmless_hit:
    - "{fighter} ruins {foe}'s jacket, and nothing else."
    - "A shot from {fighter}'s {weapon} spends itself on {foe}'s buckle."
    - "{fighter} scores a hit. {foe} checks, and finds no hole."
    - "{fighter}'s shot has too little left when it reaches {foe}."
  block:
    - "{fighter} ducks, and {foe} wounds a pillar."
    - "A quick shot from {foe}'s {foe_weapon} only chips {fighter}'s cover."
    - "{foe} snaps one off, and {fighter} lets the wall take it."
    - "The doorframe stops {foe}'s shot a hand from {fighter}'s ear."
    - "{fighter} stays low, and {foe} gives away a position for nothing."
  clash:
    - "{fighter} and {foe} open up together, and the lights get the worst of it."
    - "Shots cross, and {fighter} and {foe} both flinch off target."
    - "{fighter}'s {weapon} and {foe}'s {foe_weapon} wreck everything in between."
    - "{fighter} and {foe} meet at a corner, fire wildly, and scramble back."
  standoff:
    - "{fighter} tells {foe} to come out. {foe} suggests the reverse."
    - "{fighter} listens for {foe}, who is listening for {fighter}."
    - "One empty corridor, and neither {fighter} nor {foe} wants it."
    - "A pipe drips somewhere between {fighter} and {foe}."
    - "{fighter} and {foe} each study one edge of the same doorway."
  idle_guard:
    - "{fighter} waits for fire that {foe} cannot give."
    - "It is too quiet over by {foe}, and {fighter} stays put."
    - "{foe} is no threat just now, but nobody has told {fighter}."
  lull:
    - "Nobody fires. A piece of the ceiling comes down."
    - "Smoke drifts through the empty sight lines."
    - "It is quiet enough to hear the barrels cooling."
  evade:
    - "{fighter} goes over a railing head first."
    - "{fighter} slides under a closing shutter."
    - "Three strides and a dive take {fighter} out of sight."
  failed_evade:
    - "{fighter} sprints for a door. It is locked."
    - "A strap snags, and holds {fighter} in plain view."
    - "{fighter} dives for cover, and lands well short."
  miss:
    - "{fighter} puts a neat line of holes just behind {foe}."
    - "{foe} is gone, and {fighter} shoots a safety notice."
    - "A shot from {fighter}'s {weapon} goes through {foe}'s dust."
  out_of_reach:
    - "At this range, {fighter} is only sending {foe} a message."
    - "{fighter} raises the {weapon}, but has no line on {foe}."
    - "There is too much building between {fighter} and {foe}."
  wasted:
    - "{fighter} sights on {foe}, and eases off the trigger."
    - "By the time {fighter} has the angle, {foe} is out of it."
    - "{fighter} saves a shot. {foe} no longer needs one."
  cut_short:
    - "{fighter} never gets the shot off."
    - "The trigger of {fighter}'s {weapon} was halfway home."
    - "{fighter} had such a good angle, too."
  withdraw:
    - "Keeping low, {fighter} opens up the range."
    - "{fighter} drops back a doorway, and then another."
    - "Soon {fighter} is only a shape at the far end."
  escape:
    - "A hatch clangs, and {fighter} is on the other side of it."
    - "An engine starts, and fades, with {fighter} aboard."
    - "{fighter} always knows where the service exit is."
  stagger:
    - "One near miss too many, and {fighter} freezes in the open."
    - "{fighter} fumbles a reload drilled a thousand times."
    - "The noise gets inside {fighter}'s head, and the training leaves."
  fall:
    - "{fighter} slides down the wall, and stays sitting."
    - "A clatter of kit, and {fighter} is down."
    - "{fighter} gets half a call for a medic out, and drops."
  beaten:
    - "{fighter} clamps a hand on the wound, and calls it off."
    - "That one needs a medic, and {fighter} knows it."
    - "Hit, and not keen to be hit again, {fighter} is out."
  face_many:
    - "{fighter} splits fire between {foes}."
    - "There is one arc that takes in {foes}, and {fighter} finds it."
    - "{fighter} sweeps the {weapon} across {foes}."
  step_in:
    - "{foe} has a line on {ally}, until {fighter} fills it."
    - "{fighter} shoves {ally} down, and draws {foe}'s fire."
    - "Yelling at {ally} to move, {fighter} crosses {foe}'s sights."
  harry:
    - "{fighter} keeps {foe}'s head down."
    - "Stray shots from {fighter} give {foe} one more thing to watch."
    - "{fighter} has no clear shot at {foe}, and makes a noise instead."
  pressed:
    - "{fighter} is caught in a crossfire."
    - "No side of {fighter}'s cover is the safe side now."
    - "One by one, {fighter}'s exits are being covered."
  skill:
    - "It is not in any manual, but {fighter} calls it {skill}."
    - "{foe}'s briefing left out {fighter}'s {skill}."
    - "{fighter} learnt one thing from {school}: {skill}."
  brutal:
    - "{fighter} is done with warning shots."
    - "{fighter} takes the {weapon} well past the maker's advice."
    - "Coldly, {fighter} picks the place where it will count."
  rattle:
    - "{foe} starts thinking about the next one."
    - "A tremor gets into {foe}'s trigger finger."
    - "Every bit of cover now looks too small to {foe}."
  steady:
    - "In, out, hold. {fighter}'s sights stop wandering."
    - "{fighter} checks the {weapon} by touch, and feels better."
    - "The old drill takes over, and {fighter}'s pulse drops."
  daze:
    - "A shower of sparks leaves {foe} seeing spots."
    - "All {foe} can hear is one high note."
    - "Eyes full of grit, {foe} loses track of {fighter}."
  stun:
    - "The shock locks every joint {foe} has."
    - "{foe} stares at the {foe_weapon}, and cannot think what it is for."
    - "A light fitting comes down squarely on {foe}."
  poison:
    - "Whatever {fighter} loads, it is banned in most ports."
    - "{foe}'s wound is going to get worse before it gets seen."
    - "Something toxic has got under {foe}'s skin."
  poison_works:
    - "{fighter}'s field dressing is losing the argument."
    - "The numbness climbs a little higher in {fighter}."
    - "{fighter} coughs, and tastes metal."
  disarm:
    - "A jolt sends {foe}'s {foe_weapon} skittering under a crate."
    - "{fighter} shoots the {foe_weapon} out of {foe}'s grip."
    - "{foe} squeezes a trigger that is now across the room."
  drain:
    - "{foe} drops a medical kit, and {fighter} puts it to use."
    - "Seeing {foe} falter does {fighter} more good than a medic."
    - "As {foe} sags, {fighter} gets a second wind."
  armour:
    - "{fighter} cinches the body armour tight."
    - "{fighter} drags a loose panel into the line of fire."
    - "The next shot will have a locker door to get through before {fighter}."
  focus:
    - "{fighter} starts counting {foe}'s shots."
    - "There is a pattern to {foe}, and {fighter} is learning it."
    - "A kicked shard of mirror gives {fighter} a view of {foe}."
  riposte:
    - "{fighter} fires back along the same line, and {foe} yelps."
    - "{foe} stays up to see the result. {fighter} supplies it."
    - "Return fire from {fighter}'s {weapon} catches {foe} leaning out."

  blinds:
    - "{fighter} counts the exits. {foe} counts the paces. Then the lights go out."
    - "At opposite ends of the loading bay, {fighter} and {foe} each settle on a plan."
    - "{fighter} checks the {weapon}, and calls out a last offer. {foe} shoots the nearest lamp."
  rock_bid:
    - "{fighter} rests the {weapon} on a ledge, and goes still."
    - "A crate scrapes. {fighter} seems to be moving in for good."
    - "{fighter} sights on the one door that {foe} could use."
    - "Reloads appear in a tidy row at {fighter}'s elbow."
    - "{fighter} invites {foe} to come over and discuss it."
    - "Down on one knee, {fighter} covers the open floor."
  paper_bid:
    - "{fighter} takes an interest in the side passage."
    - "Something creaks on the walkway. It might be {fighter}."
    - "{fighter} tosses a can to the left, and edges right."
    - "One by one, {fighter} shoots out the lights along the wall."
    - "The cover is off an air duct, and {fighter} has gone quiet."
    - "{fighter}'s voice is not quite where it was."
  scissors_bid:
    - "{fighter} shrugs off everything too heavy to run with."
    - "Three fast breaths come from {fighter}'s corner."
    - "{fighter} plants a boot against the wall, ready to push off."
    - "Smoke rolls down the middle, courtesy of {fighter}."
    - "{fighter} jumps one crate closer, {weapon} up."
    - "Loudly, {fighter} starts counting down from five."
  split_bid:
    - "{fighter} picks a spot that suits {shape} or {other_shape}."
    - "Plan A is {shape} and plan B is {other_shape}, or so {fighter} lets on."
    - "{fighter} signals {shape}, then {other_shape}, possibly to nobody."
    - "The noises from {fighter}'s end could mean {shape} or {other_shape}."
    - "{fighter} mutters the odds on {shape}, then on {other_shape}."
    - "A glimpse of {fighter} suggests {shape}. The next, {other_shape}."
  fold:
    - "{fighter} smells a trap, and gives up the room."
    - "The angles are all wrong, and {fighter} crawls back."
    - "{fighter} leaves {foe} a warm corner with nobody in it."
  throw:
    - "Go. {fighter} commits to {shape}, and {foe} to {foe_shape}."
    - "Glass breaks, and it is {fighter}'s {shape} against {foe}'s {foe_shape}."
    - "The waiting ends: {shape} from {fighter}, {foe_shape} from {foe}."
  last_throw:
    - "One reload left, and no help coming. {fighter} chooses to {shape}, and {foe} to {foe_shape}."
    - "The sirens are close, and there is time for one more try: {shape} for {fighter}, {foe_shape} for {foe}."
    - "There is no cover left worth the name. It comes down to {fighter}'s {shape} and {foe}'s {foe_shape}."
  rock_wins:
    - "{foe} charges the door, and {fighter} has had it covered all along."
    - "It is a long way across that floor. {fighter} stops {foe} halfway."
    - "{foe} breaks cover, straight into fire from {fighter}'s {weapon}."
  paper_wins:
    - "{foe} guards the front beautifully. {fighter} fires from the side."
    - "{fighter} works round the crates, and finds all of {foe} showing."
    - "The shot from {fighter} comes out of the one corner {foe} is not watching."
  scissors_wins:
    - "{foe} takes the long way round. {fighter} takes the short one, firing."
    - "{fighter} storms up the middle, and catches {foe} between covers."
    - "Still tiptoeing, {foe} meets {fighter} at a flat run."
  stake_wins:
    - "{foe} has the same plan, but {fighter} had it first."
    - "Both {shape}, and {fighter} has the better angle on {foe}."
    - "It is one drill done twice, and {fighter} shaves a second off {foe}'s time."
  tie:
    - "{fighter} and {foe} have evidently read the same manual."
    - "Both {shape}, both fire, and both are the worse for it."
    - "A great deal is shot, and none of it settles anything."
  final_blow:
    - "For once there is nothing in the way. {fighter} breathes out, and fires again."
    - "{foe} reaches for a reload, and finds the pouch flat. {fighter} has been counting."
    - "One more shot from {fighter}'s {weapon}, and the echo has the place to itself."
  spent:
    - "{fighter} crawls for cover, and runs out of crawl."
    - "{fighter} slumps against a crate, the {weapon} out of reach."
    - "Flat on the floor, {fighter} counts the holes in the ceiling."
  both_spent:
    - "{fighter} and {foe} lie a few paces apart, calling for the same medic."
    - "The smoke thins, and neither {fighter} nor {foe} is standing in it."
    - "{fighter} and {foe} slide down opposite sides of one pillar."
