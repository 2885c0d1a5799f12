story "Market"
use money

room grocery
  north to back_room
  south to street
  player
    cash = $2
    thing wallet is container, openable
      cash = $3
    thing ring is wearable, worn
      price = $8
    thing vase is container
      price = $40
      thing pebble
  thing grocer is person, she, shopkeeper, dealer
    cash = $1
    premises = [grocery, back_room]
    thing stamp
      price = $0.25
  thing apple is edible
    copies 3
    price = $0.50
  thing basket is container
  thing ham is edible
    price = $20

room back_room
  thing lamp is lit
    price = $1
  thing mangle is fixed
    price = $1

room street
  thing note "banknote" is coinage
    cash = $10
  thing beggar is person, receptive
  thing postbox is fixed

on price_of when item = ham and ring is not worn: return $10
