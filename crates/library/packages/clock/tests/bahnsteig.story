story "bahnsteig"
  language german
use clock

room bahnsteig

instead think
  for moment in [1:00 am, 12:30 pm, 9:45 pm]: line "{hour_of(moment)}/{minute_of(moment)}: {time_in_words(moment)}."
