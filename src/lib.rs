mod arena;
pub mod games;
mod session;
mod store;
mod text;
