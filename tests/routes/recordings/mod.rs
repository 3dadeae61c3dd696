//! Bringing recordings in, and taking games out.

mod faults;
mod limits;
mod moving;
mod owning;
mod reading;
