name: magic
language: en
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
  clean_win: Utter mastery
  costly_win: Won at a price
  narrow_win: Won by a spark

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
  bare hands: cantrip
  fists: cantrip

schools:
  - the Ninth Tower
  - the Drowned Library
  - the hedge covens
  - the Ashen College
  - the Winter Court
  - the Salt Circle
  - the Blind Observatory
  - the barrow schools
  - the Glass Orchard
  - the Lantern Synod
  - the storm callers
  - the Unlit Academy

lines:
  opening:
    - "Every omen this week has said it: {fighters} against {foes}."
    - "The milk turns for a mile around: {fighters} against {foes}."
    - "The circle is drawn, and inside it stand {fighters} and {foes}."
    - "The crows have come early to watch {fighters} meet {foes}."
    - "Every candle burns blue between {fighters} and {foes}."
    - "There is to be sorcery, by {fighters} and upon {foes}."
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
    - "{fighter} swears off sorcery for today."
    - "{fighter} reads the omens again, and surrenders."
    - "One by one, {fighter} puts out the runes, and yields."
    - "By the old formula, {fighter} gives up three times over."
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
    - "The spirits confer, and bow to {fighter}."
    - "Only one spell is still humming, and it is {fighter}'s."
    - "A small new star appears, in honour of {fighter}'s victory."
  group_victory:
    - "{fighters} stamp out the smaller fires, victorious."
    - "The smoke clears for {fighters}, who have won."
    - "{fighters} have won, and disagree on whose spell did it."
  no_winner:
    - "Nobody wins, and nothing will grow here for years."
    - "The magic gutters out with nothing proved."
    - "Every prophet who named a winner has some explaining to do."
  after_clean_win:
    - "The winner's will is done, and the loser gives up one secret besides."
    - "The winner's will is done, and the loser swears one binding oath."
    - "The winner's will is done, and they claim one token of the loser's power."
  after_costly_win:
    - "The winner's will is done. They name the mark that the magic has left on them."
    - "The winner's will is done. They say what power is spent until they rest."
    - "The winner's will is done. They say what has noticed the spell."
  after_narrow_win:
    - "The winner's will is done, but the loser names one way in which it goes awry."
    - "The winner's will is done, but the loser lays one small curse in parting."
    - "The winner's will is done, but the loser says when the spell will wear off."
  after_win:
    - "The winner's will is done, and the loser names what the magic takes from them."
    - "The winner's will is done, and the loser says what sign of it they bear."
    - "The winner's will is done, and the loser says which of their powers fails them for a time."

  read:
    - "One syllable is enough: {fighter} knows that spell."
    - "{fighter} remembers the next moment before it happens."
    - "The colour of the gathering power warns {fighter}."
    - "{fighter} can read those runes, even backwards."
    - "A helpful spirit whispers the plan to {fighter}."
    - "The smoke spells it out for {fighter}."
  rethink:
    - "Half a spell is swallowed, and {fighter} starts another."
    - "{fighter} turns one rune upside down."
    - "The incantation gets a new ending from {fighter}."
    - "That future will not do. {fighter} picks another."
    - "{fighter}'s gathering light turns from red to green."
    - "Hastily, {fighter} sends one spirit back, and calls its cousin."
  light_hit:
    - "{foe}'s mirror is half conjured when {fighter}'s spark gets past."
    - "One syllable from {fighter} singes {foe}, who expected a verse."
    - "A glint from {fighter}'s {weapon} slips under {foe}'s mirror."
    - "Too quick to reflect, {fighter}'s spark scalds {foe}."
    - "{fighter} skips the chant, and stings {foe} with the {weapon}."
    - "Snap! {fighter}'s smallest spell gets to {foe} first."
  heavy_hit:
    - "{foe}'s ward bursts like pond ice under {fighter}'s {weapon}."
    - "{fighter} speaks the long version, and {foe}'s ward caves in."
    - "Rune by rune, {fighter} burns through to {foe} with the {weapon}."
    - "{foe} has warded against a shower. {fighter} sends the storm."
    - "A thunderclap from {fighter}, and {foe}'s ward is in shards."
    - "{foe}'s ward holds, bulges, and lets {fighter}'s blast in."
  counter_hit:
    - "The air turns to mirror before {fighter}, and {foe} gets it all back."
    - "{fighter} says {foe}'s great spell backwards, and home it goes."
    - "The full force of {foe}'s blast rebounds from {fighter}."
    - "{fighter} bends the blast back on {foe} with the {weapon}."
    - "{foe} calls the lightning, and {fighter} changes the address."
    - "{fighter} catches {foe}'s fireball, and is good enough to return it."
  glancing_hit:
    - "{fighter} scorches the part of {foe} that was slow to fade."
    - "The fringe of {fighter}'s spell brushes {foe}."
    - "Still half there, {foe} is half hit by {fighter}'s {weapon}."
    - "A stray ember from {fighter}'s {weapon} finds {foe}."
    - "{foe} gets off with a singeing from {fighter}."
    - "{fighter}'s bolt skims {foe}, and leaves a smell of toast."
  open_hit:
    - "Not one rune stands between {foe} and {fighter}'s {weapon}."
    - "{fighter} strikes {foe} just as the textbook shows it."
    - "Unwarded, {foe} takes the full power of {fighter}'s {weapon}."
    - "With {foe} helpless, {fighter} lands every syllable."
    - "{foe} gropes for a counterspell, and {fighter}'s bolt arrives."
    - "{fighter} draws a perfect circle round {foe}, and fills it with fire."
  blindside:
    - "{foe} is busy elsewhere when {fighter}'s spell bites."
    - "Nothing in {foe}'s horoscope mentioned {fighter}'s {weapon}."
    - "{fighter} curls a curse round to {foe}'s unwarded side."
    - "Intent on another, {foe} is lit from behind by {fighter}'s {weapon}."
    - "{fighter}'s hex climbs out of {foe}'s own shadow, and bites."
    - "{foe} watches the wrong sorcerer, and {fighter} strikes."
  harmless_hit:
    - "{fighter}'s spell reaches {foe} as a warm draught."
    - "Struck by {fighter}'s {weapon}, {foe} smells faintly of cloves."
    - "{fighter} leaves {foe} glowing, but otherwise well."
    - "All that {foe} gets from {fighter}'s {weapon} is glitter."
  block:
    - "{foe}'s spark dies on {fighter}'s ward like a moth on a lamp."
    - "{fighter} pinches out {foe}'s spell like a wick."
    - "A ripple crosses {fighter}'s ward, and that is all {foe} gets."
    - "One rune from {fighter} is proof against {foe}'s spark."
    - "{foe}'s hex rattles off {fighter} like hail off slate."
    - "No, says {fighter} in the old tongue, and {foe}'s spell stops."
  clash:
    - "{fighter} and {foe} cast as one, and the spells eat each other."
    - "The ground turns to glass halfway between {fighter} and {foe}."
    - "{fighter}'s spell meets {foe}'s, and it briefly rains frogs."
    - "Between {fighter}'s magic and {foe}'s, the air screams."
    - "Fire from {fighter}, frost from {foe}, and a great deal of fog."
    - "{fighter} and {foe} knot two curses into one harmless bow."
  standoff:
    - "{fighter} and {foe} are both superbly protected from nothing."
    - "The air hums between {fighter} and {foe}, and neither casts."
    - "{fighter} and {foe} each hold a word behind the teeth."
    - "Frost gathers while {fighter} waits for {foe} to cast first."
    - "A moth tours {fighter}'s ward, and then {foe}'s."
    - "{fighter} glows warily at {foe}, who glows back."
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
    - "{fighter} turns sideways to the world, and slips through."
    - "With a pop, the air closes where {fighter} was."
    - "Three of {fighter} scatter, and the real one gets clear."
  failed_evade:
    - "{fighter} flickers, and reappears in the same place."
    - "Only {fighter}'s shadow gets away."
    - "There is a fine puff of smoke, with {fighter} still in it."
    - "{fighter} turns invisible, apart from most of it."
    - "One wrong vowel, and {fighter} travels a whole inch."
    - "{fighter} opens a door in the air. It is bricked up."
  miss:
    - "{fighter} utterly destroys an afterimage of {foe}."
    - "{fighter}'s spell noses about for {foe}, and gives up."
    - "{fighter} melts the spot that {foe} has just left."
    - "Meant for {foe}, {fighter}'s hex turns a shrub into a goose."
    - "{foe} is elsewhere, so {fighter}'s bolt goes on to the horizon."
    - "{fighter} curses {foe}, who is no longer at that address."
  out_of_reach:
    - "{fighter}'s spell comes unravelled well short of {foe}."
    - "{fighter} hurls a curse, but {foe} is out of earshot."
    - "From so far off, {foe} finds {fighter}'s spell rather pretty."
  wasted:
    - "{fighter} finishes a fine curse, but {foe} is past needing it."
    - "With {foe} out of it, {fighter} lets the spell run into the earth."
    - "{fighter} has gathered power for {foe}, and now for nobody."
  cut_short:
    - "{fighter}'s spell stays one word short for ever."
    - "The rune {fighter} was drawing fades from the air."
    - "Uncast, {fighter}'s magic trickles away."
  withdraw:
    - "The ground stretches, carrying {fighter} out of range."
    - "From a safer distance, {fighter} beats out a few embers."
    - "{fighter} draws a long curtain of mist across the way."
    - "{fighter} takes one step, and it is forty paces long."
    - "An obliging wind sets {fighter} down at the circle's edge."
    - "Far off now, {fighter} is a glimmer among the stones."
  escape:
    - "{fighter} folds up like a letter, and is gone."
    - "A crow flaps off, and there is no more sign of {fighter}."
    - "{fighter} draws a door, leaves by it, and rubs it out."
  stagger:
    - "Too many spells at once, and {fighter} drops them all."
    - "The power backs up, and {fighter} coughs sparks."
    - "Every rune in {fighter}'s head turns to scribble."
    - "{fighter}'s wards flicker, and go out together."
    - "The spell slips its leash, and spins {fighter} round."
    - "Strained too far, {fighter} can only crackle."
  fall:
    - "The glow goes out of {fighter}, who drops in a heap."
    - "{fighter} topples, smoking gently."
    - "Gravity remembers {fighter}, all at once."
    - "The runes scatter, and {fighter} falls among them."
    - "Like a snuffed candle, {fighter} is out."
    - "The last charm holding {fighter} up lets go."
  beaten:
    - "The circle dims on {fighter}'s side. That decides it."
    - "{fighter} is marked, and by the old laws has lost."
    - "Singed and outspelled, {fighter} is done."
    - "The warding bell rings: {fighter} may cast no more."
    - "{fighter}'s candle goes out, and with it {fighter}'s claim."
    - "Still in one shape, {fighter} leaves the circle defeated."
  face_many:
    - "{fighter} forks one spell towards {foes}."
    - "{fighter} works the names of {foes} into one chant."
    - "There is enough of {fighter}'s magic for {foes} to share."
  step_in:
    - "{fighter} flings a ward over {ally}, and draws {foe}'s spell."
    - "{foe} aims at {ally}, but the magic bends towards {fighter}."
    - "A shimmer, and {foe} faces {fighter} in place of {ally}."
  harry:
    - "Whispers in {fighter}'s voice pester {foe} from behind."
    - "{fighter} chants the wrong words along with {foe}."
    - "{fighter} sets a swarm of small lights on {foe}."
    - "An imp of {fighter}'s keeps tugging at {foe}."
    - "{fighter} conjures footsteps just behind {foe}."
    - "It starts to drizzle on {foe} alone. {fighter} hums."
  pressed:
    - "{fighter}'s wards creak from several sides."
    - "There are too many chants for {fighter} to follow."
    - "Other people's magic thickens around {fighter}."
    - "Hexes circle {fighter} like gulls round a boat."
    - "{fighter} patches one ward, and another starts to leak."
    - "The air about {fighter} is crowded with ill wishes."
  skill:
    - "{fighter} speaks a name from the locked shelf: {skill}."
    - "The shadows lean in as {fighter} works {skill}."
    - "Few from {school} would dare {skill}. {fighter} does."
  brutal:
    - "{fighter} adds the verse that the teachers leave out."
    - "The light curdles as {fighter} gathers power."
    - "The glow around {fighter} turns an ugly colour."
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
    - "Somewhere inside {foe}, an ember of the spell stays lit."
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

  runs_free:
    - "No spell seeks {fighter}, who steps through a wall."
    - "Unwatched, {fighter} folds a corridor in half, and crosses it."
    - "{fighter} draws one more line of the way home."
    - "Nothing hinders {fighter}, who is suddenly much further off."
    - "{fighter} goes from shadow to shadow, with nothing in between."
    - "The air thins around {fighter}, and nobody stops it."
  slips_past:
    - "The spell bursts on an afterimage, and {fighter} is yards on."
    - "{fighter} is smoke when it strikes, and the wind is the right way."
    - "{fighter} rides the edge of the blast towards the door."
    - "The hex snaps shut just behind {fighter}."
    - "{fighter} leaves a reflection to be hit, and goes."
    - "Fire runs along the floor, and {fighter} runs faster."
  clears_the_way:
    - "The binding on the room frays where {fighter} has struck."
    - "{fighter} burns a short stretch of the way clear."
    - "In the dazzle, {fighter} gains a few steps."
    - "One seal fewer stands before {fighter}."
    - "{fighter} tears the net a little wider."
    - "The foe's grip on the place slips, and {fighter} with it."
  got_away:
    - "The portal winks shut behind {fighters}."
    - "Of {fighters} there is only a smell of rain."
    - "Every scrying glass shows the same thing: no {fighters}."
  run_down:
    - "The half-made portal is snuffed out by {fighters}."
    - "Every path bends back to {fighters}."
    - "The circle closes, and it was drawn by {fighters}."
  after_getaway:
    - "Whoever got away says where the way out has really led."
    - "The hunters keep a hair or a thread, and say what it can still find."
    - "Whoever got away is free, and names what did not come through with them."
  digs_in:
    - "Undisturbed, {fighter} adds a ring to the circle."
    - "No spell comes, and {fighter} speaks another verse of the rite."
    - "{fighter} lights one more candle, and it stays lit."
    - "The ward of {fighter} sets like glass in the quiet."
    - "{fighter} has time to mend the chalk."
    - "Nothing tests {fighter}, and the stars move on."
  holds_firm:
    - "The spell breaks over {fighter} like a wave on a rock."
    - "The ward of {fighter} rings, and holds."
    - "{fighter} grounds the bolt, and does not miss a word."
    - "The candles lean, but {fighter} keeps them burning."
    - "{fighter} feeds the attack to the circle."
    - "Not a grain of salt shifts at the feet of {fighter}."
  buys_time:
    - "{fighter} spoils the next casting before it is begun."
    - "The dark draws back a pace from {fighter}."
    - "{fighter} gives them something of their own to put out."
    - "That wins {fighter} a few more grains of the hourglass."
    - "The siege loses its rhythm against {fighter}."
    - "{fighter} drives the cold back from the threshold."
  held_out:
    - "The last word is spoken, and the circle of {fighters} is whole."
    - "First light falls on {fighters}, and the assault melts."
    - "The hour strikes, and nothing can touch {fighters} now."
  overrun:
    - "The candles go out, one after another, before {fighters}."
    - "The circle is scuffed open by {fighters}."
    - "The rite dies on its last verse, at the hands of {fighters}."
  after_holding_out:
    - "The working is complete. The defenders say what it has changed."
    - "The attackers withdraw, and name the omen of their return."
    - "The ward has held. The defenders say what it has drained from the place."

  blinds:
    - "{fighter} and {foe} bury a rune apiece, and politely pretend not to have."
    - "{fighter} of {school} bows to {foe}. Each has a spell half cast."
    - "The circle closes on {fighter}, {foe} and two secret bargains."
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
    - "Heat shimmers around {fighter}'s {weapon}."
    - "{fighter} looks at {foe} as one looks at kindling."
    - "The dew around {fighter} goes up in steam."
    - "{fighter} calls to the fire by its pet name."
    - "An ember wakes, and begins to circle {fighter}."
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
    - "{fighter} tastes {foe}'s magic on the air, and thinks better of it."
    - "Wrong moon. {fighter} lets the spell go out."
    - "{fighter} rubs out the rune before it can be tested."
  throw:
    - "The chants end: {shape} from {fighter}, {foe_shape} from {foe}."
    - "{fighter} lets loose {shape}, and {foe} calls up {foe_shape}."
    - "The air splits on {fighter}'s {shape} and {foe}'s {foe_shape}."
    - "Two words ring out. {fighter}'s is {shape}, {foe}'s {foe_shape}."
    - "{shape} answers {fighter}. {foe_shape} answers {foe}."
    - "The runes flare, {shape} for {fighter} and {foe_shape} for {foe}."
  last_throw:
    - "The circle cracks. {fighter} calls {shape}, and {foe} {foe_shape}."
    - "Strange stars watch {fighter}'s last {shape} meet {foe}'s {foe_shape}."
    - "One spell more: {shape} from {fighter}, {foe_shape} from {foe}."
  rock_wins:
    - "{fighter} drops a hillside on {foe}'s fire."
    - "{foe}'s blaze only warms the boulder that {fighter} has sent."
    - "Gravel pours down at {fighter}'s word, and {foe}'s fire chokes."
    - "Granite does not burn, as {fighter} demonstrates on {foe}."
    - "{fighter} shuts {foe}'s flame in a tomb of slate."
    - "{foe} sends an inferno. {fighter} puts a lid on it."
  paper_wins:
    - "{fighter}'s roots find the crack in {foe}'s granite."
    - "{foe} raises a tower, and {fighter}'s thorns make it a ruin."
    - "{fighter}'s brambles split {foe}'s rock in a breath."
    - "Ivy pours from {fighter}, and pulls {foe}'s wall apart."
    - "{foe}'s boulder rolls into {fighter}'s hedge, and never leaves."
    - "Roses burst from {foe}'s stone, every thorn loyal to {fighter}."
  scissors_wins:
    - "{foe} grows a thicket, and {fighter} is glad of the firewood."
    - "{fighter}'s fire runs down the vines all the way to {foe}."
    - "{foe}'s thorns reach {fighter} as warm ash."
    - "One spark from {fighter}, and {foe} is ringed by a burning hedge."
    - "{foe}'s briars rear up, and {fighter} makes torches of them."
    - "{fighter} brings a dry summer to {foe}'s garden, then a flame."
  stake_wins:
    - "{shape} has two masters, and obeys {fighter} rather than {foe}."
    - "{fighter}'s {shape} swallows {foe}'s, and keeps coming."
    - "{foe} knows the spell, but {fighter} has fed it better."
    - "{fighter} says the word louder, and {foe}'s {shape} changes sides."
    - "The same spell, but {fighter} knows a verse that {foe} does not."
    - "{foe} asks {shape} for help. {fighter} has paid in advance."
  tie:
    - "Called both ways at once, {shape} obeys neither."
    - "The spells cancel, with a noise like a cork."
    - "{fighter} and {foe} have evidently read the same book."
  final_blow:
    - "{fighter}'s {shape} goes through the last of {foe}'s wards."
    - "{fighter} finishes {foe}. The next valley takes it for dawn."
    - "At {fighter}'s word, the charms around {foe} go out one by one."
    - "{fighter} speaks {foe}'s true name, and that is the end of it."
    - "The whole circle turns on {foe}, with {fighter} at its hub."
    - "{foe} has no counterspell left, and {fighter} closes the book."
  spent:
    - "The words are only words now, and {fighter} slumps."
    - "One last spark drips from {fighter}, who follows it down."
    - "Dry of mana, {fighter} folds like an empty robe."
    - "{fighter} calls once more, and only the ground answers."
    - "The magic takes its fee, and {fighter} collapses."
    - "Burnt down to the wick, {fighter} gutters and drops."
  both_spent:
    - "{fighter} and {foe} lie in one crater, without a spark between them."
    - "Two lights go out together: {fighter}'s and {foe}'s."
    - "Flat out, {fighter} and {foe} are reduced to ordinary cursing."
