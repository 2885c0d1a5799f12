story "bahnsteig"
  language german
use clock

room bahnsteig
