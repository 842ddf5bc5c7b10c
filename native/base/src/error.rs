use std::any::Any;
use std::fmt::{self, Display};
use std::io;

/// What a failure is due to, for callers that answer each in another way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// The call's arguments or data. Most failures are, so this is the default.
    Input,
    /// A graph or weights that are absent, damaged, incomplete or unsupported.
    Model,
    /// Memory, or a cap on it.
    Memory,
    /// The caller's thread was interrupted.
    Interrupted,
    /// The call's deadline passed.
    Deadline,
    /// The system, a callback, a disposed object or a fault of this library.
    Other,
}

/// A failure to show to the user. It is boxed, so that it makes no `Result` larger than its value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<(ErrorKind, String)>);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(message: impl Display) -> Self {
        Self::of(ErrorKind::Input, message)
    }

    #[cold]
    pub fn of(kind: ErrorKind, message: impl Display) -> Self {
        Self(Box::new((kind, message.to_string())))
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.0
    }

    /// Puts the failure down to a model's files, unless memory ran out or the call was stopped.
    #[cold]
    pub fn blaming_model(mut self) -> Self {
        if !matches!(self.kind(), ErrorKind::Memory | ErrorKind::Interrupted | ErrorKind::Deadline) {
            self.0.0 = ErrorKind::Model;
        }
        self
    }
}

fn kind_of(cause: &dyn Any) -> ErrorKind {
    use io::ErrorKind::{InvalidData, InvalidInput, IsADirectory, NotFound, OutOfMemory, UnexpectedEof};
    match cause.downcast_ref::<io::Error>().map(io::Error::kind) {
        Some(InvalidData | InvalidInput | IsADirectory | NotFound | UnexpectedEof) => ErrorKind::Input,
        Some(OutOfMemory) => ErrorKind::Memory,
        Some(_) => ErrorKind::Other,
        None => cause.downcast_ref().map_or(ErrorKind::Input, Error::kind),
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::of(kind_of(&error), error)
    }
}

pub trait ResultExt<T> {
    /// Puts `place` (a file, a node, a parameter) in front of the message, and keeps the kind.
    fn within<P: Display>(self, place: impl FnOnce() -> P) -> Result<T>;
}

impl<T, E: Display + 'static> ResultExt<T> for std::result::Result<T, E> {
    #[inline]
    fn within<P: Display>(self, place: impl FnOnce() -> P) -> Result<T> {
        self.map_err(|error| placed(&place(), &error, &error))
    }
}

#[cold]
fn placed(place: &dyn Display, message: &dyn Display, cause: &dyn Any) -> Error {
    Error::of(kind_of(cause), format_args!("{place}: {message}"))
}

/// An [`Error`] with a formatted message.
#[macro_export]
macro_rules! error {
    ($($message:tt)+) => { $crate::Error::new(format_args!($($message)+)) };
}

/// Returns an [`Error`] with a formatted message.
#[macro_export]
macro_rules! bail {
    ($($message:tt)+) => { return Err($crate::error!($($message)+)) };
}

/// Returns an [`Error`] unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if $condition {
        } else {
            $crate::bail!($($message)+);
        }
    };
}
