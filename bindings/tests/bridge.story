# Everything that a host can reach. `bridge.json` is played on it in each language.
story "Bridge"

unit money "$0.00"
values mood: calm, wary, angry
record debt(lender, sum: money, is_due = false)

var gold = 3
var ratio = 0.1
var purse = $2.50
var title = "Nobody"
var temper = calm
var heading = north
var favourite = lamp
var tallies = ["tea": 1]
var owed: list of debt
var lesson = action wait
table fares(place, price)
  hall, 1
  yard, 2

kind candle is thing

word "whisper": verb
  context tone "hushed"

cue shake(strength: number, source)
cue fanfare

host function roll(sides: number) gives number = sides

function price(item, count: number) gives money = $1.25 * count
function ratio_plus(more: decimal) = ratio + more
function halve(n: number) = 10 / n

function reward(sum: number)
  now gold += sum
  "You are paid {sum}."
  fanfare()

function stumble()
  now gold = 0
  say halve(0)

room hall
  "A hall for {title}."
  north to yard
  thing lamp is switchable
  thing rock is fixed
  thing box is container
  thing flask
    state level: "full", "empty"
  thing bob "Bob" is person
  instead jump
    now gold += roll(6)
    shake(2, rock)
    "You have {gold}."
  instead sing
    shake(9, nothing)
    say halve(0)
  instead pray: ask sure

room yard
room roof

question sure: yes_no "Sure?"
  insistent
  on yes: "Good."
