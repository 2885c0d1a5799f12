# How do I make a pack of cards that can be shuffled and dealt?
#
# The 52 cards are made when the story starts, one for each rank and suit, and `rename` gives each its name. They stay
# off stage, in a list that is the order of the pack. Once drawn, a card is an ordinary thing, and the player can name it
# by its rank, its suit or both. Putting it in the pack returns it to the bottom.

story "Pontoon"

values rank: ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king
values suit: clubs, diamonds, hearts, spades

kind card is thing
  var points = 0

room saloon
  "Draw cards to make twenty-one, with aces low."
  thing pack
    also "deck"
    "It has {count(stock)} cards left."
    var stock: list of card

on start
  for suit in every suit
    for rank in every rank
      let fresh = create card
      rename fresh to "{rank} of {suit}", "card"
      now fresh.points = min(position_of(every rank, rank), 10)
      now pack.stock += fresh
  now pack.stock = shuffled(pack.stock)

function total() = sum([held.points for held in player where held is card])

action draw_card
  grammar override "draw|deal [a] [card]"
  check count(pack.stock) > 0 else "The pack is used up."
  do
    let top = pack.stock[1]
    now pack.stock -= top
    move top to player
    "You draw {the top}, which makes {total}{if total > 21}: too many{end}."
    if total = 21: win "Pontoon!"

action shuffle
  grammar override "shuffle [the] [pack|deck|cards]"
  do: now pack.stock = shuffled(pack.stock)
  report "You riffle the pack."

instead put_in any card, pack
  remove item
  now pack.stock += item
  "You slide {the item} under the pack."
