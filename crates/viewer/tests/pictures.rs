//! Pictures and films: the files are decoded, and each cell is compared with the simulation.

mod ant;

use std::io::Cursor;

use common::{Colour, Point, Progress, Rect};
use engine::View;
use itertools::Itertools;
use viewer::{Film, Format, Framing, Renderer, Zoom, palette};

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
fn a_gif_shows_each_stride_in_one_window_and_rests_on_the_last() {
    let (mut start, progress) = (ant::after(0), Progress::default());
    start.end = Some(1000);
    let window = start.clone().survey(&progress);
    let film = Film::new(Framing::suiting(window, Format::Gif), 1000, 300).unwrap();
    let frames = read_gif(&film.gif(&start, &progress).unwrap());
    for ((image, _), steps) in frames.iter().zip_eq([0, 300, 600, 900, 1000]) {
        compare(image, &ant::after(steps), window);
    }
    assert!(frames[4].1 > 4 * frames[3].1);
}

#[test]
fn a_gif_that_is_too_large_loses_frames_but_not_its_last() {
    let (start, last, progress) = (ant::after(0), ant::after(3000), Progress::default());
    let full =
        Film::suiting(Framing::new(last.simulation().bounds(), Zoom::near(2)).unwrap(), 3000);
    let third = full.gif(&start, &progress).unwrap().len() / 3;
    for bytes in [third, 1] {
        let mut film = full;
        let gif = film.gif_within(bytes, &start, &progress).unwrap();
        let frames = read_gif(&gif);
        assert!(if bytes == 1 {
            frames.len() == 2
        } else {
            gif.len() <= bytes && frames.len() > 2
        });
        assert_eq!(frames.len() as u64, film.frames());
        compare(&frames.last().unwrap().0, &last, last.simulation().bounds());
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
    assert!(('A'..='Z').map(|letter| palette::ansi_index(Colour::distinct(letter))).all_unique());
}
