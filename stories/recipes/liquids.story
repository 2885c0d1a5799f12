# How do I have liquids that can be measured, poured and mixed?
#
# The liquids package does the pouring. Each liquid is a thing that stays off stage, and a vessel says which it has and
# how much. Rows in `mixtures` say what two liquids make, and any others refuse to mix. After a pour or a drink,
# `last_liquid` and `last_amount` say what was moved. Here the dose must be measured with two glasses of the wrong sizes.

story "The Dispensary"
use liquids

thing water is liquid
thing syrup is liquid
  flavour "Cherries, and something bitter."
thing linctus is liquid
  "It is a hopeful pink."

extend table mixtures
  water, syrup, linctus

room dispensary
  "The patient needs exactly 40 ml of linctus, which is syrup and water."
  thing tap is liquid_source
    liquid = water
  thing bottle is vessel
    liquid = syrup
  thing beaker is vessel
    holds = 50 ml
  thing glass is vessel
    holds = 30 ml
  thing patient is person, he

before pour when portion > 0: refuse "Nothing here has a scale on it."

instead give any vessel, patient
  if item.liquid != linctus: refuse "That is not his medicine."
  if item.amount != 40 ml: refuse "{item.amount} is the wrong dose."
  win "He drinks it off, and stops coughing."

after drink when last_liquid != water: "Your tongue goes numb."
