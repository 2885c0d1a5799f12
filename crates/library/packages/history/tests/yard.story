story "Yard"
use history

room yard
  thing stick
  thing anvil
    before take: refuse "No{if has_tried(action take anvil)}, as before{end}."
  thing drum
    after attack: "Boom{if has_done(action attack drum)} again{end}."
  thing ape is person, obedient

action recall
  grammar override "recall"
  meta
  report
    line "Anvil: {times_tried(action take anvil)} tried, {times_done(action take anvil)} done."
    line "Tried {turns_since_tried(action take anvil)} turns ago, done {turns_since_done(action take anvil)}."
    line "Drum: {times_done(action attack drum)}, last {turns_since_done(action attack drum)} turns ago."
    line "Anything taken: {times_done(action take)}. The ape's jumps: {times_done(action jump by ape)}."
    line "Tried: {deeds_tried}. Done: {deeds_done}."
