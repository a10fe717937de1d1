name: wits
language: en
about: An argument or an interrogation, in which nobody is touched.
bodily_harm: false

words:
  light: Needle
  heavy: Confront
  defend: Ignore
  counter: Rebut
  evade: Digress
  escape: Bow out
  protect: Speak up
  health: resolve
  pressure: Fluster
  weapon: rhetoric
  round: Round
  rock: Logic
  paper: Passion
  scissors: Charm
  fold: Drop it
  tokens: poise
  exchange: Exchange
  and: and
  clean_win: Unanswerable
  costly_win: Point carried
  narrow_win: Barely carried

icons:
  light: 💬
  heavy: 👉
  defend: 🤐
  counter: ⚖️
  evade: 🎭
  clash: 🗯️

weapons:
  sword: argument
  club: insult
  dagger: sarcasm
  spear: question
  shield: denial
  maul: accusation
  rapier: irony
  flail: tirade
  unarmed: plain talk
  bare hands: plain talk
  fists: plain talk

schools:
  - the debating society
  - the law courts
  - the fish market
  - the seminary
  - the diplomatic service
  - the gutter press
  - the back benches
  - a large family
  - the coffee houses
  - the parish council
  - the auction rooms
  - the stage

lines:
  opening:
    - "The door shuts on {fighters}, {foes} and much to be said."
    - "There is the truth according to {fighters}, and that of {foes}."
    - "This will only take a moment: {fighters} against {foes}."
    - "Talk dies along the table. All eyes go to {fighters} and {foes}."
    - "It starts politely enough, between {fighters} and {foes}."
    - "Somebody had to raise it, and now it is {fighters} against {foes}."
  arrival:
    - "{fighter} has listened for long enough."
    - "A cough announces that {fighter} has something to add."
    - "Unasked, {fighter} of {school} offers an opinion."
  removal:
    - "Nothing further is required of {fighter}."
    - "The conversation closes over {fighter}'s place in it."
    - "{fighter} is thanked, and not asked to go on."
  yield:
    - "{fighter} says the hardest thing: very well."
    - "{fighter} concedes the point, and all the others."
    - "With a sigh, {fighter} takes it all back."
    - "Have it your way, says {fighter}."
    - "{fighter} may, on reflection, have been misinformed."
    - "An apology is got out of {fighter}, a word at a time."
  out_of_time:
    - "{fighter}'s silence is taken for an answer."
    - "The perfect reply will come to {fighter} tomorrow."
    - "{fighter} lets the pause run until it is a concession."
  rout:
    - "Without that voice, there is no case left for {fighters}."
    - "Suddenly it was never the opinion of {fighters} at all."
    - "After that, not another word comes from {fighters}."
  victory:
    - "The last word goes to {fighter}."
    - "{fighter}'s version is the one that will be repeated."
    - "Nobody is left to contradict {fighter}, who enjoys the quiet."
    - "The room has made up its mind, and agrees with {fighter}."
    - "{fighter} has won, and is unbearably gracious about it."
    - "Let the minutes show that {fighter} was right."
  group_victory:
    - "{fighters} have carried the point, and try not to look it."
    - "{fighters} wait for further objections. None come."
    - "From now on, it happened the way {fighters} say it did."
  no_winner:
    - "A great deal has been said, and no mind changed."
    - "The question stays open, and so do the grudges."
    - "Everyone will remember having won. Nobody did."
  after_clean_win:
    - "The winner's view prevails, and the loser makes one concession besides."
    - "The winner's view prevails, and the loser answers one question truthfully."
    - "The winner's view prevails, and they say who else has been won over."
  after_costly_win:
    - "The winner's view prevails, but they make one small concession."
    - "The winner's view prevails. They say what they let slip on the way."
    - "The winner's view prevails. They name someone whom they have offended."
  after_narrow_win:
    - "The winner's view prevails, but the loser names one real compromise."
    - "The winner's view prevails for now. The loser says what would reopen the matter."
    - "The winner's view prevails, but the loser adds one condition."
  after_win:
    - "The winner's view prevails, and the loser says what they have to admit."
    - "The winner's view prevails, and the loser names one concession."
    - "The winner's view prevails, and the loser says what they will now do about it."

  read:
    - "{fighter} can hear where this sentence is going."
    - "A throat cleared too carefully warns {fighter}."
    - "{fighter} has heard this speech before."
    - "A glance at the door tells {fighter} what comes next."
    - "{fighter} can read notes upside down."
    - "That pause was rehearsed, and {fighter} knows for what."
  rethink:
    - "{fighter} bites back one remark, and picks another."
    - "Between breath and word, {fighter} changes tack."
    - "The prepared line goes unsaid, and {fighter} improvises."
    - "Or rather, says {fighter}, and starts afresh."
    - "{fighter} quietly turns over two pages of notes."
    - "A cough covers {fighter}'s change of plan."
  light_hit:
    - "{foe} is ready for a speech. {fighter} needs only three words."
    - "There is nothing to rebut in {fighter}'s aside, and {foe} winces."
    - "One murmur from {fighter} leaves {foe} smarting."
    - "{foe} had not reckoned on {fighter}'s {weapon}, and it shows."
    - "Really? says {fighter}, and {foe} has prepared for all but that."
    - "{fighter} gets {foe}'s name slightly wrong. It rankles."
  heavy_hit:
    - "{fighter} names the day and the hour, and {foe}'s calm cracks."
    - "{foe} can ignore a great deal, but not {fighter}'s {weapon}."
    - "{foe} affects not to hear, so {fighter} says it again, slowly."
    - "{fighter} spells it out until {foe} has to look away."
    - "{fighter} reads the letter aloud, and {foe} cannot ignore it."
    - "Yes or no? {fighter} keeps asking until {foe} flinches."
  counter_hit:
    - "{foe}'s grand speech made no allowance for {fighter}'s {weapon}."
    - "{fighter} lets {foe} finish, then quotes the worst part back."
    - "{foe}'s case has one hole, and {fighter} strolls through it."
    - "{foe} thunders on, until {fighter} asks for the evidence."
    - "{foe} says too much, and {fighter} was taking notes."
    - "That is not what {foe} said yesterday, as {fighter} recalls."
  glancing_hit:
    - "{fighter} notes that {foe} has not answered. It smarts a little."
    - "Amid the waffle, {foe} still hears {fighter} snort."
    - "{fighter} picks one small slip out of {foe}'s rambling."
    - "Just a hint of {fighter}'s {weapon} is enough to nettle {foe}."
    - "{foe} nearly gets off the subject, but {fighter} adds a barb."
    - "One word of {fighter}'s follows {foe} into the digression."
  open_hit:
    - "{foe} is lost for words, so {fighter} supplies some."
    - "Into {foe}'s stammering, {fighter} drops one cold fact."
    - "{fighter} finishes {foe}'s sentence, in the worst way possible."
    - "{foe} has no answer to {fighter}'s {weapon}, and everyone sees it."
    - "{fighter} kindly explains to the room what is wrong with {foe}."
    - "While {foe} gapes, {fighter} goes through the whole list."
  blindside:
    - "{foe} is busy with someone else when {fighter} recalls a detail."
    - "Deep in another quarrel, {foe} overhears {fighter}'s verdict."
    - "{fighter} adds a footnote, and {foe} wishes it unsaid."
    - "{foe} forgot that {fighter} was listening, and is reminded."
    - "From the sofa, {fighter} lets slip what {foe} said in private."
    - "{foe} is winning elsewhere, until {fighter} brings up the money."
  harmless_hit:
    - "{fighter} is quite right, and {foe} does not care."
    - "{fighter} is cutting, but {foe} has had worse from relatives."
    - "{fighter} scores a point that {foe} can easily spare."
    - "The sting in {fighter}'s remark is lost on {foe}."
  block:
    - "{fighter} lets {foe}'s remark lie there until it looks silly."
    - "Politely, {fighter} asks whether {foe} said something."
    - "{foe} fishes for a reaction, and {fighter} is not biting."
    - "{foe} tries a barb. {fighter} studies the ceiling."
    - "{fighter} meets {foe}'s jibe with an offer of more tea."
    - "{foe} is witty, and {fighter} waits for it to pass."
  clash:
    - "{fighter} and {foe} each demand to be allowed to finish."
    - "Both voices rise, and neither {fighter} nor {foe} hears a word."
    - "{fighter} interrupts {foe}, who was interrupting."
    - "{fighter} and {foe} drown each other out."
    - "Liar, says {fighter}. Liar, says {foe}. Neither is hurt."
    - "Two fine speeches, {fighter}'s and {foe}'s, at the same time."
  standoff:
    - "{fighter} and {foe} each leave a silence for the other to fill."
    - "After you, says {fighter}. {foe} would not dream of it."
    - "{fighter} and {foe} agree that it has been cold lately."
    - "An eyebrow from {fighter} is answered by one from {foe}."
    - "The clock has more to say than {fighter} or {foe}."
    - "{fighter} has no comment. {foe} has nothing to add."
  idle_guard:
    - "{fighter} waits for a retort that {foe} cannot assemble."
    - "{foe} is speechless, and {fighter} mistakes it for tactics."
    - "Carefully admitting nothing, {fighter} lets {foe} flounder."
  lull:
    - "Everyone has lost the thread."
    - "Footsteps pass outside, and are listened to gratefully."
    - "Mouths open, and close again."
  evade:
    - "{fighter} answers a different question, beautifully."
    - "That reminds {fighter} of a story."
    - "{fighter} wonders what is really meant by the word truth."
    - "{fighter} admires the curtains, and soon everyone does."
    - "Three clauses later, {fighter} is on quite another topic."
    - "A well-timed joke gets {fighter} off the subject."
  failed_evade:
    - "{fighter} tries to change the subject, but it will not change."
    - "{fighter} starts an anecdote, and it leads straight back."
    - "As diversions go, {fighter}'s is rather obvious."
    - "{fighter} mentions the weather. Nobody looks."
    - "{fighter} tries a joke, and it dies in the silence."
    - "Where was I, asks {fighter}, and is told exactly."
  miss:
    - "{fighter} makes the point, but {foe} is on another subject."
    - "{fighter} demolishes something that {foe} never quite said."
    - "{foe} has moved on, leaving {fighter} beside the point."
    - "{fighter}'s retort would have silenced {foe} a minute ago."
    - "{foe} is chatting to someone else, and misses {fighter}'s gibe."
    - "{fighter} tries to pin {foe} down, and quotes the wrong line."
  out_of_reach:
    - "{foe} is several subjects away, and {fighter} cannot catch up."
    - "There is no drawing {foe} back in, though {fighter} tries."
    - "{fighter} has a comment, but {foe} is not taking any."
  wasted:
    - "{fighter} has the perfect line, and {foe} is no longer arguing."
    - "{fighter} rounds on {foe}, but that matter is closed."
    - "With {foe} out of it, {fighter} saves the line for the memoirs."
  cut_short:
    - "{fighter}'s best line will never be heard."
    - "{fighter} had been just about to explain."
    - "The rest of {fighter}'s remark must be imagined."
  withdraw:
    - "The talk drifts to safer matters, and {fighter} with it."
    - "{fighter} retires behind a hedge of generalities."
    - "For now, none of this seems to be about {fighter}."
    - "{fighter} wanders to the window, and out of the argument."
    - "By now {fighter} is speaking purely hypothetically."
    - "{fighter} notices the time, and edges towards the coats."
  escape:
    - "{fighter} finds the one polite formula that ends the conversation."
    - "Somehow the subject is closed, with {fighter} admitting nothing."
    - "{fighter} will be happy to discuss it on some other day, meaning never."
  stagger:
    - "{fighter} starts three sentences, and finishes none."
    - "Colour rising, {fighter} can only splutter."
    - "Every word that {fighter} knows goes missing at once."
    - "But, says {fighter}. But. But."
    - "{fighter} loses the place, the thread and the temper."
    - "Everyone is looking, and {fighter}'s mind is a blank."
  fall:
    - "{fighter}'s voice cracks, and there is no more argument in it."
    - "At last {fighter} stares at the floor, and denies nothing."
    - "{fighter} looks for one more answer, and there is none."
    - "{fighter}'s story comes apart, and {fighter} with it."
    - "It all comes out. {fighter} has nothing left to defend."
    - "{fighter} sits down slowly, and says no more."
  beaten:
    - "That point decides it, and {fighter} knows as much."
    - "{fighter} could go on, but it would only be talking."
    - "Dignity mostly intact, {fighter} has lost the argument."
    - "The chair rules against {fighter}."
    - "A murmur goes round, and {fighter} has lost the room."
    - "{fighter} has been caught out, and that was the wager."
  face_many:
    - "{fighter} has an answer for {foes}, all in one breath."
    - "The next remark from {fighter} is addressed to {foes} alike."
    - "{fighter} widens the charge to include {foes}."
  step_in:
    - "{fighter} answers {foe} before {ally} has to."
    - "Anything {foe} has to say to {ally} can be said to {fighter}."
    - "{foe} starts on {ally}, and {fighter} objects."
  harry:
    - "{fighter} corrects {foe}'s grammar."
    - "Each time {foe} pauses, {fighter} sighs."
    - "{fighter} keeps asking {foe} to speak up."
    - "{fighter} yawns through {foe}'s best passage."
    - "Hear, hear, says {fighter}, in all {foe}'s wrong places."
    - "{fighter} stirs a cup, loudly, whenever {foe} begins."
  pressed:
    - "{fighter} cannot answer everyone at once."
    - "The voices come at {fighter} with no gap between them."
    - "Whichever way {fighter} turns, someone is saying something."
    - "{fighter} is three questions behind, and slipping."
    - "It is starting to feel like a trial to {fighter}."
    - "{fighter} looks for one friendly face, and is interrupted."
  skill:
    - "{fighter} has been saving this: {skill}."
    - "With a change of tone, {fighter} begins {skill}."
    - "Anyone from {school} would recognise {fighter}'s {skill}."
  brutal:
    - "{fighter} decides to say the unforgivable thing."
    - "Very softly, {fighter} makes it personal."
    - "The last courtesy drops out of {fighter}'s voice."
  rattle:
    - "{foe} laughs, a little too late."
    - "{foe} begins to wonder how much {fighter} knows."
    - "The room feels warmer to {foe} than it did."
  steady:
    - "{fighter} takes a pause, and makes it look deliberate."
    - "{fighter}'s voice comes back down to its usual pitch."
    - "It occurs to {fighter} that there is no hurry."
  daze:
    - "{foe} is still working out what {fighter} meant by that."
    - "{foe} can no longer tell when {fighter} is serious."
    - "Busy replaying the last remark, {foe} stops listening."
  stun:
    - "{foe}'s mouth opens, and nothing comes of it."
    - "In all {foe}'s rehearsals, {fighter} never did that."
    - "{foe} is, for once, speechless."
  poison:
    - "{fighter} leaves {foe} with one small doubt, to keep."
    - "{fighter} mentions a name, and {foe} cannot stop hearing it."
    - "What if {fighter} is right? The thought moves in with {foe}."
  poison_works:
    - "That earlier remark is still gnawing at {fighter}."
    - "The doubt comes back to {fighter}, and has grown."
    - "{fighter} thinks about it again, and it is worse."
  disarm:
    - "{fighter} agrees, which leaves {foe}'s {foe_weapon} with no use."
    - "After that, {foe} can hardly use the {foe_weapon} with a straight face."
    - "{fighter} makes {foe}'s {foe_weapon} look ridiculous."
  drain:
    - "The smaller {foe}'s voice gets, the richer {fighter}'s."
    - "{foe}'s discomfort does {fighter} a world of good."
    - "{fighter} takes heart, and it is {foe}'s."
  armour:
    - "{fighter} admits a small fault before anyone can raise it."
    - "A fixed and pleasant smile settles on {fighter}."
    - "{fighter} resolves to take nothing personally."
  focus:
    - "{fighter} notices what {foe} does just before a fib."
    - "Now {fighter} listens to what {foe} leaves out."
    - "{fighter} has learnt the tune of {foe}'s sentences."
  riposte:
    - "{fighter} repeats {foe}'s words, with one small improvement."
    - "{foe}'s attempt earns a dry word from {fighter}, and it stings."
    - "Is that all, asks {fighter}, and {foe} reddens."

  runs_free:
    - "Nobody presses the point, and {fighter} asks for their coat."
    - "{fighter} remarks on the hour, and no one objects."
    - "Unchallenged, {fighter} drifts two guests nearer to the door."
    - "{fighter} changes the subject, and it stays changed."
    - "No question comes, so {fighter} begins on the goodbyes."
    - "{fighter} spots an old friend across the room, and is let go."
  slips_past:
    - "{fighter} answers a different question, beautifully."
    - "The charge slides off {fighter}, who is already standing up."
    - "{fighter} promises to put it in writing, some time."
    - "{fighter} laughs as if it were a joke, and it becomes one."
    - "{fighter} cannot recall, and is so sorry."
    - "By the end of the anecdote, {fighter} is in the hall."
  clears_the_way:
    - "In the silence after that, {fighter} picks up their gloves."
    - "{fighter} closes one line of inquiry for good."
    - "That leaves one question fewer for {fighter}."
    - "{fighter} scores, and takes it as leave to go."
    - "While they look for a reply, {fighter} looks for the door."
    - "{fighter} makes it a little ruder to keep them."
  got_away:
    - "The door clicks, and nothing has been admitted by {fighters}."
    - "Only later does anyone notice that no answer came from {fighters}."
    - "A carriage is called for {fighters}, and the moment has gone."
  run_down:
    - "A chair is pushed back into place by {fighters}. Nobody is leaving."
    - "There is no subject left but the one chosen by {fighters}."
    - "The last excuse is politely returned by {fighters}."
  after_getaway:
    - "Whoever slipped away keeps their secret, and names who now suspects it."
    - "No answer was given. The questioners say what they make of that."
    - "Whoever slipped away says what they had to promise in order to leave."
  digs_in:
    - "Nobody asks, and {fighter} volunteers nothing."
    - "{fighter} lets the silence run, and the clock with it."
    - "{fighter} studies the ceiling, at leisure."
    - "Unpressed, {fighter} goes over the story once more."
    - "{fighter} asks for a glass of water, and drinks it slowly."
    - "Another minute goes by, and {fighter} has not spent a word."
  holds_firm:
    - "{fighter} has nothing to add."
    - "The barb lands on {fighter} like rain on slate."
    - "{fighter} gives the same answer, in the same words."
    - "{fighter} waits until it is clear that no reply is coming."
    - "{fighter} refers them to the earlier statement."
    - "Not a muscle moves in the face of {fighter}."
  buys_time:
    - "{fighter} sends them back to their notes."
    - "That will take a while to answer, as {fighter} well knows."
    - "{fighter} raises a point of order, and it is a good one."
    - "The questioners confer, and {fighter} rests."
    - "{fighter} makes them begin again from the beginning."
    - "{fighter} starts a quarrel on the other side of the table."
  held_out:
    - "The bell goes, and not an inch has been given by {fighters}."
    - "There is a knock: somebody has come for {fighters}."
    - "The hour is up, and the last word is left to {fighters}."
  overrun:
    - "The silence cracks at last, under the patience of {fighters}."
    - "With minutes to spare, it all comes out in front of {fighters}."
    - "The story is taken apart by {fighters}, and will not go back together."
  after_holding_out:
    - "Nothing was conceded. Those who held out say who is impressed."
    - "The matter is dropped for now. The other side says when it will be raised again."
    - "Those who held out keep their ground, and name the goodwill that it has cost."

  blinds:
    - "{fighter} and {foe} have each rehearsed this, and each won."
    - "{fighter} hopes to keep this civil. So does {foe}. Neither will."
    - "{fighter} learnt to argue from {school}, {foe} from {foe_school}."
  rock_bid:
    - "{fighter} would like to define a few terms."
    - "{fighter} asks {foe} to confirm one small fact."
    - "Firstly, says {fighter}, with an air of having a ninthly."
    - "{fighter} goes over the dates again, in order."
    - "A harmless premise is laid down by {fighter}."
    - "{fighter} lays out the papers, and squares their edges."
  paper_bid:
    - "A tremor enters {fighter}'s voice."
    - "{fighter} asks whether {foe} has no shame."
    - "{fighter} needs a moment before going on."
    - "{fighter} had sworn not to get angry, and mentions it."
    - "Something like a tear is assembling in {fighter}'s eye."
    - "Widows and orphans begin to figure in {fighter}'s remarks."
  scissors_bid:
    - "{fighter} has always admired {foe}, and says so."
    - "A slow smile from {fighter} warms the room."
    - "{fighter} drops to a confiding murmur."
    - "Surely, says {fighter}, we are all friends here."
    - "{fighter} finds {foe} wonderfully amusing."
    - "{fighter} refills {foe}'s glass, and asks after the family."
  split_bid:
    - "{fighter}'s words are all {shape}, but the tone is {other_shape}."
    - "A sentence of {fighter}'s starts in {shape} and ends in {other_shape}."
    - "{fighter} tries a little {shape}, then a little {other_shape}."
    - "On the one hand {shape}, from {fighter}; on the other, {other_shape}."
    - "{fighter} seasons {shape} with a pinch of {other_shape}."
    - "{foe} hears {shape} in {fighter}'s voice, with {other_shape} under it."
  fold:
    - "{fighter} withdraws the remark, for now."
    - "That was never the real issue, {fighter} finds."
    - "{fighter} lets {foe} have that one, with a thin smile."
    - "Let us not quibble, says {fighter}, who was quibbling."
    - "{fighter} sees where {foe} is leading, and declines to go."
    - "{fighter} will come back to that point. Possibly."
  throw:
    - "They come to the point: {fighter} by {shape}, {foe} by {foe_shape}."
    - "{fighter} appeals to {shape}, and {foe} answers with {foe_shape}."
    - "The preamble ends: {fighter}'s {shape}, {foe}'s {foe_shape}."
    - "Cards on the table. {shape} from {fighter}, {foe_shape} from {foe}."
    - "The room hushes for {fighter}'s {shape} and {foe}'s {foe_shape}."
    - "{fighter} trusts to {shape}. {foe} is counting on {foe_shape}."
  last_throw:
    - "Last words: {fighter}'s with {shape}, {foe}'s with {foe_shape}."
    - "Hoarse, they sum up: {fighter} on {shape}, {foe} on {foe_shape}."
    - "No taking this back. {fighter} picks {shape}, {foe} {foe_shape}."
  rock_wins:
    - "{fighter} thanks {foe} for the compliment, and repeats the question."
    - "{foe} is delightful, but {fighter} has the dates."
    - "Step by step, {fighter} shows what {foe}'s smile was covering."
    - "{foe} twinkles. {fighter} points out that it does not follow."
    - "{fighter} adds up the figures, and {foe}'s charm is not among them."
    - "Flattery gets {foe} as far as {fighter}'s second premise."
  paper_wins:
    - "One cry from {fighter}'s heart scatters {foe}'s tidy premises."
    - "{foe} is still listing reasons when {fighter}'s grief drowns them."
    - "{foe} is correct, and {fighter} makes it sound monstrous."
    - "{foe} has the figures, but {fighter} has the room in tears."
    - "Have you no heart, cries {fighter}, and {foe}'s proof goes cold."
    - "Nobody hears {foe}'s therefore over {fighter}'s outrage."
  scissors_wins:
    - "{fighter} is so nice about it that {foe}'s fury looks absurd."
    - "{foe} storms, and {fighter} admires the weather."
    - "One kind word from {fighter}, and {foe} forgets to be outraged."
    - "{fighter} winks, and the room giggles through {foe}'s big moment."
    - "{foe} weeps, and {fighter} steals the scene with a handkerchief."
    - "It is hard to stay angry at {fighter}, and {foe} cannot."
  stake_wins:
    - "Both rely on {shape}, but {fighter} has laid more ground than {foe}."
    - "Beside {fighter}'s {shape}, {foe}'s sounds second hand."
    - "{foe} makes the speech well. {fighter} makes it better."
    - "{fighter} takes {foe}'s own line, and goes one further."
    - "{foe} runs out of {shape} a sentence before {fighter} does."
    - "The same appeal, but the room believes {fighter}, not {foe}."
  tie:
    - "{fighter} and {foe} say much the same thing, and both resent it."
    - "So much {shape}, and nobody is persuaded."
    - "The conversation arrives back where it began."
  final_blow:
    - "{fighter} says one quiet thing that {foe} will hear for years."
    - "{fighter} quotes the first thing {foe} said, and the trap shuts."
    - "{fighter} leaves a pause for {foe}'s reply. It is a long one."
    - "No further questions, says {fighter}, and {foe} knows why."
    - "Even {foe}'s friends are nodding along with {fighter}."
    - "With that stroke of {shape}, {fighter} closes the case on {foe}."
  spent:
    - "{fighter} begins one more objection, and cannot find the end of it."
    - "Out of answers, {fighter} asks for a glass of water."
    - "In a very small voice, {fighter} gives in."
    - "{fighter}'s poise goes all at once, like a dropped tray."
    - "{fighter} turns the page of notes, and the next is blank."
    - "Talked to a standstill, {fighter} sinks into a chair."
  both_spent:
    - "{fighter} and {foe} have talked each other into silence."
    - "Neither {fighter} nor {foe} has the voice left to gloat."
    - "{fighter} has forgotten what it was about, and {foe} cannot help."
