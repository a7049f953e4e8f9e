//! The rules, written to be read, with a switch for each known mistake.

use super::mistakes::{self as known, Slip};
use super::{scenes, state};
use puri_kit::Direction::{self, Down, Left, Right, Up};
use puri_kit::{Cell, Figure, Grid, Input, Order, Played, Rules, Size, Trace, carried};
use puri_text::tr;

pub(super) const STEP_ORDER: Order = Order([Right, Down, Left, Up]);
const LAST_TURN: i64 = 100;
pub(super) const DEADLY_HEAT: i64 = 20;

static ARRIVAL: [Figure; 1] = [Figure::of_piece(scenes::SWIM, |turtle, turn| match turn {
    -1 => tr!(
        "turtle {turtle} never arrives, which is -1",
        "{turtle}번 거북이는 도착하지 못하므로 정답은 -1"
    ),
    _ => tr!("turtle {turtle} arrives on turn {turn}", "{turtle}번 거북이가 도착하는 턴은 {turn}"),
})];

pub(super) fn haven(sea: Size) -> Cell {
    Cell::new(sea.rows - 1, sea.cols - 1)
}

pub(super) fn play(input: &Input, rules: &Rules<Slip>, trace: &mut Trace) -> Played {
    let turtles = input
        .cells("turtles")
        .into_iter()
        .map(|at| Turtle { at, state: State::Swimming })
        .collect();
    let volcano = |(item, at): (&Vec<i64>, Cell)| Volcano {
        at,
        threshold: item[2],
        pressure: 0,
        was_visited: false,
    };
    let volcanoes =
        input.list("volcanoes").iter().zip(input.cells("volcanoes")).map(volcano).collect();
    let mut sea = Sea { rules, coral: input.grid("coral"), turtles, volcanoes };
    trace.draw(0, |sketch| scenes::start(sketch, &sea));
    trace.holds(0, |held| state::turtles(held, &sea));

    for turn in 1..=carried!(rules, Slip::EndsAfter).unwrap_or(LAST_TURN) {
        trace.next_turn()?;
        trace.meets_if(turn == LAST_TURN, &known::LATE);
        let routes = sea.swim(turn, trace);
        trace.draw(scenes::SWIM, |sketch| scenes::swim(sketch, &sea, &routes));
        trace.holds(scenes::SWIM, |held| state::turtles(held, &sea));
        // A fossil blocks as a turtle does, so once nobody can move, nobody ever will.
        if routes.iter().all(|(_, route)| route.is_empty()) || sea.swimming().next().is_none() {
            break;
        }
        let eruptions = sea.erupt(trace);
        trace.draw(scenes::ERUPT, |sketch| scenes::erupt(sketch, &sea, &eruptions));
        trace.holds(scenes::ERUPT, |held| state::volcanoes(held, &sea, &eruptions.heat));
        if sea.swimming().next().is_none() {
            break;
        }
    }
    for turtle in &sea.turtles {
        trace.print(&ARRIVAL, [if let State::ArrivedOn(turn) = turtle.state { turn } else { -1 }]);
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Swimming,
    Fossil,
    ArrivedOn(i64),
}

#[derive(Clone)]
pub(super) struct Turtle {
    pub(super) at: Cell,
    pub(super) state: State,
}

pub(super) struct Volcano {
    pub(super) at: Cell,
    pub(super) threshold: i64,
    pub(super) pressure: i64,
    was_visited: bool,
}

pub(super) struct Sea<'a> {
    rules: &'a Rules<Slip>,
    pub(super) coral: &'a Grid<i64>,
    pub(super) turtles: Vec<Turtle>,
    pub(super) volcanoes: Vec<Volcano>,
}

pub(super) struct Eruptions {
    /// The volcanoes that erupted by their own pressure, then those that they set off, and so on.
    pub(super) waves: Vec<Vec<usize>>,
    pub(super) heat: Grid<i64>,
    /// The turtles that have just become fossils.
    pub(super) fossils: Vec<usize>,
}

impl Sea<'_> {
    fn swimming(&self) -> impl Iterator<Item = usize> {
        (0..self.turtles.len()).filter(|&one| self.turtles[one].state == State::Swimming)
    }

    /// Gives each turtle's route, which is empty if it has none.
    fn swim(&mut self, turn: i64, trace: &mut Trace) -> Vec<(usize, Vec<Cell>)> {
        let (rules, size, before) = (self.rules, self.coral.size(), self.turtles.clone());
        let mut routes = Vec::new();
        for one in self.swimming().collect::<Vec<_>>() {
            let mut open = Grid::new(size, |at| self.coral[at] == 0);
            for other in if rules.has(Slip::OldPlacesBlock) { &before } else { &self.turtles } {
                open[other.at] &= match other.state {
                    State::Swimming => rules.has(Slip::PassesTurtles),
                    State::Fossil => rules.has(Slip::PassesFossils),
                    State::ArrivedOn(_) => true,
                };
            }
            self.volcanoes
                .iter()
                .for_each(|volcano| open[volcano.at] &= !rules.has(Slip::VolcanoesBlock));
            let step = |at: Cell, way| Some(at.step(way)).filter(|&to| open.get(to) == Some(&true));
            let order = carried!(rules, Slip::StepOrder).unwrap_or(STEP_ORDER);
            let route = order
                .shortest_route(size, [self.turtles[one].at, haven(size)], step)
                .unwrap_or_default();
            trace.meets_if(route.is_empty(), &known::BLOCKED);
            let turtle = &mut self.turtles[one];
            match route.get(1) {
                Some(&to) if to == haven(size) => {
                    *turtle = Turtle { at: to, state: State::ArrivedOn(turn) }
                }
                Some(&to) => turtle.at = to,
                None if rules.has(Slip::GivesUp) => turtle.state = State::Fossil,
                None => {}
            }
            routes.push((one, route));
        }
        routes
    }

    fn erupt(&mut self, trace: &mut Trace) -> Eruptions {
        let (rules, mut heat, mut waves) =
            (self.rules, Grid::filled(self.coral.size(), 0), Vec::<Vec<usize>>::new());
        for volcano in &mut self.volcanoes {
            volcano.pressure += 10;
            volcano.was_visited |= self.turtles.iter().any(|turtle| turtle.at == volcano.at);
        }
        let mut quiet: Vec<usize> = (0..self.volcanoes.len()).collect();
        while waves.len() < carried!(rules, Slip::MostWaves).unwrap_or(usize::MAX) {
            let is_ready = |one: &mut usize| {
                let Volcano { at, threshold, pressure, was_visited } = self.volcanoes[*one];
                let felt =
                    if was_visited && rules.has(Slip::VisitedStaysQuiet) { 0 } else { heat[at] };
                pressure + felt >= threshold + i64::from(rules.has(Slip::NeedsMoreThanP))
            };
            let wave: Vec<usize> = quiet.extract_if(.., is_ready).collect();
            if wave.is_empty() {
                break;
            }
            trace.meets_if(!waves.is_empty(), &known::SET_OFF);
            for &one in &wave {
                trace.meets_if(
                    !waves.is_empty() && self.volcanoes[one].was_visited,
                    &known::VISITED_IS_SET_OFF,
                );
                self.add_heat(&mut heat, &self.volcanoes[one]);
                if waves.is_empty() || !rules.has(Slip::ChainKeepsPressure) {
                    self.volcanoes[one].pressure = 0;
                }
            }
            waves.push(wave);
        }
        for one in quiet.into_iter().filter(|_| rules.has(Slip::HeatIsStored)) {
            self.volcanoes[one].pressure += heat[self.volcanoes[one].at];
        }
        let deadly = DEADLY_HEAT + i64::from(rules.has(Slip::BearsTwenty));
        let fossils: Vec<usize> =
            self.swimming().filter(|&one| heat[self.turtles[one].at] >= deadly).collect();
        fossils.iter().for_each(|&one| self.turtles[one].state = State::Fossil);
        Eruptions { waves, heat, fossils }
    }

    fn add_heat(&self, heat: &mut Grid<i64>, volcano: &Volcano) {
        let rules = self.rules;
        let own =
            if rules.has(Slip::HeatIsPressure) { volcano.pressure } else { volcano.threshold };
        let is_open = |at: &Cell| {
            self.coral.get(*at).is_some_and(|&coral| coral == 0 || rules.has(Slip::PassesCoral))
        };
        let rays = Direction::ALL
            .into_iter()
            .flat_map(|way| volcano.at.ray(way).skip(1).take_while(is_open));
        for at in rays.chain([volcano.at]) {
            let share = own >> at.distance(volcano.at);
            heat[at] =
                if rules.has(Slip::HeatIsHighest) { heat[at].max(share) } else { heat[at] + share };
        }
    }
}
