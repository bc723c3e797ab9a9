use anyhow::Result;

/// A parameter of puzzle `P` that its input does not hold. Its default is whatever `parse` sets.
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
    /// What the value is.
    pub form: Form,
    /// The only part that it bears on, or `None` if that is all of them.
    pub part: Option<usize>,
    /// Reads a value into the parsed puzzle, or says what is wrong with it.
    pub apply: fn(&mut P, &str) -> Result<()>,
}

/// What a setting's value is. One that is a place can be picked by pointing at the grid.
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

    /// The same setting, which only `part` heeds.
    #[must_use]
    pub const fn only_for(self, part: usize) -> Self {
        Self { part: Some(part), ..self }
    }
}
