# Every sort of question and of saved state, in a world small enough to fuzz quickly.
story "Sampler"
  max_score 2

var visits = 0
var nickname = "stranger"
var kept = [red_ball]
var heading = north
relation likes
kind spark is thing
  thing glint is part

values heat: cold, warm, hot
unit money "$0.00", "0 dollars"
table fares(place, price, remark)
  hall, 0.5, "Visit {visits}."
var purse = $5
var warmth = cold
var tally = ["tea": 1]
var lessons = [action jump]
function bow(guest) = "A bow to {the guest}."
function nod(guest) = "A nod to {the guest}."
var greeting = bow

action bid
  grammar "bid <sum: money>"
  check sum > 0 and sum <= purse else "You have {purse}."
  do: now purse -= sum
  report "{greeting(porter)} {fares[hall].remark} That leaves {purse} and {lessons}."

action temper
  grammar "temper <wanted: heat>"
  do: now warmth = wanted
  report "It is {warmth}, for {sum(fares.price)} and {keys_of(tally)}."

room hall
  "{cycle}Dim.{or}Bright.{or}Grey.{end} Dust lies on the cornice."
  north to yard
  thing red_ball
  thing blue_ball
  thing card
  thing coin "gold coin"
    copies 3
  thing box is container, openable, fixed
    thing bell
  thing tin_box is container, openable, open
  thing flask
    state level: "full", "empty"
  thing porter is person, she, obedient
    instead talk_to: ask name
    topic weather
      "Wet, {nickname}."
  thing dial is fixed
    instead turn: ask code
  thing hat is wearable
    instead examine: ask favourite
  thing secret_ball is hidden

room yard is dark
  thing lamp is switchable

after shake flask
  now flask.level = "empty"
  now visits += 1
  now kept += flask
  now heading = south
  now porter likes player
  rename porter to "baker"
  move create spark to hall
  now fares += row(yard, 1.25, "Far.")
  now fares[hall].price += 0.1
  now tally["ink"] += 1
  now lessons += current_action
  now greeting = nod
  award 2

instead sing: ask drink(flask)

question drink(cup): multiple_choice "What goes in {the cup}?"
  option "Tea": "Tea, visit {visits}{if porter likes player}, with a smile{end}, {kept} and {heading}."
  option "Ink": "Ink."

question name: free_text "Your name?"
  source npc
  on answer
    now nickname = answer
    say "Welcome, {answer}."

question code: numeric "Which number?"
  timeout 5
  range 1 to 9
  on answer: "Click."

question favourite: disambiguation "Which goes in the hat?"
  among [red_ball, blue_ball]
  on answer: "It fits."

region upstairs
  room loft
    thing owl is person

instead pray: now player = porter if player != porter else owl
instead climb: join_rooms(hall, up, loft if hall.up = nothing else nothing)
on things_seen when actor in yard: now things += loft
on things_heard when ever(bell in player): now things += owl
on printed_name when item = card and turns_true(card in player) > 2: return "creased {name}"
on group_name when item = red_ball or item = blue_ball: return "toy"
on read_line when typed = "hush": return ""

after knock: raise musing
instead dance: talk riddle(2) with porter

dialogue musing: "You wonder who built this place."

dialogue riddle(legs: number)
  on cancel: "The riddle goes unanswered."
  "What has {legs} legs?"
  repeat
    choice guessed "A hat."
      talk musing
      choice "Is that right?": "It is not."
    sticky choice "Give up." when taken(guessed): break
    else: "There is no more to guess."
  if times_taken(riddle) < 2: divert riddle(legs + 2)
