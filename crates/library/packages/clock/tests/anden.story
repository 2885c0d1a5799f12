story "anden"
  language spanish
use clock

room anden
