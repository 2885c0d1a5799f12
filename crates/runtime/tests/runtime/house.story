room hall
  "A bare hall."
  north to yard through gate
  down to cellar
  west "The street can wait."
  thing table is supporter, scenery
    thing cup
    thing bowl is container
      thing apple is edible
        copies 2
  thing bench is supporter, enterable, fixed
    thing lamp "brass lamp" is switchable, light_source
  thing coin "gold coin"
    copies 5
  thing scissors
  thing crate is container, enterable, openable, open, fixed
  thing case "glass case" is container, transparent, openable, locked, fixed
    thing ruby
  thing chest is container, openable, lockable, locked
    key iron_key
    thing map
      inscription "X marks it."
  thing sword
    appearance "A sword stands in the corner."
    thing hilt
  thing p1 "blue potion" is drinkable
    state level: "full", "half-empty"
  thing p2 "blue potion" is drinkable
    state level: "full", "half-empty"
    level = "half-empty"
  thing bob "Bob" is person, proper, he, obedient
    thing hat is worn
    thing pipe
    topic weather "the weather" is suggested
      | "Wet," he says.
    topic price about lamp
      | "Two coins."
  thing dog is person, following
  player
    thing iron_key
    thing coat is worn
    thing pack is container
      thing torch is light_source
room yard
  east to lane
  thing cart is vehicle, container
  thing barrel is pushable, fixed
  thing guard is person, patrolling, she
    patrol [yard, lane]
room lane
room cellar is dark
  thing bone
thing gate "iron gate" is door, lockable, locked
  key iron_key
