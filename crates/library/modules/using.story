# The last resorts of USE, tried once every other module has had its turn.

extend use
  do named as_holder
    if target is container: redirect put_in item, target
    if target is supporter: redirect put_on item, target
    if target = nothing and item is openable and item is closed: redirect open item
    if target = nothing and item.inscription != "": redirect read item
