name: wuxia
language: en
about: Rival schools, named stances and old debts of honour, settled with qi.
bodily_harm: true

words:
  light: Dart
  heavy: Shatter
  defend: Guard
  counter: Redirect
  evade: Leap
  escape: Vanish
  protect: Shelter
  health: health
  pressure: Turmoil
  weapon: weapon
  round: Round
  rock: Mountain
  paper: Crane
  scissors: Mantis
  fold: Fold
  tokens: qi
  exchange: Exchange
  and: and
  clean_win: Flawless victory
  costly_win: A costly victory
  narrow_win: Won by a hair

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: open palm
  bare hands: open palm
  fists: open palm

schools:
  - the Cold Plum Sect
  - the Nine Ferries Clan
  - the Cracked Bell Temple
  - the Autumn Rain Pavilion
  - the Iron Abacus Guild
  - the Sleeping Ox School
  - the Red Lantern Escort
  - the Cloud Stair Abbey
  - the Empty Gourd Society
  - the Bitter Tea Hermitage
  - the Black Carp Gang
  - the Widowed Moon Palace

lines:
  opening:
    - "The innkeeper sees {fighters}, sees {foes}, and hides the bowls."
    - "Every roof is let to those who would see {fighters} meet {foes}."
    - "No river is wide enough to keep {fighters} from {foes}."
    - "Tea is poured, but no apology: {fighters} against {foes}."
    - "For one copper, hear the tale of {fighters} and {foes}."
    - "An old debt falls due today, between {fighters} and {foes}."
  arrival:
    - "A roof tile clicks, and {fighter} drops into the fight."
    - "A straw hat tips back. It is {fighter} of {school}."
    - "{fighter} finishes the tea, pays, and joins in."
  removal:
    - "A pigeon brings word, and {fighter} is called away."
    - "The storyteller saves {fighter} for another chapter."
    - "Mist drifts across, and takes {fighter} with it."
  yield:
    - "{fighter} bows low, and gives thanks for the lesson."
    - "There is always a higher peak. {fighter} concedes."
    - "{fighter} submits, and asks for a rematch in ten years."
    - "{fighter} asks to be counted the student, and withdraws."
    - "Better bent than broken: {fighter} yields."
    - "{fighter} pours the tea of apology, and gives up the fight."
  out_of_time:
    - "The incense burns to ash, and {fighter} has not moved."
    - "{fighter} achieves perfect stillness, and forfeits."
    - "The gong calls {fighter} once more, and is put away."
  rout:
    - "The tree has fallen, and there is no shade left for {fighters}."
    - "For {fighters}, vengeance will have to wait ten years."
    - "With that loss, the oath that bound {fighters} is undone."
  victory:
    - "Tonight {school} will light firecrackers for {fighter}."
    - "Soon every teahouse knows how {fighter} of {school} won."
    - "The master of {school} hears of {fighter}'s win, and almost nods."
    - "The day is {fighter}'s. By morning there is a queue to join {school}."
    - "Victorious, {fighter} of {school} pays for the furniture."
    - "The winner? Only {fighter}, a poor student of {school}."
  group_victory:
    - "{fighters} call for wine, and swear kinship over it."
    - "{fighters} bow as one, and leave silver for the tables."
    - "{fighters} take the road together, a day behind their fame."
  no_winner:
    - "The feud is left in good condition for the grandchildren."
    - "Every school goes home with its own account of the matter."
    - "Nobody wins but the carpenter."
  after_clean_win:
    - "The winner's claim stands, and the loser owes one favour besides."
    - "The loser grants the claim, and answers one question truthfully."
    - "The winner's claim stands, and they choose what the loser's school must acknowledge."
  after_costly_win:
    - "The winner's claim stands. They name the inner injury that will trouble them."
    - "The winner prevails, and says which secret of their style has been seen."
    - "The winner's claim stands. They say who will come to avenge the loser."
  after_narrow_win:
    - "The winner's claim stands, but the loser names the time and place of the next meeting."
    - "The winner prevails, and grants the loser one request out of respect."
    - "The winner's claim stands, but the loser names one courtesy that they are owed."
  after_win:
    - "The winner's claim stands, and the loser names the debt that they now owe."
    - "The winner prevails, and the loser says what face they have lost."
    - "The winner's claim stands, and the loser says whom they must now answer to."

  read:
    - "That form is in a scroll that {fighter} once had to copy."
    - "One breath drawn too early, and {fighter} can name the move."
    - "{fighter} hears the intent before anything stirs."
    - "The lantern flame leans, and {fighter} knows why."
    - "To {fighter}, that stance is a letter left unsealed."
    - "{fighter} feels which way the qi is gathering."
  rethink:
    - "Like water at a stone, {fighter} goes another way."
    - "Halfway through one form, {fighter} is in another."
    - "An old scolding comes to mind, and {fighter} changes stance."
    - "The wind has turned, and {fighter} turns with it."
    - "{fighter} skips ahead to a different page of the scroll."
    - "Cloud Changes Shape: {fighter} begins anew."
  light_hit:
    - "{foe} waits for a tiger, and {fighter} sends a viper."
    - "{fighter} strikes {foe} too lightly to leave any force to borrow."
    - "Dragonfly Dips: {fighter} touches {foe} once with the {weapon}."
    - "{foe}'s circle is half drawn when {fighter} strikes through it."
    - "Between two raindrops, {fighter} stings {foe}."
    - "{foe} is ready for anything but the speed of {fighter}'s {weapon}."
  heavy_hit:
    - "{foe} stops {fighter}'s {weapon}, but not the qi behind it."
    - "{fighter} strikes {foe}'s guard, and the tiles behind it crack."
    - "Tiger Leaves the Cave: {fighter} roars through {foe}'s guard."
    - "{foe} takes root, and {fighter} splits the bark with the {weapon}."
    - "{foe} bars the gate. {fighter} brings the battering ram."
    - "One shout, one blow, and {fighter} shatters {foe}'s stance."
  counter_hit:
    - "{fighter} borrows {foe}'s force, and repays it with interest."
    - "Willow Sheds Snow: {fighter} bends under {foe}, and whips back."
    - "A half turn from {fighter}, and {foe}'s rush ends at a pillar."
    - "{foe} brings a flood, and {fighter} steers it home."
    - "{foe} storms an open door, and meets {fighter}'s {weapon}."
    - "The harder {foe} comes, the harder {fighter}'s answer lands."
  glancing_hit:
    - "The mere wind of {fighter}'s {weapon} leaves a welt on {foe}."
    - "Plucking the Tail Feather: {fighter} just catches {foe}."
    - "{fighter} signs {foe} with one thin brushstroke."
    - "Slow off the ground, {foe} is grazed by {fighter}'s {weapon}."
    - "{foe} escapes the storm, but not {fighter}'s last hailstone."
    - "{fighter} collects a small toll as {foe} goes by."
  open_hit:
    - "All {foe}'s gates stand open, and {fighter} calls at the front."
    - "{fighter} has time to name the form before it hits {foe}."
    - "{foe} takes {fighter}'s {weapon} like a practice post."
    - "{fighter} rings {foe} like the noon bell."
    - "Ripe Plum, Low Branch: {fighter} strikes the helpless {foe}."
    - "{foe} has no stance left, and {fighter} points it out, hard."
  blindside:
    - "With no introduction, {fighter} hits {foe} with the {weapon}."
    - "Intent on another, {foe} is struck by {fighter} from the eaves."
    - "{fighter} runs along a wall, and hits {foe} from behind."
    - "Busy in the east, {foe} takes {fighter}'s {weapon} from the west."
    - "A paper screen tears, and {fighter} strikes {foe} through it."
    - "{foe} entertains one guest, and {fighter} hits uninvited."
  harmless_hit:
    - "{foe} takes {fighter}'s {weapon} as a roof takes rain."
    - "{fighter} hits {foe} with perfect form, and nothing inside it."
    - "{fighter} misses {foe}'s vital point by a grain of rice."
    - "{fighter} beats a little dust out of {foe}."
  block:
    - "{foe} strikes like hail, and {fighter} is an umbrella."
    - "Bolting the Temple Door: {fighter} shuts {foe} out."
    - "{fighter} stops {foe}'s attack without spilling the tea."
    - "One small circle from {fighter} swallows {foe}'s quick blow."
    - "{foe} tries three doors, and {fighter} is behind each."
    - "{fighter} returns {foe}'s attack unopened."
  clash:
    - "Qi meets qi between {fighter} and {foe}. Wine jars burst."
    - "{fighter} and {foe} trade blows, and only a table suffers."
    - "{fighter} and {foe} cross in mid-air, and land unhurt."
    - "Ten strokes from {fighter}, and ten answers from {foe}."
    - "{fighter} and {foe} collide, and the pear tree drops its blossom."
    - "Wave meets wave. {fighter} and {foe} both slide back."
  standoff:
    - "{fighter} and {foe} fight a whole bout in their minds."
    - "After you, says {fighter}. {foe} would not dream of it."
    - "A sparrow lands between {fighter} and {foe}, and takes its time."
    - "{fighter} holds a beautiful stance. So does {foe}."
    - "The tea goes cold while {fighter} and {foe} wait."
    - "Snow begins to settle on {fighter}, and on {foe}."
  idle_guard:
    - "{fighter} bars the gate, though {foe} cannot come knocking."
    - "{fighter} shows {foe} a flawless guard, and it goes untested."
    - "Wary of drunken boxing, {fighter} lets {foe} sway."
  lull:
    - "A wine jar rolls the whole length of the floor."
    - "The innkeeper uses the pause to add up the damage."
    - "For a while, only the wind chimes have anything to say."
  evade:
    - "{fighter} steps onto the air, and the air allows it."
    - "Swallow Skims the Pond: {fighter} glides clear."
    - "One touch of the ground, and {fighter} is aloft."
    - "{fighter} runs up a pillar as if it were a road."
    - "A swirl of leaves marks where {fighter} stood."
    - "Light as smoke, {fighter} drifts over the railing."
  failed_evade:
    - "{fighter} leaps for the eaves, and a tile comes loose."
    - "The bamboo declines to bear {fighter}'s weight."
    - "{fighter} thinks of feathers, and stays as heavy as an ox."
    - "{fighter} springs up, and finds the ceiling low."
    - "Carp Leaps the Falls: today, {fighter} does not."
    - "A line of washing cuts short {fighter}'s flight."
  miss:
    - "{fighter} soundly defeats {foe}'s shadow."
    - "A lantern takes the blow that {fighter} meant for {foe}."
    - "For an instant, {foe} is perched on top of {fighter}'s attack."
    - "{fighter} splits a bench, but {foe} has left it."
    - "{fighter} strikes the moon in the pond. {foe} is the one above."
    - "A perfect form from {fighter}, lacking only {foe}."
  out_of_reach:
    - "{fighter} attacks, but {foe} is two rooftops away."
    - "{fighter} might as well strike at the moon as at {foe}."
    - "{fighter}'s attack reaches the distant {foe} as a breeze."
  wasted:
    - "{fighter} brings {foe} a lesson, but class is over."
    - "{fighter}'s grudge against {foe} will have to keep."
    - "{foe} is out of it, and honour holds {fighter} back."
  cut_short:
    - "{fighter} had got as far as naming the technique."
    - "{fighter}'s secret form stays a secret."
    - "The qi that {fighter} had gathered goes to the wind."
  withdraw:
    - "Three skips put a lotus pond between {fighter} and trouble."
    - "High on a swaying bamboo, {fighter} takes a breath."
    - "{fighter} alights on a far roof ridge."
    - "Now there is a whole courtyard in front of {fighter}."
    - "{fighter} retires to the top of the pagoda, to think."
    - "The mist lends {fighter} twenty paces."
  escape:
    - "Cicada Sheds Its Shell: of {fighter}, only a robe remains."
    - "{fighter} leaves across the lake, without troubling the ferry."
    - "Of all the stratagems, {fighter} picks the best, and leaves."
  stagger:
    - "{fighter}'s qi runs backwards, and the stance goes with it."
    - "Every form that {fighter} ever learned goes blank."
    - "{fighter} totters, and this is not drunken boxing."
    - "Anger clouds the pond, and {fighter} loses the form."
    - "{fighter} spins like a leaf in a millrace."
    - "The root comes loose, and all {fighter}'s gates swing open."
  fall:
    - "A table breaks {fighter}'s fall, and there {fighter} stays."
    - "The root is cut, and {fighter} comes down full length."
    - "{fighter} has time to admire the technique, and topples."
    - "Like a kite with a cut string, {fighter} comes to earth."
    - "{fighter} stands quite still, until a breeze decides it."
    - "The courtyard stones receive {fighter}."
  beaten:
    - "Among masters a touch is enough, and {fighter} bows out."
    - "{fighter} knows what the next move would have done, and stops."
    - "{fighter} has lost nothing but the bout, and some face."
    - "The gong sounds. {fighter} has been bested."
    - "An elder lifts a fan, and {fighter}'s bout is over."
    - "{fighter} must carry this defeat home to {school}."
  face_many:
    - "To save time, {fighter} invites {foes} to come together."
    - "Broom Sweeps the Yard: {fighter} turns on {foes}."
    - "{fighter} whirls, with a lesson each for {foes}."
  step_in:
    - "{foe} flies at {ally}, and {fighter} lands between them."
    - "{fighter} takes on {ally}'s debt, and {foe} collects."
    - "{fighter} sweeps {ally} clear, and receives {foe}."
  harry:
    - "{fighter} keeps kicking stools at {foe}."
    - "From one side, {fighter} loudly corrects {foe}'s stance."
    - "{fighter} flits past {foe} like a wasp at a banquet."
    - "Chopsticks whistle past {foe}, a gift from {fighter}."
    - "{fighter} circles {foe}, always just out of sight."
    - "Monkey Shakes the Branch: {fighter} gives {foe} no peace."
  pressed:
    - "The formation closes its gates on {fighter}."
    - "Whichever way {fighter} turns, silk rustles behind."
    - "{fighter} is one boat among many currents."
    - "North, south, east: every road from {fighter} is taken."
    - "Even a tiger tires of a pack, and so does {fighter}."
    - "The courtyard grows smaller around {fighter}."
  skill:
    - "{fighter} calls it by name, as is only polite: {skill}!"
    - "An old beggar gasps. {fighter} knows {skill}!"
    - "From the locked scrolls of {school} comes {fighter}'s {skill}."
  brutal:
    - "{fighter} turns to the page that the master tore out."
    - "At {fighter}'s killing intent, the crickets stop."
    - "Frost forms on the ground around {fighter}."
  rattle:
    - "A stone drops into the still pond of {foe}'s mind."
    - "{foe} begins to suspect that the master left something out."
    - "That costs {foe} face, and {foe} knows it."
  steady:
    - "{fighter} sinks the breath below the navel."
    - "A line of an old sutra comes back to {fighter}."
    - "The mud settles, and {fighter}'s mind runs clear."
  daze:
    - "Golden sparks swim before {foe}'s eyes."
    - "{foe} hears temple bells, and there is no temple."
    - "For now, {foe} could not tell a tiger from a teapot."
  stun:
    - "{foe} stops in mid-form, like a temple statue."
    - "A point is sealed, and {foe} cannot stir."
    - "{foe}'s qi halts, and the rest of {foe} halts too."
  poison:
    - "{fighter} mentions that the antidote is a month's ride away."
    - "Too late, {foe} spots the hair-fine needle."
    - "A black line begins to creep across {foe}."
  poison_works:
    - "The venom finds another of {fighter}'s meridians."
    - "{fighter} tries to sweat the poison out, and drives it deeper."
    - "{fighter} coughs, and hides what comes up."
  disarm:
    - "{fighter} tangles {foe}'s {foe_weapon} in a yard of silk."
    - "One precise tap, and {foe} has no use of the {foe_weapon}."
    - "{fighter} seals a point, and {foe} forgets the {foe_weapon}."
  drain:
    - "{fighter} pours from {foe} as from a full teapot."
    - "A year of {foe}'s training flows into {fighter}."
    - "{foe} looks a winter older, and {fighter} looks rested."
  armour:
    - "{fighter} breathes in, and puts on the Iron Shirt."
    - "The Golden Bell closes over {fighter}, humming."
    - "Qi hardens on {fighter}'s skin like lacquer."
  focus:
    - "Eyes shut, {fighter} listens to {foe}'s pulse."
    - "{fighter} begins to see the seams in {foe}'s style."
    - "{fighter}'s mind is a mirror, with only {foe} in it."
  riposte:
    - "A visit must be returned, and {fighter} calls on {foe}."
    - "{foe}'s own force comes back, with {fighter}'s compliments."
    - "Scorpion Lifts Its Tail: {fighter} stings {foe} in return."

  runs_free:
    - "No one rises to follow, and {fighter} crosses three rooftops."
    - "{fighter} runs over the pond, and wakes no fish."
    - "Unopposed, {fighter} is a speck above the bamboo."
    - "{fighter} borrows the wind for half a mile."
    - "The wall is high, but nobody keeps {fighter} from it."
    - "{fighter} passes the next gate like a swallow."
  slips_past:
    - "{fighter} steps on the blow itself, and springs onward."
    - "The strike takes a ribbon, and {fighter} takes the roof."
    - "{fighter} bends like a willow, and is gone like its leaf."
    - "Tiles shatter a pace behind the heels of {fighter}."
    - "{fighter} slips through the stance as water through a basket."
    - "The palm meets mist, and {fighter} is beyond the bridge."
  clears_the_way:
    - "{fighter} opens one gate of the formation."
    - "The ring of foes widens, and {fighter} moves with it."
    - "{fighter} wins the next stair of the mountain path."
    - "With that, {fighter} is one courtyard nearer to the river."
    - "{fighter} asks for the road, and is given a little."
    - "The dust of that exchange hides a few steps of {fighter}."
  got_away:
    - "The mist closes behind {fighters}, and a flute is heard far off."
    - "The ferry is in midstream, with {fighters} aboard."
    - "The rivers and lakes are wide, and have swallowed {fighters}."
  run_down:
    - "The path ends at a cliff, and the way back is barred by {fighters}."
    - "Heaven's net is wide, and today it is held by {fighters}."
    - "Even the lightest step must come down, and it does so before {fighters}."
  after_getaway:
    - "Whoever got away names the hermit or the inn that hides them."
    - "The pursuers swear an oath, and say how long they will keep it."
    - "Whoever got away is free, and says what is now told of them in the teahouses."
  digs_in:
    - "None dares the bridge, and {fighter} sinks deeper into the stance."
    - "{fighter} breathes, and the incense burns a finger shorter."
    - "Unchallenged, {fighter} takes root like an old pine."
    - "Snow gathers on the shoulders of {fighter}."
    - "{fighter} closes both eyes, and still nobody comes."
    - "The shadow of the gate creeps past the feet of {fighter}."
  holds_firm:
    - "The blow meets {fighter} as an egg meets a mountain."
    - "The flagstones crack, but {fighter} does not move."
    - "{fighter} receives the strike, and sends it into the earth."
    - "One fighter holds the pass, and it is {fighter}."
    - "{fighter} rings like a temple bell, and stands like one."
    - "A sleeve of {fighter} stirs. That is all."
  buys_time:
    - "{fighter} sends them down nine steps, to climb again."
    - "The challengers pause to argue over the style of {fighter}."
    - "{fighter} draws a new line in the dust, further out."
    - "That is worth an inch of incense to {fighter}."
    - "{fighter} scatters the formation, and it is slow to mend."
    - "The drums falter before {fighter}."
  held_out:
    - "The incense burns out, and the gate is still kept by {fighters}."
    - "The master's door opens at last, behind {fighters}."
    - "The gong sounds the retreat. The pass remains with {fighters}."
  overrun:
    - "The school's signboard falls at the feet of {fighters}."
    - "The incense is still burning when the gate opens to {fighters}."
    - "The mountain is moved after all, by {fighters}."
  after_holding_out:
    - "The gate is kept. The defenders say what was finished behind it."
    - "The attackers withdraw, and name the day on which they will return."
    - "The defenders' name spreads. They say who hears it, and is displeased."

  blinds:
    - "{fighter} of {school} bows, barely, to {foe} of {foe_school}."
    - "{fighter} greets {foe} for {school}, and means not a word."
    - "Every master keeps one form back. {fighter} and {foe} stole theirs."
    - "{fighter} of {school} begs a lesson. {foe} would be delighted."
    - "A gong, for {fighter} of {school} and {foe} of {foe_school}."
    - "It is an old feud. {fighter} and {foe} each have a way to end it."
  rock_bid:
    - "{fighter} sinks into Iron Horse, and a flagstone cracks."
    - "Old Peak Wears the Snow: {fighter} simply stops moving."
    - "{fighter} takes the Granite Seat of {school}."
    - "One stamp from {fighter}, and tea shivers in every cup."
    - "{fighter} roots in Pine Grips the Cliff, and asks {foe} to push."
    - "{fighter} breathes out, and seems to gain the weight of a pagoda."
    - "Low and slow, {fighter} settles into Barring the Pass."
    - "Gathering the Landslide: gravel creeps towards {fighter}."
  paper_bid:
    - "{fighter} rises on one leg: Crane Waits in the Shallows."
    - "{fighter} walks the Cloud Step of {school}."
    - "A reed would not bend under {fighter} now."
    - "{fighter} lifts the {weapon} into Beak Above the Moon."
    - "{fighter} drifts round {foe}, and leaves no footprints."
    - "{fighter} opens wide into Drying the White Wings."
    - "Feather Leaves the Nest: {fighter} quits the ground."
    - "From a gatepost, {fighter} studies {foe} as one would a fish."
  scissors_bid:
    - "{fighter} bares the Jade Hooks of {school}."
    - "A petal drifts past {fighter}, and lands in halves."
    - "Twig in the Wind: {fighter} sways, and the eyes do not."
    - "{fighter} curls into Mantis at Prayer. It is not prayer."
    - "{fighter} creeps up in Stalking the Cicada."
    - "{fighter} readies the {weapon} in Sickle Under the Leaf."
    - "{fighter} tilts a little, and counts {foe}'s openings."
    - "With a snap, {fighter} is in Mantis Halts the Cart."
  split_bid:
    - "{fighter} stands in {shape}, and casts the shadow of {other_shape}."
    - "Two Rivers, One Boat: {fighter} flows from {shape} to {other_shape}."
    - "{fighter} offers {shape}, with {other_shape} up one sleeve."
    - "Half {shape}, half {other_shape}: {fighter}'s master would weep."
    - "{fighter} breathes in as {shape}, and out as {other_shape}."
    - "{shape} or {other_shape}? {fighter} invites {foe} to choose a gift."
    - "{fighter} marries {shape} to {other_shape}, a heresy of {school}."
    - "Moon and Reflection: {fighter} shows {shape} and {other_shape}."
  fold:
    - "{fighter} plays it out ten moves ahead, and steps back."
    - "Guest Declines the Wine: {fighter} slides out of reach."
    - "{fighter} lets the gathered qi go, and admires the view."
    - "A backward somersault, and {fighter} leaves the question open."
    - "The bamboo bows, and stands again. So will {fighter}."
    - "{fighter} finds that a sash urgently needs retying."
  throw:
    - "A leaf lands. {fighter} bursts into {shape}, {foe} into {foe_shape}."
    - "Sleeves crack like sails: {fighter}'s {shape}, {foe}'s {foe_shape}."
    - "The masks come off. {fighter} is {shape}, and {foe} is {foe_shape}."
    - "Up the wall they go, {fighter} in {shape} and {foe} in {foe_shape}."
    - "One shout, and {fighter}'s {shape} is on {foe}'s {foe_shape}."
    - "A drumbeat. {fighter} looses {shape}; {foe} answers with {foe_shape}."
  last_throw:
    - "The wind drops for {fighter}'s last {shape} and {foe}'s last {foe_shape}."
    - "For {school}, {fighter}'s {shape}. For {foe_school}, {foe}'s {foe_shape}."
    - "Above the pines, {fighter} stakes all on {shape}, {foe} on {foe_shape}."
    - "Thunder, and the end: {fighter}'s {shape} meets {foe}'s {foe_shape}."
    - "{fighter} forgets every form but {shape}; {foe}, all but {foe_shape}."
    - "The incense burns out on {fighter}'s {shape} and {foe}'s {foe_shape}."
  rock_wins:
    - "Boulder Takes the Road: {fighter} rolls through {foe}'s Mantis."
    - "{fighter} takes a single step, and {foe}'s Mantis is under it."
    - "{foe}'s hooks find only stone, and {fighter} does the rest."
    - "{foe} tries nine quick blows. {fighter} lands one slow one."
    - "{foe} hooks {fighter}, pulls, and is the one who moves."
    - "Avalanche at Noon: {fighter} comes down through {foe}'s hooks."
  paper_wins:
    - "{foe} cannot be moved, so {fighter} sails over and strikes."
    - "Crane Crosses the Summit: {fighter} lands hard on {foe}."
    - "{foe} guards every side but the sky. {fighter} drops out of it."
    - "{foe}'s cliff has one crack. {fighter} finds it with the {weapon}."
    - "Mist Swallows the Peak: {fighter} closes in, and uproots {foe}."
    - "{foe} heaves at a feather, and {fighter} strikes from behind."
  scissors_wins:
    - "Shearing the Plumes: {fighter} snips through {foe}'s wide guard."
    - "{foe} takes wing, and {fighter} hooks them out of the air."
    - "{foe} is poised on a reed, and {fighter} reaps it."
    - "The beak darts, the hook shuts, and {fighter} has {foe}."
    - "Cutting the Silk: {fighter} strikes under {foe}'s Crane."
    - "{fighter} climbs {foe}'s guard in three blows: low, middle, high."
  stake_wins:
    - "{foe} knows the {shape} form. {fighter} knows the page after."
    - "{foe}'s {shape} is a fine copy. {fighter} presents the original."
    - "Two tigers, one hill, and {fighter} throws {foe} off it."
    - "The same {shape}, but {fighter}'s well is deeper than {foe}'s."
    - "They lock. Steam rises, and {fighter}'s qi floods {foe}'s."
    - "{fighter} corrects {foe}'s {shape}, firmly."
  tie:
    - "{shape} cancels {shape}, and every shutter in the street blows in."
    - "{fighter} and {foe} each fly back seven steps. Each counts the other's."
    - "Stroke for stroke alike. Somebody's master has been selling lessons."
    - "Qi pours from {fighter} and {foe} alike, and only warms the air."
    - "Needle meets needle, point to point, and both are the blunter."
  final_blow:
    - "{fighter} shows {foe} the last page of the {shape} scroll."
    - "{fighter} lands beyond {foe}. A breath later, the bamboo falls."
    - "{foe} shuts nine gates, and {fighter}'s {shape} breaks all nine."
    - "{fighter} touches {foe} once more, and the lake stands on end."
    - "Every founder of {school} strikes {foe} along with {fighter}."
    - "{shape} Ends the Winter: {fighter} finishes {foe}, and plums flower."
  spent:
    - "{fighter} begins one more stance, and falls with the leaves."
    - "The last qi leaves {fighter} in one white breath."
    - "For {school}, {fighter} stands a moment more, then drops."
    - "{fighter} goes down like a banner cut from its pole."
    - "Emptied of qi, {fighter} bows to {foe}, all the way to the ground."
    - "{fighter} reaches for more qi, finds the well dry, and sinks."
  both_spent:
    - "{fighter} and {foe} each wait for the other to fall. Both are obliged."
    - "Two lamps, and no oil: {fighter} and {foe} go out together."
    - "All forms used up, {fighter} and {foe} lie flat, and the geese go over."
    - "{fighter} and {foe} slide down back to back. One asks for wine."
    - "Drained of qi, {fighter} and {foe} bow, and topple together."
