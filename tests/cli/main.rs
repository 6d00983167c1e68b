//! The binary, as users meet it.

mod description;
mod export;
mod guides;
mod init;
mod languages;
mod manual;
mod output;
mod pages;
mod preview;
mod properties;
mod sample;
mod settings;
mod status;
mod support;
mod translations;
