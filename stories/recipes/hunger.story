# How do I make the player get hungry and tired?
#
# Hunger and tiredness are lengths of time, which grow with each minute of the clock package. Since `clock_tick` is called
# for every minute, however time passes, a night's sleep makes the player hungry too. Warnings come from a table, each
# food says how long it keeps hunger off, and a player who stays up too long drops where they stand.

story "The Long Watch"
use clock

replace var turn_length = 30 minutes

var hunger = 3 hours
var tiredness = 10 hours
var is_asleep = false
property nourishment = 4 hours

table pangs(after: duration, words)
  5 hours, "Your stomach growls."
  16 hours, "You are faint with hunger."

on clock_tick
  now hunger += 1 minute
  if hunger >= 30 hours: lose "You are too weak to go on."
  if is_asleep: return
  now tiredness += 1 minute
  if hunger in pangs or tiredness = 14 hours
    say pangs[hunger].words if hunger in pangs else "You cannot stop yawning."
    stop_waiting()

before eat when hunger < 2 hours: refuse "You could not eat a thing."
after eat: now hunger = max(hunger - item.nourishment, 0 minutes)

instead sleep
  if tiredness < 12 hours: refuse "You are wide awake."
  if player not in bunk: first enter bunk
  slumber()

every turn when tiredness >= 18 hours
  "Your eyes close by themselves."
  stop_waiting()
  slumber()

function slumber()
  now is_asleep = true
  pass_time(8 hours if player in bunk else 3 hours)
  now is_asleep = false
  now tiredness = 0 minutes if player in bunk else 10 hours
  if not story_ended: "You wake at {time_of_day}{if player not in bunk}, stiff and cold{end}."

room lookout "Fire Lookout"
  thing bunk is supporter, enterable, fixed
  thing apple is edible
    nourishment = 1 hour
  thing pie is edible
    nourishment = 8 hours
