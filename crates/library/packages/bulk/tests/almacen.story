story "Almacén"
  language spanish
use bulk

room almacen "el almacén"
  player
    max_weight = 5 kg
  thing yunque "el yunque"
    weight = 50.5 kg
    bulk = 3
  thing almohada "la almohada"
    bulk = 3
  thing lata "la lata" is container
    max_bulk = 1
