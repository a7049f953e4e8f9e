//! Known mistakes, and the switches that make a plain model act them out.

use std::fmt::Debug;

use puri_text::Text;

use crate::Situation;

/// A rule that learners misread.
#[derive(Debug)]
pub struct KnownMistake {
    /// It appears in JSON, so it never changes and is never translated.
    pub id: &'static str,
    /// The mistake in a few words.
    pub title: Text,
    /// The rule in a few words, for a report that can name no mistake.
    pub topic: Text,
    /// What the rule is. Never how to code it.
    pub rule: Text,
}

impl PartialEq for KnownMistake {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// One exact form of a mistake, which the model can act out. Write it with [`mistakes!`].
pub trait Variant: Copy + PartialEq + Debug + Send + Sync + 'static {
    /// The problem's mistakes, those that have no variant included.
    const MISTAKES: &'static [&'static KnownMistake];

    const SITUATIONS: &'static [&'static Situation];

    /// Every variant. Where two explain a program equally well, the earlier is reported.
    fn all() -> &'static [Self];

    fn mistake(self) -> &'static KnownMistake;

    /// Its name in JSON, or `None` for a mistake that has only one form.
    fn name(self) -> Option<String>;

    /// What a program with this variant does, in a sentence.
    fn description(self) -> String;
}

/// The rules as some program understands them: the real ones, but for these variants.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules<V> {
    variants: Vec<V>,
}

impl<V: Variant> Rules<V> {
    pub const RIGHT: Self = Self { variants: Vec::new() };

    pub fn has(&self, variant: V) -> bool {
        self.variants.contains(&variant)
    }

    pub fn has_any(&self, variants: &[V]) -> bool {
        variants.iter().any(|&variant| self.has(variant))
    }

    pub fn has_mistake(&self, mistake: &KnownMistake) -> bool {
        self.variants.iter().any(|variant| variant.mistake() == mistake)
    }

    /// What the latest variant that `pick` accepts carries. The macro [`carried!`] is shorter.
    pub fn find<T>(&self, pick: impl Fn(V) -> Option<T>) -> Option<T> {
        self.variants.iter().rev().copied().find_map(pick)
    }

    pub fn variants(&self) -> &[V] {
        &self.variants
    }

    pub fn with(&self, variant: V) -> Self {
        self.variants.iter().copied().chain([variant]).collect()
    }

    pub fn without(&self, unwanted: impl Fn(V) -> bool) -> Self {
        self.variants.iter().copied().filter(|&variant| !unwanted(variant)).collect()
    }

    /// The rules of a reported mistake, whose variants' names are joined by `+`.
    pub fn named(id: &str, names: Option<&str>) -> Option<Self> {
        let find = |name: Option<&str>| {
            let is_it = |one: &V| one.mistake().id == id && one.name().as_deref() == name;
            V::all().iter().copied().find(is_it)
        };
        match names {
            Some(names) => names.split('+').map(|name| find(Some(name))).collect(),
            None => find(None).map(|variant| Self::RIGHT.with(variant)),
        }
    }
}

impl<V> FromIterator<V> for Rules<V> {
    fn from_iter<I: IntoIterator<Item = V>>(variants: I) -> Self {
        Self { variants: variants.into_iter().collect() }
    }
}

/// What a variant carries, if the rules have it: `carried!(rules, Slip::LaserOrder)` is an
/// `Option<Order>`.
#[macro_export]
macro_rules! carried {
    ($rules:expr, $variant:path) => {
        $rules.find(|variant| if let $variant(carried) = variant { Some(carried) } else { None })
    };
}

/// Declares a problem's mistakes, each in one place.
///
/// It makes a `static` [`KnownMistake`] for each, and one enum of all their variants, which the
/// model reads through [`Rules`]. Texts come in pairs, English and then Korean.
///
/// ```text
/// mistakes! {
///     enum Slip;
///
///     LASER_ROUTE = "laser-route" {
///         title: "The laser takes another route", "레이저의 경로가 다름";
///         topic: "The laser's route", "레이저의 경로";
///         rule: "It prefers right, down, left, up.", "우, 하, 좌, 상 순서로 고릅니다.";
///
///         // A plain variant: its name in JSON, then what such a program does.
///         LaserStopsAtEdge named "no-wrap" => "It never crosses an edge.", "가장자리를 넘지 못합니다.";
///
///         // A family, with one variant for each value. Its name and texts may use the value.
///         LaserOrder(Order) for order in LASER_ORDER.others(), named order.name() =>
///             "It prefers {order}.", "{order} 순서로 고릅니다.";
///
///         // A `Situation` for the model to report, with `beyond_site` if the site never tests it.
///         @when LASER_WRAPS => "the laser crosses an edge", "레이저가 가장자리를 넘을 때";
///     }
/// }
/// ```
#[macro_export]
macro_rules! mistakes {
    (
        enum $enum:ident;
        $($mistake:ident = $id:literal {
            title: $title_en:literal, $title_ko:literal;
            topic: $topic_en:literal, $topic_ko:literal;
            rule: $rule_en:literal, $rule_ko:literal;
            $(
                $variant:ident $(($type:ty) for $value:ident in $values:expr,)? $(named $name:expr)?
                    => $en:literal, $ko:literal $(, $argument:expr)*;
            )*
            $(@when $situation:ident $($beyond_site:ident)? => $when_en:literal, $when_ko:literal;)*
        })*
    ) => {
        $($(pub static $situation: $crate::Situation = $crate::Situation {
            mistake: &$mistake,
            when: $crate::puri_text::Text { en: $when_en, ko: $when_ko },
            is_beyond_site: $crate::mistakes!(@flag $($beyond_site)?),
        };)*)*

        $(pub static $mistake: $crate::KnownMistake = $crate::KnownMistake {
            id: $id,
            title: $crate::puri_text::Text { en: $title_en, ko: $title_ko },
            topic: $crate::puri_text::Text { en: $topic_en, ko: $topic_ko },
            rule: $crate::puri_text::Text { en: $rule_en, ko: $rule_ko },
        };)*

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $enum {
            $($($variant $(($type))?,)*)*
        }

        impl $crate::Variant for $enum {
            const MISTAKES: &'static [&'static $crate::KnownMistake] = &[$(&$mistake),*];
            const SITUATIONS: &'static [&'static $crate::Situation] = &[$($(&$situation,)*)*];

            fn all() -> &'static [Self] {
                static ALL: std::sync::LazyLock<Vec<$enum>> = std::sync::LazyLock::new(|| {
                    [$($($crate::mistakes!(@each $enum::$variant $(, $values)?),)*)*].concat()
                });
                &ALL
            }

            fn mistake(self) -> &'static $crate::KnownMistake {
                match self {
                    $($(Self::$variant { .. } => &$mistake,)*)*
                }
            }

            fn name(self) -> Option<String> {
                match self {
                    $($(Self::$variant $(($value))? => $crate::mistakes!(@name $($name)?),)*)*
                }
            }

            #[allow(unused_variables, reason = "a family's sentence need not use its value")]
            fn description(self) -> String {
                match self {
                    $($(Self::$variant $(($value))? => $crate::puri_text::tr!($en, $ko $(, $argument)*),)*)*
                }
            }
        }
    };
    (@each $variant:path) => { vec![$variant] };
    (@each $variant:path, $values:expr) => { $values.into_iter().map($variant).collect::<Vec<_>>() };
    (@flag) => { false };
    (@flag beyond_site) => { true };
    (@name) => { None };
    (@name $name:expr) => { Some(String::from($name)) };
}

/// Declares enums for a family of variants to range over. Each value has a name for JSON and
/// displays as its text, and `ALL` lists them.
///
/// ```text
/// forms! {
///     enum Scan {
///         Repair "repair" => "in the repair", "정비할 때";
///     }
/// }
/// ```
#[macro_export]
macro_rules! forms {
    ($(enum $enum:ident { $($form:ident $name:literal => $en:literal, $ko:literal;)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $enum {
            $($form,)*
        }

        impl $enum {
            #[allow(dead_code, reason = "a family may pick its own forms")]
            const ALL: [Self; [$($name),*].len()] = [$(Self::$form),*];

            fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                [$($crate::puri_text::Text { en: $en, ko: $ko }),*][*self as usize].fmt(formatter)
            }
        }
    )*};
}
