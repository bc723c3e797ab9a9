use anyhow::Result;

/// A parameter of puzzle `P` that is not in the input, and so is given by a flag. Its default is
/// whatever `parse` sets.
///
/// ```
/// use common::{Setting, Size};
///
/// struct Robots {
///     room: Size,
/// }
///
/// const ROOM: Setting<Robots> = Setting::new("room", "The room's size", |robots, text| {
///     robots.room = text.parse()?;
///     Ok(())
/// });
///
/// let mut robots = Robots { room: Size::new(101, 103) };
/// (ROOM.apply)(&mut robots, "11x7")?;
/// assert_eq!(robots.room, Size::new(11, 7));
/// # anyhow::Ok(())
/// ```
#[derive(Debug)]
pub struct Setting<P> {
    /// The flag, without its `--`.
    pub name: &'static str,
    /// One line for `--help`.
    pub help: &'static str,
    /// The kind of value that it takes.
    pub form: Form,
    /// The only part that uses it, or `None` if all do.
    pub part: Option<usize>,
    /// Reads a value into the parsed puzzle, or says what is wrong with it.
    pub apply: fn(&mut P, &str) -> Result<()>,
}

/// The kind of value that a setting takes. On the web page, a cell or an entry can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Any text.
    Text,
    /// `X,Y`.
    Cell,
    /// `X,Y,DIRECTION`: a cell on the grid's edge, and the heading inward.
    Entry,
}

impl<P> Setting<P> {
    /// A setting of every part, whose value is any text.
    pub const fn new(
        name: &'static str,
        help: &'static str,
        apply: fn(&mut P, &str) -> Result<()>,
    ) -> Self {
        Self { name, help, form: Form::Text, part: None, apply }
    }

    /// The same setting, whose value has this form.
    #[must_use]
    pub const fn taking(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// The same setting, which only `part` uses.
    #[must_use]
    pub const fn only_for(self, part: usize) -> Self {
        Self { part: Some(part), ..self }
    }
}
