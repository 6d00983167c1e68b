//! A static site generator for HPC centres that says how well each fact is known.
//!
//! The command line is the interface. What is public is promised, so only `run` is.

// A diagnostic is large, but it is returned once, on the way out.
#![allow(clippy::result_large_err)]

mod check;
mod cli;
mod cluster;
mod description;
mod diagnostic;
mod diagram;
mod evidence;
mod export;
mod fact;
#[cfg(test)]
mod fuzz;
mod guide;
mod hostlist;
mod i18n;
mod import;
mod jobs;
mod markup;
mod migrate;
mod output;
mod preview;
mod saved;
mod shown;
mod site;
mod source;
mod translations;
mod units;

pub use cli::run;
