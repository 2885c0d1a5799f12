# How do I show the sky and far-off things outdoors?
#
# A thing nested in a region is present in all its rooms. A kind whose rule on `reach` refuses makes things that can be
# looked at and never touched. Tall things are seen from the next room, by a rule on `things_seen`, and LOOK NORTH says
# what lies that way.

story "High Pasture"
  "One ewe short."

kind far_thing is thing, scenery
  on reach: refuse "{The this} {is} a long way off."

trait tall

region hills
  thing sky is far_thing
    also "cloud", "clouds"
    "Rain by evening."
  thing mountain is far_thing
    "Snow still lies in its gullies."
  on things_seen
    now things += each item in every tall where room_of(item) in neighbours_of(here)
  instead look_toward when room_toward(here, way) != nothing
    let sights = each item in room_toward(here, way) where item is tall
    "That way lies {the room_toward(here, way)}{if count(sights) > 0}, with {a sights}{end}."

  room pasture
    "Grass, sky and one mountain. The ground rises to the north."
    north to ridge
    in to hut
  room ridge
    "You can go down to the south or the east."
    east to hollow
    thing cairn is tall, fixed
      "A tuft of wool flutters on its east side."
  room hollow
    thing ewe is person, she
      after examine: win "She looks at you as if you were the one who was lost."

room hut
