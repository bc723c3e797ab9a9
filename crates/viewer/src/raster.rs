//! A simulation as one colour a cell, or from further away, for pictures and the player alike.

use common::{Colour, Grid, Point, Rect, Simulation, Size};

/// A colour for each square of `side`×`side` cells of `window`.
///
/// A marker shows first. Next comes the square's top-left cell, so that a crowded region keeps
/// its texture. If that is empty the most striking of the rest shows, so that a thin line stays
/// visible from any distance.
pub fn colours<S: Simulation>(simulation: &S, window: Rect, side: usize) -> Grid<Colour> {
    let size = Size::new(window.size.width.div_ceil(side), window.size.height.div_ceil(side));
    let is_endless = simulation.look(simulation.bounds().grown(1).corner).is_some();
    let mut ranked =
        Grid::filled(size, (0, if is_endless { Colour::Ground } else { Colour::Void }));

    let side = side as i32;
    for point in simulation.occupied(window) {
        let Some(look) = simulation.look(point) else { continue };
        let (Point { x, y }, colour) = (point - window.corner, look.colour());
        let is_sample = x % side == 0 && y % side == 0 && colour != Colour::Ground;
        let rank = if look.marker.is_some() { 2 } else { u8::from(is_sample) };
        let best = &mut ranked[Point::new(x / side, y / side)];
        *best = (rank, colour).max(*best);
    }
    Grid::from_fn(size, |point| ranked[point].1)
}
