story "Tienda"
  language spanish
use money

room tienda "la tienda"
  south to calle
  player
    cash = $3
    thing anillo "el anillo"
      price = $2
  thing tendera "la tendera" is person, shopkeeper, dealer, receptive
    cash = $9
  thing queso "el queso"
    price = $1.50
  thing botas "las botas"
    price = $20

room calle "la calle"
