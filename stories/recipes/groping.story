# How do I let the player feel for things in the dark?
#
# In the dark a player can name only what they carry. A rule on `things_felt` adds the things that they have found by
# groping, which can then be handled though not seen. Until there is light, each goes by what it feels like.

story "The Fuse"
  "Every light in the house goes out, with you at the bottom of the cellar steps."

trait found
property feel = ""

on things_felt when not has_light(actor): now things += each item in here where item is found
on printed_name when item.feel != "" and not has_light(player): return item.feel
on typed_names when item.feel != "" and not has_light(player): return [item.feel]

action grope
  grammar override "grope|fumble [around|about]", "feel around|about"
  do
    let item = first other in listed_in(here) where other is not found
    if item = nothing: refuse "Your hands find nothing new."
    now item is found
    refer_to(item)
    "Your hand meets {a item}."

room cellar is dark
  thing jar "jar of plums"
    feel = "cold round thing"
    texture "Glass, and sticky."
  thing fuse_box is container, openable, fixed
    feel = "metal case"
    thing lever is fixed
      instead pull or push
        now cellar is not dark
        "Clack. The bulb comes on."
  before examine when not has_light(player): redirect touch item
