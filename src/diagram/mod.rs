//! SVG diagrams. Their colours are in `static/assets/diagram.css`.

mod cards;
mod faceplate;
mod rack;
mod text;

pub use cards::{Card, Lane, Scene};
pub use rack::{Device, Elevation, thumbnail};

use crate::guide::escaped;

pub struct Svg {
    width: f32,
    height: f32,
    title: String,
    class: &'static str,
    body: String,
}

impl Svg {
    fn with(&self, attributes: &str, head: &str) -> String {
        let Self { width, height, class, body, .. } = self;
        format!(
            "<svg{attributes} class=\"diagram {class}\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" role=\"group\" aria-label=\"{}\">{head}{body}</svg>",
            escaped(&self.title)
        )
    }

    pub fn inline(&self) -> String {
        self.with("", "")
    }

    /// A file that needs nothing beside it.
    pub fn standalone(&self, style: &str, language: &str) -> String {
        let attributes = format!(" xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"{language}\"");
        let head = format!(
            "<title>{}</title><style>{}</style><rect class=\"paper\" width=\"100%\" height=\"100%\"/>",
            escaped(&self.title),
            escaped(style)
        );
        self.with(&attributes, &head) + "\n"
    }
}

fn rect(class: &str, x: f32, y: f32, width: f32, height: f32) -> String {
    let [x, y, width, height] = [x, y, width, height].map(tidy);
    format!("<rect class=\"{class}\" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"/>")
}

/// To a tenth of a pixel, which keeps the numbers short.
fn tidy(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
