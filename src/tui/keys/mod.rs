//! From a key press, through a screen's bindings, to the action that it asks for.

mod action;
mod binding;

pub(crate) use action::Action;
pub(crate) use binding::{Binding, KeyGroup, dispatch, dispatch_pasted};
