mod cells;
mod order;
mod perception;
mod properties;
