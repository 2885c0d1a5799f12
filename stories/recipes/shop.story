# How do I make a shop, with a currency of my own?
#
# The money package does the buying and selling. Whatever has a price in a shopkeeper's room is for sale, and cannot be
# carried out unpaid while she watches. `replace unit` changes how money is written, both by you and by the player. A
# rule on `price_of` gives a discount, and one on `offer_for` says what she will buy.

story "The Ship's Chandler"
use money

replace unit money "0 crowns", "1 crown"

room chandlery
  "The quay is south."
  south to quay
  player
    cash = 4 crowns
    thing sextant
      price = 10 crowns
    thing medal "lifeboat medal" is wearable
  thing chandler is person, she, shopkeeper, dealer
    cash = 30 crowns
    greeting "She says that lifeboatmen pay half."
  thing lantern
    price = 16 crowns
  thing biscuit is edible
    copies 6
    price = 1 crown

room quay
  after look or go when lantern in player: win "Now you can sail by night."

on price_of when medal is worn: return ceiling(item.price / 2 crowns) * 1 crown
on offer_for when item is edible: return 0 crowns
