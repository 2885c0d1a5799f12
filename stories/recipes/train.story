# How do I run a train along a line of stations?
#
# The carriage is a room whose way out is joined to each station in turn, and to none while it is moving. The line is a
# list of stops in which `nothing` stands for open country, so one rule drives the whole timetable.

story "The Marsh Line"
  "Your aunt expects you at Saltby."

var stops = [eel_fen, eel_fen, nothing, withy, withy, nothing, saltby, saltby, nothing]

every turn
  let stop = stops[(turn_count + 1) mod count(stops) + 1]
  if stop != carriage.out
    if here = carriage.out: "The train pulls out without you."
    join_rooms(carriage, out, stop)
    if here = stop: "The train sighs to a halt beside you."
    if here = carriage: "{if stop = nothing}The train jolts into motion.{else}The train draws in at {stop}.{end}"

kind station is room, proper
  "{if carriage.out = this}A train is waiting, and you can go in.{else}The line is empty both ways.{end}"

room eel_fen "Eel Fen" is station
room withy "Withy Halt" is station
room saltby "Saltby" is station
  thing aunt "Aunt Vi" is person, she
    instead talk_to or kiss: win "\"You've grown,\" she says. You are forty-six."

room carriage
  "{if carriage.out = nothing}Reeds slide by.{else}The train is standing at {carriage.out}.{end}"
  out to eel_fen
  before go when carriage.out = nothing: refuse "Not while the train is moving."
