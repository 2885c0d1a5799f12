story "Store"
use bulk

room store
  player
    weight = 70 kg
    max_weight = 10 kg
    max_bulk = 6
  thing anvil
    weight = 50 kg
  thing brick
    copies 3
    weight = 4 kg
  thing mattress
    bulk = 9
  thing pillow
    bulk = 4
  thing quilt
    bulk = 3
  thing feather
  thing sack is container, soft
    weight = 200 g
  thing tin is container
    max_bulk = 1
  thing shelf is supporter, fixed
    max_weight = 5 kg
    thing tray is supporter
  thing stool is supporter, enterable
    max_weight = 60 kg
  thing child is person, receptive
    max_weight = 2 kg
