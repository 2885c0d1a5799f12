story "Tour"
  "A little of *everything* that a client can **meet**."
  max_score 1

var zero = 0

room hall
  north to yard
  thing red_ball
  thing blue_ball
  thing box is container, openable, fixed
    thing bell
  thing porter is person
    instead talk_to: ask name
  thing dial is fixed
    instead turn: ask code
  thing menu is fixed
    instead read: ask dish
  thing hat
    instead examine: ask favourite
  thing lever is fixed
    instead pull: say 1 / zero
  thing button is fixed
    instead push
      award 1
      win "The tour is over."

room yard
  thing red_cup
  thing blue_cup
  thing shelf is supporter, fixed
    thing green_cup
    thing white_cup

question name: free_text "Your name?"
  source npc
  on answer: "Welcome, {answer}."

question code: numeric "Which number?"
  source mechanic
  timeout 5
  range 1 to 9
  on answer: "Click."

question dish: multiple_choice "What will you have?"
  option "Soup": "Hot."
  option "Bread": "Stale."

question favourite: disambiguation "Which goes in the hat?"
  among [red_ball, blue_ball]
  on answer: "It fits."
