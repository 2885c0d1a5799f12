# How do I have a character keep to a daily schedule?
#
# The schedule is a table, looked up by the time. The clock package calls `clock_tick` as each minute begins, even during
# a long wait, and the rule on it gives the verger a new destination. The library's `travelling` then walks him there, a
# room at a time. When he arrives, he does that row's job, which is an action kept as a value.

story "The Verger's Morning"
use clock

table rounds(hour: time, place, job: action)
  9:05 am, tower, (action ring bell)
  9:20 am, vestry, (action open cupboard)
  9:40 am, nave, (action light candle)

room nave
  "The vestry is east, and the tower is above."
  east to vestry
  up to tower
  thing candle is light_source, fixed
  thing verger is person, he
    var job: action
    topic duties "his duties", "work", "schedule"
      for stop in rounds: line "At {stop.hour} he must {stop.job}."

room vestry
  thing cupboard is container, openable, fixed
    thing wine is drinkable
    before open: refuse "Only the verger has the knack."

room tower
  thing bell is fixed
    report ring by any: "The bell sounds through the whole church."

on clock_tick when time_of_day in rounds
  now verger.destination = rounds[time_of_day].place
  now verger.job = rounds[time_of_day].job
  now verger is travelling

every turn when verger.job != nothing and verger is not travelling
  try verger.job by verger
  now verger.job = nothing
