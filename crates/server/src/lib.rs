pub mod art;
pub mod pages;
