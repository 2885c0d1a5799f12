# How do I give people parts of the body?
#
# Things nested in a kind are copied for each thing of that kind, so every patient has a nose and a knee of their own.
# A rule on `printed_name` says whose each is, and since what is printed can be typed, ADA'S KNEE is understood.

story "Morning Surgery"
  "One of them is shamming."

trait body_part

kind patient is person
  thing nose is part, body_part
    "{if holder_of(this) = ada}Red and streaming.{else}It has been rubbed with beetroot.{end}"
  thing knee is part, body_part
    instead touch or knock or attack: "{The holder_of(this)} kicks."

on printed_name when item is body_part: return "{holder_of(item)}'s {name}"

room surgery
  thing ada "Ada" is patient, she
  thing tom "Tom" is patient, he
  player
    thing flannel

instead rub tom.nose: win "The red comes off. Tom remembers that he has a spelling test to go to."
