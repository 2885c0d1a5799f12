# How do I group and order the things in a list?
#
# Things with the same `group_name` are listed together under it. A rule on `arrange_list` puts a list in order, or leaves
# things out of it, and one on `aside_for` adds a remark in brackets. They hold for rooms, containers and the inventory.

story "The Auction"
  "Everything must go, dearest first."

property guineas = 0
trait spoon, chipped

on group_name when item is spoon: return "spoon"
on arrange_list: now things = each item in things where item != dust order by item.guineas descending
on aside_for when item is chipped: return "(chipped)"

room saleroom
  thing dust
    "It is not for sale."
  thing jug is chipped
    guineas = 1
  thing salt_spoon is spoon
    guineas = 2
  thing clock
    guineas = 30
  thing soup_spoon is spoon
    guineas = 3
  thing stuffed_pike
    guineas = 12
