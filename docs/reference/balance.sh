#!/usr/bin/env bash
# Prints the figures of one table of balance.md. The argument names the table: best-play, pressure-options, effects, weapons,
# archetypes, archetype-play, swords-opening, swords-options, styles, one-button, groups, goals-of-two or goals.
# Needs duelbot and jq.
set -euo pipefail

# setup RULES OPTIONS FIRST SECOND prints a record's setup.
setup() { echo "{\"rules\":\"$1\",\"options\":{$2},\"fighters\":[{$3},{$4}]}"; }
percent='def percent: . * 1000 | round / 10;'
score() { duelbot odds - --json | jq -j "$percent"'" \(.score | percent) |"'; }
odds() { duelbot odds - --json | jq -r "$percent"'" \(.score | percent) | \(.draw | percent) | \(.rounds_median) |"'; }
played() { duelbot sim - --play "$1" -n "$2" --json | jq -j "$percent"'" \((.wins[0] + .draws / 2) / .matches | percent) |"'; }
# group SIZE prints a flanking melee of so many a side, and seats SIZE FIRST SECOND a style for each of its seats.
group() { jq -n --argjson size "$1" '{rules: "pressure", options: {melee: "flank"}, fighters: [{side: (0, 1)} as $f | range($size) | $f]}'; }
seats() { jq -nr --argjson size "$1" '[$ARGS.positional[] as $style | range($size) | $style] | join(",")' --args "$2" "$3"; }
# archetype NAME prints what an archetype puts on a sheet. With no name, that is the default sheet.
archetype() {
  printf 'name,archetype\nx,%s\n' "$1" | duelbot roster check - --json |
    jq -r '.[0] | {reflexes, agility, composure, initiative, weapon, skill} | del(.skill | nulls) | tojson | .[1:-1]'
}
archetypes=(knight berserker fencer rogue brawler marksman mage civilian)

case ${1:?which table?} in
best-play)
  setup pressure "" "" "" | duelbot odds -
  setup pressure "" "" "" | duelbot sim - --play master,master -n 20000
  ;;
swords-opening)
  setup swords "" "" "" | duelbot odds -
  ;;
goals-of-two)
  # Each foe has three cells: no goal, escape and hold. A cell is the score, and then the median rounds.
  for foe in '' '"health":8' '"health":8,"reflexes":2'; do
    printf '| %s |' "${foe:-default}"
    for goal in '' '"goal":{"kind":"escape","side":0}' '"goal":{"kind":"hold","side":0}'; do
      setup pressure "$goal" "" "$foe" | duelbot odds - --json | jq -j "$percent"'" \(.score | percent) (\(.rounds_median)) |"'
    done
    echo
  done
  ;;
archetypes)
  for row in "${archetypes[@]}"; do
    printf '| %s |' "$row"
    for column in "" "${archetypes[@]}"; do setup pressure "" "$(archetype "$row")" "$(archetype "$column")" | score; done
    echo
  done
  ;;
archetype-play)
  for row in "" "${archetypes[@]}"; do
    setup pressure "" "$(archetype "$row")" "" | duelbot sim - --play master,master -n 20000 --json |
      jq -r --arg row "${row:-default}" '.rounds.median as $rounds | .matches as $matches | .seats[0] |
        (.actions | map(.used) | add) as $all | [$row, (.actions[] | .used / $all * 100 | round),
        (.staggers / $matches * 100 | round / 100), $rounds] | "| \(map(tostring) | join(" | ")) |"'
  done
  ;;
weapons)
  # Each stock weapon against the sword, and then its worst and best against the others.
  names=(sword maul rapier dagger spear shield flail unarmed staff whip "poisoned blade"
    pistol rifle shotgun "stun baton" "riot shield" firebolt "life drain")
  weapon() { printf 'name,weapon\nx,%s\n' "$1" | duelbot roster check - --json | jq -r '"\"weapon\":\(.[0].weapon | tojson)"'; }
  for row in "${names[@]}"; do
    for column in "${names[@]}"; do
      setup pressure "" "$(weapon "$row")" "$(weapon "$column")" | duelbot odds - --json | jq --arg foe "$column" '{foe: $foe, score}'
    done | jq -rs --arg row "$row" "$percent"'def against: "\(.score | percent), \(.foe)";
      "| \($row) | \(.[0].score | percent) | \(min_by(.score) | against) | \(max_by(.score) | against) |"'
  done
  ;;
effects)
  for effect in brutal rattle steady daze stun poison disarm drain armour focus riposte; do
    printf '| %s |' "$effect"
    for action in light heavy defend counter evade; do
      case $effect:$action in
      brutal:defend | brutal:evade | riposte:light | riposte:heavy | riposte:counter) printf ' |' ;;
      *) setup pressure "" "\"weapon\":{\"effects\":{\"$action\":\"$effect\"}}" "" | score ;;
      esac
    done
    echo
  done
  ;;
pressure-options)
  for option in '' '"damage":"flat"' '"damage":"sum"' '"ties_add_pressure":true' '"max_rounds":10'; do
    printf '| %s |' "${option:-defaults}" && setup pressure "$option" "" "" | odds
  done
  for stat in '"health":8' '"reflexes":0' '"composure":2'; do
    printf '| both %s |' "$stat" && setup pressure "" "$stat" "$stat" | odds
  done
  for stat in '"health":5' '"reflexes":2' '"agility":4' '"composure":2' '"surprised":true'; do
    printf '| first %s |' "$stat" && setup pressure "" "$stat" "" | odds
  done
  ;;
swords-options)
  for option in '' '"bidding":"alternating"' '"blind_pays":false' '"max_rounds":1'; do
    printf '| %s |' "${option:-defaults}" && setup swords "$option" "" "" | odds
  done
  for tokens in 33 39; do printf '| first tokens %s |' "$tokens" && setup swords "" "\"tokens\":$tokens" "" | odds; done
  ;;
styles)
  for style in master hunter veteran brute guardian trickster; do
    printf '| %s |' "$style"
    for foe in novice master hunter; do setup pressure "" "" "" | played "$style,$foe" 20000; done
    setup swords "" "" "" | played "$style,novice" 2000
    echo
  done
  ;;
one-button)
  for action in light heavy defend counter evade; do
    printf '| %s |' "$action" && setup pressure "" "" "" | played "always:$action,veteran" 20000 && echo
  done
  printf '| rock |' && setup swords "" "" "" | played always:rock,veteran 2000 && echo
  ;;
groups)
  for style in novice veteran hunter brute guardian trickster always:{light,heavy,defend,counter,evade,protect}; do
    printf '| %s |' "$style"
    for foe in master veteran; do
      for size in 2 3; do group "$size" | played "$(seats "$size" "$style" "$foe")" 4000; done
    done
    echo
  done
  group 3 | duelbot sim - --play "$(seats 3 master master)" -n 20000 --json | jq -r "$percent"'
    "Falls in round 1: \(.first_round_falls / .matches | percent). Median rounds: \(.rounds.median).",
    ([.seats[].actions[]] | (map(.used) | add) as $all | group_by(.action)[] | "\(.[0].action) \((map(.used) | add) / $all | percent)")'
  ;;
goals)
  for goal in escape:0 hold:0 escape:1; do
    printf '| %s for side %s |' "${goal%:*}" "${goal#*:}"
    for style in veteran master always:{light,heavy,defend,counter,evade,protect}; do
      group 3 | jq ".options.goal = {kind: \"${goal%:*}\", side: ${goal#*:}}" | played "$(seats 3 "$style" veteran)" 4000
    done
    echo
  done
  ;;
esac | tr -d '"'
