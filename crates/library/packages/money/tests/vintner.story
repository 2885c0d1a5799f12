story "Vintner"
use money
use liquids
use bulk

thing rum is liquid

room shop
  north to lane
  player
    cash = $40
    max_weight = 2 kg
    thing flask is vessel
  thing vintner is person, shopkeeper
  thing cart is container, pushable, fixed
  thing ring
    price = $50
  thing bottle is vessel
    liquid = rum
    price = $20
  thing note "old banknote" is coinage
    cash = $20
    price = $30
  thing anvil
    weight = 50 kg
    price = $1

room lane
