name: guns
language: en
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
  weapon: weapon
  round: Round
  rock: Hold
  paper: Flank
  scissors: Rush
  fold: Fall back
  tokens: nerve
  exchange: Exchange
  and: and
  clean_win: A clean job
  costly_win: A messy win
  narrow_win: A close call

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
  unarmed: bare fist
  bare hands: bare fist
  fists: bare fist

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
  - the harbour police
  - the salvage crews
  - the orbital garrison

lines:
  opening:
    - "The deal is off. That leaves {fighters} against {foes}."
    - "Two exits, bad light, thin cover: {fighters} against {foes}."
    - "The report will name {fighters}, then {foes}, then the damage."
    - "The cameras cut out on {fighters} and {foes}."
    - "The lift opens on {fighters}. Across the floor: {foes}."
    - "No backup is coming, for {fighters} or for {foes}."
  arrival:
    - "A door bangs open, and {fighter} comes through it low."
    - "{fighter} skids into cover and asks who is winning."
    - "One more blip on the scanner, and it is {fighter}."
  removal:
    - "{fighter} is pulled off the line."
    - "No more is heard from {fighter}'s position."
    - "Word comes for {fighter} to stand down."
  yield:
    - "{fighter} comes out slowly, and surrenders."
    - "Nobody is paying {fighter} enough for this. They give up."
    - "A white rag waves from {fighter}'s corner."
    - "{fighter} runs the odds again, and calls it quits."
    - "Better a cell than a bag. {fighter} gives in."
    - "On an open channel, {fighter} stands down."
  out_of_time:
    - "A call goes out to {fighter}. Only static comes back."
    - "{fighter} has found good cover, and means to live there."
    - "{fighter} is still waiting for the perfect moment."
  rout:
    - "The job is blown, and that is it for {fighters}."
    - "No plan covered this. A truce suddenly suits {fighters}."
    - "After that, no more trouble comes from {fighters}."
  victory:
    - "{fighter} checks the corners, and calls it clear."
    - "Somewhere an alarm rings. {fighter} has won, and lets it."
    - "It is over. {fighter} can afford to shake now."
    - "{fighter} walks out by the front door, the winner."
    - "Area secure, and it is {fighter} who says so."
    - "The winner writes the report, and that will be {fighter}."
  group_victory:
    - "One after another, {fighters} call clear."
    - "{fighters} stand up, and check each other for holes."
    - "{fighters} hold the place, or what is left of it."
  no_winner:
    - "The report will call it an incident."
    - "The noise stops. Only the building has lost."
    - "All that damage, and nobody got the last word."
  after_clean_win:
    - "The winner gets what they came for, and the loser gives up one thing more."
    - "The winner gets what they came for, and chooses what trace is left."
    - "The winner gets what they came for, and one useful fact from the loser."
  after_costly_win:
    - "The winner gets what they came for, and names one complication that follows."
    - "The winner gets what they came for, and says what gear was lost on the way."
    - "The winner gets what they came for, and says who now knows about it."
  after_narrow_win:
    - "The winner gets what they came for, but the loser names one thing that goes wrong next."
    - "The winner gets most of what they came for. The loser says which part they miss."
    - "The winner gets what they came for, but the loser says who is already on the way."
  after_win:
    - "The winner gets what they came for, and the loser says what they leave behind."
    - "The winner controls the scene, and the loser names one thing that they give up."
    - "The winner gets what they came for, and the loser says where they end up."

  read:
    - "A reflection in broken glass tips {fighter} off."
    - "{fighter} spots a shadow moving before its owner does."
    - "One small click, and {fighter} knows what comes next."
    - "{fighter} catches it all on a security monitor."
    - "Standard tactics. {fighter} has read that manual."
    - "Grit crunches, and {fighter} has the whole plan."
  rethink:
    - "{fighter} swears, and scraps the plan."
    - "That calls for a new angle, and {fighter} takes it."
    - "On the count of two, {fighter} has a better idea."
    - "Abort. {fighter} goes to plan B."
    - "New information, new plan: {fighter} switches."
    - "{fighter} checks the move, and improvises."
  light_hit:
    - "{foe} is still lining up when {fighter} hits first."
    - "{fighter} spoils {foe}'s careful aim with the {weapon}."
    - "{foe} wants the perfect moment. {fighter} takes this one."
    - "{fighter} whips round the corner, and tags {foe}."
    - "Busy aiming, {foe} keeps nicely still for {fighter}'s {weapon}."
    - "Half a second is all {fighter} needs to hit {foe}."
  heavy_hit:
    - "{fighter} takes the cover apart, with {foe} still behind it."
    - "The wall is thinner than {foe} hoped, and {fighter} proves it."
    - "{foe} trusts a crate. {fighter} strikes straight through it."
    - "{fighter} pours it on until {foe} is hiding behind a hole."
    - "Plaster, pipes, then {foe}: {fighter} goes through the lot."
    - "No office door can save {foe} from {fighter}'s {weapon}."
  counter_hit:
    - "{foe} breaks cover to let rip, and {fighter} is waiting."
    - "{foe} hits everything else. {fighter} hits {foe}, once."
    - "{fighter} waits out the storm, then hits {foe} with the {weapon}."
    - "All that noise shows {fighter} exactly where to hit {foe}."
    - "{foe} goes in loud, and runs into {fighter}'s {weapon}."
    - "One gap in {foe}'s onslaught, and {fighter} punishes it."
  glancing_hit:
    - "Most of {foe} gets out of the way. {fighter} grazes the rest."
    - "{fighter} clips {foe} just short of cover."
    - "{fighter} tracks {foe}, and scores a nick with the {weapon}."
    - "A yard from safe, {foe} gets a scrape from {fighter}."
    - "It is hurried work, but {fighter} marks {foe} in passing."
    - "{foe} will call it a scratch. {fighter} will call it a hit."
  open_hit:
    - "Far from any cover, {foe} takes a clean hit from {fighter}'s {weapon}."
    - "{foe} is stranded in the open, and {fighter} hits hard."
    - "{fighter} has time to pick an angle before hitting {foe}."
    - "Even in training, {fighter} had no easier mark than {foe}."
    - "Frozen under the floodlights, {foe} takes {fighter}'s best."
    - "{foe} should be moving. {fighter} drives the lesson home."
  blindside:
    - "{foe}'s cover faces the wrong way for {fighter}'s attack."
    - "{fighter} finds a side door, and hits {foe} from it."
    - "Busy elsewhere, {foe} walks into {fighter}'s {weapon}."
    - "{foe} has miscounted the enemy. {fighter} sends a correction."
    - "Nobody is watching {foe}'s back, except {fighter}, who hits it."
    - "From the gantry, {fighter} catches {foe} unawares."
  harmless_hit:
    - "{fighter} scores a hit. {foe} checks, and finds no hole."
    - "{fighter} scuffs {foe}, and that is all."
    - "{fighter}'s attack has too little left when it reaches {foe}."
  block:
    - "{fighter} ducks, and {foe} wounds a pillar."
    - "{foe}'s quick attack only chips {fighter}'s cover."
    - "{foe} tries a fast one, and {fighter} lets the wall take it."
    - "A doorframe stops {foe} an inch from hitting {fighter}."
    - "{fighter} stays low, and {foe} gives away a position."
    - "The vending machine takes what {foe} meant for {fighter}."
  clash:
    - "{fighter} and {foe} cut loose, and only the lights suffer."
    - "Attacks cross, and {fighter} and {foe} flinch off target."
    - "{fighter} and {foe} wreck everything but each other."
    - "{fighter} and {foe} meet at a corner, and scramble back."
    - "Glass rains on {fighter} and {foe}. Neither has a scratch."
    - "Three wild seconds, and no hit for {fighter} or {foe}."
  standoff:
    - "{fighter} tells {foe} to come out. {foe} suggests the reverse."
    - "{fighter} listens for {foe}, who is listening for {fighter}."
    - "One empty corridor, and neither {fighter} nor {foe} wants it."
    - "A pipe drips somewhere between {fighter} and {foe}."
    - "{fighter} and {foe} each study one edge of the same doorway."
    - "The lift comes and goes. {fighter} and {foe} stay put."
  idle_guard:
    - "It is too quiet over by {foe}, and {fighter} stays put."
    - "{foe} is no threat just now, but nobody has told {fighter}."
    - "{fighter} waits for an attack that {foe} cannot make."
  lull:
    - "Nobody moves. A piece of the ceiling comes down."
    - "Smoke drifts down the empty corridor."
    - "It is quiet enough to hear the strip lights hum."
  evade:
    - "{fighter} goes over a railing head first."
    - "{fighter} slides under a closing shutter."
    - "Three strides and a dive take {fighter} out of sight."
    - "A burst of steam, and {fighter} is gone from view."
    - "{fighter} rolls beneath a parked truck."
    - "The lights flicker. When they steady, {fighter} has moved."
  failed_evade:
    - "{fighter} sprints for a door. It is locked."
    - "{fighter} dives for cover, and lands well short."
    - "A loose cable holds {fighter} in plain view."
    - "{fighter} makes a break, and skids on spilt oil."
    - "The vent is a size too small for {fighter}."
    - "A searchlight finds {fighter} halfway to anywhere."
  miss:
    - "{fighter} wrecks the wall just behind {foe}."
    - "{foe} is gone, and {fighter} ruins a warning sign."
    - "{fighter}'s attack goes through {foe}'s dust."
    - "Right place, wrong second: {fighter} misses {foe}."
    - "A window takes what {fighter} meant for {foe}."
    - "{fighter} loses {foe} in the smoke, and guesses wrong."
  out_of_reach:
    - "At this range, {fighter} is only sending {foe} a message."
    - "There is too much building between {fighter} and {foe}."
    - "{fighter} tries, but has no line on {foe}."
  wasted:
    - "By the time {fighter} has the angle, {foe} is out of it."
    - "{fighter} rounds on {foe}, and eases off."
    - "{fighter} saves the effort. {foe} is no longer a problem."
  cut_short:
    - "{fighter} had such a good angle, too."
    - "{fighter} never gets the attack off."
    - "Half a second more was all {fighter} needed."
  withdraw:
    - "Keeping low, {fighter} opens up the range."
    - "{fighter} drops back a doorway, and then another."
    - "Soon {fighter} is only a shape at the far end."
    - "{fighter} puts a row of containers in the way."
    - "One flight of stairs up, {fighter} takes a breather."
    - "{fighter} falls back to within sight of the exit."
  escape:
    - "A hatch clangs, and {fighter} is on the other side of it."
    - "An engine starts, and fades, with {fighter} aboard."
    - "{fighter} always knows where the service exit is."
  stagger:
    - "It is one scare too many, and {fighter} freezes in the open."
    - "{fighter} fumbles a move drilled a thousand times."
    - "The noise gets into {fighter}, and the training leaves."
    - "Which way was cover? {fighter} no longer knows."
    - "Alarms, smoke, shouting: {fighter} locks up."
    - "{fighter} blunders into the light, and stands there."
  fall:
    - "{fighter} slides down the wall, and stays there."
    - "A clatter, and {fighter} is down."
    - "{fighter} gets halfway to cover, and drops."
    - "{fighter} hits the deck, and this time it is no tactic."
    - "On the scanner, {fighter}'s blip stops moving."
    - "Medic! {fighter} is on the floor, and not getting up."
  beaten:
    - "That one needs a medic, and {fighter} knows it."
    - "{fighter} checks the damage, and calls it off."
    - "Hurt, and not keen on more, {fighter} is out."
    - "{fighter} is walking wounded, and out of this one."
    - "Control has seen enough, and pulls {fighter} out."
    - "{fighter} will live, but has lost."
  face_many:
    - "There is one arc that takes in {foes}, and {fighter} finds it."
    - "{fighter} turns to deal with {foes} at once."
    - "No time to choose: {fighter} takes on {foes} together."
  step_in:
    - "{foe} has a line on {ally}, until {fighter} fills it."
    - "{fighter} shoves {ally} down, and takes {foe}'s attention."
    - "Yelling at {ally} to move, {fighter} cuts across {foe}."
  harry:
    - "{fighter} keeps {foe} ducking."
    - "{fighter} gives {foe} one more doorway to watch."
    - "With no clear line on {foe}, {fighter} makes a racket."
    - "A shelf crashes down near {foe}, courtesy of {fighter}."
    - "{fighter} flits along the edge of {foe}'s vision."
    - "{foe} keeps hearing {fighter}, one aisle over."
  pressed:
    - "No side of {fighter}'s cover is the safe side now."
    - "One by one, {fighter}'s exits are being covered."
    - "{fighter} is boxed in."
    - "Contact left, contact right: {fighter} cannot track it all."
    - "The net is closing, with {fighter} in the middle."
    - "{fighter} is pinned down, and starting to feel it."
  skill:
    - "It is not in any manual, but {fighter} calls it {skill}."
    - "{foe}'s briefing left out {fighter}'s {skill}."
    - "{fighter} learnt one thing from {school}: {skill}."
  brutal:
    - "Coldly, {fighter} picks the place where it will count."
    - "{fighter} is done with warnings."
    - "{fighter} forgets the rules of engagement."
  rattle:
    - "{foe} starts thinking about the next one."
    - "Every bit of cover now looks too small to {foe}."
    - "A tremor gets into {foe}, and stays."
  steady:
    - "The old drill takes over, and {fighter}'s pulse drops."
    - "In, out, hold. {fighter} steadies."
    - "{fighter} counts the exits again, and feels better."
  daze:
    - "A shower of sparks leaves {foe} seeing spots."
    - "All {foe} can hear is one high note."
    - "Eyes full of grit, {foe} loses track of {fighter}."
  stun:
    - "A light fitting comes down squarely on {foe}."
    - "The shock locks {foe} rigid."
    - "{foe} stares at nothing, like a crashed screen."
  poison:
    - "{foe}'s wound is going to get worse before it gets seen."
    - "Whatever {fighter} used on {foe}, it is banned in most ports."
    - "Something toxic has got into {foe}."
  poison_works:
    - "{fighter}'s field dressing is losing the argument."
    - "The numbness climbs a little higher in {fighter}."
    - "{fighter} coughs, and tastes metal."
  disarm:
    - "A jolt puts {foe}'s {foe_weapon} out of action."
    - "Thanks to {fighter}, {foe} must do without the {foe_weapon}."
    - "{foe} needs the {foe_weapon}, and {fighter} has seen to that."
  drain:
    - "{foe} drops a medical kit, and {fighter} puts it to use."
    - "Seeing {foe} falter does {fighter} more good than a medic."
    - "As {foe} sags, {fighter} gets a second wind."
  armour:
    - "{fighter} wedges in behind an engine block."
    - "{fighter} drags a loose panel into the way."
    - "The next hit must get through a locker door to reach {fighter}."
  focus:
    - "There is a pattern to {foe}, and {fighter} is learning it."
    - "A kicked shard of mirror gives {fighter} a view of {foe}."
    - "{fighter} starts timing {foe}'s moves."
  riposte:
    - "{fighter} hits back along the same line, and {foe} yelps."
    - "{foe} stays up to see the result. {fighter} supplies it."
    - "{fighter}'s reply catches {foe} leaning out."

  runs_free:
    - "No eyes are on {fighter}, who sprints for the next door."
    - "{fighter} crosses the open ground and is not even seen."
    - "Nobody has the angle, and {fighter} is down another corridor."
    - "{fighter} takes the stairs three at a time, unseen."
    - "A gap in the cordon, and {fighter} is through it."
    - "{fighter} swipes a badge at one more lock, undisturbed."
  slips_past:
    - "The floor is torn up behind {fighter}, always a step late."
    - "{fighter} slides under the burst, and under a closing shutter."
    - "Glass comes down all round {fighter}, who keeps running."
    - "{fighter} is round the corner as a piece of it comes off."
    - "{fighter} jinks, and it lands where they were heading."
    - "The exit sign blows out just above {fighter}."
  clears_the_way:
    - "That puts heads down, and {fighter} moves up a doorway."
    - "{fighter} opens a lane, and takes a few steps of it."
    - "{fighter} backs towards the exit, still covering."
    - "The cordon sags where {fighter} has leaned on it."
    - "{fighter} earns three seconds, and spends them on distance."
    - "One less angle covers the route of {fighter}."
  got_away:
    - "The lift doors close on {fighters}, and the noise stops."
    - "Tyres, then sirens, then no trace of {fighters}."
    - "The cameras lose {fighters} at the fence."
  run_down:
    - "The corridor ends in a locked door, with {fighters} at the other end."
    - "Every exit is covered by {fighters}."
    - "The running stops, and the radio call is made by {fighters}."
  after_getaway:
    - "Whoever got out has what they carried, and says what the cameras saw."
    - "The trail is cold for now. The pursuers name the one lead that they have."
    - "Whoever got out says where they lie low, and what they dropped on the way."
  digs_in:
    - "Nothing comes, and {fighter} hauls a cabinet across the door."
    - "{fighter} breathes in peace, and checks the time."
    - "Nobody pushes, so {fighter} improves the cover."
    - "{fighter} watches an empty corridor. The timer runs."
    - "{fighter} uses the lull to jam another lock."
    - "The radio tells {fighter} that help is a little nearer."
  holds_firm:
    - "The cover takes it all, and {fighter} stays put."
    - "Concrete dust settles on {fighter}, who has not moved."
    - "The push stalls in front of {fighter}."
    - "{fighter} waits out the burst, and still has the doorway."
    - "It rattles the barricade, but not {fighter}."
    - "Another push is wasted on the wall in front of {fighter}."
  buys_time:
    - "{fighter} sends them back to think of another plan."
    - "The advance stops while they work out where {fighter} is."
    - "{fighter} makes the corridor expensive."
    - "That is ten more seconds, courtesy of {fighter}."
    - "{fighter} pushes them back to the last corner."
    - "Nobody is keen to be the next to try {fighter}."
  held_out:
    - "Rotors overhead at last, and the position is still held by {fighters}."
    - "The timer reaches zero, with {fighters} still in the way."
    - "The noise slackens and stops. The night belongs to {fighters}."
  overrun:
    - "The door comes off its hinges, and the room belongs to {fighters}."
    - "The position falls to {fighters}, with help still minutes away."
    - "The last cover is rolled up by {fighters}."
  after_holding_out:
    - "The position is held. The defenders say what arrives, or what has finished."
    - "The attackers pull out, and say what they learned of the defence."
    - "What was guarded is safe. The defenders say what they have run out of."

  blinds:
    - "{fighter} counts the exits, {foe} the paces. The lights go out."
    - "Across the cargo bay, {fighter} and {foe} each settle on a plan."
    - "{fighter} calls out a last offer. {foe} smashes the nearest lamp."
  rock_bid:
    - "A crate scrapes. {fighter} seems to be moving in for good."
    - "{fighter} invites {foe} to come over and discuss it."
    - "{fighter} settles behind a ledge, and goes still."
    - "{fighter} watches the one door that {foe} could use."
    - "A barricade is growing around {fighter}."
    - "Low and patient, {fighter} studies the open floor."
  paper_bid:
    - "{fighter} takes an interest in the side passage."
    - "Something creaks on the walkway. It might be {fighter}."
    - "{fighter} tosses a can to the left, and edges right."
    - "The cover is off an air duct, and {fighter} has gone quiet."
    - "{fighter}'s voice is not quite where it was."
    - "One by one, {fighter} kills the lights along the wall."
  scissors_bid:
    - "{fighter} shrugs off everything too heavy to run with."
    - "Three fast breaths come from {fighter}'s corner."
    - "Smoke rolls down the middle, courtesy of {fighter}."
    - "Loudly, {fighter} starts counting down from five."
    - "{fighter} braces against the wall, ready to push off."
    - "{fighter} jumps one crate closer, {weapon} ready."
  split_bid:
    - "{fighter} picks a spot that suits {shape} or {other_shape}."
    - "{fighter} signals {shape}, then {other_shape}, possibly to nobody."
    - "The noises from {fighter}'s end could mean {shape} or {other_shape}."
    - "{fighter} mutters the odds on {shape}, then on {other_shape}."
    - "A glimpse of {fighter} suggests {shape}. The next, {other_shape}."
    - "Plan A is {shape}, plan B {other_shape}. So {fighter} lets on."
  fold:
    - "{fighter} smells a trap, and gives up the room."
    - "The angles are all wrong, and {fighter} crawls back."
    - "{fighter} leaves {foe} a warm corner with nobody in it."
    - "Not worth it. {fighter} pulls back a block."
    - "{fighter} pops smoke, and lets {foe} have the corridor."
    - "A bad feeling sends {fighter} back down the stairs."
  throw:
    - "Go. {fighter} commits to {shape}, and {foe} to {foe_shape}."
    - "The waiting ends: {shape} from {fighter}, {foe_shape} from {foe}."
    - "Glass breaks: {fighter}'s {shape} against {foe}'s {foe_shape}."
    - "An alarm trips. {fighter} goes for {shape}, {foe} for {foe_shape}."
    - "On camera, {fighter}'s {shape} meets {foe}'s {foe_shape}."
    - "Radio silence. {shape}, decides {fighter}. {foe_shape}, decides {foe}."
  last_throw:
    - "No help is coming. {fighter} picks {shape}, and {foe} {foe_shape}."
    - "Sirens. One last try: {shape} for {fighter}, {foe_shape} for {foe}."
    - "It comes down to {fighter}'s {shape} and {foe}'s {foe_shape}."
  rock_wins:
    - "{foe} charges the door, and {fighter} has it covered."
    - "It is a long way across that floor. {fighter} stops {foe} halfway."
    - "{foe} breaks cover, straight into {fighter}'s {weapon}."
    - "{fighter} stays put, and {foe} arrives on schedule."
    - "Speed gets {foe} as far as {fighter}'s barricade."
    - "{foe} bursts in. {fighter} picked this spot for just that."
  paper_wins:
    - "{foe} guards the front beautifully. {fighter} hits from the side."
    - "{fighter} works round the crates, and finds {foe} exposed."
    - "{fighter} strikes from the one corner {foe} is not watching."
    - "Dug in deep, {foe} cannot turn in time to meet {fighter}."
    - "A ceiling panel drops behind {foe}, and so does {fighter}."
    - "{foe} built a fortress. {fighter} found its back door."
  scissors_wins:
    - "Still tiptoeing, {foe} meets {fighter} at a flat run."
    - "{foe} takes the long way round. {fighter} takes the short one."
    - "{fighter} storms the middle, and catches {foe} between covers."
    - "{foe} is halfway out of a duct when {fighter} arrives."
    - "No finesse: {fighter} crashes in on {foe}'s detour."
    - "{fighter} is on {foe} before the clever part can start."
  stake_wins:
    - "{foe} has the same plan, but {fighter} had it first."
    - "Both {shape}, and {fighter} has the better angle on {foe}."
    - "One drill done twice, and {fighter} beats {foe}'s time."
    - "{foe} has rehearsed that {shape}. {fighter} has lived it."
    - "It comes down to nerve, and {foe} blinks before {fighter}."
    - "{fighter} matches {foe} move for move, with one to spare."
  tie:
    - "{fighter} and {foe} have evidently read the same manual."
    - "Both {shape}, and both are the worse for it."
    - "A great deal gets broken, and none of it settles anything."
  final_blow:
    - "For once, nothing is in the way. {fighter} finishes {foe}."
    - "{foe} is out of options, and {fighter} has been counting."
    - "One more hit on {foe} from {fighter}'s {weapon}. Then, echoes."
    - "There is no cover left between {foe} and {fighter}'s last attack."
    - "{foe} looks for the exit, and {fighter} is standing in it."
    - "That {shape} is how {fighter} closes the file on {foe}."
  spent:
    - "{fighter} crawls for cover, and runs out of crawl."
    - "Flat on the floor, {fighter} counts the holes in the ceiling."
    - "{fighter} slumps against a crate, and stays there."
    - "The adrenaline runs out, and takes {fighter} with it."
    - "No nerve, no plan, no backup. {fighter} goes down."
    - "{fighter} sinks to the concrete, and waits for the sirens."
  both_spent:
    - "The smoke thins, and neither {fighter} nor {foe} is standing in it."
    - "{fighter} and {foe} slide down opposite sides of one pillar."
    - "{fighter} and {foe} lie yards apart, calling for one medic."
