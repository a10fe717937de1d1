name: brawl
language: en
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
  clean_win: Not even winded
  costly_win: A bruising win
  narrow_win: Barely standing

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
  bare hands: bare hand
  fists: fist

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
  - the coal wharf
  - the cattle drives
  - the choir

lines:
  opening:
    - "A drink goes over, and it is {fighters} against {foes}."
    - "The landlord eyes {fighters}, then {foes}, and hides the mirror."
    - "Nobody will recall why, only that {fighters} fought {foes}."
    - "The fiddler stops. Stools scrape back from {fighters} and {foes}."
    - "It was a quiet night, until {fighters} met {foes}."
    - "Place your bets: {fighters} by the fire, {foes} by the door."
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
    - "All right, all right. {fighter} has had enough."
    - "{fighter} surrenders, from under a table."
    - "It was only a joke, it seems, and {fighter} gives up."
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
    - "To {fighter} go the spoils: the good seat by the fire."
    - "The landlord chalks up {fighter}'s name, and spells it wrong."
    - "Three cheers for {fighter}, and mind the broken glass."
  group_victory:
    - "{fighters} stand a table back up, and order."
    - "{fighters} leave arm in arm, singing different songs."
    - "{fighters} have won, and are barred for life."
  no_winner:
    - "All bets are off. So is the man who was holding them."
    - "Nobody wins but the carpenter."
    - "Out comes the mop, and the matter is left for next week."
  after_clean_win:
    - "The winner gets their way, and the loser pays for the damage too."
    - "The winner gets their way, and the loser owes them one favour."
    - "The winner gets their way, and picks one thing from the loser's pockets."
  after_costly_win:
    - "The winner gets their way, and says what will still hurt tomorrow."
    - "The winner gets their way, and names someone here who now bears a grudge."
    - "The winner gets their way, and says what they now owe the house."
  after_narrow_win:
    - "The winner gets their way, but the loser says what the crowd will remember."
    - "The winner gets their way, but the loser names one thing that they walk off with."
    - "The winner gets their way, but the loser names the day of the rematch."
  after_win:
    - "The winner gets their way, and the loser says what it costs them in coin or pride."
    - "The winner gets their way, and the loser says who saw them lose."
    - "The winner gets their way, and the loser says where they wake up."

  read:
    - "{fighter} grew up with a cousin who did that."
    - "The front row winces early, and {fighter} takes the hint."
    - "The crowd shouts a tip, and for once {fighter} listens."
    - "{fighter} sees the whole plan in the mirror behind the bar."
    - "Subtle as a dropped tray. {fighter} knows what is coming."
    - "{fighter} notices which way the betting has gone."
  rethink:
    - "{fighter} has a second thought, a record for the evening."
    - "With a hop and a curse, {fighter} changes tack."
    - "{fighter} pretends to have meant this all along."
    - "Hang on. {fighter} has had an idea."
    - "{fighter} skids in the sawdust, and tries the other thing."
    - "To groans from the gamblers, {fighter} switches plans."
  light_hit:
    - "{foe} says to go on and try it. {fighter} already has."
    - "A quick one from {fighter} wipes the sly look off {foe}."
    - "{foe} lays a trap. {fighter} steps over it, and jabs."
    - "{fighter} bops {foe} with the {weapon}, right in the cunning plan."
    - "Busy watching the floor, {foe} collects {fighter}'s {weapon}."
    - "{fighter} asks {foe} a question, and hits during the answer."
  heavy_hit:
    - "{foe} hides behind a stool. {fighter} hits both."
    - "{fighter} hits {foe}'s guard so hard that the guard hits {foe}."
    - "{foe} covers up, and {fighter} wallops the whole parcel."
    - "{fighter} starts one in the cellar, and {foe} gets all of it."
    - "One dose of {fighter}'s {weapon}, and {foe} is wearing a shelf."
    - "{foe} blocks {fighter}, for all the good it does. Mugs jump."
  counter_hit:
    - "{fighter} nudges a stool into {foe}'s run-up."
    - "{foe} comes in roaring, and {fighter} supplies a doorpost."
    - "{fighter} steps aside, and {foe} meets a barrel."
    - "{foe} winds up, slips, and meets {fighter}'s {weapon}."
    - "It is a mighty blow, and {fighter} sends {foe} sailing after it."
    - "{foe} charges. {fighter} pulls the rug."
  glancing_hit:
    - "{fighter} gets a piece of {foe}, but not a big one."
    - "The last of {foe} to leave catches {fighter}'s {weapon}."
    - "{fighter} helps {foe} along with a smack."
    - "A clip from {fighter}'s {weapon} takes the polish off {foe}."
    - "{foe} ducks most of it. {fighter} delivers the remainder."
    - "Half a hit on {foe}, but {fighter} will be counting it."
  open_hit:
    - "The crowd kindly steers {foe} back onto {fighter}'s {weapon}."
    - "{foe} asks for a moment. {fighter} has only the {weapon} to offer."
    - "{fighter} sends {foe} the length of the bar, through every glass."
    - "{fighter} dusts {foe} down, and then lets fly."
    - "It is hardly sporting, but {fighter} clobbers {foe} anyway."
    - "{foe} wobbles into range, and {fighter} cannot resist."
  blindside:
    - "Behind you, roars the crowd, as {fighter} clouts {foe}."
    - "{fighter} interrupts {foe}'s other fight with the {weapon}."
    - "From the top of a table, {fighter} drops in on {foe}."
    - "{fighter} coughs politely, and hits {foe} on the turn."
    - "{foe} did not order {fighter}'s {weapon}, but gets it anyway."
    - "Up pops {fighter} from behind the bar, and {foe} gets a thump."
  harmless_hit:
    - "{fighter} hits {foe}, who asks when it is going to start."
    - "{fighter} connects, and cures {foe}'s hiccups."
    - "{foe} takes {fighter}'s best with a look of real concern."
    - "{fighter} gets some dust out of {foe} with the {weapon}."
  block:
    - "{foe} jabs, and {fighter} holds up a pot lid. It rings nicely."
    - "{foe} darts in, and {fighter} opens a door between them."
    - "{fighter} is all corners, and {foe} finds one."
    - "{fighter} puts a stale loaf in the way of {foe}'s attack."
    - "{fighter} holds {foe} off, and lets them flap."
    - "{foe} has a quick go at {fighter}, and dents a tankard."
  clash:
    - "{fighter} and {foe} grab the same stool, and get half each."
    - "Locked together, {fighter} and {foe} waltz into the wall."
    - "{fighter} and {foe} both let fly, and somebody's pie gets it."
    - "{fighter} and {foe} roll under a table, and out the far side."
    - "A lot of noise from {fighter} and {foe}, and not one bruise."
    - "{fighter} and {foe} charge, and jam in the same doorway."
  standoff:
    - "{fighter} says come on, then. {foe} says no, you come on."
    - "{fighter} and {foe} go twice round a table, and once back."
    - "Both {fighter} and {foe} demand to be held back. Nobody offers."
    - "A potboy carries six mugs between {fighter} and {foe}."
    - "{fighter} glares. {foe} glares. Somebody starts a slow clap."
    - "The cat sits down between {fighter} and {foe}, and washes."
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
    - "{fighter} steps smartly behind a large stranger."
    - "Over the bar goes {fighter}, scattering mugs."
    - "{fighter} takes the chandelier across the room."
    - "A skid through spilt beer carries {fighter} clear."
    - "{fighter} joins a passing dance, and is whirled away."
  failed_evade:
    - "{fighter} dives into the crowd, and is handed back."
    - "{fighter} pushes hard at a door that pulls."
    - "The gap under the bench is one size smaller than {fighter}."
    - "{fighter} hides behind a hat stand. It is not enough."
    - "The chandelier comes down, with {fighter} still attached."
    - "{fighter} dodges left, then right, and ends up where they began."
  miss:
    - "{fighter} misses {foe}, and flattens the hat stand."
    - "{fighter} teaches {foe}'s empty chair a lesson."
    - "Aiming for {foe}, {fighter} gets the soup."
    - "{fighter} goes for {foe}, and owes a stranger an apology."
    - "No {foe} there, and {fighter} has just opened a barrel."
    - "The crowd goes ooh. {fighter} has missed {foe} by a yard."
  out_of_reach:
    - "Three tables and a wedding party lie between {fighter} and {foe}."
    - "{fighter} goes after {foe}, and gets stuck in the queue."
    - "{fighter} bellows across the room at {foe}, who waves."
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
    - "{fighter} gets halfway up the stairs, and has a rest."
    - "By degrees, {fighter} ends up quite near the door."
    - "{fighter} will be over here, if anyone asks."
  escape:
    - "{fighter} leaves by the window, without opening it."
    - "A crash in the kitchen, a dog in the lane, and no more {fighter}."
    - "{fighter} is gone, and has not paid."
  stagger:
    - "{fighter} steps in a bucket, and it is the last straw."
    - "Puce and puffing, {fighter} clings to the furniture."
    - "A tablecloth has somehow got over {fighter}."
    - "The room goes round, and {fighter} tries to follow it."
    - "{fighter} is too cross to see straight, let alone fight."
    - "Someone has moved the floor, and {fighter} totters."
  fall:
    - "The one unbroken table breaks {fighter}'s fall."
    - "{fighter} is about to make a point, and topples."
    - "Down goes {fighter}, and somebody fetches a cushion."
    - "Timber! The regulars make room for {fighter} on the floor."
    - "{fighter} slides under a table, and stays for the night."
    - "It is closing time for {fighter}, who drops like a sack."
  beaten:
    - "That will do, says the landlord, and {fighter} has to agree."
    - "{fighter} counts bruises, and does not care to count again."
    - "{fighter} retires to a stool, under a cold chop."
    - "Money changes pockets. {fighter} has lost."
    - "Friends tow {fighter} off, beaten and still arguing."
    - "{fighter} is out, and blames the floor."
  face_many:
    - "To save time, {fighter} takes {foes} together."
    - "{fighter} has enough bad temper for {foes}, and some over."
    - "Bellowing, {fighter} windmills at {foes}."
  step_in:
    - "Nobody hits {ally} but {fighter}, as {foe} is now told."
    - "{fighter} hands {ally} a drink to hold, and gets in {foe}'s way."
    - "{foe} orders {ally}, and is served {fighter}."
  harry:
    - "{fighter} upsets the pickled eggs all round {foe}."
    - "From just behind, {fighter} reviews {foe}'s ancestry."
    - "{fighter} keeps flicking peanuts down on {foe} from the stairs."
    - "A wet dishcloth sails past {foe}. {fighter} looks innocent."
    - "{fighter} rolls empty barrels in {foe}'s direction."
    - "{foe} could concentrate, if {fighter} would stop singing."
  pressed:
    - "Wherever {fighter} turns, there is an elbow."
    - "A queue is forming to hit {fighter}."
    - "{fighter} is running out of wall to back along."
    - "It is getting very crowded around {fighter}."
    - "{fighter} would like them to come one at a time, please."
    - "Jostled from all sides, {fighter} begins to boil."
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
    - "{foe} does not want to know what {fighter} has been rolling in."
    - "Something in {foe} goes click, and promises to get worse."
  poison_works:
    - "{fighter} turns the colour of the pea soup."
    - "Something inside {fighter} lodges another complaint."
    - "{fighter} groans, without anyone's help."
  disarm:
    - "{fighter} jams {foe}'s {foe_weapon} in the banisters."
    - "{fighter} tangles {foe}'s {foe_weapon} in a curtain."
    - "{fighter} gets {foe}'s {foe_weapon} stuck in a pickle barrel."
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
    - "{fighter} gives {foe} the change, with a tip."
    - "Since {foe} has called round, {fighter} serves a quick one."
    - "{foe}'s turn is over, and a thump from {fighter} says so."

  runs_free:
    - "Nobody is looking, so {fighter} strolls towards the door."
    - "{fighter} crawls the length of the bar, unmolested."
    - "{fighter} picks up a tray, and passes for staff."
    - "With everyone busy, {fighter} gains three tables."
    - "{fighter} is suddenly a lot nearer to the kitchen."
    - "No fist is free for {fighter}, who makes the most of it."
  slips_past:
    - "The punch sails over {fighter}, who does not stop to admire it."
    - "{fighter} goes between somebody's legs, and onwards."
    - "Somebody is left holding the coat of {fighter}, and nothing else."
    - "{fighter} ducks, and a stranger gets it instead."
    - "{fighter} slides under the swing on a slick of beer."
    - "A stool bursts on the spot that {fighter} has just left."
  clears_the_way:
    - "That clears a bit of floor, and {fighter} takes it."
    - "{fighter} elbows one table nearer to the street."
    - "The crowd makes way for {fighter}, after seeing that."
    - "{fighter} gets a hand on the back of the last bench."
    - "There is one obstacle fewer between {fighter} and the night air."
    - "{fighter} makes a hole in the scrum, and leans into it."
  got_away:
    - "The door swings to and fro behind {fighters}."
    - "The bill is still on the table, but there is no sign of {fighters}."
    - "A window, a crash in the yard, and that is the last of {fighters}."
  run_down:
    - "So near to the door, and then a collar in the grip of {fighters}."
    - "Nobody is leaving, by order of {fighters}."
    - "The way out turns out to be full of {fighters}."
  after_getaway:
    - "Whoever got out is in the clear, and says what they left on the table."
    - "Whoever got out names the place where they had better not drink again."
    - "The ones left inside say what they tell the watch."
  digs_in:
    - "Left in peace, {fighter} adds a bench to the pile."
    - "{fighter} leans on the door, and has time for a sip."
    - "Nobody fancies it, so {fighter} tips over another table."
    - "{fighter} stands there, fists up, while the clock does the work."
    - "{fighter} rolls a barrel into the gap."
    - "No takers. {fighter} gets comfortable."
  holds_firm:
    - "It bounces off {fighter}, who is going nowhere."
    - "{fighter} stops it with a tray, and keeps the tray."
    - "{fighter} fills the doorway, and goes on filling it."
    - "The shove arrives, and {fighter} declines it."
    - "{fighter} soaks it up like a bar towel."
    - "Somebody has a sore hand, and {fighter} still has the stairs."
  buys_time:
    - "The queue for {fighter} gets a little shorter."
    - "That gives the room something to discuss, and {fighter} a rest."
    - "{fighter} wins a round of applause and half a minute."
    - "The next in line lets somebody else have a go at {fighter}."
    - "{fighter} takes back the good end of the bar."
    - "Everyone stops to wince, which suits {fighter}."
  held_out:
    - "Whistles in the street, and the corner still belongs to {fighters}."
    - "The landlord rings time, with {fighters} still upright."
    - "The mob gets thirsty, and gives up on {fighters}."
  overrun:
    - "The furniture gives way, and in come the boots of {fighters}."
    - "The corner is under new management: {fighters}."
    - "The watch arrives in time to step over the work of {fighters}."
  after_holding_out:
    - "The defenders keep their corner, and say who pays for the furniture."
    - "It is broken up. The defenders say whose story the watch believes."
    - "The other lot give up for tonight, and name the night that they will be back."

  blinds:
    - "No biting, says {fighter}. {foe} agrees a little too quickly."
    - "{fighter} and {foe} hand their coats to a stranger, who leaves."
    - "{fighter} has a plan, {foe} has a plan, the landlord has a bill."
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
    - "The betting on {fighter} is evens {shape}, evens {other_shape}."
    - "{fighter} mimes a {shape}, then a {other_shape}, and likes both."
    - "A {shape} now and a {other_shape} for afters, promises {fighter}."
    - "{fighter} tosses for {shape} or {other_shape}, and loses the coin."
  fold:
    - "{fighter} discovers an urgent bootlace."
    - "To loud clucking, {fighter} gets behind a table."
    - "{fighter} was only stretching, and backs off to prove it."
    - "Somebody is calling {fighter}, apparently, from over there."
    - "{fighter} lets {foe} have that bit of floor. It was sticky."
    - "A second look at {foe}, and {fighter} sits this one out."
  throw:
    - "A roar goes up: {shape} from {fighter}, {foe_shape} from {foe}."
    - "A glass drops. {fighter} tries a {shape}, {foe} a {foe_shape}."
    - "Mind your drinks: {fighter}'s {shape} meets {foe}'s {foe_shape}."
    - "In goes {fighter} with a {shape}, and {foe} with a {foe_shape}."
    - "One {shape} from {fighter}, one {foe_shape} from {foe}, coming up."
    - "The dog leaves. It is {fighter}'s {shape} or {foe}'s {foe_shape}."
  last_throw:
    - "Last orders. {fighter} will have a {shape}, {foe} a {foe_shape}."
    - "{fighter} has one {shape} left to give, and {foe} one {foe_shape}."
    - "No more bets: {fighter}'s {shape}, {foe}'s {foe_shape}."
  rock_wins:
    - "An uppercut from {fighter} stands {foe} back up."
    - "{foe} supplies the speed, and {fighter} the sudden stop."
    - "{foe} charges, and {fighter} has left a punch in the way."
    - "{foe} dives in, and {fighter} punches the ticket."
    - "The tackle is going well until {foe} reaches {fighter}'s right hook."
    - "One thump from {fighter}, and {foe}'s run-up goes into reverse."
  paper_wins:
    - "{foe} punches solid oak, and {fighter} delivers the rest of it."
    - "{fighter} offers {foe} a seat, from above."
    - "{foe} brings a punch. {fighter} brings the seating."
    - "{fighter} breaks a stool on {foe}, and it goes on the slate."
    - "A chair has the longer reach, as {fighter} shows {foe}."
    - "{foe} is still winding up when {fighter}'s furniture arrives."
  scissors_wins:
    - "{foe} gets the chair up high, and {fighter} comes in underneath."
    - "{fighter} takes {foe}, chair and all, through the pantry door."
    - "The chair stays in the air. {foe} leaves with {fighter}."
    - "{foe} is choosing a stool when {fighter} ploughs in."
    - "{fighter} runs {foe} into the dresser. Every plate goes."
    - "It is hard to dodge with a chair, and {fighter} bags {foe}."
  stake_wins:
    - "It is a {shape} apiece, but {fighter} means it more than {foe}."
    - "{foe}'s {shape} is good. {fighter}'s has a grudge behind it."
    - "Small minds think alike, but {fighter} outdoes {foe}."
    - "{fighter} and {foe} collide, and it is {foe} who bounces."
    - "Same trick, but {fighter} had a bigger dinner than {foe}."
    - "The crowd marks {fighter}'s {shape} well above {foe}'s."
  tie:
    - "{fighter} and {foe} bounce apart, saying the same word."
    - "One {shape} each, and a matching pair of lumps."
    - "Both sit down hard, and the crowd calls it even."
  final_blow:
    - "{foe} is somehow still upright. {fighter} leans in, and blows."
    - "{fighter}'s {shape} finishes {foe}, and will grow in the telling."
    - "{fighter} waits while a shelf lands on {foe}, jug by jug."
    - "{fighter} gives {foe} one for the road."
    - "Soot comes down the chimney as {fighter} settles {foe}'s tab."
    - "They hear it across the street: {fighter} has done for {foe}."
  spent:
    - "{fighter} claims to be winning, and lies down to prove it."
    - "The sawdust looks comfortable, and {fighter} tries it."
    - "{fighter} goes to lean on the bar, which is elsewhere."
    - "{fighter} sits down for a second, and starts to snore."
    - "Out of grit, {fighter} folds up like a card table."
    - "Somebody hangs a towel over what is left of {fighter}."
  both_spent:
    - "{fighter} and {foe} prop each other up, until neither does."
    - "One wheelbarrow takes both {fighter} and {foe} home."
    - "The landlord sweeps round {fighter} and {foe}, and puts out the lamp."
