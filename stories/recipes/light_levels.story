# How do I have several levels of light?
#
# Each light has a `glow`, and a function adds up those in the room. The library still decides between dark and not dark.
# Above that, a rule on `things_seen` hides what is too faint to notice, and a `before` rule says what is too dim to read.

story "The Painted Crypt"
  "The verger left you a taper, and said that it would not be enough."

property glow = 0
property faintness = 0

function brightness = sum((each lamp in every lit where room_of(lamp) = here).glow)

on things_seen: now things = each item in things where item.faintness <= brightness

room porch
  down to crypt
  thing lantern is light_source
    glow = 2
  player
    thing taper is light_source, lit
      glow = 1

room crypt is dark
  "{if brightness < 2}Shadows crowd in.{else if brightness < 3}The light just reaches.{else}Every corner is gold.{end}"
  up to porch
  thing fresco is fixed
    faintness = 2
    "A saint, pointing at some very small writing."
    also "writing", "saint"
    instead read
      if brightness < 3: refuse "You need a little more light."
      win "It says: *Mind your head.*"
