story "La capa de la oscuridad"
  "Entras huyendo de una noche de noviembre de perros, y el teatro de la ópera le cierra sus puertas a la lluvia. Qué
  raro que no haya nadie más."
  language spanish
  ifid "6FE17F4F-B959-4FFD-AE22-BD75E16FF96E"
  max_score 2

var tropiezos = 0

room vestibulo "el Vestíbulo de la Ópera"
  "La felpa roja y los dorados suben hasta las arañas de cristal, y todo reluce para nadie. Hay puertas al sur y al
  oeste, y la calle queda al norte."
  south to bar
  west to guardarropa
  north "Acabas de llegar, y el tiempo no ha mejorado."
  player
    thing capa "la capa de terciopelo" is worn
      also "capa negra"
      "Terciopelo negro, perlado de lluvia. Es tan negra que la sala parece más oscura por tenerla dentro."
      before drop or put_on or throw when here != guardarropa
        refuse "Este no es sitio para dejar una buena capa."

room guardarropa "el Guardarropa"
  "Unas hileras de agujeros señalan dónde estaban los ganchos. Solo se ha salvado uno. El vestíbulo queda al este."
  thing gancho "el gancho de latón" is supporter, scenery
    also "percha"
    "Un pequeño gancho de latón, atornillado a la pared."
    after put_on capa, this: award 1

room bar "el Bar" is dark
  "Después del vestíbulo, el bar resulta deslucido, y está igual de vacío. Alguien ha escrito un mensaje en el serrín del
  suelo."
  before go when way != north and bar is dark
    now tropiezos += 2
    refuse "Andas a tientas en la oscuridad, y algo se remueve bajo tus pies."
  before any except go, look, inventory when bar is dark
    now tropiezos += 1
    refuse "¿A oscuras? Podrías estropear algo."
  thing mensaje is scenery
    also "serrín", "suelo"
    instead examine or read
      if tropiezos < 2
        award 1
        win "Las letras están tan nítidas como si fueran de imprenta: **Has ganado.**"
      else
        lose "Alguien lo ha pisoteado, pero aún se distingue: **Has perdido.**"

every turn
  if capa within player
    now bar is dark
  else
    now bar is not dark
