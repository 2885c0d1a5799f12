# Liquids, in measured amounts. A liquid is a thing that stays off stage, and each vessel says how much of one it has.

unit volume "0 ml", "0 millilitres", "0 milliliters"
  "0 litres", "1 litre", "0 liters", "1 liter", "0 l" = 1000

kind liquid is thing, drinkable
kind vessel is thing, drinkable
kind liquid_source is vessel, fixed       # never runs dry or fills up, and is not changed by what is poured in

property liquid: thing
property amount: volume       # a vessel that starts with a liquid and no amount is full
property holds = 250 ml

var mouthful = 50 ml

# What the latest POUR, FILL, EMPTY or DRINK moved, for `after` rules.
var last_liquid: thing
var last_amount: volume

table mixtures(one: thing, other: thing, result: thing)

private var is_reporting = false      # a reply names the liquid itself, so vessels go by their own names

adjective empty(item) "empty" = item is vessel and item.liquid = nothing
adjective full(item) "full" = item is vessel and item is not liquid_source and item.amount >= item.holds
condition filled(item) = item is vessel and item.liquid != nothing

on start named fill_vessels
  for item in every vessel where item is filled and item.amount = 0
    now item.amount = item.holds

# What two liquids make, in either order, or `nothing` if they are not to be mixed.
function mixture_of(one, other) gives thing
  if one = nothing or one = other: return other
  for mixture in mixtures
    if [one, other] in [[mixture.one, mixture.other], [mixture.other, mixture.one]]: return mixture.result
  # More of an ingredient leaves a mixture what it was.
  for mixture in mixtures
    if mixture.result = one and other in [mixture.one, mixture.other]: return one
    if mixture.result = other and one in [mixture.one, mixture.other]: return other
  return nothing

# A rule on `mixture_of` is asked only when two liquids meet.
private function liquid_after(item, added) = added if item.liquid in [nothing, added] else mixture_of(item.liquid, added)

# Takes up to that much out of a vessel.
function drain(item, wanted: volume)
  now last_liquid = item.liquid
  now last_amount = wanted if item is liquid_source else min(wanted, item.amount)
  if item is liquid_source: return
  now item.amount -= last_amount
  if item.amount = 0: now item.liquid = nothing

# Adds as much as there is room for. A liquid that does not mix takes the place of the one that was there.
function top_up(item, added, wanted: volume)
  if item is liquid_source or wanted <= 0: return
  let mixed = liquid_after(item, added)
  now item.liquid = mixed if mixed != nothing else added
  now item.amount = min(item.amount + wanted, item.holds)

private condition fillable(item) = item is vessel and item is not liquid_source

private condition is_stuff(stuff: text) = any item in every liquid where shares_word(stuff, "{item}")

# Whether the player's words for a liquid, if there were any, fit the one in the vessel.
private condition has_stuff(item, stuff: text) = stuff = "" or shares_word(stuff, "{item.liquid}")

private function uncap(item)
  if item is vessel and item is closed
    first open item
    if item is closed: refuse

private function nearest_supply(item) gives thing
  let supplies = each other in in_view(actor) where other is filled and other != item
  let sources = each other in supplies where other is liquid_source
  return only(sources) if count(sources) > 0 else only(supplies)

extend pour
  grammar "pour|measure <portion: volume> (of|from) <item> (in|into|on|onto|over) <target>",
    "pour [out] <portion: volume> (of|from) <item>" when portion != 0
  grammar "pour <portion: volume> of <stuff: text> (from|out of) <item> (in|into|on|onto|over) <target>" when item is vessel
    and is_stuff(stuff) and portion != 0
  grammar "pour <stuff: text> (from|out of) <item> (in|into|on|onto|over) <target>" when item is vessel and is_stuff(stuff)
  slot portion: volume
  slot stuff: text
  prefer item is filled
  prefer target is vessel
  need named uncapped
    if item is filled: uncap(item)
    if item is filled: uncap(target)
  check named has_liquid item is not empty else message liquids_empty
  check named is_named item is not vessel or has_stuff(item, stuff) else message liquids_other
  check named not_itself item is not vessel or item != target else message cannot_do
  check named not_owned item is not vessel or bearer_of(item) in [nothing, actor] or item within actor
    else message take_owned(owner: bearer_of(item))
  check named can_tip item is not liquid_source or target is fillable or story_replies else message liquids_no_vessel
  check named is_something portion >= 0 else message no_point
  check named has_enough item is not fillable or portion <= item.amount
    else message liquids_too_little(amount: item.amount)
  check named has_room item is not vessel or target is not full else message liquids_full(item: target)
  check named can_mix item is not vessel or target is not fillable or liquid_after(target, item.liquid) != nothing
    else message liquids_unmixable(one: item.liquid, other: target.liquid)

private var was_mixed = false

replace pour.not_person
  check original or (item is vessel and story_replies)

replace pour.effect
  do
    if item is not vessel
      original()
      return
    let wanted = portion if portion > 0 else (target.holds if item is liquid_source else item.amount)
    if target is fillable: now wanted = min(wanted, target.holds - target.amount)
    drain(item, wanted)
    now was_mixed = target is fillable and target is filled and target.liquid != last_liquid
    if target is fillable: top_up(target, last_liquid, last_amount)

extend pour
  report named reply
    if item is not vessel: return
    now is_reporting = true
    if target is full and not was_mixed
      message liquids_filled(liquid: last_liquid)
    else if target is vessel or target is container
      message liquids_poured_in(liquid: last_liquid, amount: last_amount)
    else if target != nothing
      message liquids_poured_on(liquid: last_liquid, amount: last_amount)
    else
      message liquids_poured_away(liquid: last_liquid, amount: last_amount)
    if was_mixed: add message liquids_mixed(liquid: target.liquid)
    if item is empty: add message liquids_emptied
    now is_reporting = false

extend fill
  grammar "fill <item> with <stuff: text> (from|at|out of) <source>" when source is vessel
  slot stuff: text
  prefer item is fillable and item is not full
  prefer source is filled and source != item
  prefer source is liquid_source
  default named supply source = nearest_supply(item) if item is fillable else nothing

extend empty
  prefer item is filled

# These all come to `pour`, so that one rule on it covers every way to move a liquid.
before named as_pouring fill by any when item is vessel and (source is vessel or item is not container)
  if source = nothing and not story_replies: refuse message liquids_no_source
  if source != nothing and source is not vessel and not story_replies: refuse message liquids_dry(item: source)
  if source is vessel: redirect pour source, item, 0 ml, stuff

before named as_pouring empty by any when item is filled or (item is vessel and item is not container)
  redirect pour item, holder

before named as_pouring mix by any when item is vessel and other is vessel
  redirect pour item, other

before named as_pouring wet by any when source is vessel and not story_replies
  redirect pour source, item

replace fill.is_container
  check original or item is vessel

replace fill.effect
  do
    if item is container: original()

extend drink
  grammar "drink|sip <stuff: text> (from|out of) <item>" when item is vessel and is_stuff(stuff)
  grammar "drink|sip <portion: volume> (of|from) <item>" when item is vessel and portion > 0
  grammar "drink|sip <portion: volume> of <stuff: text> (from|out of) <item>" when item is vessel and is_stuff(stuff)
    and portion > 0
  slot stuff: text
  slot portion: volume
  prefer item is not empty
  need named uncapped
    uncap(item)
  check named has_liquid item is not empty else message liquids_empty
  check named is_named item is not vessel or has_stuff(item, stuff) else message liquids_other
  check named is_fit item is not vessel or item.liquid is drinkable else message drink_unfit(item: item.liquid)
  check named has_enough item is not fillable or portion <= item.amount
    else message liquids_too_little(amount: item.amount)
  do named swallow
    if item is vessel: drain(item, portion if portion > 0 else mouthful)

replace drink.reply
  report
    if item is not vessel
      original()
      return
    now is_reporting = true
    message liquids_drunk(liquid: last_liquid)
    if item is empty: add message liquids_emptied
    now is_reporting = false

# Whether its liquid can be seen.
private condition showing(item) = item is filled and (item is not closed or item is transparent)

on printed_name when item is fillable and item is showing and item is not proper and not is_reporting
  now name = message liquids_name(name: name, liquid: item.liquid)

on typed_names when item is showing: now names += "{item.liquid}"

private function tell_level(item)
  now is_reporting = true
  if item is empty
    add message liquids_empty(item: item)
  else if item is liquid_source or item is full
    add message liquids_brimming(item: item, liquid: item.liquid)
  else
    add message liquids_level(item: item, liquid: item.liquid, amount: item.amount)
  if item is filled: add item.liquid.description
  now is_reporting = false

private condition shows_level(item) = item is showing or (item is empty and item is not closed and item is not container)

replace examine.reply
  report
    if item is not shows_level or item.description != "" or item is container: original()
    if item is shows_level: tell_level(item)

replace search.reply
  report
    if item is not shows_level or count(listed_in(item)) > 0: original()
    if item is shows_level: tell_level(item)

replace smell.reply
  report
    if actor = player and item is filled and item is not closed and item.liquid.scent != ""
      say item.liquid.scent
    else
      original()

replace taste.reply
  report
    if actor = player and item is filled and item is not closed and item.liquid.flavour != ""
      say item.liquid.flavour
    else
      original()

message liquids_name "{name} of {liquid}"
message liquids_filled "{The actor} {verb fill} {the target} with {liquid} from {the item}."
message liquids_poured_in "{The actor} {verb pour} {amount} of {liquid} into {the target}."
message liquids_poured_on "{The actor} {verb pour} {amount} of {liquid} over {object target}."
message liquids_poured_away "{The actor} {verb pour} away {amount} of {liquid}."
message liquids_mixed "{The target} now {verb hold} {liquid}."
message liquids_emptied "{The item} {is} now empty."
message liquids_drunk "{The actor} {verb drink} some {liquid} from {the item}."
message liquids_empty "{The item} {is} empty."
message liquids_full "{The item} {is} already full."
message liquids_brimming "{The item} {is} full of {liquid}."
message liquids_level "{The item} {verb hold} {amount} of {liquid}."
message liquids_too_little "{The item} {verb hold} only {amount}."
message liquids_unmixable "{The actor} would rather not mix {one} with {other}."
message liquids_no_vessel "{The actor} would need a vessel for that."
message liquids_no_source "{The actor} would have to say what to fill {the item} from."
message liquids_other "{The item} {has} none of that in {them item}."
message liquids_dry "{The item} {has} nothing to pour."

in spanish
  replace unit volume "0 ml", "0 mililitros"
    "0 litros", "1 litro", "0 l" = 1000
  replace adjective empty(item) "vacío" = original
  replace adjective full(item) "lleno" = original
  extend pour
    grammar "verter|echar <portion: volume> de <item> (en|sobre) <target>" when portion != 0

  message liquids_name "{name} de {liquid}"
  message liquids_filled "{El actor} {verb llenar} {el target} con {liquid} de {el item}."
  message liquids_poured_in "{El actor} {verb echar} {amount} de {liquid} en {el target}."
  message liquids_poured_on "{El actor} {verb echar} {amount} de {liquid} sobre {el target}."
  message liquids_poured_away "{El actor} {verb tirar} {amount} de {liquid}."
  message liquids_mixed "{El target} {tiene} ahora {liquid}."
  message liquids_emptied "{El item} {verb quedar} vací{o item}."
  message liquids_drunk "{El actor} {verb beber} un poco de {liquid} de {el item}."
  message liquids_empty "{El item} {está} vací{o item}."
  message liquids_full "{El item} ya {está} llen{o item}."
  message liquids_brimming "{El item} {está} llen{o item} de {liquid}."
  message liquids_level "{El item} {tiene} {amount} de {liquid}."
  message liquids_too_little "{El item} solo {tiene} {amount}."
  message liquids_unmixable "{El actor} no {verb querer} mezclar {one} con {other}."
  message liquids_no_vessel "Para eso haría falta un recipiente."
  message liquids_no_source "Habría que decir con qué llenar {el item}."
  message liquids_other "{El item} no {tiene} nada de eso."
  message liquids_dry "{El item} no {tiene} nada que verter."

in german
  replace unit volume "0 ml", "0 Milliliter"
    "0 Liter", "0 l" = 1000
  replace adjective empty(item) "leer" = original
  replace adjective full(item) "voll" = original
  extend pour
    grammar "gießen|schütten <portion: volume> [aus] <item> (in|auf|über) <target>" when portion != 0

  message liquids_name "{name} mit {liquid}"
  message liquids_filled "{Der actor} {verb füllen} {den target} mit {liquid} aus {dem item}."
  message liquids_poured_in "{Der actor} {verb schütten} {amount} {liquid} in {den target}."
  message liquids_poured_on "{Der actor} {verb schütten} {amount} {liquid} über {den target}."
  message liquids_poured_away "{Der actor} {verb schütten} {amount} {liquid} weg."
  message liquids_mixed "{Der target} {ist} jetzt mit {liquid} gefüllt."
  message liquids_emptied "{Der item} {ist} jetzt leer."
  message liquids_drunk "{Der actor} {verb trinken} etwas {liquid} aus {dem item}."
  message liquids_empty "{Der item} {ist} leer."
  message liquids_full "{Der item} {ist} schon voll."
  message liquids_brimming "{Der item} {ist} voll {liquid}."
  message liquids_level "{Der item} {ist} mit {amount} {liquid} gefüllt."
  message liquids_too_little "{Der item} {ist} nur mit {amount} gefüllt."
  message liquids_unmixable "{Der actor} {verb wollen} {den one} lieber nicht mit {dem other} mischen."
  message liquids_no_vessel "Dazu wäre ein Gefäß nötig."
  message liquids_no_source "{Der actor} {verb müssten} sagen, womit {der item} zu füllen {ist}."
  message liquids_other "{Der item} {hat} einen anderen Inhalt."
  message liquids_dry "{Der item} {verb geben} keine Flüssigkeit her."
