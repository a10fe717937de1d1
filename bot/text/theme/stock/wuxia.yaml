name: wuxia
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

icons:
  light: 🐍
  heavy: 🐅
  defend: 🛡️
  counter: ☯️
  evade: 🍃
  clash: ⚔️

weapons:
  unarmed: open palm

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
    - "The innkeeper takes one look at {fighters}, another at {foes}, and starts hiding the good bowls."
    - "The challenge was nailed to the gate at dawn. By noon, every roof has been let to people who want to see {fighters} meet {foes}."
    - "The rivers and lakes are wide, but not wide enough to keep {fighters} from {foes}."
    - "The tea has been poured and the apology has not been made. That leaves {fighters} one way to answer {foes}."
    - "Ask any storyteller for the one about {fighters} and {foes}. It costs a copper, and it begins like this."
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
  out_of_time:
    - "The incense burns to ash, and {fighter} has not moved."
    - "{fighter} achieves perfect stillness, and forfeits."
    - "The gong calls {fighter} once more, and is put away."
  rout:
    - "The tree has fallen, and there is no shade left for {fighters}."
    - "For {fighters}, vengeance will have to wait ten years."
    - "With that loss, the oath that bound {fighters} is undone."
  victory:
    - "{fighter} bows, fist to palm. Tonight there will be firecrackers at the gate of {school}."
    - "By the new moon, every teahouse knows of {fighter} of {school}."
    - "Far away, the old master of {school} hears of {fighter}'s win, and almost nods."
    - "The day is {fighter}'s. By morning there is a queue to join {school}."
    - "Victorious, {fighter} of {school} straightens one sleeve, and pays for the furniture."
    - "Asked for the winner's name, {fighter} says only: a poor student of {school}."
  group_victory:
    - "{fighters} call for wine, and swear kinship over it."
    - "{fighters} bow as one, and leave silver for the tables."
    - "{fighters} take the road together, a day behind their fame."
  no_winner:
    - "The feud is left in good condition for the grandchildren."
    - "Every school goes home with its own account of the matter."
    - "Nobody wins but the carpenter."

  read:
    - "{fighter} hears the intent before the sleeve stirs."
    - "That form is in a scroll that {fighter} once had to copy."
    - "One breath drawn too early, and {fighter} can name the move."
  rethink:
    - "Like water at a stone, {fighter} goes another way."
    - "Halfway through one form, {fighter} is in another."
    - "An old scolding comes to mind, and {fighter} changes stance."
  light_hit:
    - "{foe} waits for a tiger, and {fighter} sends a viper."
    - "Dragonfly Dips: {fighter}'s {weapon}, once, under {foe}'s ribs."
    - "{fighter} strikes {foe} too lightly to leave any force to borrow."
    - "{foe}'s circle is half drawn when {fighter} slips the {weapon} through."
  heavy_hit:
    - "Tiger Leaves the Cave: {fighter} goes through {foe}'s guard, roaring."
    - "{foe} stops {fighter}'s {weapon}, but not the qi behind it."
    - "{fighter} strikes {foe}'s guard, and the tiles behind it crack."
    - "{foe} takes root, and {fighter} fells the tree with the {weapon}."
  counter_hit:
    - "{fighter} borrows {foe}'s force, and repays it with interest."
    - "Willow Sheds Snow: {fighter} bends under {foe}, and whips back."
    - "A turn of {fighter}'s {weapon}, and {foe}'s rush ends at a pillar."
    - "{foe} brings a flood, and {fighter} steers it home with the {weapon}."
  glancing_hit:
    - "{fighter} takes a strip of {foe}'s sleeve, and some skin."
    - "{foe}'s trailing heel meets {fighter}'s {weapon}."
    - "The mere wind of {fighter}'s {weapon} leaves a welt on {foe}."
    - "Plucking the Tail Feather: {fighter} just catches {foe}."
  open_hit:
    - "All {foe}'s gates stand open, and {fighter} calls at the front."
    - "{fighter} has time to name the form before it hits {foe}."
    - "{foe} takes {fighter}'s {weapon} like a practice post."
    - "{fighter} rings {foe} like the noon bell."
  blindside:
    - "{foe} stalks the cicada, and {fighter} is the oriole behind."
    - "{fighter} runs along a wall, and comes down on {foe}'s back."
    - "Busy in the east, {foe} takes {fighter}'s {weapon} from the west."
    - "Without an introduction, {fighter} gives {foe} the {weapon}."
  harmless_hit:
    - "{fighter} beats a little dust from {foe}'s robe."
    - "{foe} takes {fighter}'s {weapon} as a roof takes rain."
    - "{fighter} hits {foe} with perfect form, and nothing inside it."
    - "{fighter} misses {foe}'s vital point by a grain of rice."
  block:
    - "{fighter} stops {foe}'s {foe_weapon} between two fingers."
    - "{foe} strikes like hail, and {fighter} is an umbrella."
    - "Bolting the Temple Door: {fighter} shuts {foe} out."
    - "A roll of {fighter}'s sleeve swallows {foe}'s quick blow."
  clash:
    - "{fighter} and {foe} meet in mid-air, and land in swapped places."
    - "Qi meets qi between {fighter} and {foe}. Wine jars burst."
    - "{fighter}'s {weapon}, {foe}'s {foe_weapon}: ten strokes, ten answers."
    - "{fighter} and {foe} trade blows, and only a table suffers."
  standoff:
    - "{fighter} and {foe} fight a whole bout in their minds."
    - "After you, says {fighter}. {foe} would not dream of it."
    - "A sparrow lands between {fighter} and {foe}, and takes its time."
    - "{fighter} holds a beautiful stance. So does {foe}."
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
    - "One toe touches down, and {fighter} is aloft."
    - "Swallow Skims the Pond: {fighter} glides clear."
  failed_evade:
    - "{fighter} leaps for the eaves, and a tile comes loose."
    - "The bamboo declines to bear {fighter}'s weight."
    - "{fighter} thinks of feathers, and stays as heavy as an ox."
  miss:
    - "{fighter} soundly defeats {foe}'s shadow."
    - "For an instant, {foe} is standing on {fighter}'s {weapon}."
    - "A lantern takes the blow that {fighter} meant for {foe}."
  out_of_reach:
    - "{fighter} attacks, but {foe} is two rooftops away."
    - "The wind of {fighter}'s {weapon} barely stirs {foe}'s far sleeve."
    - "{fighter} might as well strike at the moon as at {foe}."
  wasted:
    - "{fighter} brings {foe} a lesson, but class is over."
    - "{foe} is out of it, and honour stays {fighter}'s {weapon}."
    - "{fighter}'s grudge against {foe} will have to keep."
  cut_short:
    - "{fighter} had got as far as naming the technique."
    - "{fighter}'s secret form stays a secret."
    - "The qi that {fighter} had gathered goes to the wind."
  withdraw:
    - "{fighter} alights on a far roof ridge, robes settling."
    - "Three skips put a lotus pond between {fighter} and trouble."
    - "High on a swaying bamboo, {fighter} takes a breath."
  escape:
    - "Cicada Sheds Its Shell: of {fighter}, only a robe remains."
    - "{fighter} leaves across the lake, without troubling the ferry."
    - "Of all the stratagems, {fighter} picks the best, and leaves."
  stagger:
    - "{fighter}'s qi runs backwards, and the stance goes with it."
    - "Every form that {fighter} ever learned goes blank."
    - "{fighter} totters, and this is not drunken boxing."
  fall:
    - "{fighter} manages to say 'good technique', and topples."
    - "A table breaks {fighter}'s fall, and there {fighter} stays."
    - "The root is cut, and {fighter} comes down full length."
  beaten:
    - "Among masters a touch is enough, and {fighter} bows out."
    - "{fighter} knows what the next move would have done, and stops."
    - "{fighter} has lost nothing but the bout, and some face."
  face_many:
    - "To save time, {fighter} invites {foes} to come together."
    - "Broom Sweeps the Yard: {fighter} turns on {foes}."
    - "{fighter} whirls the {weapon}, with a lesson each for {foes}."
  step_in:
    - "{foe} flies at {ally}, and {fighter} lands between them."
    - "{fighter} takes on {ally}'s debt, and {foe} collects."
    - "One sleeve sweeps {ally} clear, and {fighter} receives {foe}."
  harry:
    - "{fighter} keeps kicking stools at {foe}."
    - "From one side, {fighter} loudly corrects {foe}'s stance."
    - "{fighter}'s sleeve snaps past {foe}'s eyes."
  pressed:
    - "The formation closes its gates on {fighter}."
    - "{fighter} is finding that two fists are no match for four."
    - "Whichever way {fighter} turns, silk rustles behind."
  skill:
    - "{fighter} calls it by name, as is only polite: {skill}!"
    - "An old beggar gasps. {fighter} knows {skill}!"
    - "From the locked scrolls of {school} comes {fighter}'s {skill}."
  brutal:
    - "{fighter} turns to the page that the master tore out."
    - "Frost forms along {fighter}'s {weapon}."
    - "At {fighter}'s killing intent, the crickets stop."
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
    - "A point is sealed, and {foe} can move only the eyebrows."
    - "{foe} stops in mid-form, like a temple statue."
    - "{foe}'s qi halts at the shoulder, and the rest halts too."
  poison:
    - "A black line starts up {foe}'s wrist."
    - "{fighter} mentions that the antidote is a month's ride away."
    - "Too late, {foe} spots the hair-fine needle."
  poison_works:
    - "The venom finds another of {fighter}'s meridians."
    - "{fighter} coughs into a sleeve, and hides the sleeve."
    - "{fighter} tries to sweat the poison out, and drives it deeper."
  disarm:
    - "A tap on the wrist, and {foe} has no use of the {foe_weapon}."
    - "{fighter} tangles {foe}'s {foe_weapon} in a yard of silk."
    - "{fighter} finds a nerve, and {foe}'s fingers go to sleep."
  drain:
    - "A year of {foe}'s training flows up {fighter}'s arm."
    - "{fighter} pours from {foe} as from a full teapot."
    - "One lock of {foe}'s hair whitens, and {fighter} looks rested."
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
    - "Scorpion Lifts Its Tail: {fighter}'s heel finds {foe}."
    - "{foe}'s own force comes back, with {fighter}'s compliments."

  blinds:
    - "{fighter} of {school} bows to {foe} of {foe_school}. Each bow is exactly as shallow as manners allow."
    - "{fighter} brings greetings from {school}, and {foe} brings those of {foe_school}. Not a word of it is meant."
    - "Every master keeps one form back. {fighter} stole it from {school}, and {foe} from {foe_school}. Now to see who stole better."
    - "{fighter} of {school} begs a little instruction. {foe} of {foe_school} would be delighted. The street empties."
    - "Ten winters of carrying water have brought {fighter} here from {school}, and {foe} from {foe_school}. A gong sounds."
    - "Nobody recalls who began the feud. {fighter} of {school} and {foe} of {foe_school} each have a secret way to end it."
  rock_bid:
    - "{fighter} sinks into Iron Horse, and a flagstone cracks."
    - "Old Peak Wears the Snow: {fighter} simply stops moving."
    - "{fighter} takes the Granite Seat of {school}."
    - "One stamp from {fighter}, and tea shivers in every cup."
    - "{fighter} roots in Pine Grips the Cliff, and asks {foe} to push."
    - "Low and slow, {fighter} sets the {weapon} in Barring the Pass."
    - "Gravel creeps towards {fighter}'s feet. It is Gathering the Landslide."
    - "{fighter} breathes out, and seems to gain the weight of a pagoda."
  paper_bid:
    - "{fighter} rises on one leg: Crane Waits in the Shallows."
    - "Sleeves wide, {fighter} opens into Drying the White Wings."
    - "{fighter} walks the Cloud Step of {school}."
    - "A reed would not bend under {fighter} now."
    - "{fighter} lifts the {weapon} into Beak Above the Moon."
    - "Feather Leaves the Nest: {fighter}'s heels quit the ground."
    - "{fighter} drifts round {foe}, and leaves no footprints."
    - "From the top of a gatepost, {fighter} studies {foe} as one would a fish."
  scissors_bid:
    - "{fighter}'s wrists curl into Mantis at Prayer. It is not prayer."
    - "Elbows in, {fighter} creeps up in Stalking the Cicada."
    - "{fighter} bares the Jade Hooks of {school}."
    - "A petal drifts past {fighter}, and lands in halves."
    - "{fighter} cocks the {weapon} in Sickle Under the Leaf."
    - "Twig in the Wind: {fighter} sways, and the eyes do not."
    - "{fighter} tilts the head, and counts {foe}'s joints."
    - "Both arms snap up, and {fighter} is in Mantis Halts the Cart."
  split_bid:
    - "{fighter} stands in {shape}, and casts the shadow of {other_shape}."
    - "Two Rivers, One Boat: {fighter} flows from {shape} to {other_shape}."
    - "{fighter} offers {shape}, with {other_shape} up one sleeve."
    - "Half {shape}, half {other_shape}: {fighter}'s master would weep."
    - "{fighter} breathes in as {shape}, and out as {other_shape}."
    - "{shape} or {other_shape}? {fighter} invites {foe} to choose a gift."
    - "{fighter} marries {shape} to {other_shape}, a heresy of {school}."
    - "In Moon and Its Reflection, {fighter} shows both {shape} and {other_shape}."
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
    - "One shout from two throats, and {fighter}'s {shape} is on {foe}'s {foe_shape}."
    - "Between two drumbeats, {fighter} looses {shape}, and {foe} answers with {foe_shape}."
    - "Up the wall they go, {fighter} in {shape} and {foe} in {foe_shape}."
  last_throw:
    - "The wind drops. The prayer flags hang still. All the years of {school} go into {fighter}'s {shape}, and all those of {foe_school} into {foe}'s {foe_shape}."
    - "One move is left, and both know it. {fighter} stakes all on {shape}, for the name of {school}. {foe} answers with {foe_shape}, for the name of {foe_school}."
    - "They rise past the eaves, past the pines, and hang against the sky: {fighter} in {shape}, {foe} in {foe_shape}. Nothing has been saved for the way down."
    - "Thunder, and the first rain. Not a drop can get between {fighter} and {foe}. Then the last {shape} of {school} meets the last {foe_shape} of {foe_school}."
    - "{fighter} forgets every form but {shape}. {foe} forgets every form but {foe_shape}. Even the blind fiddler turns to watch the end."
    - "The incense is down to its last spark. {fighter} of {school} roars into {shape}, {foe} of {foe_school} into {foe_shape}, and the spark goes out."
  rock_wins:
    - "{foe}'s hooks find only stone, and {fighter}'s shoulder does the rest."
    - "Boulder Takes the Road: {fighter} rolls through {foe}'s Mantis."
    - "{foe} lands nine quick cuts. {fighter} waits, and lands one slow blow."
    - "{foe} hooks {fighter}'s arm, pulls, and is the one who moves."
    - "Avalanche at Noon: {fighter} brings the {weapon} down through {foe}'s hooks."
    - "{fighter} takes a single step, and {foe}'s Mantis is under it."
  paper_wins:
    - "{foe} cannot be moved, so {fighter} sails over and strikes from behind."
    - "Crane Crosses the Summit: {fighter} lands heel first on {foe}."
    - "{foe} is braced on every side but the sky, and {fighter} drops out of it."
    - "{foe}'s cliff has one crack, and {fighter} swoops on it with the {weapon}."
    - "Mist Swallows the Peak: {fighter}'s sleeves close, and {foe} is uprooted."
    - "{foe} heaves at a feather, and {fighter} floats round to rap the spine."
  scissors_wins:
    - "{foe} takes wing, and {fighter} hooks an ankle out of the air."
    - "Shearing the Plumes: {fighter} snips through {foe}'s wide guard."
    - "{foe} has one leg to stand on, and {fighter} reaps it."
    - "The beak darts, the hook shuts, and {fighter} has {foe} by the neck."
    - "Cutting the Silk: {fighter} slips the {weapon} under {foe}'s spread wing."
    - "{fighter} climbs {foe}'s arm in three blows: wrist, elbow, jaw."
  stake_wins:
    - "{foe} knows the {shape} form. {fighter} knows the page after."
    - "The same {shape}, but {fighter}'s well is deeper, and {foe} skids back."
    - "Palm locks to palm. Steam rises, and {fighter}'s qi floods {foe}'s."
    - "{foe}'s {shape} is a fine copy. {fighter} presents the original."
    - "Two tigers, one hill, and {fighter} throws {foe} off it."
    - "{fighter} corrects {foe}'s {shape}, firmly, in the ribs."
  tie:
    - "{shape} cancels {shape}, and every shutter in the street blows in."
    - "{fighter} and {foe} each fly back seven steps. Each counts the other's."
    - "Stroke for stroke alike. Somebody's master has been selling lessons."
    - "Qi pours from {fighter} and {foe} alike, and only warms the air."
    - "Needle meets needle, point to point, and both are the blunter."
  final_blow:
    - "Then comes the last page of the {shape} scroll, which no pupil of {school} has ever finished. {fighter} finishes it, and the clouds split from end to end."
    - "{fighter} lands beyond {foe}, back turned, and slowly lowers the {weapon}. One breath. Two. Then the whole bamboo grove slides apart, and {foe} understands."
    - "{foe} throws up every guard known to {foe_school}, nine gates deep. {fighter}'s {shape} goes through all nine, and a mile away the temple bell rings by itself."
    - "At last {fighter} sees what the old master of {school} meant. Heaven Returns to One: a touch, an inch long, and behind {foe} the lake stands on end."
    - "Every founder of {school} leans on that blow with {fighter}. It drives {foe} through a screen, a wall, and the hundred-year pride of {foe_school}."
    - "Softly, {fighter} names the stroke: {shape} Ends the Winter. It passes through {foe} like thunder through paper, and every plum tree in the valley flowers."
  spent:
    - "{fighter} begins the first stance ever learned, gets halfway, and falls with the leaves."
    - "The last qi leaves {fighter} in one white breath. The stance goes, then the knees, then the daylight."
    - "For the honour of {school}, {fighter} stands one heartbeat more. Then the earth has its turn."
    - "'Forgive me, master,' says {fighter}, and goes down like a banner cut from its pole."
    - "Emptied of qi, {fighter} brings fist to palm, bows to {foe}, and does not stop at the waist."
    - "{fighter} reaches down for more qi, hears the bucket strike dry stone, and drops."
  both_spent:
    - "{fighter} and {foe} each wait for the other to fall. Both are obliged."
    - "Two lamps, and no oil: {fighter} and {foe} go out together."
    - "{fighter} and {foe} slide down back to back. One of them asks if there is wine."
    - "All forms used up, {fighter} and {foe} lie flat, and the geese go over."
    - "Drained of qi, {fighter} and {foe} bow, meet at the forehead, and topple."
