//! A simulation as one colour a cell, or from further away, for pictures and the player alike.

use common::{Colour, Grid, Point, Rect, Simulation, Size};

/// A colour for each `zoom`×`zoom` cells of `window`. The most striking colour among those cells
/// wins, so a thin line or a lone marker stays visible from any distance.
pub fn colours<S: Simulation>(simulation: &S, window: Rect, zoom: usize) -> Grid<Colour> {
    let size = Size::new(window.size.width.div_ceil(zoom), window.size.height.div_ceil(zoom));
    let bounds = simulation.bounds();
    let is_endless = simulation.look(bounds.grown(1).corner).is_some();
    let mut colours = Grid::filled(size, if is_endless { Colour::Ground } else { Colour::Void });

    for point in simulation.occupied(window) {
        if let Some(look) = simulation.look(point) {
            let Point { x, y } = point - window.corner;
            let colour = &mut colours[Point::new(x / zoom as i32, y / zoom as i32)];
            *colour = look.colour().max(*colour);
        }
    }
    colours
}
