story "Lager"
  language german
use bulk

room lager "das Lager"
  player
    max_weight = 5 kg
  thing amboss "der Amboss"
    weight = 50.5 kg
  thing kissen "das Kissen"
    bulk = 3
  thing dose "die Dose" is container
    max_bulk = 1
