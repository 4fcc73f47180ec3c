//! The one channel on which the loop waits, and the threads that feed it with keys and signals.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::message::{Ending, Message};
use super::reader::read_events;
use crate::system::signals::Signals;

pub(super) struct Inbox {
    pub messages: Receiver<Message>,
    pub sender: Sender<Message>,
    /// Until their thread takes them.
    signals: Option<Signals>,
}

impl Inbox {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        Ok(Self {
            messages,
            sender,
            signals: Some(super::signals::hold()?),
        })
    }

    pub(super) fn listen(&mut self) -> io::Result<()> {
        if let Some(signals) = self.signals.take() {
            super::signals::watch(signals, &self.sender)?;
        }
        let sender = self.sender.clone();
        let listen = move || {
            read_events(|message| drop(sender.send(message))).ok();
            // No SIGHUP need come with a hang-up.
            sender.send(Message::End(Ending::TerminalGone)).ok();
        };
        thread::Builder::new().spawn(listen).map(drop)
    }
}
