//! An image in several languages: `plot.it.png` is `plot.png` to Italian readers.

use super::{Asset, Snapshot};

/// The path less its extension, if it is an image's or a PDF's.
pub fn image_stem(path: &str) -> Option<&str> {
    const EXTENSIONS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "svg", "webp", "avif", "pdf"];
    let (stem, extension) = path.rsplit_once('.')?;
    EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)).then_some(stem)
}

impl Snapshot {
    /// `path` is from `content/`.
    pub fn image_in(&self, path: &str, tag: &str) -> Option<&Asset> {
        let stem = image_stem(path)?;
        self.assets.get(&format!("content/{stem}.{tag}{}", &path[stem.len()..]))
    }

    /// Where there is no `plot.png`, the first language's stands for it.
    pub fn fill_in_shared_images(&mut self, languages: &[String]) {
        for tag in languages {
            let suffix = format!(".{tag}");
            let shared = self.assets_in("content/").filter_map(|(path, asset)| {
                let stem = image_stem(path)?;
                Some((
                    format!("content/{}{}", stem.strip_suffix(&suffix)?, &path[stem.len()..]),
                    asset.clone(),
                ))
            });
            for (key, asset) in shared.collect::<Vec<_>>() {
                self.assets.entry(key).or_insert(asset);
            }
        }
    }
}
