//! Points, directions, sizes and windows, as they are written in flags.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};

use crate::{Direction, Point, Rect, Size};

/// The largest coordinate or side. With it, a corner plus a side, or a difference, fits an `i32`.
const LARGEST: u32 = 500_000_000;

/// The `N` numbers that `separators` divide `text` into.
fn numbers<const N: usize>(text: &str, separators: &[char]) -> Option<[i32; N]> {
    let mut numbers = Vec::new();
    for piece in text.split(separators) {
        let number: i32 = piece.trim().parse().ok()?;
        if number.unsigned_abs() > LARGEST {
            return None;
        }
        numbers.push(number);
    }
    numbers.try_into().ok()
}

fn size([width, height]: [i32; 2]) -> Option<Size> {
    (width > 0 && height > 0).then(|| Size::new(width as usize, height as usize))
}

/// These texts are short, so an error gives the expected form and no column.
fn expected<T>(value: Option<T>, form: &str) -> Result<T> {
    value.with_context(|| format!("expected {form}, and no number beyond {LARGEST}"))
}

/// Reads `X,Y`.
impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        expected(numbers(text, &[',']).map(|[x, y]| Self::new(x, y)), "X,Y, such as 3,0")
    }
}

/// Reads `N` or `WxH`.
impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let square = numbers(text, &[]).map(|[side]| [side, side]);
        let sides = square.or(numbers(text, &['x', 'X', '×']));
        expected(sides.and_then(size), "N or WxH, such as 25 or 80x40, with sides from 1")
    }
}

/// Reads `X,Y,W,H`.
impl FromStr for Rect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rect = |[x, y, w, h]: [i32; 4]| Some(Self::new(Point::new(x, y), size([w, h])?));
        let form = "X,Y,W,H, such as -3,-3,9,8, with sides from 1";
        expected(numbers(text, &[',']).and_then(rect), form)
    }
}

/// Reads `up`, `north`, `u`, `n` or `^`, in upper or lower case, and likewise the other directions.
impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "up" | "u" | "north" | "n" | "^" => Ok(Self::Up),
            "right" | "r" | "east" | "e" | ">" => Ok(Self::Right),
            "down" | "d" | "south" | "s" | "v" => Ok(Self::Down),
            "left" | "l" | "west" | "w" | "<" => Ok(Self::Left),
            _ => bail!("expected up, right, down or left"),
        }
    }
}
