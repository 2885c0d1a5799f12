story "Laden"
  language german
  narration first, past
use money

room laden "der Laden"
  south to gasse
  player
    cash = $3
    thing ring "der Ring"
      price = $2
  thing kraemer "der Krämer" is person, shopkeeper, dealer, receptive
    cash = $9
  thing kaese "der Käse"
    price = $1.50
  thing stiefel "die Stiefel" is plural
    price = $20

room gasse "die Gasse"
