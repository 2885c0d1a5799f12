story "Still Room"
use liquids

thing water is liquid
thing rum is liquid
  "It is the colour of tar."
  scent "Burnt sugar."
  flavour "It bites."
thing grog is liquid
thing oil is liquid, not drinkable

extend table mixtures
  rum, water, grog

room still_room
  north to yard
  thing pump is liquid_source
    liquid = water
  thing jug is vessel
    holds = 1 litre
  thing cup is vessel
    "Chipped."
    holds = 100 ml
  thing flask is vessel, openable
    liquid = rum
  thing can is vessel
    liquid = oil
    amount = 80 ml
  thing bucket is vessel, container
    holds = 5 litres
    thing stone
  thing fern

room yard
  thing cook is person
    thing mug is vessel
      liquid = rum

after pour when target = fern and last_liquid = water: "The fern takes up all {last_amount}."
