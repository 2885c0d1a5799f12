story "Меч"
  language russian
  max_score 21

room hall "зал"
  thing rusty "ржавый меч"
    instead examine: "Ты думаешь о {ком this}, о {ком window} и о {ком anna}."
  thing sharp "острый меч"
  thing book "старая книга"
    instead examine: "На картинке ты видишь {что guard} и {что anna}."
  thing window "окно" is fixed
  thing hilt "рукоять кинжала" is she
  thing chest "сундук" is container, fixed
    instead examine: "Внутри {кто (each it in chest where it is portable)}."
  thing coin "медная монета"
    copies 22
  thing key "железный ключ"
    copies 5
  thing guard "старый стражник" is person
  thing anna "Анна" is person, proper, she

after take rusty: award 1
after take book: award 2
after take hilt: award 8
after take sharp: award 10
