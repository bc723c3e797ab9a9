//! `render`: the files are decoded, and each cell is compared with the simulation.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::BufReader;

use common::{Colour, Point, Puzzle, Rect, Simulation};
use day_virus::Map;
use day_virus::simulation::Outbreak;

use crate::{EXAMPLE, Folder};

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

fn read_png(folder: &Folder) -> Image {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(folder.path("x.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

/// Each frame as a viewer shows it, with its delay.
fn read_gif(folder: &Folder) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(File::open(folder.path("x.gif")).unwrap()).unwrap();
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

fn after(part: usize, steps: u64) -> Outbreak {
    let mut outbreak = Outbreak::start(&Map::parse(EXAMPLE).unwrap(), part).unwrap();
    outbreak.advance(steps);
    outbreak
}

/// Checks that cells' middles are alike in `image` exactly where they are alike in `outbreak`.
#[track_caller]
fn compare(image: &Image, outbreak: &Outbreak, window: Rect) {
    let scale = image.width / window.size.width;
    assert_eq!(image.pixels.len(), window.size.area() * scale * scale);
    let (mut pixel_of, mut colour_of) = (HashMap::<Colour, _>::new(), HashMap::new());
    for point in window.points() {
        let Point { x, y } = point - window.corner;
        let middle = |cell: i32| cell as usize * scale + scale / 2;
        let pixel = image.pixels[middle(y) * image.width + middle(x)];
        let colour = outbreak.look(point).unwrap().colour();
        assert_eq!(*pixel_of.entry(colour).or_insert(pixel), pixel, "at {point}");
        assert_eq!(*colour_of.entry(pixel).or_insert(colour), colour, "at {point}");
    }
}

#[test]
fn a_png_shows_the_simulation_at_any_scale() {
    let (folder, outbreak) = (Folder::new(), after(2, 5000));
    for scale in ["", "--scale 1", "--scale 3", "--scale 8"] {
        folder.run(&format!("render --example --part 2 --steps 5000 -o x.png {scale}")).succeeded();
        compare(&read_png(&folder), &outbreak, outbreak.bounds());
    }
    folder.run("render --example --part 2 --steps 5000 -o x.png --window=-4,2,9,5").succeeded();
    compare(&read_png(&folder), &outbreak, "-4,2,9,5".parse().unwrap());
}

#[test]
fn a_gif_shows_each_stride_in_one_window_and_rests_on_the_last() {
    let folder = Folder::new();
    folder.run("render --example --part 2 --steps 1000 --every 300 -o x.gif").succeeded();
    let frames = read_gif(&folder);
    assert_eq!(frames.len(), 5);
    for ((image, _), steps) in frames.iter().zip([0, 300, 600, 900, 1000]) {
        compare(image, &after(2, steps), after(2, 1000).bounds());
    }
    assert!(frames[4].1 > 4 * frames[3].1);
}

#[test]
fn the_longest_real_run_is_small_enough_to_share() {
    let folder = Folder::new();
    folder.run("render --example --part 2 -o x.gif").succeeded();
    assert!(fs::metadata(folder.path("x.gif")).unwrap().len() < 5 << 20);
}

#[test]
fn a_highway_stays_visible_from_far_away() {
    let folder = Folder::new();
    folder.run("render --example --steps 1e6 -o x.png").succeeded();
    let Image { width, pixels } = read_png(&folder);
    let rows_with_a_line =
        pixels.chunks(width).filter(|row| row.iter().any(|pixel| *pixel != row[width / 2]));
    assert!(width <= 2400 && rows_with_a_line.count() >= pixels.len() / width - 2);
}

#[test]
fn a_refused_render_leaves_the_folder_as_it_was() {
    let folder = Folder::new().with("x.gif", "old").with("map.png", EXAMPLE);
    folder.run("render --example -o x.gif --every 1").refused(2, "frames pass the limit");
    folder.run("render --example -o x.gif --scale 256").refused(2, "pixels pass the limit");
    folder.run("render --example -o x.gif --steps 1e18").refused(2, "limit");
    folder.run("render --example -o x.png --every 5").refused(2, "cannot apply");
    folder.run("render --example -o x.jpg").refused(2, ".png or .gif");
    folder.run("render --example -o missing/x.png").refused(1, "cannot write");
    folder.run("render map.png -o ./map.png").refused(2, "is the input");
    assert_eq!(fs::read_to_string(folder.path("x.gif")).unwrap(), "old");
    assert_eq!(fs::read_to_string(folder.path("map.png")).unwrap(), EXAMPLE);
    assert_eq!(folder.path("").read_dir().unwrap().count(), 2);
}
