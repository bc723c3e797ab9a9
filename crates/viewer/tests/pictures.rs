//! Pictures and films: the files are decoded, and each cell is compared with the simulation.

mod ant;

use std::cell::Cell;
use std::io::Cursor;
use std::rc::Rc;

use anyhow::Result;
use common::{Colour, Look, Point, Progress, Puzzle, Rect, Simulation, Size};
use engine::View;
use itertools::{Itertools, iproduct};
use viewer::{Film, Format, Framing, Gif, Recording, Renderer, Zoom, palette};

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

fn through_png(ant: &View, framing: Framing) -> Image {
    let mut decoder = png::Decoder::new(Cursor::new(
        Renderer::new(framing).draw(ant.simulation()).png().unwrap(),
    ));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

/// Each frame as a viewer shows it, with its delay.
fn read_gif(bytes: &[u8]) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let width = usize::from(decoder.width());
    let mut image = Image { width, pixels: vec![[1, 2, 3]; width * usize::from(decoder.height())] };
    let shown = |frame: gif::Frame| {
        for (i, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            let (x, y) = (i % usize::from(frame.width), i / usize::from(frame.width));
            if alpha > 0 {
                image.pixels[(y + usize::from(frame.top)) * width + x + usize::from(frame.left)] =
                    [r, g, b];
            }
        }
        (image.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(shown).collect()
}

/// Checks that the middle of each cell has the cell's colour.
#[track_caller]
fn compare(image: &Image, ant: &View, window: Rect) {
    let scale = image.width / window.size.width;
    assert_eq!(image.pixels.len(), window.size.area() * scale * scale);
    for point in window.points() {
        let Point { x, y } = point - window.corner;
        let middle = |cell: i32| cell as usize * scale + scale / 2;
        let expected = palette::rgb(ant.simulation().look(point).unwrap().colour());
        assert_eq!(image.pixels[middle(y) * image.width + middle(x)], expected, "at {point}");
    }
}

#[test]
fn a_png_shows_the_simulation_at_any_scale() {
    let ant = ant::after(5000);
    for (window, scale) in [
        (ant.simulation().bounds(), 1),
        (ant.simulation().bounds(), 3),
        (ant.simulation().bounds(), 8),
        ("-4,2,9,5".parse().unwrap(), 64),
    ] {
        compare(&through_png(&ant, Framing::new(window, Zoom::near(scale)).unwrap()), &ant, window);
    }
}

#[test]
fn a_highway_stays_visible_from_far_away() {
    let ant = ant::after(300_000);
    let Image { width, pixels } =
        through_png(&ant, Framing::suiting(ant.simulation().bounds(), Format::Png));
    let is_marked =
        |row: &[[u8; 3]]| row.iter().any(|&pixel| pixel != palette::rgb(Colour::Ground));
    assert!(width <= 2400 && pixels.chunks(width).all(is_marked));
}

#[test]
fn a_thin_window_is_folded_until_its_cells_are_legible() {
    let ant = ant::after(5000);
    for window in ["-600,0,1205,5", "0,-600,5,1205"] {
        let framing = Framing::suiting(window.parse().unwrap(), Format::Png);
        assert_eq!((framing.zoom, framing.strips()), (Zoom::near(8), 14));

        let marked_pixels = |framing| {
            let green = palette::rgb(Colour::Green);
            through_png(&ant, framing).pixels.iter().filter(|&&pixel| pixel == green).count()
        };
        let straight = Framing::new(framing.window, framing.zoom).unwrap();
        assert!(marked_pixels(framing) > 0);
        assert_eq!(marked_pixels(framing), marked_pixels(straight));
    }
}

#[test]
fn a_default_picture_is_neither_huge_nor_an_illegible_sliver() {
    let sides = [1, 2, 7, 31, 150, 151, 1205, 100_000, 16_777_215, 2_000_000_000];
    for (width, height) in iproduct!(sides, sides) {
        let window = Rect::new(Point::ORIGIN, Size::new(width, height));
        let framing = Framing::suiting(window, Format::Gif);
        let size = framing.pixels();
        assert!(size.width.max(size.height) <= 1200, "{window}: {size}");
        assert!(size.width.min(size.height) >= 32 || framing.zoom.pixels >= 8, "{window}: {size}");
    }
}

/// The GIF of the ant's first `steps`, as `plan` films them.
fn record(steps: u64, plan: impl Fn(Rect, u64) -> Result<Film>) -> Gif {
    let mut start = ant::after(0);
    start.end = Some(steps);
    let progress = Progress::default();
    Recording::begin(&start, &plan, &progress).unwrap().finish(&progress).unwrap()
}

#[test]
fn a_gif_shows_each_stride_in_one_window_and_rests_on_the_last() {
    let whole = ant::after(1000).simulation().bounds();
    // A fixed window takes one pass, and one that follows the bounds takes two.
    for fixed in [None, Some("-3,-2,9,7".parse().unwrap())] {
        let gif = record(1000, |bounds, steps| {
            Film::new(Framing::suiting(fixed.unwrap_or(bounds), Format::Gif), steps, 300)
        });
        let frames = read_gif(&gif.bytes);
        for ((image, _), steps) in frames.iter().zip_eq([0, 300, 600, 900, 1000]) {
            compare(image, &ant::after(steps), fixed.unwrap_or(whole));
        }
        assert!(frames[4].1 > 4 * frames[3].1);
    }
}

#[test]
fn a_gif_that_is_too_large_loses_frames_but_not_its_last() {
    let within = |max_bytes| {
        record(3000, |bounds, steps| {
            let mut film = Film::suiting(Framing::new(bounds, Zoom::near(2))?, steps);
            film.max_bytes = max_bytes;
            Ok(film)
        })
    };
    let third = within(usize::MAX).bytes.len() / 3;
    let (thinner, thinnest) = (within(third), within(1));
    assert!(thinner.bytes.len() <= third && thinner.film.frames() > 2);
    assert_eq!(thinnest.film.frames(), 2);

    let last = ant::after(3000);
    for gif in [thinner, thinnest] {
        let frames = read_gif(&gif.bytes);
        assert_eq!(frames.len() as u64, gif.film.frames());
        compare(&frames.last().unwrap().0, &last, last.simulation().bounds());
    }
}

/// Counts down to 0, and adds each step of every copy to a shared tally.
#[derive(Clone, Default)]
struct Countdown {
    left: u64,
    tally: Rc<Cell<u64>>,
}

impl Puzzle for Countdown {
    const NAME: &str = "countdown";
    const EXAMPLE: &[u8] = b"";

    fn parse(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl Simulation for Countdown {
    type Puzzle = Self;

    fn start(countdown: &Self, _: usize) -> Result<Self> {
        Ok(countdown.clone())
    }

    fn step(&mut self) {
        self.left -= 1;
        self.tally.set(self.tally.get() + 1);
    }

    fn is_over(&self) -> bool {
        self.left == 0
    }

    fn answer(&self) -> u64 {
        self.left
    }

    fn bounds(&self) -> Rect {
        Rect::cell(Point::ORIGIN)
    }

    fn look(&self, _: Point) -> Option<Look> {
        Some(Look::BLANK)
    }
}

#[test]
fn a_run_is_made_twice_only_if_it_ends_early() {
    let plan = |bounds, steps| Film::new(Framing::suiting(bounds, Format::Gif), steps, 4);
    let progress = Progress::default();
    for (left, last_step, steps_taken) in [(99, 10, 10), (10, 10, 10), (9, 9, 18), (8, 8, 16)] {
        let tally = Rc::new(Cell::new(0));
        let mut start = View::of(Countdown { left, tally: Rc::clone(&tally) });
        start.end = Some(10);
        let gif = Recording::begin(&start, &plan, &progress).unwrap().finish(&progress).unwrap();
        assert_eq!((gif.film.steps, tally.get()), (last_step, steps_taken));
        assert_eq!(read_gif(&gif.bytes).len() as u64, gif.film.frames());
    }
}

#[test]
fn the_least_stride_is_the_least_that_works() {
    for (window, steps) in
        [("0,0,9,9", 5000), ("0,0,2000,2000", 100_000), ("0,0,500000,500000", 999)]
    {
        let framing = Framing::suiting(window.parse().unwrap(), Format::Gif);
        let least = Film::least_stride(framing, steps);
        assert!(
            Film::new(framing, steps, least).is_ok()
                && Film::new(framing, steps, least - 1).is_err()
        );
    }
}

#[test]
fn the_ramp_brightens_and_no_colour_repeats() {
    let light = |level| {
        palette::rgb(Colour::ramp(level, 9))
            .iter()
            .zip([2, 7, 1])
            .map(|(&value, weight)| weight * u32::from(value))
            .sum::<u32>()
    };
    assert!((0..9).all(|level| light(level) < light(level + 1)));
    assert!(palette::rgb_bytes().chunks(3).all_unique());
    let last_dim = Colour::Dim(Colour::SERIES - 1);
    assert_eq!(palette::index(last_dim) + 1, palette::SPARE_INDEX);
    assert_eq!(palette::rgb(last_dim), [0x55, 0x5c, 0x70]);
    assert!(('A'..='Z').map(|letter| palette::ansi_index(Colour::distinct(letter))).all_unique());
}
