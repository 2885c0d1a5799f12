# How do I let the player talk to someone by telephone?
#
# A rule on `things_heard` adds whoever is on the line. The player can then ask, tell and give orders as usual, but
# cannot see or touch them. A table says who answers each number, and walking away ends the call.

story "Locked Out of Supper"
  "The card by the telephone says: Baker 214, Porter 9."

var caller: thing

table directory(digits, owner)
  214, baker
  9,   porter

action dial
  grammar override "dial|call|ring <digits: number>"
  check player sees telephone else "There is no telephone here."
  check digits in directory else "It rings and rings."
  do: now caller = directory[digits].owner
  report "Click. {caller.greeting}"

action hang_up
  grammar override "hang up [the] [phone|telephone|receiver]"
  check caller != nothing else "Nobody is on the line."
  do: now caller = nothing
  report "You put down the receiver."

room flat
  east to landing
  thing telephone is fixed
    also "phone", "receiver", "card"
    "The card says: Baker 214, Porter 9."
    on things_heard when caller != nothing: now things += caller
  before go when caller != nothing: first hang_up

room landing
  thing hatch is container, fixed

# silence unreachable-room: they are only heard
room lodge
  thing baker is person, she
    greeting | "Bakery."
    topic pie "pie", "supper" is suggested
      move mutton_pie to hatch
      | "One mutton pie. I'll send it up to your landing."
  thing porter is person, he
    greeting | "Lodge."
    topic meal "pie", "supper"
      | "You want the baker."

thing mutton_pie is edible
  after eat: win "Still hot."
