# How do I remember achievements, or the endings that a player has seen, from one game to the next?
#
# Put `lasting` before a `var`. Story code uses it like any other, but UNDO, RESTART and RESTORE leave it as it is, and it is
# there again at the next sitting, before `on start` runs. Record an ending just before `win` or `lose`. A `meta` action
# can list the collection, and a rule can open a new ending to those who have seen the rest. Each test starts with none.

story "Three Ways Off the Pier"

lasting var endings_seen: list of text
lasting var visits = 0

function record_ending(name: text)
  if name in endings_seen: return
  now endings_seen += name
  note "New ending: {name}."

on start
  now visits += 1
  if visits > 1: "The gulls have seen you {words visits} times now, and are not surprised."

room pier
  "Planks, rain and a ferry. You could also jump."
  thing ferry is fixed
    instead enter
      record_ending("By Ferry")
      win "It is going the wrong way, but it is going."
  instead jump
    record_ending("By Water")
    lose "It is shallower than it looks, and colder."
  instead wait when count(endings_seen) >= 2
    record_ending("By Patience")
    win "The tide goes out, and you walk."

action list_endings
  grammar "endings"
  meta
  report "You have seen {count(endings_seen)} of 3{if count(endings_seen) > 0}: {endings_seen}{end}."
