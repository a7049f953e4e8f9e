//! A picture as PNG: its SVG, painted with the system's fonts.

use std::sync::atomic::{AtomicBool, Ordering};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{
    Font, FontData, FontKey, FontResolver, FontdbResolver, Options, Resolvers, Tree,
};

use super::{Picture, Theme, svg};
use puri_text::error::{Error, Result};
use puri_text::tr;

/// Sharp on a high-density screen.
const SCALE: f32 = 2.0;

pub fn png(picture: &Picture, theme: Theme) -> Result<Vec<u8>> {
    let mut installed = Database::new();
    installed.load_system_fonts();
    let theme = if theme == Theme::Auto { Theme::Light } else { theme };
    let fonts = Fonts::new(installed);
    let image = paint(&svg(picture, theme), &fonts).map_err(|cause| {
        Error::Message(tr!("cannot paint the PNG: {cause}", "PNG를 그리지 못했습니다: {cause}"))
    })?;
    if fonts.lacks_a_letter.into_inner() {
        puri_host::note(&tr!(
            "no installed font has all of this picture's letters, so some text is missing. Install one (Debian, Ubuntu and WSL: sudo apt install fonts-noto-cjk), or write .svg or .html",
            "이 그림의 글자를 모두 담은 글꼴이 없어 일부 글자가 빠졌습니다. 한글 글꼴을 설치하거나(Debian, Ubuntu, WSL: sudo apt install fonts-noto-cjk) .svg 또는 .html로 저장하세요"
        ));
    }
    Ok(image)
}

fn paint(svg: &str, fonts: &Fonts) -> std::result::Result<Vec<u8>, Box<dyn std::error::Error>> {
    let resolvers = Resolvers { font: fonts, ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| side * SCALE);
    let mut pixels = Pixmap::new(width as u32, height as u32).ok_or("too large")?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

/// Remembers whether any letter had no font, which resvg would leave out without a word.
struct Fonts {
    installed: FontdbResolver,
    lacks_a_letter: AtomicBool,
}

impl Fonts {
    fn new(mut installed: Database) -> Self {
        let families = installed.faces().filter_map(|face| Some(&face.families.first()?.0));
        // resvg's last resort is "serif", so point that at whatever this machine has.
        if let Some(any) = families.min_by_key(|name| (!name.contains("Sans"), name.len())).cloned()
        {
            installed.set_serif_family(any);
        }
        Self {
            installed: FontdbResolver::new(|| installed),
            lacks_a_letter: AtomicBool::new(false),
        }
    }

    fn recording_misses(&self, found: Option<FontKey>) -> Option<FontKey> {
        self.lacks_a_letter.fetch_or(found.is_none(), Ordering::Relaxed);
        found
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.recording_misses(self.installed.select_font(font))
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        self.recording_misses(self.installed.select_fallback(letter, font, used))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.installed.load(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_without_fonts_still_gets_a_picture_and_is_told() {
        let picture = Picture::still("words".into(), Vec::new(), Vec::new());
        let fonts = Fonts::new(Database::new());
        assert!(paint(&svg(&picture, Theme::Light), &fonts).unwrap().starts_with(b"\x89PNG"));
        assert!(fonts.lacks_a_letter.into_inner());
    }
}
