# How do I make something happen if the player takes too long, in real seconds?
#
# `start NAME in 8 seconds` runs a timer by the clock, whatever the player is typing. A timer that starts itself again
# keeps up a patter, and `stop` ends it. A question can have a `timeout` of its own. Here the story's own prompt shows how
# things stand. In the test, `>{timer}` waits for the next event, and `>{timer} 3` lets three seconds pass.

story "The Milk"
  "You were asked to watch one pan."

var is_rising = false

replace function prompt() gives text = "Quickly!" if is_rising else ">"

room kitchen
  "A range, a pan of milk, and a quiet that somebody is bound to spoil."
  thing milk "pan of milk" is fixed
    "{if is_rising}It is climbing the sides.{else}Nothing is happening, in a marked manner.{end}"
  thing range is switchable, on, fixed
    after switch_off
      stop simmer
      stop boil_over
      now is_rising = false
      start knock in 2.5 seconds
  on start: start simmer in 8 seconds

timer simmer
  "{steps}The milk begins to tick.{or}The milk puts up a dome.{end}"
  if is_rising
    start boil_over in 4 seconds
  else
    now is_rising = true
    start simmer in 6 seconds

timer boil_over
  lose "The milk goes over the side, and under everything."

timer knock
  ask answer_door

question answer_door: yes_no "Somebody knocks. Will you go?"
  timeout 10
  on yes: win "It is the milkman, with more."
  on no: win "You stay with the pan, as you were asked."
  on timeout: win "Whoever it was has gone. The milk is safe."
