story "Sala"
  language spanish
use postures

room sala "la sala"
  thing sofa "el sofá" is supporter, enterable, fixed
    thing tia "la tía" is person
