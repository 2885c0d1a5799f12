story "Der Umhang der Finsternis"
  "Du kommst aus einer scheußlichen Novembernacht herein, und das Opernhaus schließt seine Türen vor dem Regen. Seltsam,
  dass sonst niemand hier ist."
  language german
  ifid "3D1EE82F-42B8-48B1-9F1B-B475E9F50E24"
  max_score 2

var patzer = 0

room foyer "das Foyer der Oper"
  "Roter Plüsch und Blattgold ziehen sich bis zu den Kronleuchtern hinauf, und alles strahlt für niemanden. Durchgänge
  führen nach Süden und Westen, die Straße liegt im Norden."
  south to bar
  west to garderobe
  north "Du bist gerade erst angekommen, und das Wetter ist nicht besser geworden."
  player
    thing umhang "der schwarze Samtumhang" is worn
      also "Mantel"
      "Schwarzer Samt, auf dem der Regen perlt. Er ist so schwarz, dass der Raum um ihn herum dunkler wirkt."
      before drop or put_on or throw when here != garderobe
        refuse "Das ist kein Ort, um einen guten Umhang liegen zu lassen."

room garderobe "die Garderobe"
  "Reihen von Bohrlöchern zeigen, wo einmal die Haken waren. Einer ist verschont geblieben. Das Foyer liegt im Osten."
  thing haken "der Messinghaken" is supporter, scenery
    "Ein kleiner Haken aus Messing, an die Wand geschraubt."
    report put_on any, this: "Du hängst {den item} an {den this}."
    after put_on umhang, this: award 1

room bar "die Bar" is dark
  "Nach dem Foyer wirkt die Bar schäbig, und sie ist genauso leer. Jemand hat eine Nachricht in das Sägemehl auf dem
  Boden geschrieben."
  before go when way != north and bar is dark
    now patzer += 2
    refuse "Du tappst im Dunkeln umher, und unter deinen Füßen verwischt etwas."
  before any except go, look, inventory when bar is dark
    now patzer += 1
    refuse "In dieser Finsternis? Du könntest etwas durcheinanderbringen."
  thing nachricht "die Nachricht" is scenery
    also "Sägemehl", "Boden"
    instead examine or read
      if patzer < 2
        award 1
        win "Die Buchstaben sind gestochen scharf: **Du hast gewonnen.**"
      else
        lose "Jemand hat sie zertrampelt, aber du erkennst gerade noch: **Du hast verloren.**"

every turn
  if umhang within player
    now bar is dark
  else
    now bar is not dark
