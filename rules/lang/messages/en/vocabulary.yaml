# What is no sentence: single words, and names. rules/lang/vocabulary.go says what each part is for.
# The English names of stock things are in the code, so only the other languages list them.
name: English
locales: [en-US, en-GB]

rulebook:
  light: Light
  heavy: Heavy
  defend: Defend
  counter: Counter
  evade: Evade
  escape: Escape
  protect: Protect
  health: health
  pressure: Pressure
  weapon: weapon
  round: Round
  rock: rock
  paper: paper
  scissors: scissors
  fold: Fold
  tokens: tokens
  exchange: Exchange
  and: and
