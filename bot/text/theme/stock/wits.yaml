name: wits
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

schools:
  - the debating society
  - the law courts
  - the fish market
  - the seminary
  - the diplomatic service
  - the gutter press
  - the back benches
  - a large family

lines:
  opening:
    - "The door is shut, and there are things to be said: by {fighters}, and by {foes}."
    - "There are two versions of the truth in this room: one from {fighters}, and one from {foes}."
    - "It will only take a moment, everyone agrees. So begins the matter of {fighters} against {foes}."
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
    - "With a sigh, {fighter} withdraws the {weapon}."
    - "{fighter} concedes the point, and all the others."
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
  group_victory:
    - "{fighters} have carried the point, and try not to look it."
    - "{fighters} wait for further objections. None come."
    - "From now on, it happened the way {fighters} say it did."
  no_winner:
    - "A great deal has been said, and no mind changed."
    - "The question stays open, and so do the grudges."
    - "Everyone will remember having won. Nobody did."

  read:
    - "{fighter} can hear where this sentence is going."
    - "A throat cleared too carefully warns {fighter}."
    - "{fighter} has heard this speech before."
  rethink:
    - "{fighter} bites back one remark, and picks another."
    - "Between breath and word, {fighter} changes tack."
    - "The prepared line goes unsaid, and {fighter} improvises."
  light_hit:
    - "{foe} is ready for a speech. {fighter} needs only three words."
    - "There is nothing to rebut in {fighter}'s aside, and {foe} winces."
    - "A murmur of {fighter}'s {weapon} gets under {foe}'s skin."
    - "{fighter} slips in the {weapon} while {foe} is drawing breath."
  heavy_hit:
    - "{fighter} names the day and the hour, and {foe}'s calm cracks."
    - "No silence of {foe}'s can outlast {fighter}'s {weapon}."
    - "{foe} affects not to hear, so {fighter} says it again, slowly."
    - "{fighter} spells out the {weapon} until {foe} has to look away."
  counter_hit:
    - "{fighter} lets {foe} finish, then quotes the part that was a mistake."
    - "{foe}'s grand case has one hole, just the size of {fighter}'s {weapon}."
    - "{foe} thunders on, until {fighter} asks how {foe} could know that."
    - "In reply to {foe}'s speech, {fighter} needs only the {weapon}."
  glancing_hit:
    - "{fighter} notes that {foe} has not answered. It smarts a little."
    - "Amid the waffle, {foe} still hears some of {fighter}'s {weapon}."
    - "{fighter} picks one small slip out of {foe}'s rambling."
    - "The tail end of {fighter}'s {weapon} is enough to nettle {foe}."
  open_hit:
    - "{foe} is lost for words, so {fighter} supplies some."
    - "Into {foe}'s stammering, {fighter} drops the {weapon}."
    - "{fighter} finishes {foe}'s sentence, in the worst way possible."
    - "Unable to interrupt, {foe} hears all of {fighter}'s {weapon}."
  blindside:
    - "{foe} is busy with someone else when {fighter} recalls a detail."
    - "In the middle of another quarrel, {foe} hears {fighter}'s {weapon}."
    - "{fighter} adds a footnote, and {foe} wishes it unsaid."
    - "{foe} forgot that {fighter} was listening, and is painfully reminded."
  harmless_hit:
    - "{fighter} is quite right, and {foe} does not care."
    - "{foe} has had worse than {fighter}'s {weapon} from relatives."
    - "{fighter} scores a point that {foe} can easily spare."
    - "The sting in {fighter}'s {weapon} is lost on {foe}."
  block:
    - "{fighter} lets {foe}'s remark lie there until it looks silly."
    - "{foe} tries the {foe_weapon}. {fighter} studies the ceiling."
    - "Politely, {fighter} asks whether {foe} said something."
    - "{foe} fishes for a reaction, and {fighter} is not biting."
  clash:
    - "{fighter} and {foe} each demand to be allowed to finish."
    - "{fighter}'s {weapon} and {foe}'s {foe_weapon} drown each other out."
    - "Both voices rise, and neither {fighter} nor {foe} hears a word."
    - "{fighter} interrupts {foe}, who was interrupting."
  standoff:
    - "{fighter} and {foe} each leave a silence for the other to fill."
    - "After you, says {fighter}. {foe} would not dream of it."
    - "{fighter} and {foe} agree that it has been cold lately."
    - "An eyebrow from {fighter} is answered by one from {foe}."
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
  failed_evade:
    - "{fighter} tries to change the subject, but it will not change."
    - "{fighter} starts an anecdote, and it leads straight back."
    - "As diversions go, {fighter}'s is rather obvious."
  miss:
    - "{fighter} makes the point, but {foe} is on another subject."
    - "{foe} has moved on, leaving {fighter}'s {weapon} beside the point."
    - "{fighter} demolishes something that {foe} never quite said."
  out_of_reach:
    - "{foe} is several subjects away, and {fighter} cannot catch up."
    - "{fighter} offers the {weapon}, but {foe} is not taking comments."
    - "There is no drawing {foe} back in, though {fighter} tries."
  wasted:
    - "{fighter} has the perfect line, and {foe} is no longer arguing."
    - "With {foe} out of it, {fighter} saves the {weapon} for the memoirs."
    - "{fighter} rounds on {foe}, but that matter is closed."
  cut_short:
    - "{fighter}'s best line will never be heard."
    - "{fighter} had been just about to explain."
    - "The rest of {fighter}'s {weapon} must be imagined."
  withdraw:
    - "The talk drifts to safer matters, and {fighter} with it."
    - "{fighter} retires behind a hedge of generalities."
    - "For now, none of this seems to be about {fighter}."
  escape:
    - "{fighter} finds the one polite formula that ends the conversation."
    - "Somehow the subject is closed, with {fighter} admitting nothing."
    - "{fighter} will be happy to discuss it on some other day, meaning never."
  stagger:
    - "{fighter} starts three sentences, and finishes none."
    - "Colour rising, {fighter} can only splutter."
    - "Every word that {fighter} knows goes missing at once."
  fall:
    - "{fighter}'s voice cracks, and there is no more argument in it."
    - "At last {fighter} stares at the floor, and denies nothing."
    - "{fighter} looks for one more answer, and there is none."
  beaten:
    - "That point decides it, and {fighter} knows as much."
    - "{fighter} could go on, but it would only be talking."
    - "Dignity mostly intact, {fighter} has lost the argument."
  face_many:
    - "{fighter} has an answer for {foes}, all in one breath."
    - "The next remark from {fighter} is addressed to {foes} alike."
    - "{fighter} widens the {weapon} to include {foes}."
  step_in:
    - "{fighter} answers {foe} before {ally} has to."
    - "Anything {foe} has to say to {ally} can be said to {fighter}."
    - "{foe} starts on {ally}, and {fighter} objects."
  harry:
    - "{fighter} corrects {foe}'s grammar."
    - "Each time {foe} pauses, {fighter} sighs."
    - "{fighter} keeps asking {foe} to speak up."
  pressed:
    - "{fighter} cannot answer everyone at once."
    - "The voices come at {fighter} with no gap between them."
    - "Whichever way {fighter} turns, someone is saying something."
  skill:
    - "{fighter} has been saving this: {skill}."
    - "With a change of tone, {fighter} begins {skill}."
    - "Anyone from {school} would recognise {fighter}'s {skill}."
  brutal:
    - "{fighter} decides to say the unforgivable thing."
    - "Very softly, {fighter} makes it personal."
    - "The last courtesy drops out of {fighter}'s {weapon}."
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
    - "{fighter} does {foe}'s {foe_weapon} first, in {foe}'s voice."
    - "After that, {foe} can hardly use the {foe_weapon} with a straight face."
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

  blinds:
    - "{fighter} and {foe} exchange courtesies. Each has rehearsed this, and each won the rehearsal."
    - "{fighter} hopes that this can be kept civil. So does {foe}. Both are holding something back."
    - "{fighter} learnt to argue from {school}, and {foe} from {foe_school}. Neither learnt to stop."
  rock_bid:
    - "{fighter} would like to define a few terms."
    - "{fighter} asks {foe} to confirm one small fact."
    - "Firstly, says {fighter}, with an air of having a ninthly."
    - "{fighter} goes over the dates again, in order."
    - "A harmless premise is laid down by {fighter}."
    - "{fighter} trims the {weapon} to what can be proved."
  paper_bid:
    - "A tremor enters {fighter}'s voice."
    - "{fighter} asks whether {foe} has no shame."
    - "Widows and orphans begin to figure in {fighter}'s {weapon}."
    - "{fighter} needs a moment before going on."
    - "{fighter} had sworn not to get angry, and mentions it."
    - "Something like a tear is assembling in {fighter}'s eye."
  scissors_bid:
    - "{fighter} has always admired {foe}, and says so."
    - "A slow smile from {fighter} warms the room."
    - "{fighter} drops to a confiding murmur."
    - "Surely, says {fighter}, we are all friends here."
    - "{fighter} wraps the {weapon} in a compliment."
    - "{fighter} finds {foe} wonderfully amusing."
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
  throw:
    - "They come to the point: {fighter} by {shape}, {foe} by {foe_shape}."
    - "The preamble ends. It is {fighter}'s {shape} against {foe}'s {foe_shape}."
    - "{fighter} appeals to {shape}, and {foe} answers with {foe_shape}."
  last_throw:
    - "There is one thing left to say on each side. {fighter} says it with {shape}, and {foe} with {foe_shape}."
    - "Hoarse by now, they sum up: {fighter} resting everything on {shape}, {foe} on {foe_shape}."
    - "Nothing said next can be taken back. {fighter} chooses {shape}, and {foe} chooses {foe_shape}."
  rock_wins:
    - "{fighter} thanks {foe} for the compliment, and repeats the question."
    - "{foe} is delightful, but {fighter} has the dates."
    - "Step by step, {fighter} shows what {foe}'s smile was covering."
  paper_wins:
    - "{foe} is correct in every detail, and {fighter} makes it sound monstrous."
    - "One cry from {fighter}'s heart scatters {foe}'s tidy premises."
    - "{foe} is still listing reasons when {fighter}'s grief drowns them."
  scissors_wins:
    - "{fighter} is so nice about it that {foe}'s fury looks absurd."
    - "{foe} storms, and {fighter} admires the weather."
    - "One kind word from {fighter}, and {foe} forgets to be outraged."
  stake_wins:
    - "Both rely on {shape}, but {fighter} has laid more ground than {foe}."
    - "Beside {fighter}'s {shape}, {foe}'s sounds second hand."
    - "{foe} makes the speech well. {fighter} makes it better."
  tie:
    - "{fighter} and {foe} say much the same thing, and both resent it."
    - "So much {shape}, and nobody is persuaded."
    - "The conversation arrives back where it began."
  final_blow:
    - "{fighter} has just one more thing to say, and says it quietly. {foe} will be hearing it for years."
    - "Then {fighter} returns to the very first thing {foe} said, and it is plain where all of this was leading."
    - "{fighter} brings the {weapon} to a close, and leaves a pause in which {foe} might reply. It is a long one."
  spent:
    - "{fighter} begins one more objection, and cannot find the end of it."
    - "Out of answers, {fighter} asks for a glass of water."
    - "In a very small voice, {fighter} gives in."
  both_spent:
    - "{fighter} and {foe} have talked each other into silence."
    - "Neither {fighter} nor {foe} has the voice left to gloat."
    - "{fighter} has forgotten what it was about, and {foe} cannot help."
