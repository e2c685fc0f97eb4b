//! The model, asked about real games and real tables.

mod form;
mod games;
mod lineup;
mod scene;
mod table;
