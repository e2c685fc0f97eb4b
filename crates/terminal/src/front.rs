//! The person's end of a game: a full screen, or lines.

use std::io;

use bornes_table::{Listed, TableId};

use crate::{Choice, Look, plain::Plain, screen::Screen, sitting::Sitting, stop::Signals};

/// Which game to play next.
pub enum Pick {
    Resume(TableId),
    New(Choice),
}

/// Why the person got up from a table.
pub enum Exit {
    Quit,
    /// To choose another game.
    Menu,
    Rematch(TableId),
}

enum Kind {
    Plain(Plain),
    Screen(Box<Screen>),
}

pub struct Front {
    kind: Kind,
    look: Look,
    stop: Signals,
}

impl Front {
    pub fn open(look: Look) -> io::Result<Front> {
        let stop = Signals::stopping()?;
        let kind = match look.plain {
            true => Kind::Plain(Plain::new(look)),
            false => Kind::Screen(Box::new(Screen::open(look)?)),
        };
        Ok(Front { kind, look, stop })
    }

    /// Offers the unfinished games, the latest first, and a new one. None is to leave.
    pub async fn pick(&mut self, games: &[Listed], new: Choice) -> io::Result<Option<Pick>> {
        let picking = async {
            match &mut self.kind {
                Kind::Plain(plain) => plain.pick(games, new).await,
                Kind::Screen(screen) => screen.pick(games, new).await,
            }
        };
        tokio::select! {
            biased;
            () = self.stop.next() => Ok(None),
            pick = picking => pick,
        }
    }

    /// Plays until the person gets up. A move that is on its way is still delivered.
    pub async fn sit(&mut self, sitting: &mut Sitting) -> io::Result<Exit> {
        let playing = async {
            match &mut self.kind {
                Kind::Plain(plain) => plain.sit(sitting).await,
                Kind::Screen(screen) => screen.sit(sitting).await,
            }
        };
        let exit = tokio::select! {
            biased;
            () = self.stop.next() => Ok(Exit::Quit),
            exit = playing => exit,
        };
        sitting.leave().await;
        exit
    }

    /// Gives the terminal back, and leaves a last line on it.
    pub fn close(self, farewell: Option<String>) {
        drop(self.kind);
        // The terminal may be gone, which is no fault of the game.
        let _ = crate::plain::print(self.look, farewell);
    }
}
