story "Slops"
use liquids

thing gin is liquid
thing milk is liquid
thing slop is liquid

on mixture_of: return slop

room bar
  thing flask is vessel
    liquid = gin
  thing jug is vessel
    liquid = milk
  thing basin is vessel
    holds = 1 litre
