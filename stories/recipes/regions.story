# How do I give a whole area its own rules and scenery?
#
# A region holds rooms, and may hold other regions. Its rules apply in all of them, its things are present in all of
# them, and its name is a trait that they have. It can have properties too.

story "The Abbey"
  "You have a message for the librarian, and a cold coming on."

room gate
  north to cloister

region abbey "Abbey"
  var hushes = 0
  thing monks is scenery, plural
    "There is always one just turning a corner."
  instead sing or shout
    now hushes += 1
    "A monk puts a finger to his lips.{if hushes > 1} It is the same monk.{end}"

  room cloister
    east to refectory
    down to stair
  room refectory

  region vaults "Vaults" is dark
    every turn: "Water drips."
    room stair
      north to library
    room library
      thing librarian is person, he
        instead talk_to: win "You open your mouth to deliver the message, and sneeze."

thing candle is lit
  starts_in refectory

after go when here is abbey and player.previous_room is not abbey: "The noise of the road falls away."
