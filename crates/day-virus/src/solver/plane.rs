//! An endless plane, made of the pages that the carrier has been to.
//!
//! A page is filled in from the map when the carrier first steps onto it. Nothing is ever copied
//! to grow the plane, and memory follows the carrier's path, whatever its shape or the map's. The
//! carrier starts in the middle of a page, and changes page once in hundreds of visits.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{Direction, Grid, Point, Rect, Size};

use super::block::{self, Way};
use super::page::Page;
use super::visits::LONGEST_VISIT;
use crate::{Map, Node, Strain};

#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    pub at: Point,
    pub heading: Direction,
}

pub struct Plane<'a> {
    strain: Strain,
    map: &'a Grid<Node>,
    map_corner: Point,
    /// Each page, by its top-left node.
    pages: BTreeMap<Point, Page>,
    memory_limit: usize,
    extent: Rect,
    carrier: Carrier,
    bursts: u64,
    infections: u64,
}

impl<'a> Plane<'a> {
    pub fn new(map: &'a Map, strain: Strain, memory_limit: usize) -> Result<Self> {
        let start = Rect::new(Point::ORIGIN, Page::SIZE).centre();
        let map_corner = start - map.start()?;
        Ok(Self {
            strain,
            map: &map.nodes,
            map_corner,
            pages: BTreeMap::new(),
            memory_limit,
            extent: Rect::new(map_corner, map.nodes.size()),
            carrier: Carrier { at: start, heading: Direction::Up },
            bursts: 0,
            infections: 0,
        })
    }

    pub fn bursts(&self) -> u64 {
        self.bursts
    }

    pub fn infections(&self) -> u64 {
        self.infections
    }

    pub fn carrier(&self) -> Carrier {
        self.carrier
    }

    /// Every node outside this rectangle is clean.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn node(&self, point: Point) -> Node {
        let corner = page_corner(point);
        match self.pages.get(&corner) {
            Some(page) => page.node(point - corner),
            None => self.map.get(point - self.map_corner).copied().unwrap_or(Node::Clean),
        }
    }

    /// Makes exactly `bursts` bursts: by whole blocks while one cannot overshoot.
    pub fn run(&mut self, bursts: u64) -> Result<()> {
        let end = self.bursts + bursts;
        while self.bursts < end {
            let spare = (end - self.bursts).saturating_sub(LONGEST_VISIT);
            match Way::into_block(self.carrier.at, self.carrier.heading) {
                Some(way) if spare > 0 => self.cross_page(way, spare)?,
                _ => self.burst()?,
            }
        }
        Ok(())
    }

    fn cross_page(&mut self, way: Way, enough: u64) -> Result<()> {
        let (strain, at) = (self.strain, self.carrier.at);
        let corner = page_corner(at);
        let crossing = self.page(corner)?.cross(strain, at - corner, way, enough);
        self.carrier = Carrier { at: corner + crossing.at, heading: crossing.way.heading() };
        self.bursts += crossing.bursts;
        self.infections += crossing.infections;
        Ok(())
    }

    fn burst(&mut self) -> Result<()> {
        let (strain, Carrier { at, heading }) = (self.strain, self.carrier);
        let corner = page_corner(at);
        let page = self.page(corner)?;
        let (node, heading) = block::burst(strain, page.node(at - corner), heading);
        page.set(at - corner, node);
        self.carrier = Carrier { at: at.step(heading), heading };
        self.bursts += 1;
        self.infections += u64::from(node == Node::Infected);
        Ok(())
    }

    fn page(&mut self, corner: Point) -> Result<&mut Page> {
        let has_room = (self.pages.len() + 1) * Page::BYTES <= self.memory_limit;
        let slot = match self.pages.entry(corner) {
            Entry::Occupied(page) => return Ok(page.into_mut()),
            Entry::Vacant(slot) => slot,
        };
        ensure!(
            has_room,
            "the plane outgrows the limit of {0} MiB after {1} bursts; any count up to {1} would work",
            self.memory_limit >> 20,
            grouped(self.bursts),
        );

        let bounds = Rect::new(corner, Page::SIZE);
        self.extent = self.extent.union(bounds);
        let page = slot.insert(Page::clean());
        let mapped = bounds.intersection(Rect::new(self.map_corner, self.map.size()));
        let (on_page, on_map) = (mapped.corner - corner, mapped.corner - self.map_corner);
        let rows = self.map.rows().skip(on_map.y as usize).take(mapped.size.height);
        for (y, row) in (on_page.y..).zip(rows) {
            let nodes = row.iter().skip(on_map.x as usize).take(mapped.size.width);
            (on_page.x..).zip(nodes).for_each(|(x, &node)| page.set(Point::new(x, y), node));
        }
        Ok(page)
    }
}

/// The top-left node of the page that holds `point`.
fn page_corner(point: Point) -> Point {
    let Size { width, height } = Page::SIZE;
    point - Point::new(point.x.rem_euclid(width as i32), point.y.rem_euclid(height as i32))
}
