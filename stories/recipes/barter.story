# How do I let the player barter with characters who value things differently?
#
# Each trader has a map of what things are worth to them, and anything that it leaves out is worth nothing. The library's
# `trade` action already understands TRADE THE KNIFE FOR THE SALT. A trader agrees to any swap that leaves them better
# off, so the puzzle is to find the chain.

story "Fair Day"

kind trader is thing, person
  var tastes: map of thing to number

function worth(item, judge: trader) = judge.tastes[item] if item in judge.tastes else 0

extend trade
  default partner = bearer_of(wanted)

instead trade when partner is trader
  if item not within player: refuse "You must offer something of your own."
  let bargains = each ware in partner where worth(ware, partner) < worth(item, partner)
  if count(bargains) = 0: refuse "{The partner} would give nothing for {the item}."
  if wanted = nothing: refuse "For {the item}, {the partner} would part with {the bargains}."
  if wanted not in bargains: refuse "{The partner} thinks more of {the wanted} than that."
  move item to partner
  move wanted to player
  "You shake on it: {the item} for {the wanted}."
  if wanted = goat: win "You lead her home."

instead show when listener is trader: redirect trade item, listener

room green "Village Green"
  player
    thing knife
  thing tinker is trader, he
    tastes = [knife: 5, salt: 2, kettle: 8]
    thing salt
    thing kettle
  thing widow is trader, she
    tastes = [salt: 9, goat: 6, knife: 1]
    thing goat
