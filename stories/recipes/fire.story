# How do I make fire that spreads, uses things up and can be put out?
#
# Anything with `fuel` can burn, for that many turns. In each turn it sets light to whatever it touches: what it holds,
# what holds it, and what lies in or on the same thing. Shutting it in something that cannot burn smothers it. Flames are
# `lit`, so they light a dark room, and the library's EXTINGUISH already puts them out.

story "The Registry"

property fuel = 0

condition burning(item) = item is lit and item.fuel > 0
condition touches(item, other) = item in other or other in item
  or (holder_of(item) = holder_of(other) and holder_of(item) is not room and holder_of(item) is not person)

on aside_for when item is burning: return "(on fire)"

extend burn
  prefer tool is lit
  default tool = first flame in in_view(actor) where flame is lit and flame != item

instead burn
  if item is lit: refuse "{The item} {is} alight already."
  if item.fuel = 0: refuse "{The item} will not burn."
  if tool is not lit: refuse "You need a flame."
  now item is lit
  "You set light to {the item}."

instead light when item.fuel > 0: redirect burn item, tool

every turn
  for item in every lit where item is burning and holder_of(item) is closed and holder_of(item).fuel = 0
    now item is not lit
  for item in every lit where item is burning
    now item.fuel -= 1
    for other in every thing where other.fuel > 0 and other is not lit and item touches other
      now other is lit
      if player sees other: "{The other} {verb catch} fire."
    if item.fuel = 0: consume(item)

function consume(item)
  if player sees item: "{The item} {verb burn} away."
  for inner in item: move inner to holder_of(item)
  remove item
  if item = will: win "Nobody will ever read it now."

room registry
  "The will is in the bureau, and you have no key."
  player
    thing candle is lit
  thing bureau is container, transparent, locked, fixed
    fuel = 3
    thing will
      fuel = 3
  thing tin is container, openable, open
    thing rag
      fuel = 4
    thing letter
      fuel = 2
    thing seal

before unlock bureau: refuse "Nothing that you have will turn the lock."
