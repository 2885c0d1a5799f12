story "Dressing Room"
use layers

room dressing_room
  player
    thing vest is worn
      covers = [torso]
      layer = 1
    thing shirt is worn
      covers = [torso, arms]
  thing coat
    covers = [torso, arms, legs]
    layer = 3
  thing blouse
    covers = [torso, arms]
  thing cape is transparent
    covers = [torso, arms]
    layer = 4
  thing hat
    covers = [head]
  thing valet is person, he, obedient
    thing cloak is worn
      covers = [torso, waist]
      layer = 3
    thing holster is worn, container
      covers = [waist]
      thing pistol
  instead wait: "Your head is {if covering(player, head) = nothing}bare{else}covered{end}."
