//! What Medusa sees in one direction: the cone, less the shadows of the warriors in it.
//!
//! ```text
//!       M            gazing down:  + seen   W a seen warrior   . hidden
//!     + + +
//!   + + W W +
//! + + + . . . +
//! ```

use puri::medusa::Board;

use super::geometry::{Direction, Spot};
use super::rules::{Cone, Rules, Shadow, Slip};

#[derive(Clone)]
pub(crate) struct Sight<'a> {
    board: &'a Board,
    rules: &'a Rules,
    eye: Spot,
    pub(crate) gaze: Direction,
    /// The cells of the seen warriors, nearest first.
    casters: Vec<Spot>,
}

impl<'a> Sight<'a> {
    pub(super) fn new(
        board: &'a Board,
        rules: &'a Rules,
        eye: Spot,
        gaze: Direction,
        warriors: impl Iterator<Item = Spot>,
    ) -> Self {
        let mut sight = Self { board, rules, eye, gaze, casters: Vec::new() };
        let mut in_cone: Vec<Spot> = warriors.filter(|&at| sight.in_cone(at)).collect();
        in_cone.sort_unstable_by_key(|at| {
            let (forward, sideways) = at.seen_from(eye, gaze);
            (forward, sideways.abs(), sideways)
        });
        in_cone.dedup();
        for at in in_cone {
            if sight.hider(at).is_none() {
                sight.casters.push(at);
            }
        }
        sight
    }

    pub(crate) fn lights(&self, at: Spot) -> bool {
        self.in_cone(at) && self.hider(at).is_none()
    }

    /// Whether a warrior there turns to stone, which only a slip sets apart from [`Self::lights`].
    pub(super) fn petrifies(&self, at: Spot) -> bool {
        let sideways = at.seen_from(self.eye, self.gaze).1;
        self.in_cone(at)
            && (self.hider(at).is_none()
                || self.shadow_slip(sideways) == Some(Shadow::WarriorsSeen))
    }

    pub(super) fn has_stone_on(&self, at: Spot) -> bool {
        self.casters.contains(&at)
    }

    pub(crate) fn in_cone(&self, at: Spot) -> bool {
        let (forward, sideways) = at.seen_from(self.eye, self.gaze);
        if forward < 1 || sideways.abs() > forward {
            return false;
        }
        let slip = self.rules.find(|slip| match slip {
            Slip::Cone(region, cone) if region.holds(self.gaze, sideways) => Some(cone),
            _ => None,
        });
        match slip {
            None => true,
            Some(Cone::NoEdge) => sideways.abs() < forward,
            Some(Cone::Beam) => sideways.abs() <= 1,
            Some(Cone::CutAtBorder) => !self.on_border(at, sideways),
            Some(Cone::RoadsOnly) => at.is_road(self.board),
        }
    }

    /// The nearest seen warrior whose shadow covers `at`.
    pub(crate) fn hider(&self, at: Spot) -> Option<Spot> {
        self.casters.iter().copied().find(|&caster| caster != at && self.hides(caster, at))
    }

    pub(crate) fn hides(&self, caster: Spot, at: Spot) -> bool {
        let (forward, sideways) = caster.seen_from(self.eye, self.gaze);
        let (behind, across) = at.seen_from(caster, self.gaze);
        let outward = if sideways < 0 { -across } else { across };
        let wedge = |outward: i32| (0..=behind).contains(&outward);
        let right = if sideways == 0 { across == 0 && behind > 0 } else { wedge(outward) };

        match self.shadow_slip(sideways) {
            None | Some(Shadow::WarriorsSeen) => right,
            Some(Shadow::Missing) => false,
            Some(Shadow::Line) => right && outward == 0,
            Some(Shadow::Diagonal) => right && outward == behind,
            Some(Shadow::Hollow) => right && (outward == 0 || outward == behind),
            Some(Shadow::TooWide) => wedge(across.abs()),
            Some(Shadow::Inward) => wedge(-outward),
            Some(Shadow::Narrow) => right && outward <= 1,
            Some(Shadow::NoDiagonal) => right && outward < behind,
            Some(Shadow::NoLine) => right && outward > 0,
            Some(Shadow::Short) => right && behind == 1,
            Some(Shadow::CutAtBorder) => right && !self.on_border(at, sideways),
            Some(Shadow::NoneOnConeEdge) => right && sideways.abs() < forward,
            Some(Shadow::Turned) => (0..=outward).contains(&behind),
            Some(Shadow::WedgeLow) => wedge(-across),
            Some(Shadow::WedgeHigh) => wedge(across),
        }
    }

    fn shadow_slip(&self, sideways: i32) -> Option<Shadow> {
        self.rules.find(|slip| match slip {
            Slip::Shadow(region, shadow) if region.holds(self.gaze, sideways) => Some(shadow),
            _ => None,
        })
    }

    /// Whether `at` touches the border that a loop over that side of the cone runs into last.
    fn on_border(&self, at: Spot, sideways: i32) -> bool {
        let outward = match (self.gaze.is_vertical(), sideways.signum()) {
            (_, 0) => self.gaze,
            (true, -1) => Direction::Left,
            (true, _) => Direction::Right,
            (false, -1) => Direction::Up,
            (false, _) => Direction::Down,
        };
        !at.step(outward).is_on(self.board)
    }
}
