# How do I write a fight, with hit points, weapons and armour?
#
# The library refuses to attack anyone until a rule answers for it. Here one rule serves both sides, since it says
# `by any` and its prose agrees with whoever is acting. A `default` picks the attacker's best weapon. The brigand fights
# back with the same action.

story "Toll"

property health = 10
property damage = 0
property armour = 0

extend attack
  prefer item is person
  default tool = first arm in actor where arm.damage > 0 order by arm.damage descending

before attack by any when tool != nothing: take_in_hand(tool)

report attack any person by any
  let guard = sum([piece.armour for piece in item where piece is worn])
  let wound = random(1, 2 + (tool.damage if tool != nothing else 0)) - guard
  "{The actor} {verb strike} {object item}{if tool != nothing} with {the tool}{end}"
  add "and {if wound > 0}{they item} {verb lose} {words wound} health{else}the blow glances off{end}."
  now item.health -= max(wound, 0)
  if item.health <= 0: fall(item)

function fall(who)
  if who = player
    lose "The planks come up to meet you."
  else
    for piece in who: move piece to here
    remove who
    "{The who} {verb topple} into the river, leaving {their who} things behind."

room bridge
  "The far bank is north."
  north to far_bank when brigand not in bridge else "The brigand bars the way."
  player
    "You have {health} health left."
    thing staff
      damage = 3
    thing helmet is wearable
      armour = 1
  thing brigand is person, he
    "He looks {if health > 5}fresh{else}battered{end}."
    thing cudgel
      damage = 2
    every turn when health < 10 or turn_count > 2: try attack player, cudgel by brigand

room far_bank
  every turn: win "You have paid no toll."
