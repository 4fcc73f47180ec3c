//! The loop, which joins the app to a real terminal. It sleeps until something happens.

mod background;
mod held_keys;
mod inbox;
mod modes;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, IsTerminal};
use std::mem::ManuallyDrop;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use self::background::Background;
pub(crate) use self::inbox::Exit;
use self::inbox::{Inbox, Incoming};
use super::app::{App, Message};
use super::context::Effect;
use crate::store::Store;
use crate::system::signals;

/// Beyond this the window is left partly empty, so that a false size cannot exhaust memory.
const LARGEST_WINDOW: Rect = Rect::new(0, 0, 1000, 400);
/// How long the disk is waited for, unless it was the player who quit.
const DISK_GRACE: Duration = Duration::from_secs(1);

/// How the arcade ended, and what it had yet to say about the disk.
pub(crate) struct Farewell {
    pub ending: io::Result<Exit>,
    pub warnings: Vec<String>,
}

pub(super) fn run(mut app: App, store: &Store) -> io::Result<Farewell> {
    // Signals are caught first, so that none finds the terminal changed and unguarded.
    let inbox = Inbox::open()?;
    let mut background = Background::start(store, inbox.sender())?;

    modes::leave_on_panic();
    let ending = modes::enter().and_then(|()| run_loop(&mut app, &inbox, &mut background));
    modes::leave();
    let ending = match ending {
        Err(_) if signals::caught().is_some() => Ok(Exit::Signal),
        Err(_) if !io::stdout().is_terminal() => Ok(Exit::TerminalGone),
        ending => ending,
    };

    let has_quit = matches!(ending, Ok(Exit::Quit));
    background.finish(if has_quit { Duration::MAX } else { DISK_GRACE });
    let reports = inbox.unread_reports();
    let mut warnings: Vec<_> = reports.map(|it| it.in_words(&app.cx.text)).collect();
    warnings.dedup();
    Ok(Farewell { ending, warnings })
}

fn run_loop(app: &mut App, inbox: &Inbox, background: &mut Background) -> io::Result<Exit> {
    // A fixed viewport is resized only along with the app. Dropping a `Terminal` that has hung up
    // would panic, and `modes::leave` shows the cursor anyway.
    let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
    let viewport = Viewport::Fixed(Rect::ZERO);
    let options = TerminalOptions { viewport };
    let mut terminal = ManuallyDrop::new(Terminal::with_options(backend, options)?);
    let start = Instant::now();

    inbox.read_the_terminal()?;
    loop {
        for incoming in inbox.wait(app.next_tick().map(|due| start + due)) {
            let message = match incoming {
                Incoming::Message(message) => message,
                Incoming::Resized => fit_to_window(&mut terminal)?,
                Incoming::Suspend => {
                    modes::suspend()?;
                    fit_to_window(&mut terminal)?
                }
                Incoming::Continued => {
                    modes::enter()?;
                    fit_to_window(&mut terminal)?
                }
                Incoming::End(ending) => return Ok(ending),
            };
            for effect in app.update(message, start.elapsed()) {
                match effect {
                    Effect::Write(write) => background.write(write),
                    Effect::Spawn(job) => background.add(job),
                    Effect::Refresh => inbox.send(Incoming::Resized),
                    Effect::Suspend => inbox.send(Incoming::Suspend),
                    Effect::Quit => return Ok(Exit::Quit),
                }
            }
        }
        background.start_jobs()?;
        modes::follow_mouse(app.cx.settings.mouse)?;
        terminal.draw(|frame| frame.render_widget(&*app, frame.area()))?;
        // It stays hidden, but screen readers and magnifiers follow it.
        if let Some(position) = app.targets.borrow().cursor {
            terminal.set_cursor_position(position)?;
        }
    }
}

/// Has the next frame drawn whole, and returns the message that tells the app its size.
fn fit_to_window(terminal: &mut Terminal<impl Backend<Error = io::Error>>) -> io::Result<Message> {
    let area = Rect::from(terminal.size()?).intersection(LARGEST_WINDOW);
    terminal.resize(area)?;
    Ok(Event::Resize(area.width, area.height).into())
}
