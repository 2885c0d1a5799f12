# Clothes that go over and under one another.

values body_area: head, eyes, ears, face, neck, torso, arms, wrists, hands, fingers, waist, hips, legs, feet

property covers: list of body_area
property layer = 2        # higher is further out: 1 for underwear, 2 for a shirt, 3 for a coat

on start named garments
  for item in every thing where count(item.covers) > 0
    now item is wearable

function clothes_of(who) gives list of thing
  return each item in who where item is worn order by item.layer descending

condition overlaps(item, other) = item != other and any area in item.covers where area in other.covers

# What its wearer has on over it, outermost first.
function worn_over(item) gives list of thing
  if item is not worn: return []
  return each other in clothes_of(holder_of(item)) where other.layer > item.layer and other overlaps item

# The outermost thing that hides that part of someone, or `nothing` if it is bare.
function covering(who, area: body_area) gives thing
  return first item in clothes_of(who) where area in item.covers and item is not transparent

# Whether every part of it is under something that cannot be seen through.
condition concealed(item) = item is worn and count(item.covers) > 0
  and all area in item.covers where covering(holder_of(item), area) in worn_over(item)

# Takes off whatever of these is still on.
private function shed(clothes: list of thing)
  for item in clothes
    if item is worn: first take_off item
    if item is worn: refuse

extend wear
  need named in_order
    if item is wearable and item is not worn
      shed(each other in clothes_of(actor) where other.layer >= item.layer and other overlaps item)

extend take_off
  need named in_order
    if item in actor: shed(worn_over(item))

replace undress.effect
  do
    for item in clothes_of(actor) where not story_ended
      if not try take_off item: refuse

# One outfit, from the skin outward.
replace function clothes_to_hand()
  let outfit: list of thing = []
  for item in original() order by item.layer
    if no other in outfit + clothes_of(actor) where other.layer = item.layer and other overlaps item
      now outfit += item
  return outfit

on act_on_several when deed is wear: now things = each item in things order by item.layer

on act_on_several when deed is take_off or deed is remove or deed is drop
  now things = each item in things order by (item.layer if item is worn else 0) descending

# People know what they have on themselves.
on things_seen
  for item in things where item is concealed and item not in actor
    now things = each other in things where other != item and other not within item

replace function aside_for(item)
  if item is not concealed: return original(item)
  let cover = last_of(each other in worn_over(item) where other is not transparent)
  return trimmed(original(item) + " " + message layers_aside(cover: cover))

message layers_aside "(under {the cover})"

in spanish
  message layers_aside "(bajo {el cover})"

in german
  message layers_aside "(unter {dem cover})"
