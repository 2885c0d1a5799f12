# How do I let the player see through a window into another room?
#
# A rule on `things_seen` adds the far room, and so all that shows in it. Those things can be examined, but stay out of
# reach. The rule is nested in the window, so it holds only on this side, and its `when` lets the curtains shut it off.
# `describe_place` describes a room from outside.

story "The Blackbird"
  "Something has been at the strawberries."

room kitchen
  "A window looks out on the garden, which is east."
  east to garden
  thing window is scenery
    on things_seen when curtains is open: now things += garden
    instead examine or look_through or search
      if curtains is not open: refuse "The curtains are drawn."
      describe_place(garden)
  thing curtains is openable, plural, fixed
    after open: move blackbird to garden

room garden
  "Warm brick, and a smell of jam. The house is west."
  thing strawberries is plural, fixed
    "Every one has a peck out of it."

thing blackbird is person
  "Its beak is red to the hinge."
  after examine: win "Caught in the act."

after go east when blackbird in garden
  remove blackbird
  "Wings clatter away over the hedge."
after go west when curtains is open: move blackbird to garden
