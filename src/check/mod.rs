//! Pure rules over what has been read and resolved, a file for each topic.

mod allow;
mod deny;
mod racks;

pub use allow::Allowances;
pub use deny::denied_statuses;
pub use racks::rack_layout;
