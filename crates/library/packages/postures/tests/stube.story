story "Stube"
  language german
use postures

room stube "die Stube"
  thing sofa "das Sofa" is supporter, enterable, fixed
    thing tante "die Tante" is person
