# Money, prices and shops.

unit money "$0.00", "0 dollars", "1 dollar"
  also "0 cents", "1 cent" = 0.01

trait shopkeeper      # sells whatever has a price in their `premises`, or in their hands, when the story starts
trait dealer          # buys things, with their own cash
trait coinage         # is nothing but its `cash`, which goes to whoever takes it

property price: money
property cash: money                  # what a person has in hand, or a purse holds
property seller: thing                # who has yet to be paid for it
property premises: list of thing      # a shopkeeper's rooms; at first, the one that they start in

var last_payment: money               # what the latest BUY or SELL came to

condition for_sale(item) = item.seller != nothing

# What the actor is asked for it, and is offered for it. Rules on these give discounts and tastes.
function price_of(item) gives money = item.price
function offer_for(item, buyer) gives money = rounded(item.price / 2, 2) if buyer is dealer else $0

on start named stock_shops
  for keeper in every shopkeeper
    if count(keeper.premises) = 0 and room_of(keeper) != nothing: now keeper.premises = [room_of(keeper)]
    for item in every thing where item.price > 0 and item is not for_sale and item is not worn
      let bearer = bearer_of(item)
      if bearer = keeper or (bearer = nothing and room_of(item) in keeper.premises): now item.seller = keeper

# Someone, and all that they can open of what they carry.
private function purses_of(holder) gives list of thing
  let purses = [holder]
  for item in holder where item is not locked and item is not hidden and item is not person and item is not for_sale
    now purses += purses_of(item)
  return purses

function funds_of(who) gives money = sum(purses_of(who).cash)

# Moves as much of the sum as the payer has. With `nothing` for a payee, the money is gone.
function transfer(payer, payee, sum: money)
  let owed = sum
  for purse in purses_of(payer) where purse.cash > 0
    let share = min(owed, purse.cash)
    now purse.cash -= share
    now owed -= share
    if purse is coinage and purse.cash = 0: remove purse
  if payee != nothing: now payee.cash += sum - owed

# The unpaid goods in or on something, at any depth.
function unpaid_goods(holder) gives list of thing
  let goods: list of thing = []
  for item in holder
    if item is for_sale and item.seller != holder: now goods += item
    if item is not person or item = actor: now goods += unpaid_goods(item)
  return goods

private function goods_from(keeper) gives list of thing
  return each item in unpaid_goods(actor) where keeper = nothing or item.seller = keeper

private function bill_for(goods: list of thing) gives money = sum([price_of(item) for item in goods])

private function others_here() gives list of thing
  return each other in in_view(actor) where other is person and other != actor

private function funds_told() = message money_funds(funds: funds_of(actor)) if funds_of(actor) > 0 else message money_none
private function shortage_told() = message money_short(funds: funds_of(actor)) if funds_of(actor) > 0 else funds_told()

replace action buy
  expect item is for_sale
  expect tool != item
  prefer item within actor
  check named not_owned item is for_sale or item not within actor else message take_held
  check named is_for_sale item is for_sale or story_replies else message buy_unfit
  check named has_seller item is not for_sale or actor perceives item.seller else message money_no_seller
  check named can_afford item is not for_sale or price_of(item) <= funds_of(actor)
    else "{message money_price(price: price_of(item))} {shortage_told()}"
  do named effect
    now last_payment = price_of(item) if item is for_sale else $0
    if item is not for_sale: return
    transfer(actor, item.seller, last_payment)
    if item within item.seller: move item to here
    now item.seller = nothing
    # It is taken in the usual way, so what cannot be carried is left lying.
    let mark = output_mark
    if item is portable and item not within actor: try take item quietly
    now taking_told = captured_since(mark)
  report named reply
    if last_payment > 0 or not story_replies: message money_bought(price: last_payment)

# What came of taking it is told after the purchase.
private var taking_told = ""

after named taken buy by any when taking_told != ""
  say taking_told
  now taking_told = ""

action sell
  grammar override "sell|pawn <item>", "sell|pawn <item> to <buyer>", "sell <buyer> <item>"
  slot item
  slot buyer: distant, optional
  risky
  expect item within actor and item is not for_sale
  expect buyer is person and buyer != actor
  prefer item is not worn
  prefer buyer is dealer
  default named only_one buyer = first other in others_here() order by offer_for(item, other) descending
  need named in_hand
    if item within actor: take_in_hand(item)
  check named is_held item in actor else message not_holding
  check named is_paid_for item is not for_sale else message money_unpaid(things: [item])
  check named has_buyer buyer is person and buyer != actor else message money_no_buyer
  check named is_wanted offer_for(item, buyer) > 0 else message money_unwanted
  check named is_empty item is not container or count(listed_in(item)) = 0 else message money_not_empty
  check named can_afford offer_for(item, buyer) <= funds_of(buyer) else message money_buyer_short
  do named effect
    now last_payment = offer_for(item, buyer)
    transfer(buyer, actor, last_payment)
    transfer(item, actor, funds_of(item))
    move item to buyer
    if buyer is shopkeeper and item.price > 0: now item.seller = buyer
  report named reply message money_sold(price: last_payment)

action pay
  grammar "pay|give|hand|offer|lend <sum: money> to <recipient>", "pay|give|hand|offer|tip <recipient> <sum: money>",
    "pay <sum: money>", "pay|bribe|tip <recipient> with <sum: money>"
  slot sum: money
  slot recipient
  risky
  expect recipient is person and recipient != actor
  default named only_one recipient = only(others_here())
  check named not_self recipient != actor else message no_point
  check named is_person recipient is person or story_replies else message money_no_payee
  check named is_something sum > 0 and sum = rounded(sum, 2) else message no_point
  check named can_afford sum <= funds_of(actor) else shortage_told()
  do named as_bill
    let goods = goods_from(recipient)
    if count(goods) > 0 and not story_replies
      if sum < bill_for(goods): refuse message money_bill(price: bill_for(goods))
      redirect pay_bill recipient
  do named effect
    if recipient is not receptive and recipient is not obedient and recipient != player and not story_replies
      refuse message money_declined
    transfer(actor, recipient, sum)
  report named reply message money_paid

action pay_bill
  grammar override "pay", "pay up", "pay <keeper>", "pay|settle [the|my] bill"
  slot keeper: distant, optional
  prefer keeper is shopkeeper
  check named is_owing count(goods_from(keeper)) > 0 or story_replies else message money_nothing_owed
  check named can_afford bill_for(goods_from(keeper)) <= funds_of(actor)
    else "{message money_bill(price: bill_for(goods_from(keeper)))} {shortage_told()}"
  do named effect
    for item in goods_from(keeper)
      if not try buy item: refuse

action haggle
  grammar override "haggle|bargain", "haggle|bargain|negotiate with <partner>"
  slot partner: distant, optional
  expect partner is person and partner != actor
  check named is_willing story_replies else message money_no_haggling

action count_money
  grammar "money|cash", "count|check [my] (money|cash)", "how much money do i have"
  glance
  report named reply funds_told()

action ask_price
  grammar "price [of] <item>", "how much (is|are|for) <item>", "(how much|what) (does|do) <item> cost"
  slot item: distant
  glance
  prefer item is for_sale
  check named is_for_sale item is for_sale else message buy_unfit
  report named reply message money_price(price: price_of(item))

# What the actor would be stopped for, on going that way. A shop whose keeper is out is unwatched.
function goods_at_door(way: direction) gives list of thing = goods_leaving(conveyance_of(actor), way)

private function goods_leaving(holder, way: direction) gives list of thing
  return each item in unpaid_goods(holder) where item is watched and room_toward(here, way) not in item.seller.premises

condition watched(item) = item is for_sale and item.seller != actor
  and (actor sees item.seller or (here in item.seller.premises and room_of(item.seller) in item.seller.premises))

extend go
  check named paid_up count(goods_at_door(way)) = 0 else message money_unpaid(things: goods_at_door(way))

extend push_toward
  check named paid_up count(goods_leaving(item, way)) = 0 else message money_unpaid(things: goods_leaving(item, way))

before named pay_first eat or drink or pour or give or push_toward by any when item is watched
  refuse message money_unpaid(things: [item])

after named pocket take or buy by any when item is coinage and item in actor and item is not for_sale
  transfer(item, actor, item.cash)
  say funds_told()

after named price_tag examine when item is for_sale
  add message money_price(price: price_of(item))

after named in_purse examine or search when item.cash > 0 and item is not person and item is shows_contents
  add message money_held(funds: item.cash)

after named in_pocket inventory when funds_of(actor) > 0
  add funds_told()

replace function aside_for(item)
  if item is not for_sale: return original(item)
  return trimmed(original(item) + " " + message money_aside(price: price_of(item)))

message money_aside "({price})"

message money_bought "{The actor} {verb buy} {the item} for {price}."
message money_sold "{The actor} {verb sell} {the item} to {object buyer} for {price}."
message money_paid "{The actor} {verb give} {sum} to {object recipient}."
message money_price "{The item} {verb cost} {price}."
message money_funds "{The actor} {has} {funds}."
message money_none "{The actor} {has} no money."
message money_held "{The item} {verb hold} {funds}."
message money_short "{The actor} {has} only {funds}."
message money_bill "{The actor} {verb owe} {price}."
message money_unpaid "{The actor} would have to pay for {the things} first."
message money_nothing_owed "{The actor} {has} nothing to pay for."
message money_no_seller "{The actor} {verb see} nobody to pay for {the item}."
message money_no_buyer "{The actor} {verb see} nobody to sell {the item} to."
message money_no_payee "{The recipient} {has} no use for money."
message money_unwanted "{The buyer} {doesn't} want to buy {the item}."
message money_not_empty "{The actor} would have to empty {the item} first."
message money_buyer_short "{The buyer} {can't} afford {the item}."
message money_declined "{The recipient} {doesn't} want the money."
message money_no_haggling "{The actor} {can't} get a better price."

in spanish
  replace unit money "0,00 €", "0 euros", "1 euro"
    also "0 céntimos", "1 céntimo" = 0.01
  extend sell
    grammar override "vender <item>", "vender [le] <item> a <buyer>"
  extend pay
    grammar "pagar|dar|ofrecer [le] <sum: money> a <recipient>", "pagar <sum: money>"
  extend pay_bill
    grammar override "pagar", "pagar <keeper>", "pagar la cuenta"
  extend haggle
    grammar override "regatear", "regatear|negociar con <partner>"
  extend count_money
    grammar "dinero", "contar [el|mi] dinero", "cuánto dinero tengo"
  extend ask_price
    grammar "precio de <item>", "cuánto (cuesta|cuestan|vale|valen) <item>"

  message money_bought "{El actor} {verb comprar} {el item} por {price}."
  message money_sold "{El actor} {verb vender} {el item} a {el buyer} por {price}."
  message money_paid "{El actor} {verb dar} {sum} a {el recipient}."
  message money_price "{El item} {tiene} un precio de {price}."
  message money_funds "{El actor} {tiene} {funds}."
  message money_none "{El actor} no {tiene} dinero."
  message money_held "{El item} {tiene} dentro {funds}."
  message money_short "{El actor} solo {tiene} {funds}."
  message money_bill "{El actor} {tiene} que pagar {price}."
  message money_unpaid "Antes habría que pagar {el things}."
  message money_nothing_owed "{El actor} no {tiene} nada que pagar."
  message money_no_seller "{El actor} no {verb ver} a nadie a quien pagar {el item}."
  message money_no_buyer "{El actor} no {verb ver} a nadie a quien vender {el item}."
  message money_no_payee "{El recipient} no {verb necesitar} dinero."
  message money_unwanted "{El buyer} no {verb querer} comprar {el item}."
  message money_not_empty "Antes habría que vaciar {el item}."
  message money_buyer_short "{El buyer} no {puede} pagar {el item}."
  message money_declined "{El recipient} no {verb querer} el dinero."
  message money_no_haggling "{El actor} no {puede} conseguir un precio mejor."

in german
  replace unit money "0,00 €", "0 Euro"
    also "0 Cent" = 0.01
  extend sell
    grammar override "verkaufen <item>", "verkaufen <item> an <buyer>", "verkaufen <buyer> <item>"
  extend pay
    grammar "zahlen|bezahlen|geben <recipient> <sum: money>", "zahlen|bezahlen|geben <sum: money> an <recipient>",
      "zahlen|bezahlen <sum: money>"
  extend pay_bill
    grammar override "zahlen|bezahlen", "bezahlen <keeper>"
  extend haggle
    grammar override "feilschen", "feilschen mit <partner>"
  extend count_money
    grammar "geld", "zählen [das|mein] geld", "wie viel geld habe ich"
  extend ask_price
    grammar "preis von <item>", "(was|wie viel) (kostet|kosten) <item>"

  message money_bought "{Der actor} {verb kaufen} {den item} für {price}."
  message money_sold "{Der actor} {verb verkaufen} {dem buyer} {den item} für {price}."
  message money_paid "{Der actor} {verb geben} {dem recipient} {sum}."
  message money_price "{Der item} {verb kosten} {price}."
  message money_funds "{Der actor} {hat} {funds}."
  message money_none "{Der actor} {hat} kein Geld."
  message money_held "{Der item} {hat} {funds} zum Inhalt."
  message money_short "{Der actor} {hat} nur {funds}."
  message money_bill "{Der actor} {verb müssen} {price} bezahlen."
  message money_unpaid "{Der actor} {verb müssten} erst {den things} bezahlen."
  message money_nothing_owed "{Der actor} {hat} nichts zu bezahlen."
  message money_no_seller "{Der actor} {verb sehen} niemanden, bei dem man {den item} bezahlen könnte."
  message money_no_buyer "{Der actor} {verb sehen} niemanden, der {den item} kaufen würde."
  message money_no_payee "{Der recipient} {kann} mit Geld nichts anfangen."
  message money_unwanted "{Der buyer} {verb wollen} {den item} nicht kaufen."
  message money_not_empty "{Der actor} {verb müssten} {den item} erst leeren."
  message money_buyer_short "{Der buyer} {kann} {den item} nicht bezahlen."
  message money_declined "{Der recipient} {verb wollen} das Geld nicht."
  message money_no_haggling "{Der actor} {verb bekommen} keinen besseren Preis."
