story "The Hall"
  max_score 2

question leave: yes_no "Leave now?"
  timeout 1
  on yes
    try go north
  on no
    "You stay."
  on timeout
    "Too slow."
    try go north

question age: numeric "How old are you?"
  range 1 to 99
  on answer
    "You are {answer}."

room hall
  north to yard
  thing red_ball
  thing blue_ball
  thing coin "gold coin"
    copies 2
  thing chest is container, openable, fixed
  thing sign is fixed
    "> this way{line}> or that"
  thing die
    instead examine
      let roll = random(1, 1000000)
      "It shows {roll}."
  thing cake is edible
    after eat: win "Delicious."
  thing locker_7 "locker 7" is fixed
  thing locker_9 "locker 9" is fixed
  thing bob "Bob" is person, he, proper
    topic weather "the weather"
      "It rains."
  instead wait: ask leave
  instead jump: ask age

room yard
