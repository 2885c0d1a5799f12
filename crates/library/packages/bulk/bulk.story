# Weight and bulk, and how much of them people and things can take.

unit weight "0 g", "0 grams", "1 gram"
  "0 kg", "0 kilos", "1 kilo" = 1000

trait soft        # a bag that is as much bulkier as what is in it

property weight: weight       # without what it holds
property bulk = 1
property max_weight: weight   # of all that it holds, at any depth; 0 is no limit
property max_bulk = 0         # of what it holds directly, but for parts and clothes; 0 is no limit

# Rules on this give a weight that changes, such as that of a wet coat.
function own_weight(item) gives weight = item.weight

function weight_of(item) gives weight = own_weight(item) + sum([weight_of(inner) for inner in item])

# The weight of what it holds. Its parts count toward its weight, but are no load on it.
function load_of(holder) gives weight
  return sum([weight_of(item) for item in holder where item is not part])

function bulk_of(item) gives number = item.bulk + (bulk_in(item) if item is soft else 0)

function bulk_in(holder) gives number
  return sum([bulk_of(item) for item in holder where item is not part and item is not worn])

# The holder, or the one around it, that could not bear the thing as well.
function overloaded_by(item, holder) gives thing
  if holder = nothing or item within holder: return nothing
  if holder.max_weight > 0 and load_of(holder) + weight_of(item) > holder.max_weight: return holder
  return overloaded_by(item, holder_of(holder))

# The holder, or the one around a soft holder, that has no room for the thing.
function overfilled_by(item, holder) gives thing
  if holder = nothing or holder_of(item) = holder: return nothing
  let added = 0 if counts_toward(item, holder) else bulk_of(item)
  if holder.max_bulk > 0 and bulk_in(holder) + added > holder.max_bulk: return holder
  return overfilled_by(item, holder_of(holder)) if holder is soft and holder is not worn else nothing

# Whether its bulk is already part of what fills the holder, by way of soft bags.
private function counts_toward(item, holder) gives truth
  let bag = holder_of(item)
  return item is not worn and (bag = holder or (bag is soft and counts_toward(bag, holder)))

# Why a thing cannot go there, or blank text if it can.
function objection_to(item, holder) gives text
  let weak = overloaded_by(item, holder)
  if weak is person and weight_of(item) > weak.max_weight: return message bulk_too_heavy(item: item, holder: weak)
  if weak is person: return message bulk_laden(item: item, holder: weak)
  if weak != nothing: return message bulk_overloaded(item: item, holder: weak)
  let small = overfilled_by(item, holder)
  if small = nothing: return ""
  if bulk_of(item) > small.max_bulk: return message bulk_too_big(item: item, holder: small)
  if small is person: return message bulk_laden(item: item, holder: small)
  return message bulk_no_room(item: item, holder: small)

condition fits_in(item, holder) = overloaded_by(item, holder) = nothing and overfilled_by(item, holder) = nothing

extend take
  check named within_limits item fits_in actor or item in being_emptied else objection_to(item, actor)

extend put_in
  check named within_limits item fits_in holder else objection_to(item, holder)

extend put_on
  check named within_limits item fits_in holder else objection_to(item, holder)

extend drop
  check named within_limits holder_of(actor) is not container or item fits_in holder_of(actor)
    else objection_to(item, holder_of(actor))

extend give
  check named within_limits item fits_in recipient else objection_to(item, recipient)

extend enter
  check named within_limits item is door or actor fits_in item else objection_to(actor, item)

replace condition packed_beyond_hands(item) = original
  or (item within actor and item not in actor and item is portable and not item fits_in actor)

replace function stowage_for(item) = each bag in original(item) where item fits_in bag

replace measure.reply
  report
    if weight_of(item) > 0 and (item is portable or item = actor)
      message bulk_weighed(weight: weight_of(item))
    else
      original()

message bulk_weighed "{The item} {verb weigh} {weight}."
message bulk_too_heavy "{The item} {is} too heavy for {object holder} to carry."
message bulk_laden "{The holder} {is} carrying too much to take {the item} as well."
message bulk_overloaded "{The holder} {won't} bear the weight."
message bulk_too_big "{The item} {is} too big for {object holder}."
message bulk_no_room "{The holder} {has} no room left for {object item}."

in spanish
  replace unit weight "0 g", "0 gramos", "1 gramo"
    "0 kg", "0 kilos", "1 kilo" = 1000

  message bulk_weighed "{El item} {tiene} un peso de {weight}."
  message bulk_too_heavy "{El holder} no {puede} con el peso de {el item}."
  message bulk_laden "{El holder} ya {verb llevar} demasiado para cargar con {el item}."
  message bulk_overloaded "{El holder} no {puede} aguantar tanto peso."
  message bulk_too_big "{El item} {verb ocupar} demasiado sitio."
  message bulk_no_room "{El holder} ya no {tiene} bastante sitio."

in german
  replace unit weight "0 g", "0 Gramm"
    "0 kg", "0 Kilo" = 1000

  message bulk_weighed "{Der item} {hat} ein Gewicht von {weight}."
  message bulk_too_heavy "{Der item} {ist} zu schwer für {den holder}."
  message bulk_laden "{Der holder} {verb tragen} zu viel, um auch noch {den item} zu nehmen."
  message bulk_overloaded "{Der holder} {verb halten} das Gewicht nicht aus."
  message bulk_too_big "{Der item} {ist} zu groß für {den holder}."
  message bulk_no_room "{Der holder} {hat} keinen Platz mehr für {den item}."
