# How do I have day and night, with darkness out of doors?
#
# The clock package says what part of the day it is. A rule on `light_here` takes the daylight away from the outdoor
# region at night, unless something lit is at hand. The library notices the change and tells the player. The sun and the
# stars are both always there, and `things_seen` leaves out whichever is not up. WAIT UNTIL DAWN needs no code.

story "The Sheepfold"
use clock

replace var time_of_day = 5:30 pm
replace var turn_length = 10 minutes

region hillside is dark
  on light_here when part_of_day != night: return true
  thing sun is scenery
    "It is {if time_between(10:00 am, 3:00 pm)}high{else}low{end} in the sky."
    on reach: refuse "It is a long way off."
  thing stars is scenery, plural
    "The Plough hangs over the ridge."
    on reach: refuse "They are a long way off."
  on things_seen
    now things -= [sun, stars]
    if is_daytime: now things += sun
    if part_of_day = night: now things += stars
  on clock_tick
    if time_of_day = day_parts[evening]: "The sun goes down behind the ridge."
    if time_of_day = day_parts[dawn]: "The east turns grey."
  room fold "Sheepfold"
    "It is {part_of_day}, and the flock is {if is_daytime}grazing{else}huddled together{end}."
    player
      thing lantern is light_source
    thing flock is scenery
      also "sheep"
