# How do I let the player switch between characters?
#
# `now player = …` changes who is played, and the `player` line under `story` says who starts. Each character keeps
# their own belongings, and knows only the rooms and things that they have seen. A description can test who is looking.

story "Two Keepers"
  "The light is out, and there is a ship due. (SWITCH changes keepers.)"
  player orla

action change_keeper
  grammar override "switch|swap"
  do
    now player = finn if player = orla else orla
    "You are {if player = orla}Orla{else}Finn{end}."
    try look

room lamp_room "Lamp Room"
  "{if player = orla}You have always loved it up here.{else}You keep well away from the edge.{end}"
  down to cellar
  thing orla "Orla" is person, she
    thing matchbox
  thing burner is fixed
    instead light
      if valve is not open: refuse "No oil is coming up."
      if matchbox not in player: refuse "Orla has the matches."
      win "The beam swings out, and far off a ship turns away."

room cellar "Oil Cellar"
  thing finn "Finn" is person, he
  thing valve is openable, fixed
    before open when player = orla: refuse "It is too stiff for anyone but Finn."
