//! An endless plane, made of the pages that the carrier has been to.
//!
//! A page is filled in from the map when the carrier first steps onto it. Nothing is ever copied
//! to grow the plane, and memory follows the carrier's path, whatever its shape or the map's. The
//! carrier starts in the middle of a page, and changes page once in hundreds of visits.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{Direction, Grid, Point, Rect};

use super::block::Carrier;
use super::page::{self, Page};
use crate::{Map, Node};

pub struct Plane<'a, const BITS: usize> {
    pub carrier: Carrier,
    /// Every node outside this rectangle is clean.
    pub extent: Rect,
    map: &'a Grid<Node>,
    map_corner: Point,
    /// Each page, by its top-left node.
    pages: BTreeMap<Point, Page<BITS>>,
    memory_limit: usize,
}

impl<'a, const BITS: usize> Plane<'a, BITS> {
    pub fn new(map: &'a Map, memory_limit: usize) -> Result<Self> {
        let start = map.start()?;
        let map = &map.nodes;
        let Point { x, y } = Rect::new(Point::ORIGIN, Page::<BITS>::SIZE).centre() - start;
        // Rounding x down to a multiple of 4 puts the map's left edge on the edge of a block, so
        // that its rows can be copied block by block.
        let map_corner = Point::new(x & !3, y);
        let carrier = Carrier::new(map_corner + start, Direction::Up);
        let extent = Rect::new(map_corner, map.size());
        Ok(Self { carrier, extent, map, map_corner, pages: BTreeMap::new(), memory_limit })
    }

    pub fn node(&self, point: Point) -> Node {
        match self.pages.get(&Self::page_corner(point)) {
            Some(page) => page.node(point),
            None => self.map.get(point - self.map_corner).copied().unwrap_or(Node::Clean),
        }
    }

    /// Makes exactly `bursts` bursts.
    pub fn run(&mut self, bursts: u64) -> Result<()> {
        let end = self.carrier.bursts + bursts;
        while self.carrier.bursts < end {
            let corner = Self::page_corner(self.carrier.at);
            let left = end - self.carrier.bursts;
            match self.pages.get_mut(&corner) {
                Some(page) => page.advance(&mut self.carrier, left),
                None => self.add_page(Rect::new(corner, Page::<BITS>::SIZE))?,
            }
        }
        Ok(())
    }

    /// The top-left node of the page that holds `point`.
    fn page_corner(point: Point) -> Point {
        point - point.wrapped(Page::<BITS>::SIZE)
    }

    /// Adds the page that covers `bounds`, and copies its share of the map onto it.
    fn add_page(&mut self, bounds: Rect) -> Result<()> {
        ensure!(
            (self.pages.len() + 1) * page::BYTES <= self.memory_limit,
            "the plane outgrows the limit of {0} MiB after {1} bursts; any count up to {1} would work",
            self.memory_limit >> 20,
            grouped(self.carrier.bursts),
        );
        let mut page = Page::clean(bounds.corner);
        let shared = bounds.intersection(Rect::new(self.map_corner, self.map.size()));
        let on_map = shared.corner - self.map_corner;
        let height = if shared.size.width == 0 { 0 } else { shared.size.height };
        let rows = self.map.rows().skip(on_map.y as usize).take(height);
        for (y, row) in (shared.corner.y..).zip(rows) {
            let nodes = &row[on_map.x as usize..][..shared.size.width];
            page.fill_row(Point::new(shared.corner.x, y), nodes);
        }
        self.pages.insert(bounds.corner, page);
        self.extent = self.extent.union(bounds);
        Ok(())
    }
}
