story "L'épée"
  language french
  max_score 21
  narration first, present

room salle "la salle"
  thing epee "l'épée rouillée"
    instead examine: "La garde de {le this} est plus lourde que {un oeuf}. Je sais que {il this} coupe."
  thing oeuf "l'œuf"
    instead examine: "C'est la coquille de {un this}, tombée de {le arbre}, près de {le coffre}."
  thing arbre "l’arbre" is fixed
    instead examine: "Un chêne."
    instead look_under: "{Le this} cache le sac de {le anne}."
  thing argent "la clé d'argent"
  thing or "l'ancienne clé d'or"
  thing hache "la hache"
  thing hibou "le hibou"
  thing huile "l'huile"
  thing journal "le journal d'aujourd'hui"
  thing orange "l'orange"
    copies 2
  thing armoire "l'armoire" is container, openable, fixed
  thing coffre "le coffre" is container, fixed
  thing anne "Anne" is person, proper, she

after take epee: award 1
after take hache: award 1
