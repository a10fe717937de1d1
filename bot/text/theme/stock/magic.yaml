name: magic
about: Wards, hexes and scorched air, in a duel of sorcerers.
bodily_harm: true

words:
  light: Spark
  heavy: Blast
  defend: Ward
  counter: Reflect
  evade: Blink
  escape: Vanish
  protect: Shelter
  health: vitality
  pressure: Strain
  weapon: magic
  round: Round
  rock: Stone
  paper: Briar
  scissors: Flame
  fold: Dispel
  tokens: mana
  exchange: Exchange
  and: and

icons:
  light: ✨
  heavy: ☄️
  defend: 🛡️
  counter: 🔮
  evade: 🌫️
  clash: ⚡

weapons:
  sword: wand
  club: rod
  dagger: hex
  spear: staff
  shield: amulet
  maul: thunderbolt
  rapier: moonbeam
  flail: whirlwind
  unarmed: cantrip

schools:
  - the Ninth Tower
  - the Drowned Library
  - the hedge covens
  - the Ashen College
  - the Winter Court
  - the Salt Circle
  - the Blind Observatory
  - the barrow schools

lines:
  opening:
    - "For a mile around, the milk turns. There is to be sorcery: {fighters} against {foes}."
    - "The circle is drawn and the sensible have left. That leaves {fighters} against {foes}."
    - "Every omen this week has pointed to the same thing: {fighters} against {foes}."
  arrival:
    - "A door opens where there is no wall, and {fighter} steps out."
    - "Nobody summoned {fighter}, who appears regardless."
    - "With a smell of thunder comes {fighter} of {school}."
  removal:
    - "Some older power calls {fighter} away."
    - "The circle is redrawn, with {fighter} outside it."
    - "A small pop, and the duel is short of {fighter}."
  yield:
    - "{fighter} scuffs a gap in the circle, and submits."
    - "Preferring not to be a toad, {fighter} concedes."
    - "{fighter} swears off the {weapon} for today."
  out_of_time:
    - "The sand runs out with {fighter} still choosing a spell."
    - "{fighter} drifts into a trance, and does not drift back."
    - "The stars were right, but would not wait for {fighter}."
  rout:
    - "No crystal is needed to show {fighters} how this ends."
    - "With that link broken, the magic drains out of {fighters}."
    - "It is omen enough for {fighters}. The chanting stops."
  victory:
    - "The last sparks settle, and the circle is {fighter}'s."
    - "{fighter} has won, and will claim to have foreseen it."
    - "Apprentices from {school} will be made to study {fighter}'s win."
  group_victory:
    - "{fighters} stamp out the smaller fires, victorious."
    - "The smoke clears for {fighters}, who have won."
    - "{fighters} have won, and disagree on whose spell did it."
  no_winner:
    - "Nobody wins, and nothing will grow here for years."
    - "The magic gutters out with nothing proved."
    - "Every prophet who named a winner has some explaining to do."

  read:
    - "One syllable is enough: {fighter} knows that spell."
    - "{fighter} remembers the next moment before it happens."
    - "The colour of the gathering power warns {fighter}."
  rethink:
    - "Half a spell is swallowed, and {fighter} starts another."
    - "{fighter} turns one rune upside down."
    - "The incantation gets a new ending from {fighter}."
  light_hit:
    - "{foe}'s mirror is half conjured when {fighter}'s spark gets past."
    - "One syllable from {fighter} singes {foe}, who expected a verse."
    - "A sliver of {fighter}'s {weapon} slips under {foe}'s mirror."
    - "Too quick to reflect, a hiss from {fighter}'s {weapon} scalds {foe}."
  heavy_hit:
    - "{foe}'s ward bursts like pond ice under {fighter}'s {weapon}."
    - "{fighter} speaks the long version, and {foe}'s ward caves in."
    - "Rune by rune, {fighter} burns through to {foe} with the {weapon}."
    - "{foe} has warded against a shower. {fighter} sends the storm."
  counter_hit:
    - "The air turns to mirror before {fighter}, and {foe} gets it all back."
    - "{fighter} says {foe}'s great spell backwards, and home it goes."
    - "The full force of {foe}'s {foe_weapon} rebounds from {fighter}."
    - "{fighter} bends the blast back on {foe} with the {weapon}."
  glancing_hit:
    - "{fighter} scorches the part of {foe} that was slow to fade."
    - "The fringe of {fighter}'s spell brushes {foe}."
    - "Still half there, {foe} is half hit by {fighter}'s {weapon}."
    - "A stray ember from {fighter}'s {weapon} finds {foe}."
  open_hit:
    - "With {foe} helpless, {fighter} pronounces every syllable."
    - "Not one rune stands between {foe} and {fighter}'s {weapon}."
    - "{fighter} strikes {foe} just as the textbook shows it."
    - "Unwarded, {foe} takes the whole of {fighter}'s {weapon}."
  blindside:
    - "{foe} is busy elsewhere when {fighter}'s spell bites."
    - "Nothing in {foe}'s horoscope mentioned {fighter}'s {weapon}."
    - "{fighter} curls a curse round to {foe}'s unwarded side."
    - "Intent on another, {foe} is lit from behind by {fighter}'s {weapon}."
  harmless_hit:
    - "{fighter}'s spell reaches {foe} as a warm draught."
    - "Struck by {fighter}'s {weapon}, {foe} smells faintly of cloves."
    - "{fighter} leaves {foe} glowing, but otherwise well."
    - "All that {foe} gets from {fighter}'s {weapon} is glitter."
  block:
    - "{foe}'s spark dies on {fighter}'s ward like a moth on a lamp."
    - "One rune from {fighter} is proof against {foe}'s {foe_weapon}."
    - "{fighter} pinches out {foe}'s spell like a wick."
    - "A ripple crosses {fighter}'s ward, and that is all {foe} gets."
  clash:
    - "{fighter}'s spell and {foe}'s collide, and it briefly rains frogs."
    - "Between {fighter}'s {weapon} and {foe}'s {foe_weapon}, the air screams."
    - "{fighter} and {foe} cast as one, and the spells eat each other."
    - "The ground turns to glass halfway between {fighter} and {foe}."
  standoff:
    - "{fighter} and {foe} are both superbly protected from nothing."
    - "The air hums between {fighter} and {foe}, and neither casts."
    - "{fighter} and {foe} each hold a word behind the teeth."
    - "Frost gathers while {fighter} waits for {foe} to cast first."
  idle_guard:
    - "{fighter} wards with care, though {foe} could not light a candle."
    - "Fearing an illusion, {fighter} leaves the helpless {foe} alone."
    - "No spell comes from {foe}, but {fighter} is ready for it."
  lull:
    - "Ash drifts down, and nobody can think of a spell."
    - "The magic has gone out like a tide."
    - "Somewhere, a leftover spark fizzes to itself."
  evade:
    - "{fighter} is abruptly somewhere else."
    - "A flurry of moths, and {fighter} takes shape further off."
    - "{fighter} steps into one shadow and out of another."
  failed_evade:
    - "{fighter} flickers, and reappears in the same place."
    - "Only {fighter}'s shadow gets away."
    - "There is a fine puff of smoke, with {fighter} still in it."
  miss:
    - "{fighter} utterly destroys an afterimage of {foe}."
    - "The spot that {foe} has just left gets all of {fighter}'s {weapon}."
    - "{fighter}'s spell noses about for {foe}, and gives up."
  out_of_reach:
    - "{fighter}'s spell comes unravelled well short of {foe}."
    - "From so far off, {foe} finds {fighter}'s {weapon} rather pretty."
    - "{fighter} hurls a curse, but {foe} is out of earshot."
  wasted:
    - "{fighter} finishes a fine curse, but {foe} is past needing it."
    - "With {foe} out of it, {fighter} lets the spell run into the earth."
    - "The power in {fighter}'s {weapon} was for {foe}, and now for nobody."
  cut_short:
    - "{fighter}'s spell stays one word short for ever."
    - "The rune {fighter} was drawing fades from the air."
    - "Uncast, {fighter}'s magic trickles away."
  withdraw:
    - "The ground stretches, carrying {fighter} out of range."
    - "From a safer distance, {fighter} beats out a few embers."
    - "{fighter} draws a long curtain of mist across the way."
  escape:
    - "{fighter} folds up like a letter, and is gone."
    - "A crow flaps off, and there is no more sign of {fighter}."
    - "{fighter} draws a door, leaves by it, and rubs it out."
  stagger:
    - "Too many spells at once, and {fighter} drops them all."
    - "The power backs up, and {fighter} coughs sparks."
    - "Every rune in {fighter}'s head turns to scribble."
  fall:
    - "The glow goes out of {fighter}, who drops in a heap."
    - "{fighter} topples, smoking gently."
    - "Gravity remembers {fighter}, all at once."
  beaten:
    - "The circle dims on {fighter}'s side. That decides it."
    - "{fighter} is marked, and by the old laws has lost."
    - "Singed and outspelled, {fighter} is done."
  face_many:
    - "{fighter} forks one spell towards {foes}."
    - "There is enough of {fighter}'s {weapon} for {foes} to share."
    - "{fighter} works the names of {foes} into one chant."
  step_in:
    - "{fighter} flings a ward over {ally}, and draws {foe}'s spell."
    - "{foe} aims at {ally}, but the magic bends towards {fighter}."
    - "A shimmer, and {foe} faces {fighter} in place of {ally}."
  harry:
    - "{fighter} sets a swarm of small lights about {foe}'s head."
    - "Whispers in {fighter}'s voice pester {foe} from behind."
    - "{fighter} chants the wrong words along with {foe}."
  pressed:
    - "{fighter}'s wards creak from several sides."
    - "There are too many chants for {fighter} to follow."
    - "Other people's magic thickens around {fighter}."
  skill:
    - "{fighter} speaks a name from the locked shelf: {skill}."
    - "The shadows lean in as {fighter} works {skill}."
    - "Few from {school} would dare {skill}. {fighter} does."
  brutal:
    - "{fighter} adds the verse that the teachers leave out."
    - "The glow of {fighter}'s {weapon} turns an ugly colour."
    - "The light curdles as {fighter} gathers power."
  rattle:
    - "Something whispers {foe}'s true name."
    - "{foe}'s own shadow starts edging away."
    - "A stammer gets into {foe}'s chanting."
  steady:
    - "{fighter} lets the spare power drain into the earth."
    - "The runes around {fighter} fall back into orbit."
    - "{fighter} recites a first lesson, and is calmer."
  daze:
    - "Green blots swim across {foe}'s second sight."
    - "{foe}'s third eye waters badly."
    - "All the omens look alike to {foe}."
  stun:
    - "Frost locks {foe} in the middle of a gesture."
    - "Time goes on without {foe} for a little."
    - "For the moment, {foe} makes a convincing statue."
  poison:
    - "A small black rune takes root in {foe}."
    - "{fighter} leaves a curse behind, and it is hungry."
    - "Under {foe}'s skin, an ember of the spell stays lit."
  poison_works:
    - "The curse takes another bite of {fighter}."
    - "Black script crawls a little further over {fighter}."
    - "{fighter} coughs up a wisp of someone else's magic."
  disarm:
    - "{foe} calls on the {foe_weapon}, and nothing answers."
    - "{fighter} sets a seal of silence on {foe}'s {foe_weapon}."
    - "For a moment, {foe} cannot recall how to work the {foe_weapon}."
  drain:
    - "A red thread unwinds from {foe}, and {fighter} reels it in."
    - "{fighter} brightens as {foe} dims."
    - "{fighter} borrows a little of {foe}'s life, with no plan to repay."
  armour:
    - "Runes close over {fighter} like scales."
    - "{fighter} takes on the grain of granite."
    - "The air around {fighter} sets like amber."
  focus:
    - "A third eye opens, and {fighter} turns it on {foe}."
    - "{foe}'s aura is large print to {fighter} now."
    - "{fighter} begins to hear {foe}'s spells a little early."
  riposte:
    - "{fighter} sends a shock back along {foe}'s failed spell."
    - "The scraps of {foe}'s magic turn and bite, at {fighter}'s word."
    - "{foe}'s spell comes home with a sting from {fighter} in it."

  blinds:
    - "{fighter} of {school} bows to {foe} of {foe_school}. Each has one spell already half cast."
    - "{fighter} and {foe} bury a rune apiece, and politely pretend not to have."
    - "The circle closes on {fighter} and {foe}. Each has made a private bargain with the elements."
  rock_bid:
    - "Pebbles rise, and begin to orbit {fighter}."
    - "{fighter} hums a note that the bedrock knows."
    - "Grey dust sifts from {fighter}'s {weapon}."
    - "{fighter} says something slow in the language of hills."
    - "The ground sags under {fighter}'s sudden weight."
    - "Far beneath {foe}, something heavy turns over."
  paper_bid:
    - "Green shoots crowd up in {fighter}'s footprints."
    - "{fighter} scatters seeds, as if by accident."
    - "A smell of wild roses drifts from {fighter}'s {weapon}."
    - "{fighter}'s shadow puts out thorns."
    - "One tendril takes an interest in {foe}'s ankle."
    - "{fighter} whispers to the roots that it is spring."
  scissors_bid:
    - "Smoke curls from the edges of {fighter}'s words."
    - "{fighter} rolls an ember from knuckle to knuckle."
    - "Heat shimmers around {fighter}'s {weapon}."
    - "{fighter} looks at {foe} as one looks at kindling."
    - "The dew around {fighter} goes up in steam."
    - "{fighter} calls to the fire by its pet name."
  split_bid:
    - "{fighter} chants of {shape}, but draws the sign for {other_shape}."
    - "Two runes circle {fighter}: {shape} and {other_shape}."
    - "{fighter} braids {shape} with {other_shape}."
    - "{shape} and {other_shape} both stir at {fighter}'s call."
    - "{fighter} casts two shadows, one {shape} and one {other_shape}."
    - "Promises go out from {fighter} to both {shape} and {other_shape}."
  fold:
    - "{fighter} mistrusts the omens, and unpicks the spell."
    - "Good mana goes up in mist as {fighter} breaks off the chant."
    - "{fighter} sends the elements home, with apologies."
  throw:
    - "The chants end: {shape} from {fighter}, {foe_shape} from {foe}."
    - "{fighter} lets loose {shape}, and {foe} calls up {foe_shape}."
    - "The air splits, and out come {fighter}'s {shape} and {foe}'s {foe_shape}."
  last_throw:
    - "The circle will not survive another spell. {fighter} calls {shape}, and {foe} calls {foe_shape}."
    - "Stars come out that have no business here. Under them, {fighter}'s {shape} rises against {foe}'s {foe_shape}."
    - "Every bell for miles rings by itself as {fighter} summons {shape} and {foe} summons {foe_shape}, for the last time."
  rock_wins:
    - "{fighter} drops a hillside on {foe}'s fire."
    - "{foe}'s blaze only warms the boulder that {fighter} has sent."
    - "Gravel pours down at {fighter}'s word, and {foe}'s fire chokes."
  paper_wins:
    - "{fighter}'s roots find the crack in {foe}'s granite."
    - "{foe} raises a tower, and {fighter}'s thorns make it a ruin."
    - "A century of brambles from {fighter} splits {foe}'s rock in a breath."
  scissors_wins:
    - "{foe} grows a thicket, and {fighter} is glad of the firewood."
    - "{fighter}'s fire runs down the vines all the way to {foe}."
    - "{foe}'s thorns reach {fighter} as warm ash."
  stake_wins:
    - "{shape} has two masters, and obeys {fighter} rather than {foe}."
    - "{fighter}'s {shape} swallows {foe}'s, and keeps coming."
    - "{foe} knows the spell, but {fighter} has fed it better."
  tie:
    - "Called both ways at once, {shape} obeys neither."
    - "The spells cancel, with a noise like a cork."
    - "{fighter} and {foe} have evidently read the same book."
  final_blow:
    - "{shape} goes through the last of {foe}'s wards, and {fighter} speaks the word that closes the book."
    - "{fighter} pours the rest into the {weapon}. In the next valley, they take it for dawn."
    - "One by one the charms around {foe} go out, until the only magic left in the circle is {fighter}'s."
  spent:
    - "The words are only words now, and {fighter} slumps."
    - "One last spark drips from {fighter}, who follows it down."
    - "Dry of mana, {fighter} folds like an empty robe."
  both_spent:
    - "{fighter} and {foe} lie in one crater, without a spark between them."
    - "Two lights go out together: {fighter}'s and {foe}'s."
    - "Flat on the ground, {fighter} and {foe} are reduced to ordinary cursing."
