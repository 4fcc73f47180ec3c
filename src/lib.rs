mod arena;
pub mod games;
mod session;
