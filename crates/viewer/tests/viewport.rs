//! The viewport and the legend, on a world that grows.

mod ant;

use common::{Point, Rng, Size};
use engine::View;
use itertools::Itertools;
use viewer::{Legend, Medium, Mode, Viewport};

const STAGE: Size = Size::new(800, 600);

fn fitted(ant: &View, density: f64) -> Viewport {
    let mut viewport = Viewport::new(STAGE, Medium::Screen { density });
    viewport.track(ant.simulation());
    viewport
}

/// The pixel in the middle of a cell.
fn pixel_of(viewport: &Viewport, Point { x, y }: Point) -> [f64; 2] {
    [0, 1].map(|axis| viewport.origin()[axis] + (f64::from([x, y][axis]) + 0.5) * viewport.cell())
}

fn shows(viewport: &Viewport, point: Point) -> bool {
    let [x, y] = pixel_of(viewport, point);
    (0.0..STAGE.width as f64).contains(&x) && (0.0..STAGE.height as f64).contains(&y)
}

#[test]
fn fitting_shows_the_whole_world_at_any_size() {
    for (steps, density) in [(0, 1.0), (500, 3.0), (12_000, 2.0), (100_000, 1.0)] {
        let ant = ant::after(steps);
        let (viewport, bounds) = (fitted(&ant, density), ant.simulation().bounds());
        assert!(ant.simulation().occupied().all(|point| shows(&viewport, point)), "after {steps}");
        assert_eq!(viewport.framing(ant.simulation()).window.intersection(bounds), bounds);
    }
}

#[test]
fn zooming_keeps_in_place_what_is_pointed_at() {
    let ant = ant::after(11_000);
    let mut viewport = fitted(&ant, 1.0);
    let (before, anchor) = (viewport.cell(), pixel_of(&viewport, Point::new(-9, 7)));
    (0..10).for_each(|_| viewport.zoom(1.1, anchor, ant.simulation().bounds()));
    let [x, y] = pixel_of(&viewport, Point::new(-9, 7));
    assert!(viewport.cell() > 2.0 * before);
    assert!((x - anchor[0]).hypot(y - anchor[1]) < 3.0, "{x},{y} for {anchor:?}");
}

#[test]
fn following_keeps_the_focus_in_sight() {
    let mut ant = ant::after(0);
    let mut viewport = fitted(&ant, 1.0);
    viewport.set_mode(Mode::Follow, ant.simulation());
    for _ in 0..200 {
        ant.step_to(ant.step() + 100);
        viewport.track(ant.simulation());
        assert!(shows(&viewport, ant.simulation().focus()));
    }
}

#[test]
fn no_moves_lose_the_world_or_ask_for_a_huge_picture() {
    let (ant, mut rng) = (ant::after(100_000), Rng::new(1));
    let mut viewport = fitted(&ant, 1.0);
    for _ in 0..2000 {
        viewport.pan([0, 1].map(|_| rng.pick(&[-1e9, -300.0, 0.0, 7.5, 300.0, 1e9])));
        viewport.zoom(rng.pick(&[0.01, 0.7, 1.3, 50.0]), [0.0, 600.0], ant.simulation().bounds());
        viewport.track(ant.simulation());
        let framing = viewport.framing(ant.simulation());
        assert!(framing.window.intersection(ant.simulation().bounds()).size.area() > 0);
        assert!(framing.pixels().area() <= 5 * STAGE.area(), "{framing:?}");
    }
}

#[test]
fn a_legend_gathers_each_kind_of_cell_once() {
    let mut legend = Legend::default();
    let mut labels_after = |steps| {
        legend.read(ant::after(steps).simulation());
        legend.keys().iter().map(|key| key.label.clone()).sorted().join(" ")
    };
    assert_eq!(labels_after(0), ".");
    assert_eq!(labels_after(50), "# .");
    assert_eq!(labels_after(0), "# .");
}
