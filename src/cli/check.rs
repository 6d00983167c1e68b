//! `check`

use serde_json::json;

use super::pipeline::{self, Folder, Strictness};
use super::{Exit, TextOrJson, terminal};
use crate::diagnostic::Report;
use crate::site::Options;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  cluster-docs check --strict\n  cluster-docs check --deny conflict,unknown --format json"
)]
pub struct Arguments {
    #[command(flatten)]
    folder: Folder,
    #[command(flatten)]
    strictness: Strictness,
    /// How to print the diagnostics
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments) -> Exit {
    let options = match pipeline::options() {
        Ok(options) => Options { deny: arguments.strictness.deny.clone(), ..options },
        Err(exit) => return exit,
    };
    let mut report = Report::default();
    let site = pipeline::plan(&arguments.folder.site, options, &mut report);
    let pages = site.as_ref().map_or(0, |site| site.render(&drop, &mut report).pages);
    let fails = report.fails(arguments.strictness.strict);
    let printed = if arguments.format == TextOrJson::Json {
        terminal::result(format!("{:#}\n", json!({"diagnostics": report.to_json()})))
    } else {
        terminal::diagnostics(&report);
        match site.filter(|_| !fails) {
            Some(site) => terminal::result(format!(
                "Checked {}: {}\n{}",
                terminal::counted(pages, "page"),
                terminal::tally(&report),
                pipeline::flagged_facts(&site)
            )),
            None => {
                terminal::note(&format!("The check failed with {}.", terminal::tally(&report)));
                Exit::BadInput
            }
        }
    };
    if fails { Exit::BadInput } else { printed }
}
