# How do I make weather that changes, and that is felt only out of doors?
#
# The weather is one variable of named values. Every few turns it drifts a step toward better or worse, so it never jumps
# from sun to storm. The outdoor rooms are a region: the sky is nested in it, and so is the rule that soaks the player.
# Indoors, a change is only heard.

story "The Bothy"

values weather: clear, overcast, rainy, stormy

var outlook = overcast
trait soaked

table signs(outlook: weather, view, noise)
  clear, "The last cloud slides off the ridge.", "Sunlight finds a gap in the slates."
  overcast, "The sky is one grey lid.", "The roof is quiet."
  rainy, "Rain falls steadily.", "Rain patters on the slates."
  stormy, "The wind flings the rain sideways.", "The door bucks on its latch."

every turn when turn_count mod 3 = 2
  let earlier = outlook
  now outlook = next_of(outlook) if chance(1, 2) else previous_of(outlook)
  if outlook != earlier: say signs[outlook].view if here is outdoors else signs[outlook].noise

room bothy
  "A peat fire smoulders in the corner. The moor lies north."
  north to moor
  thing fire "peat fire" is scenery
  thing umbrella is openable
  every turn when player is soaked
    now player is not soaked
    "You steam gently, and are soon dry."

region outdoors
  thing sky is scenery
    also "weather", "clouds"
    "It is {outlook}."
  every turn when outlook >= rainy and player is not soaked
    if outlook = rainy and umbrella in player and umbrella is open: return
    now player is soaked
    "You are wet to the skin."
  room moor
    "It is {outlook} on the moor. The bothy is south, and the ridge is above you."
    up to ridge when outlook != stormy else "The wind would have you off it."
  room ridge
    "{if outlook = clear}You can see to the coast.{else}There is nothing to see but grey.{end}"
