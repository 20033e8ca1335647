//! A small SVG writer. A picture brings its own light card, so it reads the same on a dark page.

pub const INK: &str = "#1f2328";
pub const FAINT: &str = "#d0d7de";
pub const ACCENT: &str = "#cf222e";
pub const MARGIN: f64 = 20.0;
/// Where the drawing starts, below the title and the caption.
pub const TOP: f64 = 68.0;

#[derive(Default)]
pub struct Svg {
    body: String,
}

impl Svg {
    pub fn rect(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), fill: &str) {
        self.body += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n"
        );
    }

    pub fn circle(&mut self, (x, y): (f64, f64), radius: f64, fill: &str) {
        self.body +=
            &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius:.1}\" fill=\"{fill}\"/>\n");
    }

    pub fn line(&mut self, points: &[(f64, f64)], colour: &str, width: f64) {
        let points: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
        self.body += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
            points.join(" ")
        );
    }

    /// Text centred on a point.
    pub fn label(&mut self, (x, y): (f64, f64), size: f64, colour: &str, text: &str) {
        self.body += &format!(
            "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size}\" fill=\"{colour}\" text-anchor=\"middle\">{}</text>\n",
            y + size * 0.35,
            escape(text)
        );
    }

    /// The whole file, for a drawing that reaches to `right` and `bottom`.
    pub fn finish(self, (right, bottom): (f64, f64), title: &str, caption: &str) -> String {
        let text_width = (title.len() as f64 * 10.5).max(caption.len() as f64 * 7.0);
        let (width, height) =
            ((right.max(MARGIN + text_width) + MARGIN).ceil(), (bottom + MARGIN).ceil());
        let (title, caption) = (escape(title), escape(caption));
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" role=\"img\">\n<title>{title}</title>\n\
             <rect x=\"0.5\" y=\"0.5\" width=\"{}\" height=\"{}\" rx=\"8\" fill=\"#ffffff\" stroke=\"{FAINT}\"/>\n\
             <text x=\"{MARGIN}\" y=\"30\" font-size=\"16\" font-weight=\"bold\" fill=\"{INK}\">{title}</text>\n\
             <text x=\"{MARGIN}\" y=\"50\" font-size=\"13\" fill=\"{INK}\">{caption}</text>\n{}</svg>\n",
            width - 1.0,
            height - 1.0,
            self.body
        )
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
