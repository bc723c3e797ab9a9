//! Folds a long, thin picture into strips, as text is wrapped into lines.
//!
//! A wide picture's strips go from top to bottom, and a tall one's from left to right.

use common::{Colour, Size};

use crate::{Picture, palette};

/// How a picture is cut into strips. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub strips: usize,
    is_wide: bool,
    /// A strip's longer side, and its shorter one.
    length: usize,
    thickness: usize,
    /// The space between two strips.
    gap: usize,
}

impl Fold {
    /// The fold that makes a picture of size `straight` about square. It cuts between cells, which
    /// are `cell` pixels wide.
    pub fn squaring(straight: Size, cell: usize) -> Self {
        let whole_length = straight.width.max(straight.height);
        let thickness = straight.width.min(straight.height);
        let gap = cell.max(thickness / 4);
        let side = whole_length.saturating_mul(thickness + gap).isqrt();
        let length = side.next_multiple_of(cell);
        let is_wide = straight.width > straight.height;
        Self { strips: whole_length.div_ceil(length), is_wide, length, thickness, gap }
    }

    /// The size of the folded picture.
    pub fn size(self) -> Size {
        let across = self.strips * (self.thickness + self.gap) - self.gap;
        if self.is_wide { Size::new(self.length, across) } else { Size::new(across, self.length) }
    }

    pub fn apply(self, straight: &Picture) -> Picture {
        let size = self.size();
        let mut pixels = vec![palette::index(Colour::Shade); size.area()];
        let mut paste = |x: usize, y: usize, piece: &[u8]| {
            pixels[y * size.width + x..][..piece.len()].copy_from_slice(piece);
        };
        let pitch = self.thickness + self.gap;
        for y in 0..straight.size.height {
            if self.is_wide {
                for (strip, piece) in straight.row(y).chunks(self.length).enumerate() {
                    paste(0, strip * pitch + y, piece);
                }
            } else {
                let strip = y / self.length;
                paste(strip * pitch, y % self.length, straight.row(y));
            }
        }
        Picture { size, pixels }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strips_are_in_reading_order() {
        let gap = palette::index(Colour::Shade);
        let fold = |size| {
            let straight = Picture { size, pixels: vec![11, 12, 13, 14, 15] };
            Fold::squaring(size, 1).apply(&straight).pixels
        };
        assert_eq!(fold(Size::new(5, 1)), [[11, 12, 13], [gap; 3], [14, 15, gap]].concat());
        assert_eq!(fold(Size::new(1, 5)), [[11, gap, 14], [12, gap, 15], [13, gap, gap]].concat());
    }
}
