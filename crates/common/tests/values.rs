//! The small values that flags take.

use common::parse::{count, grouped};
use common::{Direction, Point, Rect, Size};

#[test]
fn counts_are_read_exactly() {
    for text in ["10000000", "10_000_000", "10,000,000", "1e7", "1E+7", "10e6", "0.10e8"] {
        assert_eq!(count(text).unwrap(), 10_000_000, "{text}");
    }
    assert_eq!(count("999999999999999999").unwrap(), 999_999_999_999_999_999);
    assert_eq!(count("9.99999999999999999e17").unwrap(), 999_999_999_999_999_999);
    assert_eq!(count(&grouped(1_234_567)).unwrap(), 1_234_567);
}

#[test]
fn doubtful_and_oversized_counts_are_refused() {
    let doubtful = ["", "-1", "1,5", "1.000", "1,0000", "1.25e1", "1e-1", "1_", "ten"];
    let oversized = ["1000000000000000001", "1e19", "1e99999999999", "99999999999999999999999"];
    for text in doubtful.into_iter().chain(oversized) {
        assert!(count(text).is_err(), "{text}");
    }
}

#[test]
fn geometry_reads_what_it_prints() {
    let window = Rect::new(Point::new(-3, 4), Size::new(9, 8));
    assert_eq!(window.to_string().parse::<Rect>().unwrap(), window);
    assert_eq!(window.size.to_string().parse::<Size>().unwrap(), window.size);
    assert_eq!("-3, 4".parse::<Point>().unwrap(), window.corner);
    assert_eq!("7".parse::<Size>().unwrap(), Size::square(7));
    let compass = ["N", "east", "s", "West"].map(|name| name.parse::<Direction>().unwrap());
    assert_eq!(compass, Direction::ALL);
    for direction in Direction::ALL {
        assert_eq!(direction.to_string().parse::<Direction>().unwrap(), direction);
    }
}

#[test]
fn sizes_and_windows_that_are_empty_or_would_overflow_are_refused() {
    for text in ["0", "3x", "3x0", "-3", "1x2x3", "500000001"] {
        assert!(text.parse::<Size>().is_err(), "{text}");
    }
    for text in ["0,0,0,5", "0,0,5", "2147483647,0,5,5", "0,-2147483648,5,5"] {
        assert!(text.parse::<Rect>().is_err(), "{text}");
    }
}

#[test]
#[should_panic = "nothing to choose from"]
fn no_random_number_is_below_0() {
    common::Rng::new(1).below(0);
}
