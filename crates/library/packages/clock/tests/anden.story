story "anden"
  language spanish
use clock

room anden

instead think
  for moment in [1:00 am, 12:45 pm, 9:10 pm]: line "{hour_of(moment)}/{minute_of(moment)}: {time_in_words(moment)}."
