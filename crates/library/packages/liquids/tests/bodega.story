story "Bodega"
  language spanish
use liquids

thing agua "el agua" is liquid
thing vino "el vino" is liquid

room bodega "la bodega"
  thing fuente "la fuente" is liquid_source
    liquid = agua
  thing jarra "la jarra" is vessel
    liquid = vino
  thing vaso "el vaso" is vessel
