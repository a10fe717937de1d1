name: brawl
about: Fists, furniture and a helpful crowd, in a tavern or the street behind it.
bodily_harm: true

words:
  light: Jab
  heavy: Haymaker
  defend: Block
  counter: Trip
  evade: Duck
  escape: Leg it
  protect: Butt in
  health: health
  pressure: Fluster
  weapon: fist
  round: Round
  rock: Punch
  paper: Chair
  scissors: Tackle
  fold: Back off
  tokens: grit
  exchange: Exchange
  and: and

icons:
  light: 👊
  heavy: 🥊
  defend: 💪
  counter: 🦶
  evade: 💨
  clash: 💥

weapons:
  sword: fist
  club: chair leg
  dagger: bottle
  spear: broom
  shield: tray
  maul: bench
  rapier: walking stick
  flail: loaded sock
  unarmed: bare hand

schools:
  - the fish market
  - the fairground booths
  - the night shift
  - the lower decks
  - the brewery yard
  - the debtors' prison
  - the wrong end of town
  - a very large family
  - the Crooked Goose

lines:
  opening:
    - "A drink goes over. The room looks at {fighters}, then at {foes}, and picks up its glasses."
    - "The landlord takes one look at {fighters}, another at {foes}, and lifts down the good mirror."
    - "Nobody will remember what it was about. Everybody will remember {fighters} against {foes}."
  arrival:
    - "{fighter} drains the mug, and wades in."
    - "Somebody has just trodden on {fighter}'s hat."
    - "{fighter} asks if this is private, and does not wait to hear."
  removal:
    - "{fighter} is led away by the ear."
    - "A large hand finds {fighter}'s collar, and that is that."
    - "{fighter} is barred, with immediate effect."
  yield:
    - "{fighter} waves a nearly white dishcloth."
    - "On reflection, {fighter} would like to buy the drinks."
    - "{fighter} gives in while there are teeth to say it with."
  out_of_time:
    - "Time is called, with {fighter} still rolling up a sleeve."
    - "The crowd counts to ten for {fighter}, twice, and gives up."
    - "{fighter} will be along right after this drink. And the next."
  rout:
    - "Suddenly it is well past bedtime for {fighters}."
    - "It was never really anything to do with {fighters}."
    - "With nobody left to impress, the fight goes out of {fighters}."
  victory:
    - "{fighter} finds the one unspilt drink, and claims it."
    - "It turns out that everyone was backing {fighter} all along."
    - "{fighter} is handed the victory, and then the bill."
  group_victory:
    - "{fighters} stand a table back up, and order."
    - "{fighters} leave arm in arm, singing different songs."
    - "{fighters} have won, and are barred for life."
  no_winner:
    - "All bets are off. So is the man who was holding them."
    - "Nobody wins but the carpenter."
    - "Out comes the mop, and the matter is left for next week."

  read:
    - "The crowd shouts a warning, and for once {fighter} listens."
    - "{fighter} grew up with a cousin who did that."
    - "The front row winces early, and {fighter} takes the hint."
  rethink:
    - "{fighter} has a second thought, a record for the evening."
    - "With a hop and a curse, {fighter} changes tack."
    - "{fighter} pretends to have meant this all along."
  light_hit:
    - "{foe} sticks out a foot. {fighter} stands on it, and jabs."
    - "{fighter} bops {foe} with the {weapon}, right in the cunning plan."
    - "Busy watching ankles, {foe} takes {fighter}'s {weapon} on the nose."
    - "{foe} says to go on and try it. {fighter} already has."
    - "A quick one from {fighter} wipes the sly look off {foe}."
  heavy_hit:
    - "{foe} covers up, and {fighter} knocks the whole parcel over a table."
    - "{fighter} fetches the {weapon} from somewhere near the cellar, and {foe} gets it all."
    - "{foe} hides behind a stool. {fighter} hits both."
    - "One wallop from {fighter}'s {weapon}, and {foe} is wearing a shelf."
    - "{fighter} hits {foe}'s guard so hard that the guard hits {foe}."
  counter_hit:
    - "{foe} comes in roaring, and leaves over {fighter}'s foot."
    - "{fighter} hooks an ankle, and {foe} headbutts a barrel."
    - "{foe} winds up, trips, and meets {fighter}'s {weapon} on the way down."
    - "{fighter} nudges a stool into {foe}'s run-up."
    - "It is a mighty blow, and {fighter}'s boot sends {foe} sailing after it."
  glancing_hit:
    - "{fighter} gets a piece of {foe}, mostly ear."
    - "The seat of {foe}'s trousers catches {fighter}'s {weapon}."
    - "{fighter} helps {foe} along with a boot."
    - "A clip from {fighter}'s {weapon} gives {foe} a new parting."
  open_hit:
    - "{fighter} straightens {foe}'s collar, and then lets fly."
    - "The crowd kindly steers {foe} back onto {fighter}'s {weapon}."
    - "{foe} asks for a moment. {fighter} has only the {weapon} to offer."
    - "{fighter} sends {foe} the length of the bar, through every glass."
  blindside:
    - "{fighter} taps {foe} on the shoulder, and hits what turns round."
    - "Behind you, roars the crowd, as {fighter} clouts {foe}."
    - "{fighter} interrupts {foe}'s other fight with the {weapon}."
    - "From the top of a table, {fighter} drops in on {foe}."
  harmless_hit:
    - "{fighter} hits {foe}, who asks when it is going to start."
    - "A thump from {fighter}'s {weapon} gets some dust out of {foe}'s coat."
    - "{fighter} connects, and cures {foe}'s hiccups."
    - "{foe} takes {fighter}'s best with a look of real concern."
  block:
    - "{foe} jabs, and {fighter} holds up a pot lid. It rings nicely."
    - "{fighter} is all elbows, and {foe} finds one."
    - "{fighter} puts a stale loaf in the way of {foe}'s {foe_weapon}."
    - "A palm on the forehead, and {fighter} lets {foe} flap."
    - "{foe} darts in, and {fighter} opens a door between them."
  clash:
    - "{fighter} and {foe} grab the same stool, and get half each."
    - "Each with a fistful of collar, {fighter} and {foe} waltz into the wall."
    - "{fighter}'s {weapon} and {foe}'s {foe_weapon} meet in somebody's pie."
    - "{fighter} and {foe} roll under a table, and come out in the wrong hats."
  standoff:
    - "{fighter} says come on, then. {foe} says no, you come on."
    - "{fighter} and {foe} go twice round a table, and once back."
    - "Both {fighter} and {foe} demand to be held back. Nobody offers."
    - "A potboy carries six mugs between {fighter} and {foe}."
    - "{fighter} glares. {foe} glares. Somebody starts a slow clap."
  idle_guard:
    - "{fighter} puts up a fine defence against {foe}'s wheezing."
    - "The crowd begs {fighter} to notice the state {foe} is in."
    - "{foe} wobbles, and {fighter} takes it for footwork."
  lull:
    - "A plate rolls across the floor, and takes its time settling."
    - "The cat walks through the middle of the fight."
    - "In the pause, somebody tries to order food."
  evade:
    - "{fighter} vanishes under a table."
    - "Over the bar goes {fighter}, boots last."
    - "{fighter} steps smartly behind a large stranger."
  failed_evade:
    - "{fighter} dives into the crowd, and is handed back."
    - "{fighter} pushes hard at a door that pulls."
    - "The gap under the bench is one size smaller than {fighter}."
  miss:
    - "{fighter} misses {foe}, and flattens the hat stand."
    - "Aiming for {foe}, {fighter} puts the {weapon} in the soup."
    - "{fighter} teaches {foe}'s empty chair a lesson."
  out_of_reach:
    - "Three tables and a wedding party lie between {fighter} and {foe}."
    - "{fighter} shakes the {weapon} at {foe}, who waves."
    - "{fighter} goes after {foe}, and gets stuck in the queue."
  wasted:
    - "{fighter} had a good one saved for {foe}, and nowhere to put it."
    - "Somebody explains to {fighter} that {foe} is finished."
    - "{fighter} rounds on {foe} too late, and turns it into a stretch."
  cut_short:
    - "{fighter} will always say that the next one would have done it."
    - "So much for {fighter}'s run-up."
    - "{fighter} had only got as far as the threat."
  withdraw:
    - "{fighter} surfaces across the room, holding somebody's drink."
    - "A good deal of furniture now protects {fighter}."
    - "The crowd closes behind {fighter} like porridge."
  escape:
    - "{fighter} leaves by the window, without opening it."
    - "A crash in the kitchen, a dog in the lane, and no more {fighter}."
    - "{fighter} is gone, and has not paid."
  stagger:
    - "{fighter} steps in a bucket, and it is the last straw."
    - "Puce and puffing, {fighter} clings to the furniture."
    - "{fighter}'s coat has somehow got over {fighter}'s head."
  fall:
    - "{fighter} raises a finger to make a point, and topples."
    - "The one unbroken table breaks {fighter}'s fall."
    - "Down goes {fighter}, and somebody slides a coat under the snoring."
  beaten:
    - "{fighter} counts teeth, and does not care to count again."
    - "That will do, says the landlord, and {fighter} has to agree."
    - "{fighter} retires to a stool with a cold chop over one eye."
  face_many:
    - "To save time, {fighter} takes {foes} together."
    - "{fighter} has enough bad temper for {foes}, and some over."
    - "Bellowing, {fighter} windmills the {weapon} at {foes}."
  step_in:
    - "Nobody hits {ally} but {fighter}, as {foe} is now told."
    - "{fighter} hands {ally} a drink to hold, and gets in {foe}'s way."
    - "{foe} orders {ally}, and is served {fighter}."
  harry:
    - "{fighter} pelts {foe} with pickled eggs."
    - "{fighter} hangs on to {foe}'s coat tails."
    - "From just behind, {fighter} reviews {foe}'s ancestry."
  pressed:
    - "Wherever {fighter} turns, there is an elbow."
    - "A queue is forming to hit {fighter}."
    - "{fighter} is running out of wall to back along."
  skill:
    - "The regulars lift their drinks clear. It is {fighter}'s {skill}."
    - "Three taverns have barred {fighter} for this: {skill}."
    - "With the compliments of {school}, {fighter} gives {foe} {skill}."
  brutal:
    - "{fighter} stops smiling, and the front row moves back."
    - "Even the landlord's mother looks away from {fighter}'s next one."
    - "{fighter} remembers whose drink it was."
  rattle:
    - "The odds on {foe} lengthen, loudly."
    - "Somebody laughs, and {foe}'s ears go red."
    - "{foe} looks round for friends. They are studying their drinks."
  steady:
    - "{fighter} borrows a passing pint, and feels better."
    - "A sniff, a hitch of the belt, and {fighter} is all right again."
    - "Somebody fans {fighter} with a bar towel."
  daze:
    - "{foe} squares up to a coat on a hook."
    - "{foe} asks someone to answer that bell."
    - "The slops come down on {foe}, who cannot see a thing."
  stun:
    - "{foe} smiles sweetly at the wall."
    - "A ham drops from the rafters, and {foe} stops to think about it."
    - "The lamps are lit, but {foe} has gone out."
  poison:
    - "In the scuffle, {foe} swallows some of the house special."
    - "{foe} does not want to know where {fighter}'s {weapon} spent the day."
    - "Something in {foe}'s back goes click, and promises to get worse."
  poison_works:
    - "{fighter} turns the colour of the pea soup."
    - "Something inside {fighter} lodges another complaint."
    - "{fighter} groans, without anyone's help."
  disarm:
    - "{fighter} jams {foe}'s {foe_weapon} in the banisters."
    - "Thanks to {fighter}, {foe} must get the {foe_weapon} out of a pickle jar."
    - "{fighter} tangles {foe}'s {foe_weapon} in a curtain."
  drain:
    - "{fighter} finishes {foe}'s drink, and is much restored."
    - "The worse {foe} looks, the better {fighter} feels."
    - "{fighter} comes away with {foe}'s supper, chewing."
  armour:
    - "A tray goes up the front of {fighter}'s shirt."
    - "{fighter} puts on a cooking pot, with dignity."
    - "{fighter} stuffs a cushion where it will do most good."
  focus:
    - "All at once, {fighter} is horribly sober."
    - "{fighter} shuts one eye, and gets the number of {foe} down to one."
    - "An old regular whispers {foe}'s habits to {fighter}."
  riposte:
    - "{fighter} gives {foe} the change, in the ribs."
    - "While {foe} is so close, {fighter} finds a use for a knee."
    - "{foe}'s turn is over, and {fighter}'s elbow says so."

  blinds:
    - "{fighter} and {foe} hand their coats to a stranger, who will not be seen again."
    - "The tables are dragged back. {fighter} has a plan, {foe} has a plan, and the landlord has a price list."
    - "No biting, says {fighter}. {foe} agrees a little too quickly."
  rock_bid:
    - "{fighter} cracks one knuckle after another."
    - "Slowly, {fighter} moves a ring to the other hand."
    - "{fighter} shows {foe} a fist, from both sides."
    - "A bar towel goes round and round {fighter}'s knuckles."
    - "{fighter} asks if {foe} is fond of that nose."
    - "With one knuckle, {fighter} cracks a walnut."
  paper_bid:
    - "{fighter} asks if anyone is using this chair."
    - "One of {fighter}'s hands drifts to the back of a seat."
    - "{fighter} hefts a stool, frowns, and tries a bigger one."
    - "An old man is moved, gently, off the chair nearest {fighter}."
    - "{fighter} asks the landlord if these are oak."
    - "With one foot, {fighter} hooks the furniture closer."
  scissors_bid:
    - "{fighter} backs up a few paces, and then a few more."
    - "Head down, {fighter} paws at the sawdust."
    - "{fighter} looks at {foe}, then at the window behind {foe}."
    - "At a wave from {fighter}, the crowd clears a lane."
    - "{fighter} crouches like someone about to catch a pig."
    - "One of {fighter}'s shoulders takes aim at {foe}'s dinner."
  split_bid:
    - "Half the room yells {shape} at {fighter}, and half {other_shape}."
    - "{fighter} offers {foe} a choice: {shape} or {other_shape}."
    - "{fighter} tosses a coin for {shape} or {other_shape}, and loses the coin."
    - "The betting on {fighter} is evens {shape}, evens {other_shape}."
    - "{fighter} mimes a {shape}, then a {other_shape}, and likes both."
    - "A {shape} now and a {other_shape} for afters, promises {fighter}."
  fold:
    - "{fighter} discovers an urgent bootlace."
    - "To loud clucking, {fighter} gets behind a table."
    - "{fighter} was only stretching, and backs off to prove it."
  throw:
    - "A roar goes up: {shape} from {fighter}, {foe_shape} from {foe}."
    - "Somebody drops a glass. {fighter} tries a {shape}, and {foe} a {foe_shape}."
    - "Mind your drinks. It is {fighter}'s {shape} against {foe}'s {foe_shape}."
  last_throw:
    - "The bell rings for last orders. {fighter} will have a {shape}, and {foe} a {foe_shape}."
    - "Even the fiddler stops. {fighter} has one {shape} left to give, and {foe} one {foe_shape}."
    - "Faces fill every window, and no more bets are taken: {fighter}'s {shape}, {foe}'s {foe_shape}."
  rock_wins:
    - "{foe} charges face first, and {fighter} has left a fist there."
    - "An uppercut from {fighter} stands {foe} back up."
    - "{foe} supplies the speed, and {fighter} the knuckles."
  paper_wins:
    - "{foe} punches solid oak, and {fighter} delivers the rest of it."
    - "{fighter} offers {foe} a seat, from above."
    - "{foe} has one fist, and {fighter} has four legs and a backrest."
  scissors_wins:
    - "{foe} gets the chair up high, and {fighter} comes in underneath."
    - "{fighter} takes {foe}, chair and all, through the pantry door."
    - "The chair stays in the air. {foe} leaves with {fighter}."
  stake_wins:
    - "It is a {shape} apiece, but {fighter} means it more than {foe}."
    - "{foe}'s {shape} is good. {fighter}'s has a grudge behind it."
    - "Great minds think alike, and so do these. {fighter} just outdoes {foe}."
  tie:
    - "{fighter} and {foe} bounce apart, saying the same word."
    - "One {shape} each, and a matching pair of lumps."
    - "Both sit down hard, and the crowd calls it even."
  final_blow:
    - "That {shape} knocks soot down the chimney, and will be bigger every time {fighter} tells it."
    - "{foe} is somehow still upright. {fighter} leans in, and blows."
    - "A shelf gives way above {foe}, one jug at a time. {fighter} waits politely for the last."
  spent:
    - "{fighter} claims to be winning, and lies down to prove it."
    - "The sawdust looks comfortable, and {fighter} tries it."
    - "{fighter} goes to lean on the bar, which is elsewhere."
  both_spent:
    - "{fighter} and {foe} prop each other up, until neither does."
    - "One wheelbarrow takes both {fighter} and {foe} home."
    - "The landlord sweeps round {fighter} and {foe}, and puts out the lamp."
