pub mod games;
mod session;
