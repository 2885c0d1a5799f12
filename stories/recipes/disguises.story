# How do I make layered clothes, and a disguise that depends on what shows?
#
# With the layers package, each garment says what it `covers` and in which `layer`, and the player dresses in a possible
# order. `covering` gives the outermost thing on a part of the body, and `concealed` says whether a garment is wholly
# hidden. The sentry goes only by those, so the prison shirt may stay on as long as it does not show.

story "Visiting Hours"
use layers

trait telltale

room laundry
  "The gate is north."
  north to gate
  player
    thing shirt "striped shirt" is worn, telltale
      covers = [torso, arms]
  thing apron
    covers = [torso, legs]
    layer = 3
  thing habit "nun's habit"
    covers = [torso, arms, legs]
    layer = 3
  thing wimple
    covers = [head, neck]
  thing veil is transparent
    covers = [head, face]
    layer = 3

room gate
  "The street is north."
  north to street
  thing sentry is person, he
  before go north
    let clue = first item in player where item is telltale and item is not concealed
    if clue != nothing: refuse "The sentry points at your {clue}. \"Back inside, you.\""
    if covering(player, head) = nothing: refuse "The sentry frowns at your cropped head, and bars the way."

room street
  every turn: win "\"Good night, Sister,\" he calls after you."
