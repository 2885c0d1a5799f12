story "Keller"
  language german
use liquids

thing wasser "das Wasser" is liquid
thing wein "der Wein" is liquid

room keller "der Keller"
  thing brunnen "der Brunnen" is liquid_source
    liquid = wasser
  thing krug "der große Krug" is vessel
    liquid = wein
  thing tasse "die Tasse" is vessel
