//! What a day usually needs, for `use common::prelude::*;`.

pub use std::collections::{HashMap, HashSet, VecDeque};
pub use std::fmt::Display;

pub use anyhow::{Context, Result, bail, ensure};
pub use itertools::Itertools;

pub use crate::{
    Answer, Colour, Direction, Draw, Drawing, EndlessGrid, Example, Generate, Grid, Look, Moment,
    Part, Point, Progress, Puzzle, Question, Rect, Rng, Rules, Run, Setting, Simulation, Size,
    Tile, parse, unsolved,
};
// This keeps `glyph` in scope for a day that calls its own enum `Tile`.
pub use crate::Tile as _;
