# How do I add spells that the player learns, and casts by name?
#
# The spells are named values, so one slot understands them all, and a table holds what each costs. The action checks
# that the spell is known and can be paid for. What a spell does is left to `report` rules, which can be nested in the
# things that it works on. The short form, such as KINDLE TORCH, exists only for a spell that has been learnt.

story "The Apprentice"

values spell: kindle, unbar, dwindle

table grimoire(spell: spell, cost, effect)
  kindle, 1, "makes a thing shine"
  unbar, 2, "opens a lock"
  dwindle, 3, "makes a thing small enough to carry"

var learnt = [kindle]
var mana = 4

action cast
  grammar "cast <charm: spell> (on|at) <item>"
  grammar "<charm: spell> <item>" when charm in learnt
  slot item: distant
  slot charm: spell
  check charm in learnt else "You have not learnt that spell."
  check mana >= grimoire[charm].cost else "You are too drained. Sleep would help."
  do: now mana -= grimoire[charm].cost
  report "The spell slides off {the item}."

report cast any, kindle
  now item is lit
  "{The item} {verb begin} to shine."

report cast any locked, unbar
  now item is not locked
  "The lock of {the item} springs."

action list_spells
  grammar "spells"
  meta
  report
    "You have {mana} mana."
    for charm in learnt: line "{uppercase("{charm}")}, for {grimoire[charm].cost}, {grimoire[charm].effect}."

kind scroll is thing
  var lesson = kindle
  instead read or examine
    now learnt += lesson
    remove this
    "You learn to {lesson}, and the scroll crumbles."

instead sleep
  now mana = 4
  "You wake refreshed."

room cell
  thing grey_scroll is scroll
    lesson = unbar
  thing chest is container, openable, locked, fixed
    before unlock: refuse "It has no keyhole."
    thing red_scroll is scroll
      lesson = dwindle
  thing idol is fixed
    report cast this, dwindle
      now this is not fixed
      "The idol shrinks to the size of a thumb."
    after take: win "Your master will be pleased."
