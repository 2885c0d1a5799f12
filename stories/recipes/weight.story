# How do I give things weight, for a pair of scales or a weak bridge?
#
# The bulk package adds up weights at any depth. `load_of` is the weight of what a holder has, which is all that the
# scales need to know. It works for a room too, so the bridge counts the player, what they carry and whatever they have
# left lying on it. `max_weight` on the player limits what can be carried at once.

story "The Assay"
use bulk

room office "Assay Office"
  "A notice says that the bridge to the east bears 80 kg."
  east to bridge
  player
    weight = 70 kg
    max_weight = 20 kg
  thing notice is scenery
  thing scales is supporter, enterable, fixed, plural
    "The needle stands at {load_of(this)}."
    after put_on any, this: "The needle swings to {load_of(this)}."
  thing satchel is container
    weight = 500 g
  thing gold_bar
    weight = 9 kg
  thing lead_bar
    weight = 6 kg
  thing anvil
    weight = 45 kg

room bridge "Rope Bridge"
  "It sways between the office, to the west, and the road east."
  east to road
  every turn
    if load_of(this) > 80 kg
      lose "The ropes part."
    else if load_of(this) > 75 kg
      "The ropes creak."

room road
  every turn when gold_bar within player: win "You are across, and rich."
