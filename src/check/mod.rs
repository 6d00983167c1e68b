//! Pure rules over what has been read and resolved, a file for each topic.

mod allow;
mod deny;
mod drift;
mod nodes;
mod racks;

pub use allow::Allowances;
pub use deny::denied_statuses;
pub use drift::drift;
pub use nodes::node_group;
pub use racks::rack_layout;
