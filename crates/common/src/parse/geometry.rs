//! Points, directions, sizes and windows, as flags spell them.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow};
use nom::character::complete::{char, i32 as integer, one_of, space0};
use nom::combinator::{opt, verify};
use nom::sequence::{delimited, preceded, separated_pair};
use nom::{IResult, Parser};

use crate::{Direction, Point, Rect, Size};

/// Small enough that a corner plus a side, or the gap between two points, fits an `i32`.
const REACH: u32 = 500_000_000;

fn coordinate(text: &str) -> IResult<&str, i32> {
    verify(delimited(space0, integer, space0), |n: &i32| n.unsigned_abs() <= REACH).parse(text)
}

fn side(text: &str) -> IResult<&str, usize> {
    verify(coordinate, |&n| n > 0).map(|n| n as usize).parse(text)
}

fn point(text: &str) -> IResult<&str, Point> {
    separated_pair(coordinate, char(','), coordinate).map(|(x, y)| Point::new(x, y)).parse(text)
}

/// Parses a flag's value. Such a text is short, so the error gives the expected form and no column.
fn in_form<'a, T>(
    text: &'a str,
    parser: impl Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>,
    expected: &str,
) -> Result<T> {
    super::whole(text, parser)
        .map_err(|_| anyhow!("expected {expected}, and no number beyond {REACH}"))
}

/// Reads `X,Y`.
impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        in_form(text, point, "X,Y, such as 3,0")
    }
}

/// Reads `N` or `WxH`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let sides = (side, opt(preceded(one_of("xX×"), side)));
        let (width, height) =
            in_form(text, sides, "N or WxH, such as 25 or 80x40, with sides from 1")?;
        Ok(Self::new(width, height.unwrap_or(width)))
    }
}

/// Reads `X,Y,W,H`.
impl FromStr for Rect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let fields = (point, preceded(char(','), side), preceded(char(','), side));
        let (corner, width, height) =
            in_form(text, fields, "X,Y,W,H, such as -3,-3,9,8, with sides from 1")?;
        Ok(Self::new(corner, Size::new(width, height)))
    }
}

/// Reads `up` or `north`, the first letter of either, or `^`, in any case; and so on.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        const COMPASS: [&str; 4] = ["north", "east", "south", "west"];
        let text = text.trim().to_lowercase();
        let is_named = |direction: &Self| {
            let names = [&direction.to_string(), COMPASS[*direction as usize]];
            names.iter().any(|name| text == *name || text == name[..1])
                || text.chars().eq([direction.arrow()])
        };
        Self::ALL.into_iter().find(is_named).context("expected up, right, down or left")
    }
}
