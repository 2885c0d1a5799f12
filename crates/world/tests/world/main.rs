mod perception;
mod properties;
