//! The one channel on which the loop waits, and the thread that feeds it with keys.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::message::{Ending, Message};
use super::reader::read_events;

pub(super) struct Inbox {
    pub messages: Receiver<Message>,
    pub sender: Sender<Message>,
}

impl Inbox {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        super::signals::watch(&sender)?;
        Ok(Self { messages, sender })
    }

    pub(super) fn listen_to_keys(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let listen = move || {
            read_events(|message| drop(sender.send(message))).ok();
            // No SIGHUP need come with a hang-up.
            sender.send(Message::End(Ending::TerminalGone)).ok();
        };
        thread::Builder::new().spawn(listen).map(drop)
    }
}
