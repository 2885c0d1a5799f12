# How do I give a character moods that change what they say?
#
# A mood is a named value, and those have an order, so `next_of` and `previous_of` move it a step and `>=` tests it.
# Choices and actions both change it, and it shows in descriptions, in replies and in which choices are offered. Players
# can type the mood too, as in EXAMINE SULKY COOK.

story "Seconds"
  "There is one dumpling left, and Cook has the ladle."

values temper: furious, sulky, civil, beaming

room kitchen
  thing pan "burnt pan"
    after rub when not scoured
      now scoured = true
      "You scour it bright."
      cheer()
    var scoured = false
  thing cook "Cook" is person, she
    var mood = sulky
    "She looks {mood}."
    topic dumpling "dumplings", "seconds"
      | {if mood >= civil}"There might be one."{else}"What dumpling?"{end}
    instead talk_to: talk wheedling
    dialogue wheedling
      repeat
        if mood = furious
          "Cook bangs a lid until you stop."
          break
        choice "That was a noble stew.": cheer()
        sticky choice "Was it meant to be that colour?": vex()
        sticky choice "Might I have the last dumpling?"
          if mood = beaming: win | "Go on, then," says Cook, and finds two.
          | "You might not."
        sticky choice "I'll get out of your way.": break

function cheer()
  now cook.mood = next_of(cook.mood)
  "Cook is {cook.mood} now."

function vex()
  now cook.mood = previous_of(cook.mood)
  "Cook is {cook.mood} now."
  start cooling in 3

timer cooling: if cook is furious: cheer()
