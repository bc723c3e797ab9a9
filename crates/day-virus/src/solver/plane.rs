//! An endless plane, made of the pages that the carrier has been to.
//!
//! A page is filled in from the map when the carrier first steps onto it. Nothing is ever copied
//! to grow the plane, and memory follows the carrier's path, whatever its shape or the map's. The
//! carrier starts in the middle of a page, and in a real part 2 it seldom leaves that one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{Direction, Grid, Point, Rect, Size};

use super::block::{self, Block, Way};
use super::page::Page;
use super::rules::{LONGEST_VISIT, Rules};
use crate::{Map, Node, Strain};

#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    pub at: Point,
    pub heading: Direction,
}

pub struct Plane<'a> {
    rules: &'static Rules,
    map: &'a Grid<Node>,
    map_corner: Point,
    /// Each page, by its top-left node.
    pages: HashMap<Point, Page>,
    memory_limit: usize,
    extent: Rect,
    carrier: Carrier,
    bursts: u64,
    infections: u64,
}

impl<'a> Plane<'a> {
    pub fn new(map: &'a Map, strain: Strain, memory_limit: usize) -> Result<Self> {
        let rules = Rules::of(strain);
        let start = Point::new(Page::side(rules) / 2, Page::side(rules) / 2);
        let map_corner = start - map.start()?;
        Ok(Self {
            rules,
            map: &map.nodes,
            map_corner,
            pages: HashMap::new(),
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
        let corner = self.page_corner(point);
        match self.pages.get(&corner) {
            Some(page) => page.block(point - corner).node(point),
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
        let at = self.carrier.at;
        let corner = self.page_corner(at);
        let crossing = self.page(corner)?.cross(at - corner, way, enough);
        self.carrier = Carrier { at: corner + crossing.at, heading: crossing.way.heading() };
        self.bursts += crossing.bursts;
        self.infections += crossing.infections;
        Ok(())
    }

    fn burst(&mut self) -> Result<()> {
        let (strain, Carrier { at, heading }) = (self.rules.strain, self.carrier);
        let corner = self.page_corner(at);
        let page = self.page(corner)?;
        let block = page.block(at - corner);
        let (node, heading) = block::burst(strain, block.node(at), heading);
        page.set_block(at - corner, block.with(at, node));
        self.carrier = Carrier { at: at.step(heading), heading };
        self.bursts += 1;
        self.infections += u64::from(node == Node::Infected);
        Ok(())
    }

    fn page(&mut self, corner: Point) -> Result<&mut Page> {
        let has_room = (self.pages.len() + 1) * Page::bytes(self.rules) <= self.memory_limit;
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

        let bounds = Rect::new(corner, Size::square(Page::side(self.rules) as usize));
        self.extent = self.extent.union(bounds);
        let page = slot.insert(Page::clean(self.rules));
        // The map may start or end in the middle of a block.
        let mapped = bounds.intersection(Rect::new(self.map_corner, self.map.size()).grown(1));
        for at in mapped.points().filter(|at| (at.x | at.y) & 1 == 0) {
            let nodes = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| at + Point::new(x, y));
            let block = nodes.into_iter().fold(Block::CLEAN, |block, point| {
                block.with(
                    point,
                    self.map.get(point - self.map_corner).copied().unwrap_or(Node::Clean),
                )
            });
            page.set_block(at - corner, block);
        }
        Ok(page)
    }

    fn page_corner(&self, point: Point) -> Point {
        let side = Page::side(self.rules);
        point - Point::new(point.x.rem_euclid(side), point.y.rem_euclid(side))
    }
}
