story "The Gallery"
  author "A & B <Anon>"
  ifid "0a1b2c3d-0000-4000-8000-123456789abc"
  published "2031"
  blurb "Torches & marbles.

  And a bell."
  max_score 1

question leave: yes_no "Leave now?"
  timeout 20
  on yes: "You linger on the step."
  on no: "You stay."
  on timeout: "Too slow."

question tune: multiple_choice "Which tune?"
  option "A reel"
    "You dance."
  option "A dirge"
    "You weep."

question age: numeric "How old are you?"
  range 1 to 99
  on answer: "You are {answer}."

question name: free_text "What is your name?"
  on answer: "Hello, {answer}."

action zorble
  grammar "zorble"
  report "Magic."

room gallery
  "Paintings line the walls."
  thing paintings is scenery
    also "mirrors"
  north to cellar
  east to attic through panel
  thing wall is supporter, fixed
    thing brass_torch
  thing iron_torch
  thing butler is person
    also "murderer"
    "He has never heard of a murderer."
  thing trapdoor is scenery
  thing casket is container, openable
    thing ruby
  thing die
    instead examine: "It shows {random(1, 1000000)}."
  instead wait: ask leave
  instead listen: ask tune
  instead jump: ask age
  instead sleep: ask name

thing panel is door, hidden
room attic
room cellar is dark
  east to vault
room vault
